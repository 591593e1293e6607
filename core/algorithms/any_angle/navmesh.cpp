#include "core/algorithms/algorithm.h"
#include "core/search/best_first.h"
#include "core/search/best_first_script.h"
#include "core/search/mesh.h"
#include "core/text.h"

namespace polku::navmesh {
namespace {

constexpr Parameter<int> kLongestPolygon{"cap"};
constexpr Parameter<bool> kPullsTight{"funnel"};

constexpr FrontierVerbs kSearch = FrontierVerbs::of(0);
constexpr Verb kReachGoal = FrontierVerbs::of(1).begin;
constexpr Verb kAddPolygon = kReachGoal + 1;
constexpr Verb kLightPolygon = kReachGoal + 2;
constexpr Verb kShowMidpoints = kReachGoal + 3;
constexpr Verb kLightCorridor = kReachGoal + 4;
constexpr Verb kNarrow = kReachGoal + 5;
constexpr Verb kSnap = kReachGoal + 6;
constexpr Verb kKeepMidpoints = kReachGoal + 7;

using SharedMesh = std::shared_ptr<const Mesh>;

/// The nodes of the search: each portal by its index, and then the two ends.
struct Sites {
    SharedMesh mesh;
    Point startPoint;
    Point goalPoint;
    int lowestCost = 1;

    static Sites of(const Task& task) {
        return {task.workspace.kept<SharedMesh>(), centreOf(task.scene.start()), centreOf(task.scene.goal()),
                task.scene.grid.lowestCost()};
    }

    [[nodiscard]] std::size_t count() const { return mesh->portals().size() + 2; }
    [[nodiscard]] Node start() const { return static_cast<Node>(count() - 2); }
    [[nodiscard]] Node goal() const { return static_cast<Node>(count() - 1); }
    [[nodiscard]] const Mesh::Portal& portal(Node node) const { return mesh->portals()[indexOf(node)]; }
    [[nodiscard]] Point placeOf(Node node) const {
        if (node < start()) {
            return portal(node).middle();
        }
        return node == start() ? startPoint : goalPoint;
    }
    [[nodiscard]] Cost estimateAt(Point place) const { return inUnits(distanceBetween(place, goalPoint) * lowestCost); }
};

void light(Verb verb, const Mesh::Polygon& polygon, const NodeLayout& layout, auto& observer) {
    observer.change(verb, layout.nodeAt(polygon.first), layout.nodeAt(polygon.last), 0);
}

/// A* over the portals' midpoints.
template <class Observer>
class CorridorSearch {
public:
    CorridorSearch(const Task& task, const Sites& sites, Work& work, Observer& observer)
        : m_task(task),
          m_sites(sites),
          m_table(task.workspace.kept<NodeTable::Storage>(2), sites.count()),
          m_parents(task.workspace.kept<std::vector<Node>>()),
          m_queue(emptyHeap(task)),
          m_work(work),
          m_observer(observer) {
        m_parents.resize(sites.count());
    }

    /// The nodes from the start to the goal, or none.
    std::vector<Node> run() {
        open(m_sites.start(), 0, m_sites.start());
        m_observer.step(kSearch.begin, m_sites.start(), m_sites.start(), 0);
        while (m_queue.hasLive([this](Node node) { return m_table.isClosed(node); }) &&
               !m_task.isCancelledAt(m_work.expanded)) {
            const Node node = m_queue.top();
            m_queue.pop();
            m_table.close(node);
            ++m_work.expanded;
            m_observer.step(node == m_sites.goal() ? kReachGoal : kSearch.take, node, m_parents[indexOf(node)],
                            m_table.g(node));
            if (node == m_sites.goal()) {
                return corridorTo(node);
            }
            expand(node);
            m_observer.plot(kOpenListSize, m_work.generated - m_work.expanded);
        }
        return {};
    }

private:
    void expand(Node node) {
        const Mesh& mesh = *m_sites.mesh;
        const bool isStart = node == m_sites.start();
        const Mesh::PolygonId inside = isStart ? mesh.polygonAt(m_task.scene.start()) : m_sites.portal(node).into;
        const Mesh::Polygon& polygon = mesh.polygon(inside);
        light(kLightPolygon, polygon, m_task.grid().layout(), m_observer);
        for (std::uint32_t portal = polygon.firstPortal; portal < polygon.endPortal; ++portal) {
            if (isStart || mesh.portals()[portal].into != m_sites.portal(node).from) {
                offer(static_cast<Node>(portal), node, polygon.cost);
            }
        }
        if (inside == mesh.polygonAt(m_task.scene.goal())) {
            offer(m_sites.goal(), node, polygon.cost);
        }
    }

