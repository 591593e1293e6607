#include "core/trace/recorder.h"

#include <algorithm>

namespace polku {

Recorder::Recorder(Script script, const Grid& grid, RecordingOptions options)
    : m_sampling(static_cast<std::size_t>(script.series.size())),
      m_trace(std::move(script), grid),
      m_options(std::move(options)) {
    beginChunk();
}

std::size_t Recorder::eventCount() const {
    return ((m_trace.m_chunks.size() - 1) * Chunk::kEvents) + static_cast<std::size_t>(m_next - m_chunk->events.data());
}

void Recorder::phase() {
    if (isRecording() && m_steps > m_trace.m_phases.back().firstStep) {
        m_trace.m_phases.push_back({.firstStep = m_steps, .firstEvent = eventCount()});
    }
}

void Recorder::writeShape(Rank rank, Verb verb, Node node, Cost value, Polyline shape) {
    if (m_next == m_end) {
        makeRoom(); // First, since the shape goes in the chunk of its event.
    }
    write({rank, verb, node, static_cast<Node>(m_chunk->shapes.size()), value});
    m_steps += Step{rank == Rank::Step};
    if (isRecording()) {
        m_chunk->shapes.push_back(std::move(shape));
    }
}

void Recorder::keepTick(Poses poses) {
    if (recordingBytesInUse() > m_options.sharedBytes) {
        stopRecording();
        return;
    }
    m_trace.m_ticks.push_back({.step = m_steps - 1, .poses = keepPoses(std::move(poses))});
    if (script().verbs.contains(Verb::Tread)) {
        leaveTrail(*m_trace.m_ticks.back().poses);
    }
    reportProgress();
}

void Recorder::leaveTrail(const Poses& poses) {
    const NodeLayout& layout = m_trace.layout();
    m_isTrodden.resize(layout.nodeCount());
    for (const Pose& pose : poses) {
        if (const Node node = layout.nodeAt(cellAt(pose.place()));
            pose.role() != Role::None && !m_isTrodden[indexOf(node)]) {
            m_isTrodden[indexOf(node)] = true;
            change(Verb::Tread, node, node, 0);
        }
    }
}

void Recorder::makeRoom() {
    if (!isRecording()) {
        m_next = m_discarded->events.data();
    } else if (recordingBytesInUse() + Chunk::kBytes > m_options.sharedBytes) {
        stopRecording();
    } else {
        reportProgress();
        beginChunk();
    }
}

void Recorder::beginChunk() {
    m_chunk = acquireChunk();
    m_chunk->stepsBefore = m_steps;
    m_trace.m_chunks.push_back(m_chunk);
    m_next = m_chunk->events.data();
    m_end = m_next + Chunk::kEvents;
}

void Recorder::stopRecording() {
    m_discarded = acquireChunk();
    m_stoppedAt = m_next;
    m_stepsWhenStopped = m_steps;
    // Drop the step under way: half of it would tell of neighbours left alone that were not.
    const auto events = m_chunk->events.rend() - (m_next - m_chunk->events.data());
    const auto begun = std::ranges::find(events, m_chunk->events.rend(), Rank::Step, &Event::rank);
    if (begun != m_chunk->events.rend() && m_steps > 1) {
        m_stoppedAt = &*begun;
        --m_stepsWhenStopped;
    }
    m_next = m_discarded->events.data();
    m_end = m_next + Chunk::kEvents;
}

void Recorder::reportProgress() {
    if (!m_options.onProgress || m_steps < 2 || !isRecording()) {
        return;
    }
    const auto now = std::chrono::steady_clock::now();
    if (now - m_lastReport < m_options.progressInterval) {
        return;
    }
    m_lastReport = now;
    m_trace.growTo(eventCount());
    auto soFar = std::make_shared<Trace>(m_trace);
    soFar->m_steps = m_steps - 1; // The latest step may go on in the next chunk.
    soFar->m_largestValue = m_largestValue;
    soFar->forgetFrom(soFar->m_steps);
    // The last chunk may yet be written to.
    const std::shared_ptr<Chunk> copy = acquireChunk();
    *copy = *m_chunk;
    soFar->m_chunks.back() = copy;
    m_options.onProgress(std::move(soFar));
}

void Recorder::keepSample(SeriesId id, std::int64_t value) {
    constexpr std::size_t kMostSamples = 1024;
    Sampling& sampling = m_sampling[static_cast<std::size_t>(id)];
    std::vector<Sample>& samples = m_trace.m_series[static_cast<std::size_t>(id)];
    if (samples.size() == kMostSamples) {
        for (std::size_t i = 0; i < kMostSamples / 2; ++i) {
            samples[i] = samples[2 * i];
        }
        samples.resize(kMostSamples / 2);
        sampling.interval *= 2;
    }
    samples.push_back({.step = m_steps - 1, .value = value});
    sampling.due = m_steps - 1 + sampling.interval;
}

std::shared_ptr<const Trace> Recorder::finish(Verb ending, Node node, Cost value, Polyline path, Polyline gridPath) {
    if (!isRecording()) {
        m_discarded.reset();
        m_trace.m_unrecordedSteps = m_steps - m_stepsWhenStopped;
        m_steps = m_stepsWhenStopped;
        m_next = m_stoppedAt;
        m_end = m_chunk->events.data() + Chunk::kEvents;
        m_trace.forgetFrom(m_steps);
    }
    m_options = {.sharedBytes = std::numeric_limits<std::size_t>::max()};
    m_trace.m_largestValue = m_largestValue;
    phase();
    writeShape(Rank::Step, ending, node, value, std::move(path));
    if (!gridPath.empty()) {
        writeShape(Rank::Change, Verb::ShowGridRoute, node, 0, std::move(gridPath));
    }
    m_trace.growTo(eventCount());
    m_trace.m_steps = m_steps;
    return std::make_shared<const Trace>(std::move(m_trace));
}

} // namespace polku
