#pragma once

#include "core/scene/grid.h"
#include "core/scene/moves.h"
#include "core/scene/schedule.h"

#include <QList>

#include <optional>

namespace polku {

/// Its value is the side of the square of cells that must be free around the unit.
enum class UnitSize : std::uint8_t { Small = 1, Large = 3 };

constexpr Box footprintOf(Cell centre, UnitSize size) {
    return Box{centre, centre}.grown(static_cast<int>(size) / 2);
}

struct Unit {
    Cell start = kNowhere;
    Cell goal = kNowhere;
    UnitSize size = UnitSize::Small;
    /// Units of one group share a colour. Those that also share a goal travel together.
    int group = 0;

    friend bool operator==(const Unit&, const Unit&) = default;
};

inline constexpr int kMostUnits = 20'000;

/// Everything that a run depends on, besides the algorithm and its parameters. Cheap to copy.
struct Scene {
    Grid grid;
    Moves moves = Moves::Eight;
    /// Never empty. The first gives "the" start and goal.
    QList<Unit> units = QList<Unit>(1);
    Schedule edits{};
    quint32 seed = 0;

    [[nodiscard]] Cell start() const { return units.first().start; }
    [[nodiscard]] Cell goal() const { return units.first().goal; }

    /// Over the map and its scheduled edits.
    [[nodiscard]] int lowestCost() const;

    friend bool operator==(const Scene&, const Scene&) = default;
};

/// Why no search can begin: an end is missing, outside the map or on a wall.
std::optional<QString> faultOfEnds(const Scene& scene);

/// The same for all of the units.
std::optional<QString> faultOfUnits(const Scene& scene);

/// Gives a scene that lacks a start or a goal ones that are far apart and joined by a path.
void placeMissingEnds(Scene& scene);

} // namespace polku