    void offer(Node next, Node from, int groundCost) {
        const Cost g =
            m_table.g(from) + inUnits(distanceBetween(m_sites.placeOf(from), m_sites.placeOf(next)) * groundCost);
        if (m_table.isImprovedBy(next, g)) {
            m_observer.detail(m_table.isReached(next) ? kSearch.improve : kSearch.open, next, from, g);
            open(next, g, from);
        } else {
            m_observer.detail(m_table.isClosed(next) ? kSearch.keepClosed : kSearch.keepOpen, next, from,
                              m_table.g(next));
        }
    }

    void open(Node node, Cost g, Node parent) {
        m_work.generated += std::int64_t{!m_table.isReached(node)};
        m_table.reach(node, g, Direction{});
        m_parents[indexOf(node)] = parent;
        m_queue.push(node, g + m_sites.estimateAt(m_sites.placeOf(node)), g);
    }

    [[nodiscard]] std::vector<Node> corridorTo(Node node) const {
        std::vector corridor{node};
        while (corridor.back() != m_sites.start()) {
            corridor.push_back(m_parents[indexOf(corridor.back())]);
        }
        return {corridor.rbegin(), corridor.rend()};
    }

    const Task& m_task;
    const Sites& m_sites;
    NodeTable m_table;
    std::vector<Node>& m_parents;
    HeapQueue& m_queue;
    Work& m_work;
    Observer& m_observer;
};

/// Positive if `b` lies to the right of `a`, as seen from `apex`. Exact, since all coordinates are halves.
double turn(Point apex, Point a, Point b) {
    return ((a.x - apex.x) * (b.y - apex.y)) - ((a.y - apex.y) * (b.x - apex.x));
}

/// The shortest line through the corridor's portals. The funnel is all that its apex can still see through them.
Polyline pullTight(const Sites& sites, const std::vector<Node>& corridor, auto& observer) {
    struct Side {
        Point point;
        /// The place in the corridor of the portal that it is an end of.
        std::size_t portal = 0;
    };
    Polyline corners{sites.startPoint};
    Side left{sites.startPoint};
    Side right = left;
    for (std::size_t portal = 1; portal < corridor.size(); ++portal) {
        const Node node = corridor[portal];
        const Point apex = corners.back();
        // Moves one side in to the portal's end. Returns the other side if that would cross it.
        const auto narrow = [&](Side& side, const Side& other, Point end, double inwards) -> std::optional<Side> {
            if (turn(apex, side.point, end) * inwards < 0) {
                return std::nullopt;
            }
            if (side.point != apex && other.point != apex && turn(apex, other.point, end) * inwards >= 0) {
                return other;
            }
            side = {end, portal};
            return std::nullopt;
        };
        const bool isGoal = node == sites.goal();
        std::optional<Side> corner = narrow(right, left, isGoal ? sites.goalPoint : sites.portal(node).right, -1);
        corner = corner ? corner : narrow(left, right, isGoal ? sites.goalPoint : sites.portal(node).left, 1);
        if (corner) {
            corners.push_back(corner->point);
            left = right = *corner;
            portal = corner->portal;
        }
        observer.draw(Rank::Step, corner ? kSnap : kNarrow, node, 0,
                      [&] { return corner ? Polyline{apex, corner->point} : Polyline{left.point, apex, right.point}; });
    }
    if (corners.back() != sites.goalPoint) {
        corners.push_back(sites.goalPoint);
    }
    return corners;
}

Outcome search(const Task& task, auto& observer) {
    const Sites sites = Sites::of(task);
    const NodeLayout layout = task.grid().layout();
    Outcome outcome{.work = {.own = {std::ssize(sites.mesh->polygons())}}};
    for (const Mesh::Polygon& polygon : sites.mesh->polygons()) {
        observer.step(kAddPolygon, layout.nodeAt(polygon.first), layout.nodeAt(polygon.last), polygon.cost * kStraight);
    }
    if (sites.count() > (std::size_t{1} << kNodeBits)) {
        return {.status = Status::GaveUp, .work = outcome.work, .reason = Tr::tr("the mesh has too many portals")};
    }

    observer.phase();
    const std::vector<Node> corridor = CorridorSearch(task, sites, outcome.work, observer).run();
    if (corridor.empty()) {
        outcome.status = task.stop.stop_requested() ? Status::Cancelled : Status::Unreachable;
        return outcome;
    }

    observer.phase();
    outcome.status = Status::Found;
    std::ranges::transform(corridor, std::back_inserter(outcome.corners),
                           [&](Node node) { return sites.placeOf(node); });
    outcome.corners.erase(std::ranges::unique(outcome.corners).begin(), outcome.corners.end());
    const double midpointCost = priceOf(outcome.corners, task.scene.grid).value_or(0);
    observer.draw(Rank::Step, kShowMidpoints, sites.start(), inUnits(midpointCost), [&] { return outcome.corners; });
    light(kLightCorridor, sites.mesh->polygon(sites.mesh->polygonAt(task.scene.start())), layout, observer);
    for (const Node node : std::span(corridor).subspan(1, corridor.size() - 2)) {
        light(kLightCorridor, sites.mesh->polygon(sites.portal(node).into), layout, observer);
    }

    // The funnel knows nothing of costs, so on costly ground its shorter path may be the dearer one.
    if (task.parameters[kPullsTight]) {
        Polyline tight = pullTight(sites, corridor, observer);
        if (const double cost = priceOf(tight, task.scene.grid).value_or(inCells(kInfinite));
            cost <= midpointCost + 1e-9) {
            outcome.corners = std::move(tight);
        } else {
            observer.step(kKeepMidpoints, sites.goal(), sites.goal(), inUnits(cost));
        }
    }
    return outcome;
}

void prepare(const Task& task) {
    auto& mesh = task.workspace.kept<SharedMesh>();
    if (!mesh || !mesh->isBuiltFrom(task.scene.grid, task.parameters[kLongestPolygon])) {
        mesh = Mesh::build(task.scene.grid, task.parameters[kLongestPolygon], task.stop);
    }
}

Sheet sheetOfPortals(const Task& task) {
    const Sites sites = Sites::of(task);
    const auto h = [sites](const Entry& entry) { return sites.estimateAt(entry.place); };
    return {.columns = {columnG(), columnH(h), columnF(h)},
            .mainColumn = 2,
            .arrows = Arrows::Links,
            .sites = SiteSpec{Tr::tr("Portal"), sites.count(), [sites](Node node) { return sites.placeOf(node); }},
            .queue = queueBy(columnF(h), task.parameters[kTies])};
}

Script script(const Task& task) {
    enum : std::size_t { Portals, Polygons, Searched, Corridor };
    Script script;
    script.isAnyAngle = true;
    script.sheets = {sheetOfPortals(task),
                     {.liesBeneath = true, .outlinesAreas = true},
                     {.liesBeneath = true},
                     {.liesBeneath = true}};
    const int build = script.addLine(0, Tr::tr("cover the ground with rectangles"));
    const int begin = script.addLine(0, Tr::tr("open the start"));
    script.addLine(0, Tr::tr("until the goal is taken"));
    const int take = script.addLine(1, Tr::tr("take the portal with lowest f"));
    script.addLine(1, Tr::tr("for each portal beyond it"));
    const int offer = script.addLine(2, Tr::tr("open it, if this way is cheaper"));
    const int join = script.addLine(0, Tr::tr("join the portals' midpoints"));
    const int narrow = script.addLine(0, Tr::tr("narrow a funnel through each"));
    const int snap = script.addLine(1, Tr::tr("turn where its sides cross"));
    const int end = script.addLine(0, Tr::tr("return the cheaper path"));

    tellFrontier(
        script, Portals,
        {.begin = {begin},
         .take = {take,
                  Tr::tr("Take {cell}, whose f of {f} is the lowest, and look across the polygon that it leads into.")},
         .open = {offer},
         .improve = {offer},
         .keepOpen = {offer, Tr::tr("{cell} is already open with g = {g}, and the way through {target} is no better.")},
         .keepClosed = {offer}});
    script.verbs[kAddPolygon] = {Effect::Area,
                                 Polygons,
                                 Role::Polygon,
                                 build,
                                 Tr::tr("Grow a rectangle from {cell} to {target}, over ground of cost {value}. Each "
                                        "border that it shares with another is a portal."),
                                 Tr::tr("Mesh")};
    script.verbs[kLightPolygon] = {Effect::Area, Searched, Role::Searched};
    script.verbs[kReachGoal] = {Effect::Mark, Portals, Role::Closed, take,
                                Tr::tr("Take {cell}. It is the goal, so the search stops.")};
    script.verbs[kShowMidpoints] = {
        Effect::Draw,
        Portals,
        Role::RoughRoute,
        join,
        Tr::tr("The portals on the way make a corridor. The path through their midpoints costs {value}."),
        Tr::tr("Funnel")};
    script.verbs[kLightCorridor] = {Effect::Area, Corridor, Role::Corridor};
    script.verbs[kNarrow] = {Effect::Flash, Portals, Role::Funnel, narrow,
                             Tr::tr("Narrow the funnel to what its apex can see through {cell}.")};
    script.verbs[kSnap] = {Effect::Draw, Portals, Role::Route, snap,
                           Tr::tr("The funnel cannot reach {cell} without its sides crossing. The path turns at the "
                                  "corner in the way, and a new funnel starts there.")};
    script.verbs[kKeepMidpoints] = {
        Effect::Say, Portals, Role::None, end,
        Tr::tr(
            "The funnel's path is shorter, but on this ground it costs {value}. Keep the path through the midpoints.")};
    tellEndings(
        script,
        {end, Tr::tr("The path costs {value}. It keeps to this corridor, so a shorter one may pass elsewhere.")},
        {end, Tr::tr("No portal is left open and the goal was never reached, so there is no path.")});
    return script;
}

} // namespace

Algorithm describe() {
    return {.id = "navmesh",
            .name = Tr::tr("A* on a navigation mesh"),
            .family = Family::AnyAngle,
            .summary = Tr::tr("Covers the ground with rectangles, searches from border to border, and pulls the path "
                              "tight with a funnel. Few nodes in the open, but it can pick the wrong corridor."),
            .origin = "Snook 2000; Lee & Preparata 1984",
            .uses = {Use::SavesResources},
            .saves = {Resource::Time, Resource::Memory, Resource::PathLength},
            .guarantees = {},
            .moves = {Moves::Four, Moves::Eight},
            .parameters = {{.key = kLongestPolygon.key,
                            .label = Tr::tr("Size cap"),
                            .help = Tr::tr("The longest side of a rectangle, in cells. Large ones make fewer nodes, "
                                           "but their midpoints mislead more."),
                            .kind = ParameterSpec::Kind::Integer,
                            .initial = 16,
                            .minimum = 1,
                            .maximum = kLongestSide},
                           {.key = kPullsTight.key,
                            .label = Tr::tr("Funnel"),
                            .help = Tr::tr("Without it, the path goes through the midpoints of the portals."),
                            .kind = ParameterSpec::Kind::Switch,
                            .initial = 1},
                           tiesSpec()},
            .ownCounters = {{"polygons", Tr::tr("Polygons"), Tr::tr("Rectangles in the mesh")}},
            .prepare = prepare,
            .search = Procedure([](const Task& task, auto& observer) { return search(task, observer); }),
            .script = script};
}

} // namespace polku::navmesh
