#pragma once

#include "core/search/flow/requests.h"
#include "core/search/walking/formation.h"

namespace polku {

/// Units, for `walk`, that are discs and steer by the fields of their requests.
class DiscCrowd {
public:
    struct Options {
        AtGoal atGoal = AtGoal::Remove;
        /// The units of each request follow a virtual leader.
        bool formsUp = false;
    };

    DiscCrowd(Journey& journey, Requests& requests, Options options);

    void plan();
    void move();
    void followEdits(const std::vector<Change>& changes);
    [[nodiscard]] bool isUnderWay() const;
    [[nodiscard]] Poses poses() const;

    /// Why a run gives up.
    static QString stuckReason();

private:
    /// What steers a disc. The leaders' come after the units'.
    struct Driver {
        Follower follower;
        /// The unit that it is, or that it leads.
        std::size_t unit = 0;
        /// As of the follower's cell.
        std::optional<Way> way{};
        Headway headway{};
        bool seesSlot = false;
        Point placeBeforeTick{};
        bool isWaiting = false;
    };

    struct Troop {
        std::size_t leader = 0;
        std::vector<std::size_t> members{};
        std::optional<Formation> formation{};
    };

    [[nodiscard]] bool isUnit(std::size_t index) const { return index < m_journey.unitCount(); }
    [[nodiscard]] bool isLed(const Troop& troop) const {
        return m_discs.all()[troop.leader].state == Disc::State::Virtual;
    }
    [[nodiscard]] Cell goalOf(std::size_t index) const { return m_journey.unit(m_drivers[index].unit).goal; }

    void addLeaders();
    void askTheWay(std::size_t index);
    void followField(std::size_t index);
    [[nodiscard]] bool isAboutToStray(const Disc& disc, Cell cell, Cell next) const;
    void lookForSlots(const Troop& troop);
    void seekSlots(Troop& troop);
    void checkArrival(std::size_t index);
    void endTick(std::size_t index);

    Journey& m_journey;
    Requests& m_requests;
    Options m_options;
    Discs m_discs;
    std::vector<Driver> m_drivers;
    /// Those that have not arrived.
    std::vector<std::size_t> m_moving;
    std::vector<Troop> m_troops;
    bool m_hasCostlyGround = false;
};

} // namespace polku
