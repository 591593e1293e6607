#pragma once

#include "core/search/agents/sensor.h"
#include "core/search/agents/tally.h"
#include "core/search/agents/traffic.h"
#include "core/trace/recorder.h"
#include "core/trace/silent.h"

namespace polku {

/// How often a unit may walk from its start with what it has learned.
inline constexpr Parameter<int> kTrials{"trials"};
ParameterSpec trialsSpec();

/// `isWatched` holds for the one unit whose thinking is shown.
using ThinkingOf = std::function<std::unique_ptr<Thinking>(Walker& walker, bool isWatched)>;

/// How the units of a run bear on each other.
struct Company {
    /// Adds the figures of `fleetCounters`, after the walker's.
    bool isFleet = false;
    /// Without it they pass through each other.
    Traffic* traffic = nullptr;
    /// In place of the usual limit.
    std::optional<Tick> mostTicks{};
};

/// Senses, thinks, moves and meets the edits, tick by tick, for each of the scene's units. The recorder may be null.
Outcome walkThinking(const Task& task, const Company& company, Recorder* recorder, const ThinkingOf& thinkingOf);

/// The same with a `Kind<Observer>(walker, observer, shared...)` for each unit.
template <template <class> class Kind, class Observer>
Outcome walkAll(const Task& task, const Company& company, Observer& observer, const auto&... shared) {
    Silent silent;
    Recorder* recorder = nullptr;
    if constexpr (Observer::kIsWatching) {
        recorder = &observer;
    }
    return walkThinking(task, company, recorder, [&](Walker& walker, bool isWatched) -> std::unique_ptr<Thinking> {
        if (isWatched) {
            return std::make_unique<Kind<Observer>>(walker, observer, shared...);
        }
        return std::make_unique<Kind<Silent>>(walker, silent, shared...);
    });
}

template <template <class> class Kind>
Outcome walkFirst(const Task& task, auto& observer) {
    Scene alone = task.scene;
    alone.units = {task.scene.units.first()};
    return walkAll<Kind>(task.on(alone), {}, observer);
}

} // namespace polku
