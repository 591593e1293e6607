#include "core/formats/figure_options.h"

#include "core/error.h"
#include "core/text.h"

#include <QFileInfo>
#include <QRegularExpression>

namespace polku {

namespace {

using Sequence = FigureOptions::Sequence;
constexpr Step kLatestStep = std::numeric_limits<int>::max();

QStringList itemsOf(const QString& text) {
    static const QRegularExpression separator(R"([,;\s]+)");
    return text.toLower().split(separator, Qt::SkipEmptyParts);
}

template <class Number>
Number numberIn(const QString& text, Number least, Number most) {
    bool isNumber = false;
    const double number = QString(text).replace(',', '.').toDouble(&isNumber);
    if (!isNumber || std::isnan(number) || number < static_cast<double>(least) || number > static_cast<double>(most) ||
        (std::is_integral_v<Number> && number != std::floor(number))) {
        throw Error((std::is_integral_v<Number> ? Tr::tr("“%1” is not a whole number from %2 to %3")
                                                : Tr::tr("“%1” is not a number from %2 to %3"))
                        .arg(text, QString::number(least), QString::number(most)));
    }
    return static_cast<Number>(number);
}

Position parsePosition(const QString& text) {
    if (text == "last") {
        return kEnd;
    }
    const Step step = numberIn<Step>(text.section('.', 0, 0), 0, kLatestStep);
    return text.contains('.') ? Position{step, numberIn(text.section('.', 1), 0, 1'000'000)} : Position{step};
}

QString positionText(Position position) {
    const QString step = position.step == kEnd.step ? "last" : QString::number(position.step);
    return position.detail == Position::kWhole ? step : step + '.' + QString::number(position.detail);
}

/// These make an option of a member. The last argument says whether it is for charts too.
template <class Number>
FigureOption ofNumber(const QString& name, const QString& valueName, const QString& help,
                      Number FigureOptions::* member, Number least, Number most, bool isOfPage = false) {
    return {name,
            valueName,
            help,
            isOfPage,
            [=](const FigureOptions& options) { return QString::number(options.*member); },
            [=](FigureOptions& options, const QString& text) { options.*member = numberIn(text, least, most); }};
}

FigureOption ofText(const QString& name, const QString& valueName, const QString& help, QString FigureOptions::* member,
                    bool isOfPage = false) {
    return {name,
            valueName,
            help,
            isOfPage,
            [=](const FigureOptions& options) { return options.*member; },
            [=](FigureOptions& options, const QString& text) { options.*member = text; }};
}

template <class Value>
FigureOption ofSwitch(const QString& name, const QString& help, Value FigureOptions::* member, Value whenOn,
                      bool isOfPage = false) {
    return {name,
            {},
            help,
            isOfPage,
            [=](const FigureOptions& options) { return QString(options.*member == whenOn ? "on" : ""); },
            [=](FigureOptions& options, const QString& text) {
                options.*member = text == "on" ? whenOn : FigureOptions().*member;
            }};
}

FigureOption ofLength(const QString& name, const QString& help, std::optional<Length> FigureOptions::* member) {
    return {name,
            "LENGTH",
            help,
            true,
            [=](const FigureOptions& options) { return (options.*member).value_or(Length()).text; },
            [=](FigureOptions& options, const QString& text) {
                options.*member = text.trimmed().isEmpty() ? std::nullopt : std::optional(Length::parse(text));
            }};
}

FigureOption stepsOption() {
    return {"step",
            "N[,N...]",
            Tr::tr("A panel for each: a number, or last (the default). 12.3 is a detail."),
            false,
            [](const FigureOptions& options) {
                QStringList texts;
                std::ranges::transform(options.steps, std::back_inserter(texts), positionText);
                return texts.join(',');
            },
            [](FigureOptions& options, const QString& text) {
                options.steps.clear();
                std::ranges::transform(itemsOf(text), std::back_inserter(options.steps), parsePosition);
            }};
}

FigureOption regionOption() {
    return {"region",
            "X,Y,W,H",
            Tr::tr("The cells to show. Default: the whole map."),
            false,
            [](const FigureOptions& options) {
                const QRect& cells = options.region;
                return cells.isNull()
                           ? QString()
                           : QString::asprintf("%d,%d,%d,%d", cells.x(), cells.y(), cells.width(), cells.height());
            },
            [](FigureOptions& options, const QString& text) {
                const QStringList items = itemsOf(text);
                if (items.size() != 4) {
                    throw Error(Tr::tr("a region is its left, top, width and height in cells, as in 0,0,20,12"));
                }
                options.region = {numberIn(items[0], 0, kLongestSide), numberIn(items[1], 0, kLongestSide),
                                  numberIn(items[2], 1, kLongestSide), numberIn(items[3], 1, kLongestSide)};
            }};
}

FigureOption rangeOption() {
    return {"range",
            "FROM-TO",
            Tr::tr("The steps of pages, frames or a GIF. Default: 0-last."),
            false,
            [](const FigureOptions& options) {
                return positionText({options.firstStep}) + '-' + positionText({options.lastStep});
            },
            [](FigureOptions& options, const QString& text) {
                const QStringList ends = itemsOf(QString(text).replace(u'–', ' ').replace('-', ' '));
                if (ends.size() != 2 || parsePosition(ends[0]) > parsePosition(ends[1])) {
                    throw Error(Tr::tr("a range is its first and its last step, as in 0-40 or 10-last"));
                }
                options.firstStep = parsePosition(ends[0]).step;
                options.lastStep = parsePosition(ends[1]).step;
            }};
}

} // namespace

Length Length::parse(const QString& text) {
    static const QRegularExpression form(R"(^\s*(\d+(?:[.,]\d{1,3})?)\s*(mm|cm|in|px)\s*$)");
    const QRegularExpressionMatch match = form.match(text.toLower());
    const std::map<QString, double> perInch{{"mm", 25.4}, {"cm", 2.54}, {"in", 1}, {"px", kPixelsPerInch}};
    if (!match.hasMatch()) {
        throw Error(Tr::tr("“%1” is not a length; give one such as 85mm, 3.3in or 1200px").arg(text));
    }
    const QString number = match.captured(1).replace(',', '.');
    const double inches = number.toDouble() / perInch.at(match.captured(2));
    if (inches < 1 || inches * kPixelsPerInch > kMostPixels) {
        throw Error(Tr::tr("a length must be from 96px (26mm) to %1px, not %2").arg(kMostPixels).arg(text));
    }
    return {number + match.captured(2), inches};
}

const QList<FigureOption>& figureOptionSpecs() {
    using Options = FigureOptions;
    static const QList<FigureOption> all{
        ofNumber("pane", "N", Tr::tr("Only the Nth of the algorithms."), &Options::pane, 0, 64),
        ofText("chart", "ID",
               Tr::tr("In place of the map: table, counts, by-step, work-against-cost, plot or a measure."),
               &Options::chart),
        stepsOption(),
        ofNumber("across", "N", Tr::tr("How many panels stand in a row."), &Options::across, 0, 64),
        regionOption(),
        {"hide", "LAYER[,...]", Tr::tr("Such as open, closed, parents, numbers or notes."), false,
         [](const Options& options) { return options.hidden.join(','); },
         [](Options& options, const QString& text) { options.hidden = itemsOf(text); }},
        ofText("numbers", "KEY", Tr::tr("The one number that cells show, such as g, h or f."), &Options::numbers),
        ofText("overlay", "NAME", Tr::tr("cut-off, distance, traffic, or the difference of two algorithms."),
               &Options::overlay),
        ofSwitch("contours", Tr::tr("Draws lines of equal f, or of the search's main number."), &Options::hasContours,
                 true),
        ofSwitch("coordinates", Tr::tr("Numbers the columns and the rows."), &Options::hasCoordinates, true),
        ofSwitch("no-titles", Tr::tr("Leaves out the algorithms' names."), &Options::hasTitles, false),
        ofSwitch("no-verdicts", Tr::tr("Leaves out the steps and the verdicts."), &Options::hasVerdicts, false),
        ofSwitch("no-letters", Tr::tr("Leaves out (a), (b) and so on."), &Options::hasLetters, false),
        ofSwitch("no-legend", Tr::tr("Leaves out the legend."), &Options::hasLegend, false, true),
        ofText("caption", "TEXT", Tr::tr("Sets a text under the figure."), &Options::caption, true),
        ofText("theme", "NAME", Tr::tr("polku, dark, order, sight, sets, print, your own, or a .theme file."),
               &Options::theme, true),
        ofLength("width", Tr::tr("Such as 85mm, 3.3in or 1200px."), &Options::width),
        ofLength("height", Tr::tr("Fits the figure on a page of this height."), &Options::height),
        ofNumber("type", "POINTS", Tr::tr("The size of its text, at that width."), &Options::type, 4.0, 72.0, true),
        ofNumber("dpi", "N", Tr::tr("Of a PNG or a GIF whose width is not in pixels."), &Options::dotsPerInch, 24, 2400,
                 true),
        ofSwitch("transparent", Tr::tr("Leaves out the background."), &Options::isTransparent, true, true),
        ofSwitch("pages", Tr::tr("Gives a PDF a page for each step."), &Options::sequence, Sequence::Pages),
        ofSwitch("frames", Tr::tr("Writes a numbered file for each step."), &Options::sequence, Sequence::Frames),
        rangeOption(),
        ofNumber<Step>("every", "N", Tr::tr("Takes only every Nth step of the range."), &Options::stride, 1,
                       kLatestStep),
        ofNumber("duration", "SECONDS", Tr::tr("Of a GIF; 5 by default."), &Options::seconds, 0.1, 600.0),
        ofNumber("pause", "SECONDS", Tr::tr("At the end of a GIF; 2 by default."), &Options::pause, 0.0, 50.0)};
    return all;
}

void FigureOptions::set(const QString& name, const QString& text, const QString& label) {
    const auto spec = std::ranges::find(figureOptionSpecs(), name, &FigureOption::name);
    if (spec == figureOptionSpecs().end()) {
        throw Error(Tr::tr("“%1” is not an option of a figure").arg(name));
    }
    try {
        spec->set(*this, text);
    } catch (const Error& error) {
        throw Error(Tr::tr("%1: %2").arg(label.isEmpty() ? "--" + name : label, error.message()));
    }
}

OptionTexts FigureOptions::texts() const {
    OptionTexts changed;
    for (const FigureOption& spec : figureOptionSpecs()) {
        if (const QString text = spec.get(*this); text != spec.get({})) {
            changed.insert(spec.name, text);
        }
    }
    return changed;
}

FigureOptions FigureOptions::of(const OptionTexts& texts) {
    FigureOptions options;
    for (const auto& [name, text] : texts.asKeyValueRange()) {
        options.set(name, text);
    }
    return options;
}

FigureOptions FigureOptions::forFile(const QString& path) const {
    const QString suffix = QFileInfo(path).suffix().toLower();
    FigureOptions options = *this;
    options.sequence = suffix == "gif" ? Sequence::Animation : sequence;
    for (const auto& [isWrong, cause] : std::initializer_list<std::pair<bool, QString>>{
             {!QStringList{"svg", "pdf", "png", "gif"}.contains(suffix),
              Tr::tr("a figure's name must end in .svg, .pdf, .png or .gif")},
             {sequence == Sequence::Pages && suffix != "pdf", Tr::tr("only a PDF has pages")},
             {sequence == Sequence::Frames && suffix == "gif", Tr::tr("numbered frames are .png, .svg or .pdf")},
             {isTransparent && suffix == "gif", Tr::tr("a GIF cannot be transparent")},
             {!chart.isEmpty() && options.sequence != Sequence::None,
              Tr::tr("a chart or a table has no steps to animate")}}) {
        if (isWrong) {
            throw Error(path + ": " + cause);
        }
    }
    return options;
}

bool FigureOptions::heeds(const QString& name, const QString& suffix) const {
    const bool isGif = suffix == "gif";
    const bool isSequence = isGif || sequence != Sequence::None;
    const QHash<QString, bool> byFormat{{"no-letters", !isSequence},
                                        {"range", isSequence},
                                        {"every", isSequence},
                                        {"duration", isGif},
                                        {"pause", isGif},
                                        {"transparent", !isGif},
                                        {"dpi", (isGif || suffix == "png") && !(width && width->isInPixels())}};
    const auto spec = std::ranges::find(figureOptionSpecs(), name, &FigureOption::name);
    return (chart.isEmpty() || spec->isOfPage || name == "chart") && byFormat.value(name, true);
}

QList<FigurePreset> figurePresets() {
    return {{"column", Tr::tr("One column"), {{"width", "85mm"}, {"type", "8"}}},
            {"page", Tr::tr("A page's width"), {{"width", "170mm"}, {"type", "9"}}},
            {"slide", Tr::tr("A slide"), {{"width", "1920px"}, {"height", "1080px"}, {"type", "24"}}}};
}

QString shellWord(const QString& text) {
    static const QRegularExpression plain(R"(\A[\w@%+=:,./-]+\z)");
    return plain.match(text).hasMatch() ? text : '\'' + QString(text).replace('\'', R"('\'')") + '\'';
}

QStringList commandWordsOf(const OptionTexts& texts) {
    QStringList words;
    for (const FigureOption& spec : figureOptionSpecs()) {
        if (texts.contains(spec.name)) {
            const QString value = shellWord(texts[spec.name]);
            // Without the sign, Qt's own options would be picked out of a caption that begins like one.
            words.append(
                "--" + spec.name +
                (spec.valueName.isEmpty() ? QString() : (texts[spec.name].startsWith('-') ? '=' : ' ') + value));
        }
    }
    return words;
}

} // namespace polku
