#include "core/search/flow/tile_cache.h"

#include <algorithm>

namespace polku {

Tile& Patch::tileOf(SectorId sector, const Sectors& all) {
    const auto [tile, isNew] = tiles.try_emplace(sector, all.boxOf(sector));
    if (isNew) {
        sectors.push_back(sector);
    }
    return tile->second;
}

const Tile* Patch::tileValuing(Cell cell, const Sectors& all) const {
    const auto found = tiles.find(all.at(cell));
    return found != tiles.end() && found->second.hasValue(cell) ? &found->second : nullptr;
}

std::size_t Patch::bytes() const {
    std::size_t sum = 0;
    for (const auto& [sector, tile] : tiles) {
        sum += tile.bytes();
    }
    return sum;
}

const TileCache::Entry* TileCache::find(const Key& key) {
    return use(std::ranges::find(m_entries, key, &Entry::key));
}

const TileCache::Entry* TileCache::findCovering(const Key& key) {
    return use(std::ranges::find_if(m_entries, [&](const Entry& entry) {
        return entry.key.goal == key.goal && std::ranges::includes(entry.key.exits, key.exits);
    }));
}

const TileCache::Entry* TileCache::use(std::list<Entry>::iterator found) {
    if (found == m_entries.end()) {
        return nullptr;
    }
    ++m_hits;
    m_entries.splice(m_entries.begin(), m_entries, found);
    return &*found;
}

int TileCache::store(Key key, std::shared_ptr<Patch> patch) {
    const std::size_t tiles = patch->tiles.size();
    m_entries.push_front({.key = std::move(key), .id = ++m_lastId, .patch = std::move(patch), .tiles = tiles});
    for (m_tiles += tiles; m_tiles > m_mostTiles && m_entries.size() > 1; m_entries.pop_back()) {
        m_tiles -= m_entries.back().tiles;
    }
    return m_lastId;
}

void TileCache::dropAffectedBy(const std::vector<Change>& changes) {
    m_entries.remove_if([&](const Entry& entry) {
        // A tile also depends on the cells around it, and a large unit's cells on those around them.
        const int reach = entry.key.isForLargeUnits ? 2 : 1;
        const auto isTouched = [&](const Box& box) {
            return std::ranges::any_of(changes,
                                       [&](const Change& change) { return box.grown(reach).meets(change.run.box()); });
        };
        const Patch& patch = *entry.patch;
        const bool isAffected =
            (patch.sight && isTouched(*patch.sight)) ||
            std::ranges::any_of(patch.tiles, [&](const auto& tile) { return isTouched(tile.second.box()); });
        m_tiles -= isAffected ? entry.tiles : 0;
        return isAffected;
    });
}

} // namespace polku
