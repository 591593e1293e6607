#pragma once

#include "core/scene/schedule.h"
#include "core/trace/chunk.h"
#include "core/trace/script.h"

#include <bitset>
#include <limits>
#include <memory>
#include <vector>

namespace polku {

/// A step's number. Step 0 sets the search up, so step N is usually the Nth expansion.
using Step = std::int64_t;

/// A place on the timeline: a whole step, or one of its details.
struct Position {
    static constexpr int kWhole = std::numeric_limits<int>::max();

    Step step = 0;
    int detail = kWhole;

    friend auto operator<=>(const Position&, const Position&) = default;
};

/// Past the end of any trace, which then shows its last step.
inline constexpr Position kEnd{.step = std::numeric_limits<Step>::max()};

/// One thing that a step did. The first detail of a step is its headline.
struct Detail {
    Event event;
    /// The event's index; for a neighbour that was left alone, that of the step.
    std::size_t index = 0;
    /// How many events have happened once this detail has.
    std::size_t end = 0;
    /// A neighbour that was looked at and left alone: its event is derived, not recorded.
    bool leftAlone = false;
};

struct Phase {
    Step firstStep = 0;
    std::size_t firstEvent = 0;
};

struct Sample {
    Step step = 0;
    std::int64_t value = 0;
};

/// The record of a run, or of as much of it as has happened. It never changes; a longer one replaces it.
class Trace {
public:
    Trace(Script script, const Grid& grid);

    [[nodiscard]] const Script& script() const { return *m_script; }
    [[nodiscard]] const Meaning& meaningOf(const Event& event) const { return m_script->verbs.at(event.verb()); }
    [[nodiscard]] const NodeLayout& layout() const { return m_layout; }
    [[nodiscard]] Point placeOf(std::size_t sheet, Node node) const;
    /// Whether this was recorded on a map of that size.
    [[nodiscard]] bool fits(const Grid& grid) const;

    [[nodiscard]] Step lastStep() const { return m_steps - 1; }
    /// The steps that were left out before the last one, because the memory for recordings ran out.
    [[nodiscard]] Step unrecordedSteps() const { return m_unrecordedSteps; }
    [[nodiscard]] std::size_t eventCount() const { return m_events; }
    [[nodiscard]] std::size_t bytes() const { return m_events * (Chunk::kBytes / Chunk::kEvents); }

    [[nodiscard]] const Chunk& chunkOf(std::size_t event) const { return *m_chunks[event / Chunk::kEvents]; }
    [[nodiscard]] const Event& event(std::size_t index) const { return chunkOf(index).events[index % Chunk::kEvents]; }
    /// Of an event whose effect is `Draw` or `Flash`.
    [[nodiscard]] const Polyline& shapeOf(std::size_t index) const {
        return chunkOf(index).shapes[indexOf(event(index).target())];
    }
    /// Of an event whose effect is `Area` or `Indicate`.
    [[nodiscard]] Box boxOf(const Event& event) const {
        return {m_layout.cellOf(event.node()), m_layout.cellOf(event.target())};
    }
    [[nodiscard]] std::vector<Detail> detailsOf(Step step) const;
    /// The first at which the event has happened. It is a whole step for the event that begins one.
    [[nodiscard]] Position positionOf(std::size_t index) const;
    /// Whether the event gives a role to the cell, by itself or as one of a span.
    [[nodiscard]] bool touches(const Event& event, Cell cell) const;

    [[nodiscard]] const std::vector<Phase>& phases() const { return m_phases; }
    [[nodiscard]] std::size_t phaseOfEvent(std::size_t event) const;
    [[nodiscard]] std::size_t phaseOfStep(Step step) const;
    [[nodiscard]] Step lastStepOfPhase(std::size_t phase) const;

    /// Its units move in ticks. Only then do the next four mean anything.
    [[nodiscard]] bool walks() const { return !m_ticks.empty(); }
    [[nodiscard]] Tick lastTick() const { return static_cast<Tick>(m_ticks.size()) - 1; }
    /// The step in which the units make that tick's move; for tick 0, step 0.
    [[nodiscard]] Step stepOfTick(Tick tick) const { return m_ticks[tick].step; }
    [[nodiscard]] const Poses& posesAt(Tick tick) const { return *m_ticks[tick].poses; }
    /// The last tick whose move has been made by then.
    [[nodiscard]] Tick tickAt(Step step) const;
    [[nodiscard]] bool isMoveAt(Step step) const { return walks() && step > 0 && stepOfTick(tickAt(step)) == step; }

    /// Whether any event has the verb. See `Script::listsOnlyVerbsUsed`.
    [[nodiscard]] bool mayHave(Verb verb) const { return !notesVerbs() || m_verbsUsed[static_cast<std::size_t>(verb)]; }

    /// Evenly spaced samples: at most a few thousand, however long the run.
    [[nodiscard]] const std::vector<Sample>& series(SeriesId id) const {
        return m_series.at(static_cast<std::size_t>(id));
    }
    /// The top of the scale for cells that are coloured by value: the largest that a step of the search had.
    [[nodiscard]] Cost largestValue() const { return m_largestValue; }
    /// The same for learned estimates.
    [[nodiscard]] Cost largestLearned() const { return m_largestLearned; }

private:
    friend class Recorder;

    struct TickRecord {
        Step step = 0;
        std::shared_ptr<const Poses> poses;
    };

    [[nodiscard]] bool notesVerbs() const { return walks() || m_script->listsOnlyVerbsUsed; }
    [[nodiscard]] std::size_t firstEventOf(Step step) const;
    /// The phases and ticks of steps that it does not have.
    void forgetFrom(Step step);
    void growTo(std::size_t events);

    std::shared_ptr<const Script> m_script;
    NodeLayout m_layout;
    std::vector<std::shared_ptr<const Chunk>> m_chunks;
    std::vector<Phase> m_phases{Phase{}};
    std::vector<TickRecord> m_ticks;
    std::vector<std::vector<Sample>> m_series;
    std::bitset<256> m_verbsUsed;
    std::size_t m_events = 0;
    Step m_steps = 0;
    Step m_unrecordedSteps = 0;
    Cost m_largestValue = 0;
    Cost m_largestLearned = 0;
};

} // namespace polku
