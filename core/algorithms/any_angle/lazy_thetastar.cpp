#include "core/algorithms/algorithm.h"
#include "core/search/any_angle.h"
#include "core/text.h"

namespace polku::lazy_thetastar {
namespace {

constexpr Verb kTakeNeighbourInstead = kAfterSightVerbs;
constexpr Verb kCorrectG = kAfterSightVerbs + 1;

template <class Observer>
class LazySuccessors : public SightLines<Observer> {
public:
    using SightLines<Observer>::SightLines;

    void expand(auto& frontier, Node node, const auto& /*onOpened*/) {
        this->take(frontier, node);
        confirm(frontier, node);
        const Node parent = this->parents().of(node);
        const Cost parentG = frontier.table().g(parent);
        const Cost firstLeg = frontier.table().g(node) - parentG;
        const double firstLength = this->distance(parent, node);
        this->forEachNeighbour(node, [&](Node next, Cost move) {
            if (!frontier.table().isUnreachedOrOpen(next)) {
                return;
            }
            // Assume that the line from the parent is clear, and as costly for its length as the way through the cell.
            const double meanCost = inCells(firstLeg + move) / (firstLength + this->distance(node, next));
            this->openIfBetter(frontier, next, parentG + inUnits(meanCost * this->distance(parent, next)), parent);
        });
    }

    void confirmGoal(auto& frontier, Node goal) { confirm(frontier, goal); }

private:
    /// Tests the assumed line, and falls back on the best closed neighbour.
    void confirm(auto& frontier, Node node) {
        const NodeTable& table = frontier.table();
        const Node assumed = this->parents().of(node);
        if (assumed == node) {
            return;
        }
        Node parent = assumed;
        Cost g = table.g(assumed) + this->testSight(assumed, node).value_or(kInfinite);
        this->forEachNeighbour(node, [&](Node next, Cost move) {
            if (!table.isUnreachedOrOpen(next) && table.g(next) + move + kRounding < g) {
                parent = next;
                g = table.g(next) + move;
            }
        });
        if (parent != assumed || std::abs(g - table.g(node)) > kRounding) {
            this->observer().detail(parent != assumed ? kTakeNeighbourInstead : kCorrectG, node, parent, g);
            this->parents().set(node, parent);
            frontier.correctClosed(node, g);
        }
    }
};

Outcome search(const Task& task, auto& observer) {
    return searchAtAnyAngle(task, LazySuccessors<std::remove_reference_t<decltype(observer)>>(task, observer),
                            observer);
}

Script script(const Task& task) {
    constexpr int kLineOfTest = 4;
    Script script = scriptWithSight(
        task,
        {.takenLines = {Tr::tr("test sight from its parent"), Tr::tr("or take a closed neighbour")},
         .neighbourLines = {Tr::tr("assume the parent sees it")},
         .open = Tr::tr("{cell} has not been reached before. Assume that {target} sees it, and open it with g = {g}."),
         .improve =
             Tr::tr("Assume that {target} sees {cell}. That would be cheaper, so its g falls from {was} to {g}.")},
        kLineOfTest);
    script.verbs[kTakeNeighbourInstead] = {
        Effect::Mark, 0, Role::Closed, kLineOfTest + 1,
        Tr::tr("The best way to {cell} is from its closed neighbour {target}. Its g goes from {was} to {g}.")};
    script.verbs[kCorrectG] = {
        Effect::Mark, 0, Role::Closed, kLineOfTest,
        Tr::tr("The line does not cost what was assumed, so the g of {cell} goes from {was} to {g}.")};
    return script;
}

} // namespace

Algorithm describe() {
    return {.id = "lazy-thetastar",
            .name = Tr::tr("Lazy Theta*"),
            .family = Family::AnyAngle,
            .summary = Tr::tr("Theta* that assumes every line to be clear, and tests only the one of each cell that it "
                              "expands. Far fewer tests, for paths about as short."),
            .origin = "Nash, Koenig & Tovey 2010",
            .uses = {Use::SavesResources},
            .saves = {Resource::PathLength},
            .guarantees = {},
            .moves = {Moves::Eight},
            .parameters = {neighbourOrderSpec(), tiesSpec()},
            .ownCounters = sightCounters(),
            .search = Procedure([](const Task& task, auto& observer) { return search(task, observer); }),
            .script = script};
}

} // namespace polku::lazy_thetastar
