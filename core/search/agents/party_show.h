#pragma once

#include "core/search/agents/party_member.h"
#include "core/search/walking/walk.h"
#include "core/trace/recorder.h"

#include <deque>

namespace polku {

/// Records the walk of a party: everybody's poses, and the watched unit's trail. Without a recorder it does nothing.
class PartyShow {
public:
    PartyShow(Recorder* recorder, const Journey& journey, const std::deque<PartyMember>& members, std::size_t watched)
        : m_recorder(recorder), m_journey(journey), m_members(members), m_watched(watched) {}

    [[nodiscard]] bool watches(const PartyMember& member) const {
        return m_recorder != nullptr && member.walker.unit == m_watched;
    }

    [[nodiscard]] Step currentStep() const { return m_recorder != nullptr ? m_recorder->currentStep() : 0; }

    void setOut() {
        if (m_recorder != nullptr) {
            const Walker& walker = m_members[m_watched].walker;
            m_recorder->setOut([this] { return poses(); });
            m_recorder->phase();
            m_recorder->note(WalkerVerbs::kSetOut, walker.node(), walker.goalNode(), 0);
            plot();
        }
    }

    void plot() {
        if (m_recorder != nullptr) {
            m_recorder->plot(kArrivedUnits, m_members.size() > 1 ? m_journey.arrivedCount()
                                                                 : m_members.front().walker.effort.expanded);
        }
    }

    /// It has just lost its path.
    void standstill(const PartyMember& member) {
        if (!watches(member)) {
            return;
        }
        if (m_journey.mayWayOpen()) {
            m_recorder->phase();
            m_recorder->note(WalkerVerbs::kWait, member.walker.node(), member.walker.node(), 0);
        }
        dropPlan(*m_recorder);
    }

    void notePush(Node from, Node to) {
        if (m_recorder != nullptr) {
            m_pushes.emplace_back(from, to);
        }
    }

    /// With the cell that the watched unit entered, if it moved.
    void tick(std::optional<Cell> entered) {
        if (m_recorder == nullptr) {
            return;
        }
        const PartyMember& member = m_members[m_watched];
        m_recorder->tick(m_journey.arrivedCount() * kStraight, [this] { return poses(); });
        plot();
        if (member.news.isNewGoal || member.news.isDisplaced) {
            dropPlan(*m_recorder);
        }
        for (const auto& [from, to] : std::exchange(m_pushes, {})) {
            m_recorder->change(WalkerVerbs::kPush, to, from, 0);
        }
        if (entered) {
            const Node node = member.walker.layout().nodeAt(*entered);
            m_recorder->change(WalkerVerbs::kWalkOn, node, node, member.tally.treadingAt(node).value());
        }
        if (entered && m_journey.hasArrived(m_watched)) {
            m_recorder->change(WalkerVerbs::kArrive, {}, member.walker.goalNode(), 0);
        }
    }

    /// In place of a tick, when the unit is back at its start.
    void trial() {
        if (m_recorder != nullptr) {
            m_recorder->phase();
            m_recorder->tick((m_members.front().tally.trialCount() + 1) * kStraight, [this] { return poses(); },
                             WalkerVerbs::kBeginTrial);
            dropPlan(*m_recorder);
        }
    }

    void news(const Edits& edits, std::int64_t discoveredCells) {
        if (m_recorder == nullptr || !m_journey.goesOn(true)) {
            return;
        }
        if (!edits.isEmpty()) {
            announce(edits, *m_recorder);
        }
        if (discoveredCells > 0) {
            m_recorder->note(WalkerVerbs::kDiscover, {}, {}, discoveredCells * kStraight);
        }
    }

private:
    [[nodiscard]] Poses poses() const {
        Poses poses;
        poses.reserve(m_members.size());
        for (const PartyMember& member : m_members) {
            constexpr std::array kRoles{Role::Walking, Role::Retreating, Role::Waiting, Role::Waiting};
            const std::size_t unit = member.walker.unit;
            const Role role = kRoles.at(static_cast<std::size_t>(member.decision.kind));
            const Role resting = member.hasLeft && m_journey.hasLongArrived(unit) ? Role::None : Role::Arrived;
            poses.emplace_back(centreOf(member.walker.cell), m_journey.hasArrived(unit) ? resting : role,
                               m_journey.unit(unit).group);
        }
        return poses;
    }

    Recorder* m_recorder;
    const Journey& m_journey;
    const std::deque<PartyMember>& m_members;
    std::size_t m_watched;
    /// Of this tick: whence and whither.
    std::vector<std::pair<Node, Node>> m_pushes;
};

} // namespace polku
