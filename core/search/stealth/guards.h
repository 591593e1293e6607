#pragma once

#include "core/scene/random.h"
#include "core/search/walking/journey.h"
#include "core/trace/pose.h"
#include "core/trace/script.h"

namespace polku {

inline constexpr double kSecondsOfSubStep = secondsOf(1) / kSubStepsPerTick;

/// What a radius is multiplied by: all shrink on a map of under 50 cells.
double scaleOfSenses(const Grid& grid);

/// The guards of a run, as they walk and look.
class Guards {
public:
    struct Options {
        /// More of them, in random places far from the unit. They wander.
        int extra = 0;
        /// Those without a patrol walk to random places.
        bool wander = false;
    };

    Guards(const Journey& journey, Senses senses, const Options& options);

    [[nodiscard]] bool isEmpty() const { return m_all.empty(); }
    /// None will ever move or turn again, unless it hears something.
    [[nodiscard]] bool areStill() const;
    [[nodiscard]] const std::vector<Point>& places() const { return m_places; }

    /// Whether the cell's centre is in the cone of a guard, and in its sight. Only those within `reach` of `near`
    /// count.
    [[nodiscard]] bool watch(Cell cell, Point near = {}, double reach = INFINITY) const;

    /// One sub-step.
    void move();
    /// Those within the radius walk to the spot.
    void hear(Point spot, double radius);
    void followEdits();

    void addPoses(Poses& poses) const;

private:
    struct Sentry {
        Guard orders;
        bool wanders = false;
        /// In radians.
        double facing = 0;
        /// The cells that it has yet to walk through, the last first.
        Path way{};
        /// Of its patrol, with the post after the last.
        qsizetype nextStop = 0;
        double pause = 0;
    };

    Cell randomFreeCell();
    void addWanderer();
    void chooseWay(Sentry& sentry, Cell from);
    void sendTo(Sentry& sentry, Cell from, Cell to);
    static void turn(Sentry& sentry, double towards);

    const Journey& m_journey;
    Senses m_senses;
    Random m_random;
    std::vector<Sentry> m_all;
    std::vector<Point> m_places;
};

/// A guard cannot stand on a wall.
std::optional<QString> faultOfGuards(const Scene& scene);

} // namespace polku
