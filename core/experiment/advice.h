#pragma once

#include "core/experiment/experiment.h"

namespace polku {

/// What a game asks of its pathfinding, in the five categories of Pönnelin (2025).
struct Needs {
    Resource saves = Resource::Time;
    bool changesTerrain = false;
    bool movesAtOnce = false;
    int units = 1;
    bool sharesGoal = true;
    bool avoidsThreats = false;
    bool sneaks = false;
};

struct Advice {
    const Algorithm* algorithm = nullptr;
    QStringList reasons{};
    /// The needs that it does not meet, and what it cannot promise.
    QStringList drawbacks{};
};

/// A handful of algorithms that can run on the scene, the most fitting first. It goes by their descriptions alone.
QList<Advice> shortlistFor(const Needs& needs, const Scene& scene);
/// The needs that the scene has nothing to try, a sentence each.
QStringList untestedOf(const Needs& needs, const Scene& scene);
/// One that tries the shortlist on the map, by the measure that matters most.
Experiment experimentFor(const Needs& needs, const ExperimentMap& map);

} // namespace polku
