#pragma once

#include "core/scene/cell.h"

#include <QList>

#include <array>
#include <cstdint>
#include <span>

namespace polku {

/// A wall, or ground whose value is the cost of entering it, from 1 to 255.
enum class Terrain : std::uint8_t { Wall = 0, Ground = 1 };

inline constexpr int kHighestCost = 255;
inline constexpr int kLongestSide = 4096;

constexpr int costOf(Terrain terrain) {
    return static_cast<int>(terrain);
}

constexpr Terrain terrainOfCost(int cost) {
    return static_cast<Terrain>(cost);
}

/// The cells `first` to `last` of one row.
struct RowRun {
    int y = 0;
    int first = 0;
    int last = 0;

    [[nodiscard]] constexpr Box box() const { return {{first, y}, {last, y}}; }

    friend constexpr bool operator==(const RowRun&, const RowRun&) = default;
};

/// Throws an Error that names the limit, unless a map can have this size.
void requireMapSize(qint64 width, qint64 height);

/// The map, as a value. Copies share the rows that neither has changed, so a snapshot for a worker or for undo is
/// cheap, and `sharesRow` tells derived data what to bring up to date.
class Grid {
public:
    using Row = QList<Terrain>;

    Grid() = default;
    Grid(int width, int height, Terrain terrain = Terrain::Ground);
    /// The rows must be of one length.
    explicit Grid(QList<Row> rows);
    static Grid of(Cell size, const auto& terrainAt) {
        requireMapSize(size.x, size.y);
        QList<Row> rows(size.y);
        for (int y = 0; y < size.y; ++y) {
            rows[y].resize(size.x);
            std::ranges::generate(rows[y], [&, x = 0]() mutable { return terrainAt(Cell{x++, y}); });
        }
        return Grid(std::move(rows));
    }

    [[nodiscard]] int width() const { return m_width; }
    [[nodiscard]] int height() const { return static_cast<int>(m_rows.size()); }
    [[nodiscard]] Cell size() const { return {width(), height()}; }
    [[nodiscard]] Box box() const { return {{0, 0}, {width() - 1, height() - 1}}; }
    [[nodiscard]] bool hasSizeOf(const Grid& other) const {
        return width() == other.width() && height() == other.height();
    }
    [[nodiscard]] bool contains(Cell cell) const {
        return cell.x >= 0 && cell.y >= 0 && cell.x < width() && cell.y < height();
    }

    /// Everything outside the map is wall.
    [[nodiscard]] Terrain at(Cell cell) const { return contains(cell) ? m_rows[cell.y][cell.x] : Terrain::Wall; }
    [[nodiscard]] bool isFree(Cell cell) const { return at(cell) != Terrain::Wall; }
    [[nodiscard]] std::span<const Terrain> row(int y) const {
        return {m_rows[y].constData(), static_cast<std::size_t>(m_width)};
    }
    [[nodiscard]] bool sharesRow(const Grid& other, int y) const { return row(y).data() == other.row(y).data(); }
    [[nodiscard]] bool sharesAllRows(const Grid& other) const { return m_rows.isSharedWith(other.m_rows); }

    [[nodiscard]] int count(Terrain terrain) const { return m_counts[static_cast<std::size_t>(terrain)]; }
    /// Both are 1 on a map of walls alone.
    [[nodiscard]] int lowestCost() const;
    [[nodiscard]] int highestCost() const;

    /// These leave out what lies outside the map.
    void set(Cell cell, Terrain terrain) { fill({.y = cell.y, .first = cell.x, .last = cell.x}, terrain); }
    void fill(RowRun run, Terrain terrain);
    void fillBox(const Box& area, Terrain terrain);

    /// Each cell takes the terrain at the same relative place.
    [[nodiscard]] Grid scaled(int width, int height) const;

    friend bool operator==(const Grid& a, const Grid& b) { return a.m_rows == b.m_rows; }

private:
    QList<Row> m_rows;
    int m_width = 0;
    std::array<int, kHighestCost + 1> m_counts{};
};

} // namespace polku
