#pragma once

#include "core/trace/trace.h"

#include <chrono>
#include <functional>

namespace polku {

struct RecordingOptions {
    /// The recording stops, and the run goes on, once all open recordings together hold this much.
    std::size_t sharedBytes = kRecordingBytes;
    /// Gets the trace so far, on the run's thread, about once every `progressInterval`.
    std::function<void(std::shared_ptr<const Trace>)> onProgress{};
    std::chrono::milliseconds progressInterval{250};
    /// Gets the share of the preprocessing that is done, as often.
    std::function<void(double)> onPreparing{};
};

/// The observer that writes a trace.
class Recorder {
public:
    static constexpr bool kIsWatching = true;

    Recorder(Script script, const Grid& grid, RecordingOptions options);

    /// The next step begins a phase.
    void phase();

    /// Begins a step, which will look at these neighbours of the node.
    void step(Verb verb, Node node, Node target, Cost value, DirectionSet neighbours = {}) {
        write({Rank::Step, verb, node, target, value, neighbours});
        ++m_steps;
        m_largestValue = std::max(m_largestValue, value);
    }

    /// Begins a step whose value has no place on the scale of colours.
    void note(Verb verb, Node node, Node target, Cost value) {
        write({Rank::Step, verb, node, target, value});
        ++m_steps;
    }

    /// Where the units stand at tick 0. It comes before the first step.
    void setOut(const auto& posesOf) { m_trace.m_ticks = {{.step = 0, .poses = keepPoses(posesOf())}}; }

    /// A step in which the units make a tick's move, to the poses that `posesOf()` gives. If the script has a
    /// meaning for `Verb::Tread`, that is done to each cell when a unit first stands on it.
    void tick(Cost value, const auto& posesOf, Verb verb = Verb::Move) {
        // A unit that thinks between its moves stays in one phase.
        if (m_trace.lastTick() == 0 || m_trace.phases().back().firstStep > m_trace.stepOfTick(m_trace.lastTick())) {
            phase();
        }
        note(verb, {}, {}, value);
        if (isRecording()) {
            keepTick(posesOf());
        }
    }

    void detail(Verb verb, Node node, Node target, Cost value) { write({Rank::Detail, verb, node, target, value}); }

    /// Adds to the latest detail, with no sentence of its own.
    void change(Verb verb, Node node, Node target, Cost value) { write({Rank::Change, verb, node, target, value}); }

    /// Records the shape that `shapeOf()` gives, which a silent run never asks for.
    void draw(Rank rank, Verb verb, Node node, Cost value, const auto& shapeOf) {
        writeShape(rank, verb, node, value, shapeOf());
    }

    [[nodiscard]] const Script& script() const { return m_trace.script(); }
    [[nodiscard]] Step currentStep() const { return std::max<Step>(m_steps - 1, 0); }

    /// Offers a value for the current step.
    void plot(SeriesId id, std::int64_t value) {
        if (m_steps > m_sampling[static_cast<std::size_t>(id)].due) [[unlikely]] {
            keepSample(id, value);
        }
    }

    /// Writes the last step, which says how the run ended and may draw its path, beside the best one on the grid.
    std::shared_ptr<const Trace> finish(Verb ending, Node node, Cost value, Polyline path, Polyline gridPath);

private:
    struct Sampling {
        Step due = 0;
        Step interval = 1;
    };

    void write(const Event& event) {
        if (m_next == m_end) [[unlikely]] {
            makeRoom();
        }
        *m_next++ = event;
    }

    void writeShape(Rank rank, Verb verb, Node node, Cost value, Polyline shape);
    void keepTick(Poses poses);
    void leaveTrail(const Poses& poses);
    void makeRoom();
    void beginChunk();
    void stopRecording();
    void reportProgress();
    void keepSample(SeriesId id, std::int64_t value);
    [[nodiscard]] std::size_t eventCount() const;
    [[nodiscard]] bool isRecording() const { return !m_discarded; }

    Event* m_next = nullptr;
    Event* m_end = nullptr;
    Step m_steps = 0;
    Cost m_largestValue = 0;
    std::vector<Sampling> m_sampling;
    std::vector<bool> m_isTrodden;

    Trace m_trace;
    std::shared_ptr<Chunk> m_chunk;
    /// Where events go once the memory has run out.
    std::shared_ptr<Chunk> m_discarded;
    Event* m_stoppedAt = nullptr;
    Step m_stepsWhenStopped = 0;
    RecordingOptions m_options;
    std::chrono::steady_clock::time_point m_lastReport = std::chrono::steady_clock::now();
};

} // namespace polku
