#include "core/algorithms/own/posthoc_replay.h"

#include "core/algorithms/own/path_check.h"
#include "core/error.h"
#include "core/search/best_first_script.h"
#include "core/text.h"

namespace polku {

namespace {

struct ReplayVerbs {
    static constexpr Verb kBegin = Verb::FirstOwn;
    static constexpr Verb kExpand = kBegin + 1;
    static constexpr Verb kGenerate = kBegin + 2;
    static constexpr Verb kUpdate = kBegin + 3;

    static constexpr Verb kOther = kBegin + 4;
    static constexpr Verb kNoteF = kBegin + 5;
    static constexpr Verb kClear = kBegin + 6;
    static constexpr Verb kExpandWedge = kBegin + 7;
    static constexpr Verb kGenerateWedge = kBegin + 8;
    static constexpr Verb kBreakRule = kBegin + 9;
    static constexpr Verb kShowPath = kBegin + 10;
};

Cost costOfEvent(double cells) {
    return inUnits(std::clamp(cells, 0.0, inCells(kInfinite - 1)));
}

} // namespace

template <class Observer>
PosthocReplay<Observer>::PosthocReplay(const Task& task, Observer& observer, bool allowsAnyAngle)
    : m_task(task), m_observer(observer), m_allowsAnyAngle(allowsAnyAngle) {
    m_observer.note(ReplayVerbs::kBegin, task.start(), task.goal(), 0);
}

template <class Observer>
void PosthocReplay<Observer>::take(PosthocEvent event) {
    using Type = PosthocEvent::Type;
    if (event.type == Type::Clear) {
        m_observer.change(ReplayVerbs::kClear, {}, {}, 0);
        m_known.clear();
        return;
    }
    if (event.id.isEmpty() && event.place) {
        event.id = pointText(*event.place);
    }
    completeEnd(event);
    const bool isNew = !m_known.contains(event.id);
    const bool isAboutNode = event.type >= Type::Generating && event.type <= Type::Closing;
    if (isNew && !event.cell() && isAboutNode) {
        throw Error(Tr::tr("the event needs an “x” and a “y”"));
    }
    Known known = m_known.value(event.id, {centreOf(m_task.scene.goal())});
    known.place = event.place.value_or(event.wedge.empty() ? known.place : event.wedge.front());
    // Only an interval's root may lie on the map's edge.
    if (event.wedge.empty() && !m_task.scene.grid.contains(cellAt(known.place))) {
        throw Error(Tr::tr("%1 is outside the map").arg(pointText(known.place)));
    }
    if (event.type == Type::Source) {
        m_source = {event.id, known};
    } else if (!event.parent.isEmpty() && event.parent == m_source.first && event.id != event.parent &&
               !m_known.contains(event.parent)) {
        m_known.insert(m_source.first, m_source.second);
    }
    // An end may name a parent that never appeared.
    known.parent = m_known.contains(event.parent) ? event.parent : known.parent;
    known.g = event.g.value_or(known.g);
    if (event.type == Type::End) {
        m_known.insert(event.id, known);
        m_path = event.path.empty() ? pathTo(event.id) : event.path;
    } else if (isAboutNode) {
        show(event, known, isNew);
        known.isExpanded = event.type >= Type::Expanding;
        m_work.generated += int{isNew};
        m_known.insert(event.id, known);
    } else if (event.type == Type::Other && event.place && event.wedge.empty()) {
        const Node node = m_task.grid().layout().nodeAt(cellAt(known.place));
        m_observer.detail(ReplayVerbs::kOther, node, node, 0);
    }
}

template <class Observer>
void PosthocReplay<Observer>::completeEnd(PosthocEvent& event) const {
    if (event.type == PosthocEvent::Type::End && event.id.isEmpty() && event.path.empty()) {
        const auto atGoal = std::ranges::find(m_known, centreOf(m_task.scene.goal()), &Known::place);
        event.id = atGoal != m_known.end() ? atGoal.key() : QString();
        event.path = m_path.value_or(Polyline());
    }
}

template <class Observer>
void PosthocReplay<Observer>::show(const PosthocEvent& event, const Known& known, bool isNew) {
    using Type = PosthocEvent::Type;
    if (event.type == Type::Closing && known.isExpanded) {
        return;
    }
    // A trace that only tells of closing has those for its steps.
    const bool expands = event.type >= Type::Expanding;
    m_work.expanded += int{expands};
    if (!event.wedge.empty()) {
        m_observer.draw(expands ? Rank::Step : Rank::Detail,
                        expands ? ReplayVerbs::kExpandWedge : ReplayVerbs::kGenerateWedge, {},
                        costOfEvent(event.f.value_or(0)), [&] {
                            Polyline outline = event.wedge;
                            outline.push_back(outline.front());
                            return outline;
                        });
        return;
    }
    const NodeLayout& layout = m_task.grid().layout();
    const Node node = layout.nodeAt(cellAt(known.place));
    const Cell from = cellAt(m_known.value(known.parent, known).place);
    const Node parent = m_task.scene.grid.contains(from) ? layout.nodeAt(from) : node;
    const Cost g = costOfEvent(known.g);
    if (expands) {
        m_observer.step(ReplayVerbs::kExpand, node, parent, g);
        m_observer.plot(kOpenListSize, std::max<std::int64_t>(m_work.generated - m_work.expanded, 0));
    } else {
        m_observer.detail(isNew ? ReplayVerbs::kGenerate : ReplayVerbs::kUpdate, node, parent, g);
    }
    if (event.f || event.g) {
        m_observer.change(ReplayVerbs::kNoteF, node, node, event.f ? costOfEvent(*event.f) : g);
    }
}

template <class Observer>
Polyline PosthocReplay<Observer>::pathTo(QString id) const {
    Polyline points;
    // No longer than there are nodes, whatever cycles the parents make.
    for (qsizetype left = m_known.size(); left > 0 && m_known.contains(id); --left) {
        const Known known = m_known.value(id);
        if (points.empty() || points.back() != known.place) {
            points.push_back(known.place);
        }
        if (known.parent.isEmpty()) {
            break;
        }
        id = known.parent;
    }
    std::ranges::reverse(points);
    return points;
}

template <class Observer>
Outcome PosthocReplay<Observer>::finish() {
    if (!m_path) {
        return {
            .status = Status::GaveUp, .work = m_work, .reason = Tr::tr("it ended with no path, although there is one")};
    }
    const CheckedPath checked = checkPath(*m_path, m_task.scene, m_allowsAnyAngle);
    if (checked.fault.isEmpty()) {
        return {.status = Status::Found, .path = checked.cells, .corners = checked.corners, .work = m_work};
    }
    const Cell tip = cellAt(checked.culprit.back());
    const Node node = m_task.grid().layout().nodeAt(m_task.scene.grid.contains(tip) ? tip : m_task.scene.start());
    m_observer.phase();
    m_observer.draw(Rank::Step, ReplayVerbs::kShowPath, node, 0, [this] { return *m_path; });
    m_observer.draw(Rank::Change, ReplayVerbs::kBreakRule, node, 0, [&] { return checked.culprit; });
    for (const Point end : checked.culprit) {
        m_observer.draw(Rank::Change, ReplayVerbs::kBreakRule, node, 0, [&] { return ringAround(end, 0.62, 24); });
    }
    return {.status = Status::GaveUp, .work = m_work, .reason = checked.fault, .fault = Fault::OfPath};
}

template <class Observer>
Outcome PosthocReplay<Observer>::fail(const QString& reason) {
    return {.status = Status::GaveUp, .work = m_work, .reason = reason, .fault = Fault::OfProgram};
}

template class PosthocReplay<Silent>;
template class PosthocReplay<Recorder>;

Script scriptOfPosthoc(bool isAnyAngle) {
    const auto f = [](const Entry& entry) { return entry.companions[0].value_or(entry.value); };
    const auto h = [f](const Entry& entry) { return std::max<Cost>(f(entry) - entry.value, 0); };
    Column ofF = columnF(h);
    ofF.valueOf = f;
    Script script{.pseudocode = {},
                  .sheets = {{.columns = {columnG(), columnH(h), ofF},
                              .mainColumn = 2,
                              .companions = {1},
                              .arrows = isAnyAngle ? Arrows::Sights : Arrows::Parents,
                              .queue = queueBy(ofF, Ties::LargerG, Tr::tr("Open, by f"))},
                             {}},
                  .verbs = {},
                  .series = {Tr::tr("Open list size")},
                  .isAnyAngle = isAnyAngle,
                  .labels = {{Role::ClearLine, Tr::tr("Interval")},
                             {Role::Funnel, Tr::tr("Expanded interval")},
                             {Role::BlockedLine, Tr::tr("Illegal move")},
                             {Role::Alternative, Tr::tr("Its path")}}};
    // The events' own names, which are the same in every language.
    const int source = script.addLine(0, "source, destination");
    const int expanding = script.addLine(0, "expanding");
    const int generating = script.addLine(1, "generating");
    const int updating = script.addLine(1, "updating");
    const int end = script.addLine(0, "end");
    using Verbs = ReplayVerbs;
    script.verbs = {
        {Verbs::kBegin,
         {Effect::Say, 0, Role::None, source, Tr::tr("It searches from {cell} to {target}."), Tr::tr("Search")}},
        {Verbs::kExpand,
         {Effect::Mark, 0, Role::Closed, expanding, Tr::tr("It expands {cell}, whose g is {g} and f is {f}.")}},
        {Verbs::kGenerate,
         {Effect::Mark, 0, Role::Open, generating, Tr::tr("It opens {cell} from {target}, with g = {g} and f = {f}.")}},
        {Verbs::kUpdate,
         {Effect::Mark, 0, Role::Open, updating,
          Tr::tr("It gives {cell} the parent {target}, with g = {g} and f = {f}.")}},
        {Verbs::kOther, {Effect::Say, 0, Role::None, 0, Tr::tr("It has an event of its own at {cell}.")}},
        {Verbs::kNoteF, {Effect::Mark, 1, Role::Noted}},
        {Verbs::kClear, {Effect::Clear}},
        {Verbs::kExpandWedge,
         {Effect::Draw, 0, Role::Funnel, expanding,
          Tr::tr("It expands an interval, as seen from its root. Its f is {value}.")}},
        {Verbs::kGenerateWedge,
         {Effect::Flash, 0, Role::ClearLine, generating, Tr::tr("It opens an interval whose f is {value}.")}},
        {Verbs::kShowPath,
         {Effect::Draw, 0, Role::Alternative, end, Tr::tr("Its path breaks the rules at {cell}."), Tr::tr("Fault")}},
        {Verbs::kBreakRule, {Effect::Draw, 0, Role::BlockedLine, end}}};
    tellEndings(script, {end, Tr::tr("Its path keeps to the rules, and costs {value}.")},
                {end, Tr::tr("It ends with no path, and there is none.")});
    script.verbs[Verb::GaveUp].sentence = Tr::tr("It has given no sound path.");
    script.listsOnlyVerbsUsed = true;
    return script;
}

} // namespace polku
