#pragma once

#include "core/search/frontier.h"

namespace polku {

/// The sheets of every walker's script. An algorithm's own follow.
struct WalkerSheets {
    static constexpr std::size_t kPlan = 0;
    /// Also the number of the frontier that searches there.
    static constexpr std::size_t kSearch = 1;
    static constexpr std::size_t kLearned = 2;
    static constexpr std::size_t kTrail = 3;
    static constexpr std::size_t kSeen = 4;
    static constexpr std::size_t kEnd = 5;
};

inline constexpr Rules kWalkersSearch{.number = WalkerSheets::kSearch};

struct WalkerVerbs {
    static constexpr FrontierVerbs kSearch = FrontierVerbs::of(WalkerSheets::kSearch);
    static constexpr Verb kSetOut = FrontierVerbs::of(WalkerSheets::kSearch + 1).begin;
    static constexpr Verb kBeginTrial = kSetOut + 1;
    static constexpr Verb kWalkOn = kSetOut + 2;
    static constexpr Verb kSee = kSetOut + 3;
    static constexpr Verb kLoseTrack = kSetOut + 4;
    static constexpr Verb kDiscover = kSetOut + 5;
    static constexpr Verb kWait = kSetOut + 6;
    static constexpr Verb kArrive = kSetOut + 7;
    static constexpr Verb kDropPlan = kSetOut + 8;
    static constexpr Verb kPlan = kSetOut + 9;
    static constexpr Verb kAimAt = kSetOut + 10;
    static constexpr Verb kPush = kSetOut + 11;
    static constexpr Verb kEnd = kSetOut + 12;
};

/// What has happened to a unit since it last thought.
struct News {
    /// It has yet to think of this goal.
    bool isNewGoal = true;
    /// The cells of its map that have changed.
    QList<RowRun> cells{};
    /// One of them is no longer a wall, or costs less.
    bool isCheaper = false;
    /// It is not where its last move took it.
    bool isDisplaced = false;

    void add(Cell cell, Terrain was, Terrain is) {
        if (!cells.isEmpty() && cells.last().box().last + Cell{1, 0} == cell) {
            ++cells.last().last;
        } else {
            cells.append({cell.y, cell.x, cell.x});
        }
        isCheaper = isCheaper || was == Terrain::Wall || (is != Terrain::Wall && is < was);
    }

    [[nodiscard]] bool changesMapOrGoal() const { return isNewGoal || !cells.empty(); }
    [[nodiscard]] bool isEmpty() const { return !changesMapOrGoal() && !isDisplaced; }
};

/// What a unit does in the coming tick.
struct Decision {
    enum class Kind : std::uint8_t { Advance, Retreat, Wait, HasNoPath };

    Kind kind = Kind::Advance;
    Direction direction{};
};

inline constexpr Decision kHasNoPath{.kind = Decision::Kind::HasNoPath};

/// What a unit's thinking has cost so far.
struct Effort {
    std::int64_t expanded = 0;
    std::int64_t generated = 0;
    /// How often it has raised an estimate.
    std::int64_t lessons = 0;
    /// The values that it holds just now.
    std::int64_t stored = 0;
};

/// A unit, as its thinking sees it.
struct Walker {
    /// Its scene has the map that the unit believes in.
    const Task& task;
    std::size_t unit = 0;
    Cell cell;
    /// To its present goal.
    Estimate estimate;
    Effort effort{};
    /// Set by a thinking that can do no more, to the reason.
    QString givesUp{};

    [[nodiscard]] const SearchGrid& grid() const { return task.grid(); }
    [[nodiscard]] const NodeLayout& layout() const { return grid().layout(); }
    [[nodiscard]] Node node() const { return layout().nodeAt(cell); }
    [[nodiscard]] Cell goal() const { return estimate.target(); }
    [[nodiscard]] Node goalNode() const { return layout().nodeAt(goal()); }
};

/// All that an algorithm supplies for a unit that thinks on its way. The rest is in `walkThinking`.
class Thinking {
public:
    Thinking() = default;
    Q_DISABLE_COPY_MOVE(Thinking)
    virtual ~Thinking() = default;

    /// Once a tick. The unit is not on its goal.
    virtual Decision decide(const News& news) = 0;

    /// Whether it can tell that there is no path, and so need not be stopped from walking for ever.
    [[nodiscard]] virtual bool provesFailure() const { return false; }

    [[nodiscard]] virtual bool meansToPass(Node /*node*/) const { return false; }

    /// Adds its own counters and plots.
    virtual void report(Outcome& /*outcome*/) {}
};

/// Shows the route that `pathOf()` gives as the unit's plan.
void showPlan(const Walker& walker, Rank rank, Cost cost, auto& observer, const auto& pathOf) {
    observer.draw(rank, WalkerVerbs::kPlan, walker.node(), cost, [&] { return centresOf(cornersOf(pathOf())); });
}

void dropPlan(auto& observer) {
    observer.change(WalkerVerbs::kDropPlan, {}, {}, 0);
}

/// Marks the cell that the unit heads for just now, until its plan is dropped. The goal needs no mark.
void showSubgoal(const Walker& walker, Cell cell, auto& observer) {
    if (cell == walker.goal()) {
        return;
    }
    observer.draw(Rank::Change, WalkerVerbs::kAimAt, {}, 0, [cell] { return ringAround(centreOf(cell), 0.5, 4); });
}

} // namespace polku
