#pragma once

#include "core/scene/polyline.h"
#include "core/trace/event.h"
#include "core/trace/pose.h"

#include <array>
#include <memory>
#include <vector>

namespace polku {

/// A piece of a trace. It never changes once the recorder has let go of it, so threads share it without locks.
struct Chunk {
    static constexpr std::size_t kEvents = 4096;
    /// With the four bytes an event that a frame keeps for stepping back.
    static constexpr std::size_t kBytes = kEvents * (sizeof(Event) + 4);

    std::array<Event, kEvents> events;
    /// An event that draws has its shape's index here as its target.
    std::vector<Polyline> shapes;
    std::int64_t stepsBefore = 0;
};

/// What all recordings may hold together.
inline constexpr std::size_t kRecordingBytes = std::size_t{2} << 30U;

/// A chunk that goes back to a pool when it is dropped: fresh memory would double the cost of recording.
std::shared_ptr<Chunk> acquireChunk();

/// Counts the poses among what the recordings hold, until they are dropped.
std::shared_ptr<const Poses> keepPoses(Poses poses);

std::size_t recordingBytesInUse();

} // namespace polku
