#pragma once

#include "core/search/counter.h"
#include "core/search/task.h"
#include "core/trace/recorder.h"
#include "core/trace/silent.h"

#include <functional>

namespace polku {

enum class Family : std::uint8_t {
    Uninformed,
    AStar,
    AnyAngle,
    Flow,
    Crowds,
    RealTime,
    Replanning,
    Hierarchies,
    Stealth,
    /// Users' programs, and traces from files.
    Own
};

/// What an algorithm is for, in the categories of Pönnelin (2025).
enum class Use : std::uint8_t { SavesResources, ChangingTerrain, RealTime, ManyUnits, OtherAims };

/// What an algorithm can be made to save.
enum class Resource : std::uint8_t { Time, Memory, PathLength };

/// Units that walk move tick by tick, and meet the scheduled edits.
enum class Motion : std::uint8_t {
    PlansOnce,
    WalksFirstUnit,
    /// Through each other.
    WalksAllUnits,
    KeepsAllUnitsApart
};

/// With the default parameters.
struct Guarantees {
    bool complete = true;
    bool respectsCosts = true;
    /// For one that ignores costs: on maps where all ground costs the same.
    bool optimal = false;
};

/// An algorithm's code, written once over an observer and compiled for both.
class Procedure {
public:
    template <class Generic>
    explicit Procedure(const Generic& search) : m_silent(search), m_recorded(search) {}

    Outcome operator()(const Task& task, Silent& observer) const { return m_silent(task, observer); }
    Outcome operator()(const Task& task, Recorder& observer) const { return m_recorded(task, observer); }

private:
    std::function<Outcome(const Task&, Silent&)> m_silent;
    std::function<Outcome(const Task&, Recorder&)> m_recorded;
};

/// An algorithm's code, and all that the rest of Polku knows about it.
struct Algorithm {
    QString id;
    QString name;
    Family family;
    QString summary;
    /// Authors and year.
    QString origin;
    /// What had to be designed here for want of a source, in a sentence. Empty if nothing.
    QString interpretation{};
    std::vector<Use> uses{};
    /// Against A* or the usual one of its family. A claim that `docs/findings.md` does not bear out is left out.
    std::vector<Resource> saves{};
    Guarantees guarantees;
    Motion motion = Motion::PlansOnce;
    std::vector<Moves> moves{kAllMoves.begin(), kAllMoves.end()};
    /// Why it cannot begin on a scene whose ends are sound. May be empty.
    std::function<std::optional<QString>(const Scene&)> faultOf{};
    std::vector<ParameterSpec> parameters;
    /// What it counts besides expansions.
    std::vector<CounterSpec> ownCounters{};

    /// Work that serves every query on a map. It is timed apart, and keeps its product in the workspace.
    std::function<void(const Task&)> prepare{};
    Procedure search;
    std::function<Script(const Task&)> script;
    bool startsProgram = false;
    /// Of a trace from a file, which holds for these alone.
    std::optional<Unit> recordedEnds{};

    [[nodiscard]] bool walks() const { return motion != Motion::PlansOnce; }
    [[nodiscard]] bool movesAllUnits() const { return motion >= Motion::WalksAllUnits; }
    [[nodiscard]] bool isFor(Use use) const { return std::ranges::count(uses, use) > 0; }
    [[nodiscard]] bool heedsGuards() const { return family == Family::Stealth; }
    [[nodiscard]] bool heedsThreats() const { return isFor(Use::OtherAims) && !heedsGuards(); }
    /// Why it cannot begin, whatever the moves.
    [[nodiscard]] std::optional<QString> faultIn(const Scene& scene) const {
        const std::optional<QString> ofEnds = movesAllUnits() ? faultOfUnits(scene) : faultOfEnds(scene);
        return ofEnds || !faultOf ? ofEnds : faultOf(scene);
    }
    [[nodiscard]] const ParameterSpec* findParameter(std::string_view key) const {
        const auto found = std::ranges::find(parameters, key, &ParameterSpec::key);
        return found == parameters.end() ? nullptr : &*found;
    }
    [[nodiscard]] bool supports(Moves rule) const { return std::ranges::find(moves, rule) != moves.end(); }
};

} // namespace polku
