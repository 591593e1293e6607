#pragma once

#include "core/scene/schedule.h"
#include "core/search/sectors/sectors.h"
#include "core/search/sectors/tile.h"

#include <list>
#include <map>
#include <memory>
#include <unordered_map>

namespace polku {

/// The line from the goal's centre past a corner, beyond which the goal is out of sight.
struct ShadowLine {
    /// Twice the way from the goal's centre to the corner, so both parts are odd.
    Cell way;
    /// How many columns or rows from the goal it has got: whichever it crosses more of.
    int distance = 0;
};

/// Tiles that were integrated together.
struct Patch {
    /// In the order in which they were added.
    std::vector<SectorId> sectors;
    std::unordered_map<SectorId, Tile> tiles;
    /// Around the cells that see the goal, and so around their lines of sight.
    std::optional<Box> sight;
    std::vector<Polyline> drawnLines;
    /// By the sector that they would go on into.
    std::multimap<SectorId, ShadowLine> unfinishedLines;

    /// Adds it, if it is new.
    Tile& tileOf(SectorId sector, const Sectors& all);
    /// Null unless the cell has a value.
    [[nodiscard]] const Tile* tileValuing(Cell cell, const Sectors& all) const;
    [[nodiscard]] std::size_t bytes() const;
    void noteSeen(Cell cell) { sight = sight.value_or(Box{cell, cell}).including(cell); }
};

/// Keeps finished patches under an id, and drops those that were used least recently to keep within a number of tiles.
class TileCache {
public:
    /// What a patch was made for.
    struct Key {
        /// Nowhere for a patch that serves any goal.
        Cell goal = kNowhere;
        std::vector<Node> exits{};
        bool isForLargeUnits = false;

        friend bool operator==(const Key&, const Key&) = default;
    };

    struct Entry {
        Key key;
        int id = 0;
        std::shared_ptr<Patch> patch;
        std::size_t tiles = 0;
    };

    explicit TileCache(std::size_t mostTiles) : m_mostTiles(mostTiles) {}

    /// Both give null for a miss. The second also takes a patch that has more exits; they must be sorted.
    const Entry* find(const Key& key);
    const Entry* findCovering(const Key& key);

    /// Returns its id.
    int store(Key key, std::shared_ptr<Patch> patch);
    void dropAffectedBy(const std::vector<Change>& changes);

    [[nodiscard]] std::int64_t hits() const { return m_hits; }

private:
    const Entry* use(std::list<Entry>::iterator found);

    std::size_t m_mostTiles;
    std::size_t m_tiles = 0;
    /// The latest used comes first.
    std::list<Entry> m_entries;
    int m_lastId = 0;
    std::int64_t m_hits = 0;
};

} // namespace polku
