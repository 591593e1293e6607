#pragma once

#include "core/scene/direction.h"
#include "core/scene/grid.h"

#include <QtEndian>

#include <bit>
#include <vector>

namespace polku {

/// Bitmaps of where a straight scan must stop: at a wall, or just past a corner, where a cell beside the scan is free
/// but the one before that was not. Columns are kept as the rows of a transpose, so that scans in all four directions
/// read a machine word of cells at a time.
class JumpMaps {
public:
    struct Stop {
        /// In moves from where the scan began.
        int distance;
        bool isWall;
    };

    /// Costs the rows that changed since the last call, not the map.
    void update(const Grid& grid);

    template <Direction kDirection>
    [[nodiscard]] Stop scan(Cell from) const {
        constexpr Cell kOffset = offsetOf(kDirection);
        const Lines& lines = kOffset.y == 0 ? m_rows : m_columns;
        const std::size_t origin = kOffset.y == 0 ? lines.bitOf(from.y, from.x) : lines.bitOf(from.x, from.y);
        constexpr bool kRises = kOffset.x + kOffset.y > 0;
        const std::size_t stop = kRises ? lines.nextStop(origin) : lines.previousStop(origin);
        return {.distance = static_cast<int>(kRises ? stop - origin : origin - stop), .isWall = !lines.isFree(stop)};
    }

private:
    /// Rows or columns, each with walls before and after it, and a line of walls on either side of them all.
    class Lines {
    public:
        Lines() = default;
        Lines(int count, int length);

        [[nodiscard]] std::size_t bitOf(int line, int along) const {
            return (static_cast<std::size_t>(line + 1) * m_wordsPerLine * 64) + static_cast<std::size_t>(along + 1);
        }
        [[nodiscard]] bool isFree(std::size_t bit) const { return ((m_free[bit / 64] >> (bit % 64)) & 1U) != 0; }

        [[nodiscard]] std::size_t nextStop(std::size_t bit) const {
            for (++bit;; bit += kBitsPerRead - (bit % 8)) {
                if (const std::uint64_t stops = read(m_stopsRising, bit / 8) >> (bit % 8); stops != 0) {
                    return bit + static_cast<std::size_t>(std::countr_zero(stops));
                }
            }
        }

        [[nodiscard]] std::size_t previousStop(std::size_t bit) const {
            for (--bit;; bit -= kBitsPerRead - 7 + (bit % 8)) {
                if (const std::uint64_t stops = read(m_stopsFalling, (bit / 8) - 7) << (7 - (bit % 8)); stops != 0) {
                    return bit - static_cast<std::size_t>(std::countl_zero(stops));
                }
            }
        }

        void flip(int line, int along);
        void findStops();

    private:
        static constexpr std::size_t kBitsPerRead = 64;

        /// From any byte, so that a read covers at least 57 cells wherever the scan begins.
        static std::uint64_t read(const std::vector<quint64_le>& words, std::size_t byte) {
            return qFromLittleEndian<quint64>(reinterpret_cast<const char*>(words.data()) + byte);
        }

        std::size_t m_wordsPerLine = 0;
        std::vector<std::uint64_t> m_free;
        std::vector<quint64_le> m_stopsRising;
        std::vector<quint64_le> m_stopsFalling;
        std::vector<bool> m_isOutdated;
    };

    Grid m_source;
    Lines m_rows;
    Lines m_columns;
};

} // namespace polku
