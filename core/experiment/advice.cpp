#include "core/experiment/advice.h"

#include "core/algorithms/catalogue.h"
#include "core/experiment/measure.h"
#include "core/text.h"

namespace polku {

namespace {

struct Candidate : Advice {
    int score = 0;

    /// A need that is asked for weighs more than anything that an algorithm could save.
    void weigh(bool isNeeded, bool isMet, int weight, const QString& reason, const QString& drawback) {
        if (isNeeded) {
            (isMet ? reasons : drawbacks).append(isMet ? reason : drawback);
            score += isMet ? weight : 0;
        }
    }
};

void weighSaving(Candidate& candidate, const Needs& needs) {
    const Algorithm& algorithm = *candidate.algorithm;
    const bool saves = std::ranges::count(algorithm.saves, needs.saves) > 0;
    switch (needs.saves) {
    case Resource::Time: candidate.weigh(saves, true, 3, Tr::tr("is made to save time"), {}); break;
    case Resource::Memory: candidate.weigh(saves, true, 3, Tr::tr("holds few nodes at once"), {}); break;
    case Resource::PathLength:
        candidate.weigh(saves, true, 4, Tr::tr("turns at any angle, so it can beat the grid"), {});
        candidate.weigh(algorithm.guarantees.optimal, true, 3, Tr::tr("finds the cheapest path on the grid"), {});
        break;
    }
}

Candidate candidateOf(const Algorithm& algorithm, const Needs& needs, const Scene& scene) {
    const auto isFor = [&](Use use) { return algorithm.isFor(use); };
    const bool isForCrowds = isFor(Use::ManyUnits) && algorithm.movesAllUnits();
    Candidate candidate{{&algorithm}};
    candidate.weigh(needs.sneaks, algorithm.heedsGuards(), 32, Tr::tr("keeps out of the guards' sight and hearing"),
                    Tr::tr("ignores guards"));
    candidate.weigh(needs.avoidsThreats, algorithm.heedsThreats(), 32, Tr::tr("trades a path's cost against its risk"),
                    Tr::tr("ignores threats"));
    candidate.weigh(needs.units > 1, isForCrowds, 20, Tr::tr("moves many units together"),
                    Tr::tr("plans for one unit at a time"));
    candidate.weigh(needs.units > 1 && isForCrowds, algorithm.motion == Motion::KeepsAllUnitsApart, 4,
                    Tr::tr("keeps them from colliding"), Tr::tr("lets them pass through each other"));
    candidate.weigh(needs.movesAtOnce, isFor(Use::RealTime), 10, Tr::tr("moves before it has a whole path"),
                    Tr::tr("plans before it moves"));
    candidate.weigh(needs.changesTerrain, algorithm.walks(), isFor(Use::ChangingTerrain) ? 10 : 6,
                    isFor(Use::ChangingTerrain) ? Tr::tr("is made for a map that changes")
                                                : Tr::tr("goes on when the map changes"),
                    Tr::tr("must start over when the map changes"));
    weighSaving(candidate, needs);
    candidate.weigh(scene.grid.lowestCost() < scene.grid.highestCost() && !algorithm.guarantees.respectsCosts, false, 0,
                    {}, Tr::tr("ignores this map's costs"));
    candidate.weigh(!algorithm.guarantees.optimal && algorithm.family != Family::AnyAngle, false, 0, {},
                    Tr::tr("promises no cheapest path"));
    candidate.weigh(!algorithm.guarantees.complete, false, 0, {}, Tr::tr("may give up"));

    // Of equals, the one with less to hold against it; and none is recommended for work that it was not asked to do.
    const bool isSpecialist = (isFor(Use::OtherAims) && !needs.sneaks && !needs.avoidsThreats) ||
                              (algorithm.movesAllUnits() && !isFor(Use::RealTime) && needs.units == 1) ||
                              (algorithm.walks() && !needs.changesTerrain && !needs.movesAtOnce && needs.units == 1 &&
                               !isFor(Use::OtherAims) && needs.saves != Resource::Memory);
    const bool missesTheAim = (needs.sneaks || needs.avoidsThreats) && !isFor(Use::OtherAims);
    candidate.score =
        isSpecialist || missesTheAim ? 0 : (4 * candidate.score) - static_cast<int>(candidate.drawbacks.size());
    // This is a price that games are glad to pay, so it does not count against it.
    candidate.weigh(algorithm.prepare != nullptr, false, 0, {}, Tr::tr("needs preprocessing"));
    return candidate;
}

} // namespace

QList<Advice> shortlistFor(const Needs& needs, const Scene& scene) {
    constexpr qsizetype kLength = 5;
    std::vector<Candidate> candidates;
    for (const Algorithm& algorithm : catalogue()) {
        if (Candidate candidate = candidateOf(algorithm, needs, scene);
            candidate.score > 0 && !algorithm.uses.empty() && algorithm.supports(scene.moves)) {
            candidates.push_back(std::move(candidate));
        }
    }
    QList<Advice> shortlist;
    while (shortlist.size() < kLength && !candidates.empty()) {
        const auto best = std::ranges::max_element(candidates, {}, &Candidate::score);
        shortlist.append({best->algorithm, best->reasons, best->drawbacks});
        candidates.erase(best);
        // A shortlist of near relatives would teach little.
        for (Candidate& other : candidates) {
            other.score -= other.algorithm->family == shortlist.last().algorithm->family ? 2 : 0;
        }
    }
    if (const Algorithm* usual = &defaultSetup().algorithm();
        needs.units == 1 && std::ranges::find(shortlist, usual, &Advice::algorithm) == shortlist.end()) {
        shortlist.append({usual, {Tr::tr("is the usual choice, to measure the others by")}});
    }
    return shortlist;
}

QStringList untestedOf(const Needs& needs, const Scene& scene) {
    QStringList untested;
    if (needs.changesTerrain && ticksOfEdits(scene).empty()) {
        untested.append(Tr::tr("This map never changes, so that is not measured. Paint on it while a unit walks."));
    }
    if (needs.avoidsThreats && scene.threats.isEmpty()) {
        untested.append(Tr::tr("This map has no threats, so avoiding them is not measured. The T key draws them."));
    }
    if (needs.sneaks && scene.guards.isEmpty()) {
        untested.append(Tr::tr("This map has no guards, so sneaking is not measured. The D key places them."));
    }
    return untested;
}

Experiment experimentFor(const Needs& needs, const ExperimentMap& map) {
    const Scene& scene = map.scene;
    // Edits, threats and guards were placed with the scene's own ends in mind.
    const bool isStaged = (needs.changesTerrain && !ticksOfEdits(scene).empty()) ||
                          (needs.avoidsThreats && !scene.threats.isEmpty()) ||
                          (needs.sneaks && !scene.guards.isEmpty());
    const int usualQueries = needs.units > 1 ? 3 : 50;
    Experiment experiment{.maps = {map},
                          .randomQueries = isStaged ? 0 : usualQueries,
                          .units = needs.units > 1 ? needs.units : 0,
                          .sharesGoal = needs.sharesGoal};
    for (const Advice& advice : shortlistFor(needs, scene)) {
        experiment.setups.append(Setup(*advice.algorithm));
    }
    const QLatin1StringView ofPaths = needs.units > 1 ? measure_id::kLastArrival : measure_id::kExtraCost;
    const std::array ids{measure_id::kTime, measure_id::kMemory, ofPaths};
    experiment.view.measure = ids.at(static_cast<std::size_t>(needs.saves));
    return experiment;
}

} // namespace polku
