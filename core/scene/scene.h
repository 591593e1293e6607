#pragma once

#include "core/scene/grid.h"
#include "core/scene/moves.h"
#include "core/scene/palette.h"
#include "core/scene/schedule.h"

#include <QList>

#include <optional>

namespace polku {

/// Its value is the side of the square of cells that must be free around the unit.
enum class UnitSize : std::uint8_t { Small = 1, Large = 3 };

constexpr Box footprintOf(Cell centre, UnitSize size) {
    return Box{centre, centre}.grown(static_cast<int>(size) / 2);
}

/// A unit's goal is there once that tick's move has been made.
struct GoalMove {
    Tick tick = 1;
    Cell goal;

    friend bool operator==(const GoalMove&, const GoalMove&) = default;
};

struct Unit {
    Cell start = kNowhere;
    Cell goal = kNowhere;
    UnitSize size = UnitSize::Small;
    /// Units of one group share a colour. Those that also share a goal travel together.
    int group = 0;
    /// By rising tick, and one a tick at most.
    QList<GoalMove> goalMoves{};

    [[nodiscard]] Cell goalAt(Tick tick) const;
    /// In place of any other move at that tick.
    void moveGoal(Tick tick, Cell cell);

    friend bool operator==(const Unit&, const Unit&) = default;
};

inline constexpr int kMostUnits = 20'000;

/// Each move into the zone adds its risk to a route, and zones that overlap add up.
struct Threat {
    Box zone;
    int risk = 1;

    friend bool operator==(const Threat&, const Threat&) = default;
};

inline constexpr int kMostThreats = 1000;
inline constexpr int kHighestRisk = 99;

struct Guard {
    Cell post;
    /// In degrees, clockwise from east.
    int facing = 0;
    /// The cells that it walks to in turn, and then back to its post.
    QList<Cell> patrol{};

    friend bool operator==(const Guard&, const Guard&) = default;
};

inline constexpr int kMostGuards = 100;
inline constexpr int kLongestPatrol = 100;

/// An author's label on the map, an arrow, or both.
struct Note {
    Cell at;
    QString text{};
    /// Where its arrow points, if it has one.
    std::optional<Cell> to{};

    friend bool operator==(const Note&, const Note&) = default;
};

inline constexpr int kMostNotes = 200;
inline constexpr int kLongestNote = 500;

/// Everything that a run depends on, besides the algorithm and its parameters. Cheap to copy.
struct Scene {
    Grid grid;
    Moves moves = Moves::Eight;
    /// Never empty. The first gives "the" start and goal.
    QList<Unit> units = QList<Unit>(1);
    Schedule edits{};
    QList<Threat> threats{};
    QList<Guard> guards{};
    quint32 seed = 0;
    /// These two are only for show.
    Palette palette{};
    QList<Note> notes{};

    [[nodiscard]] Cell start() const { return units.first().start; }
    [[nodiscard]] Cell goal() const { return units.first().goal; }

    /// Over the map and its scheduled edits.
    [[nodiscard]] int lowestCost() const;
    [[nodiscard]] int riskAt(Cell cell) const;

    friend bool operator==(const Scene&, const Scene&) = default;
};

/// Its map and its goals as they are once that tick's edits have been made.
Scene sceneAt(Scene scene, Tick tick);

/// Those at which the map changes or a goal moves, in rising order.
std::vector<Tick> ticksOfEdits(const Scene& scene);

/// Moves all of one tick's edits to another tick, after that one's own. Without another, it deletes them.
void reschedule(Scene& scene, Tick from, std::optional<Tick> to);

/// Why no search can begin: an end is missing, outside the map or on a wall.
std::optional<QString> faultOfEnds(const Scene& scene);

/// The same for all of the units.
std::optional<QString> faultOfUnits(const Scene& scene);

/// Gives a scene that lacks a start or a goal ones that are far apart and joined by a path.
void placeMissingEnds(Scene& scene);

} // namespace polku
