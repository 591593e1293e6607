#include "core/algorithms/catalogue.h"

#include "core/algorithms/own/own_algorithms.h"
#include "core/error.h"
#include "core/text.h"

// Each algorithm's file defines `describe` in a namespace of its own.
#define POLKU_ALGORITHMS(ENTRY)                                                                                        \
    ENTRY(bfs)                                                                                                         \
    ENTRY(dfs)                                                                                                         \
    ENTRY(dijkstra)                                                                                                    \
    ENTRY(astar)                                                                                                       \
    ENTRY(greedy)                                                                                                      \
    ENTRY(bidirectional_astar)                                                                                         \
    ENTRY(idastar)                                                                                                     \
    ENTRY(jps)                                                                                                         \
    ENTRY(direction)                                                                                                   \
    ENTRY(centastar)                                                                                                   \
    ENTRY(thetastar)                                                                                                   \
    ENTRY(lazy_thetastar)                                                                                              \
    ENTRY(c_thetastar)                                                                                                 \
    ENTRY(navmesh)                                                                                                     \
    ENTRY(flow_field)                                                                                                  \
    ENTRY(flow_tiles)                                                                                                  \
    ENTRY(flow_segments)                                                                                               \
    ENTRY(crowd_flow)                                                                                                  \
    ENTRY(crowd_astar)                                                                                                 \
    ENTRY(bmaastar)                                                                                                    \
    ENTRY(ma_hehastar)                                                                                                 \
    ENTRY(tbastar)                                                                                                     \
    ENTRY(lrtastar)                                                                                                    \
    ENTRY(rtaastar)                                                                                                    \
    ENTRY(lss_lrtastar)                                                                                                \
    ENTRY(d_lrtastar)                                                                                                  \
    ENTRY(knn_lrtastar)                                                                                                \
    ENTRY(dstar)                                                                                                       \
    ENTRY(dstar_lite)                                                                                                  \
    ENTRY(modstar_lite)                                                                                                \
    ENTRY(hpastar)                                                                                                     \
    ENTRY(km_astar)                                                                                                    \
    ENTRY(hkma)                                                                                                        \
    ENTRY(dec_astar)                                                                                                   \
    ENTRY(hehastar)                                                                                                    \
    ENTRY(stealth)

namespace polku {

#define POLKU_DECLARE(name)                                                                                            \
    namespace name {                                                                                                   \
    Algorithm describe();                                                                                              \
    }
POLKU_ALGORITHMS(POLKU_DECLARE)

const std::deque<Algorithm>& catalogue() {
#define POLKU_DESCRIBE(name) name::describe(),
    static const std::deque<Algorithm> algorithms{POLKU_ALGORITHMS(POLKU_DESCRIBE)};
    return algorithms;
}

QList<const Algorithm*> allAlgorithms() {
    QList<const Algorithm*> all;
    std::ranges::transform(catalogue(), std::back_inserter(all), [](const Algorithm& algorithm) { return &algorithm; });
    return all + ownAlgorithms();
}

const Algorithm& algorithmById(const QString& id) {
    if (const Algorithm* outside = findOutsideAlgorithm(id.trimmed())) {
        return *outside;
    }
    QStringList ids;
    for (const Algorithm& algorithm : catalogue()) {
        if (algorithm.id.compare(id.trimmed(), Qt::CaseInsensitive) == 0) {
            return algorithm;
        }
        ids.append(algorithm.id);
    }
    throw Error(Tr::tr("there is no algorithm “%1”; the ids are %2").arg(id, ids.join(", ")));
}

QString idOf(Family family) {
    constexpr std::array kIds{"uninformed", "astar",      "any-angle",   "flow",    "crowds",
                              "real-time",  "replanning", "hierarchies", "stealth", "own"};
    return kIds.at(static_cast<std::size_t>(family));
}

QString labelOf(Family family) {
    switch (family) {
    case Family::Uninformed: return Tr::tr("Uninformed");
    case Family::AStar: return Tr::tr("A* and its kin");
    case Family::AnyAngle: return Tr::tr("Any angle");
    case Family::Flow: return Tr::tr("Flow");
    case Family::Crowds: return Tr::tr("Crowds");
    case Family::RealTime: return Tr::tr("Real time");
    case Family::Replanning: return Tr::tr("Replanning");
    case Family::Hierarchies: return Tr::tr("Hierarchies");
    case Family::Stealth: return Tr::tr("Stealth");
    case Family::Own: return Tr::tr("Your own");
    }
    Q_UNREACHABLE();
}

QString idOf(Use use) {
    constexpr std::array kIds{"saves-resources", "changing-terrain", "real-time", "many-units", "other-aims"};
    return kIds.at(static_cast<std::size_t>(use));
}

} // namespace polku
