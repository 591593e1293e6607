#pragma once

#include "core/search/agents/sensor.h"
#include "core/search/agents/tally.h"
#include "core/trace/recorder.h"
#include "core/trace/silent.h"

namespace polku {

/// How often a unit may walk from its start with what it has learned.
inline constexpr Parameter<int> kTrials{"trials"};
ParameterSpec trialsSpec();

/// `isWatched` holds for the one unit whose thinking is shown.
using ThinkingOf = std::function<std::unique_ptr<Thinking>(Walker& walker, bool isWatched)>;

/// Senses, thinks, moves and meets the edits, tick by tick, for each of the scene's units. They pass through each
/// other. The recorder may be null.
Outcome walkThinking(const Task& task, Recorder* recorder, const ThinkingOf& thinkingOf);

/// The same with a `Kind<Observer>(walker, observer)` for each unit.
template <template <class> class Kind, class Observer>
Outcome walkAll(const Task& task, Observer& observer) {
    Silent silent;
    Recorder* recorder = nullptr;
    if constexpr (Observer::kIsWatching) {
        recorder = &observer;
    }
    return walkThinking(task, recorder, [&](Walker& walker, bool isWatched) -> std::unique_ptr<Thinking> {
        if (isWatched) {
            return std::make_unique<Kind<Observer>>(walker, observer);
        }
        return std::make_unique<Kind<Silent>>(walker, silent);
    });
}

template <template <class> class Kind>
Outcome walkFirst(const Task& task, auto& observer) {
    Scene alone = task.scene;
    alone.units = {task.scene.units.first()};
    return walkAll<Kind>(task.on(alone), observer);
}

} // namespace polku
