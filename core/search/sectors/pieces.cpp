#include "core/search/sectors/pieces.h"

#include "core/scene/schedule.h"

namespace polku {

std::optional<std::vector<SectorId>> Pieces::update(const Grid& map, int side) {
    const Grid before = std::exchange(m_map, map);
    const bool isNew = std::exchange(m_sectors, Sectors(map, side)) != Sectors(map, side);
    std::vector<SectorId> changed;
    if (isNew) {
        m_layout = NodeLayout(map);
        m_parts.assign(m_sectors.count(), {});
        m_labels = ZeroedArray<std::uint16_t>(m_layout.nodeCount());
        changed = m_sectors.meeting(map.box());
    } else if (map.sharesAllRows(before)) {
        return changed;
    } else {
        for (const Change& change : changesBetween(before, map)) {
            std::ranges::copy(m_sectors.meeting(change.run.box()), std::back_inserter(changed));
        }
        std::ranges::sort(changed);
        changed.erase(std::ranges::unique(changed).begin(), changed.end());
    }
    for (const SectorId sector : changed) {
        label(sector);
    }
    m_count = 0;
    for (Part& part : m_parts) {
        part.first = static_cast<std::uint32_t>(std::exchange(m_count, m_count + static_cast<std::size_t>(part.count)));
    }
    return isNew ? std::nullopt : std::optional(changed);
}

void Pieces::label(SectorId sector) {
    const Box box = m_sectors.boxOf(sector);
    const auto terrainOf = [&](Cell cell) { return m_map.row(cell.y)[static_cast<std::size_t>(cell.x)]; };
    Part& part = m_parts[indexOf(sector)];
    Terrain even = terrainOf(box.first);
    box.forEachCell([&](Cell cell) { even = terrainOf(cell) == even ? even : Terrain::Wall; });
    part.evenGround = even;
    part.count = int{even != Terrain::Wall};
    box.forEachCell([&](Cell cell) { m_labels[placeOf(cell)] = static_cast<std::uint16_t>(part.count); });

    std::vector<Cell> pending;
    const auto claim = [&](Cell cell) {
        m_labels[placeOf(cell)] = static_cast<std::uint16_t>(part.count);
        pending.push_back(cell);
    };
    const auto isUnclaimed = [&](Cell cell) {
        return box.contains(cell) && m_labels[placeOf(cell)] == 0 && terrainOf(cell) != Terrain::Wall;
    };
    box.forEachCell([&](Cell seed) {
        if (isUnclaimed(seed)) {
            ++part.count;
            claim(seed);
        }
        while (!pending.empty()) {
            const Cell cell = pending.back();
            pending.pop_back();
            for (const Direction direction : kStraightDirections) {
                if (isUnclaimed(cell + offsetOf(direction))) {
                    claim(cell + offsetOf(direction));
                }
            }
        }
    });
}

} // namespace polku
