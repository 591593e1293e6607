#include "core/trace/chunk.h"

#include <atomic>
#include <mutex>

namespace polku {
namespace {

struct ChunkPool {
    static constexpr std::size_t kMostSpare = (std::size_t{256} << 20U) / sizeof(Chunk);

    std::mutex mutex;
    std::vector<std::unique_ptr<Chunk>> spare;
    std::atomic<std::size_t> bytesInUse = 0;
};

/// Shared with its chunks, so that it outlives the last of them at exit.
const std::shared_ptr<ChunkPool>& chunkPool() {
    static const auto pool = std::make_shared<ChunkPool>();
    return pool;
}

} // namespace

std::shared_ptr<Chunk> acquireChunk() {
    const auto& pool = chunkPool();
    std::unique_ptr<Chunk> chunk;
    if (const std::scoped_lock lock(pool->mutex); !pool->spare.empty()) {
        chunk = std::move(pool->spare.back());
        pool->spare.pop_back();
    }
    if (!chunk) {
        chunk = std::make_unique_for_overwrite<Chunk>();
    }
    pool->bytesInUse += Chunk::kBytes;
    return {chunk.release(), [pool](Chunk* dropped) {
                std::unique_ptr<Chunk> owned(dropped);
                owned->shapes.clear();
                pool->bytesInUse -= Chunk::kBytes;
                if (const std::scoped_lock lock(pool->mutex); pool->spare.size() < ChunkPool::kMostSpare) {
                    pool->spare.push_back(std::move(owned));
                }
            }};
}

std::shared_ptr<const Poses> keepPoses(Poses poses) {
    constexpr std::size_t kBookkeeping = 160;
    const std::size_t bytes = (poses.capacity() * sizeof(Pose)) + kBookkeeping;
    chunkPool()->bytesInUse += bytes;
    return {new Poses(std::move(poses)), [pool = chunkPool(), bytes](const Poses* dropped) {
                pool->bytesInUse -= bytes;
                delete dropped;
            }};
}

std::size_t recordingBytesInUse() {
    return chunkPool()->bytesInUse;
}

} // namespace polku
