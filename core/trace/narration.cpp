#include "core/trace/narration.h"

#include "core/text.h"

#include <QLocale>

namespace polku {
namespace {

QString costText(Cost cost) {
    if (cost >= kInfinite) {
        return kInfinityText;
    }
    QLocale locale;
    locale.setNumberOptions(QLocale::OmitGroupSeparator);
    return locale.toString(inCells(cost), 'f', cost % kStraight == 0 ? 0 : 2);
}

/// A line must not break inside it.
QString unbrokenText(Point place) {
    return pointText(place).replace(' ', QChar::Nbsp);
}

QString labelOf(Direction direction) {
    switch (direction) {
    case Direction::North: return Tr::tr("north");
    case Direction::East: return Tr::tr("east");
    case Direction::South: return Tr::tr("south");
    case Direction::West: return Tr::tr("west");
    case Direction::NorthEast: return Tr::tr("north-east");
    case Direction::SouthEast: return Tr::tr("south-east");
    case Direction::SouthWest: return Tr::tr("south-west");
    case Direction::NorthWest: return Tr::tr("north-west");
    }
    Q_UNREACHABLE();
}

/// The state of a neighbour that was left alone.
Entry neighbourOf(const Frame& frame) {
    const Event& event = frame.detail().event;
    return frame.entryAt(frame.trace().meaningOf(event).sheet, event.node()).value_or(Entry{});
}

QString doingOf(const Frame& frame) {
    const Pose pose = frame.trace().posesAt(frame.tick()).front();
    const QString place = unbrokenText(pose.place());
    switch (pose.role()) {
    case Role::Waiting: return Tr::tr("waits at %1").arg(place);
    case Role::Retreating: return Tr::tr("backs up to %1").arg(place);
    case Role::Sneaking: return Tr::tr("sneaks to %1").arg(place);
    case Role::Running: return Tr::tr("runs to %1").arg(place);
    case Role::Arrived: return Tr::tr("reaches its goal, %1").arg(place);
    default: return Tr::tr("walks to %1").arg(place);
    }
}

void fillInUnits(QString& sentence, const Frame& frame) {
    const Poses& poses = frame.trace().posesAt(frame.tick());
    sentence.replace("{tick}", countText(frame.tick())).replace("{seconds}", decimalText(secondsOf(frame.tick())));
    sentence.replace("{doing}", doingOf(frame));
    for (const auto& [name, role] : {std::pair("{walking}", Role::Walking), std::pair("{waiting}", Role::Waiting),
                                     std::pair("{deadlocked}", Role::Deadlocked)}) {
        sentence.replace(name, countText(std::ranges::count(poses, role, &Pose::role)));
    }
}

} // namespace

const Meaning& meaningOf(const Frame& frame) {
    const Meaning& recorded = frame.trace().meaningOf(frame.detail().event);
    if (!frame.detail().leftAlone) {
        return recorded;
    }
    const Script& script = frame.trace().script();
    const NeighbourSpec& neighbours = script.sheets[recorded.sheet].neighbours;
    return script.verbs.at(isQueued(neighbourOf(frame).role) ? neighbours.keepsQueued : neighbours.keepsClosed);
}

QString sentenceOf(const Frame& frame) {
    const Trace& trace = frame.trace();
    const Detail& detail = frame.detail();
    const Meaning& meaning = meaningOf(frame);
    const Sheet& sheet = trace.script().sheets[meaning.sheet];
    const bool hasShape = meaning.effect == Effect::Draw || meaning.effect == Effect::Flash;
    const Point place = trace.placeOf(meaning.sheet, detail.event.node());
    const Point targetPlace = hasShape ? place : trace.placeOf(meaning.sheet, detail.event.target());
    const Cell cell = cellAt(place);
    const Cell target = cellAt(targetPlace);
    const Cost value = detail.leftAlone ? neighbourOf(frame).value : detail.event.value();

    QString sentence = meaning.sentence;
    sentence.replace("{cell}", unbrokenText(sheet.namedPlaceOf(place)));
    sentence.replace("{target}", unbrokenText(sheet.namedPlaceOf(targetPlace)));
    sentence.replace("{value}", costText(value));
    sentence.replace("{phase}",
                     costText(trace.event(trace.phases()[trace.phaseOfEvent(detail.index)].firstEvent).value()));
    if (cell != target) {
        sentence.replace("{towards}", labelOf(directionOf(stepTowards(cell, target))));
    }
    if (detail.leftAlone) {
        const Cost move = sheet.neighbours.costOfMove(target, directionOf(cell - target));
        sentence.replace("{offer}", costText(frame.headline().event.value() + move));
    } else if (const std::optional<Cost> was = frame.valueBefore(detail)) {
        sentence.replace("{was}", costText(*was));
    }
    if (trace.walks()) {
        fillInUnits(sentence, frame);
    }
    const Entry entry{.node = detail.event.node(),
                      .place = place,
                      .cell = cell,
                      .value = value,
                      .target = target,
                      .aim = frame.aimOf(meaning.sheet),
                      .companions = frame.companionsAt(meaning.sheet, detail.event.node())};
    sentence.replace("{companion}", costText(entry.companions[0].value_or(0)));
    for (const Column& column : sheet.columns) {
        sentence.replace('{' + column.key + '}', costText(column.valueOf(entry)));
    }
    return sentence;
}

QString valuesText(const Sheet& sheet, const Entry& entry) {
    QStringList texts;
    for (const Column& column : sheet.columns) {
        texts.append(column.label + QChar::Nbsp + costText(column.valueOf(entry)));
    }
    return texts.join(QLocale().decimalPoint() == u"," ? "; " : ", ");
}

QString labelOfPhase(const Trace& trace, std::size_t phase) {
    const Event& first = trace.event(trace.phases()[phase].firstEvent);
    return QString(trace.meaningOf(first).phase).replace("{value}", costText(first.value()));
}

} // namespace polku
