#pragma once

#include "core/search/agents/walker_script.h"

#include <QHash>

namespace polku {

struct LearningVerbs {
    static constexpr Verb kForget = WalkerVerbs::kEnd;
    static constexpr Verb kLearn = kForget + 1;
    static constexpr Verb kLearnNothing = kForget + 2;
    static constexpr Verb kLookAround = kForget + 3;
    static constexpr Verb kScore = kForget + 4;
    static constexpr Verb kLookAhead = kForget + 5;
    static constexpr Verb kAdapt = kForget + 6;
    static constexpr Verb kLookAndLearn = kForget + 7;
    static constexpr Verb kEnd = kForget + 8;
};

/// The heuristic to one target: the first estimate, and by how much the unit has raised it.
class LearnedValues {
public:
    explicit LearnedValues(Walker& walker) : m_walker(walker), m_first(walker.estimate) {}

    [[nodiscard]] Cell target() const { return m_first.target(); }
    [[nodiscard]] std::int64_t size() const { return m_raised.size(); }
    [[nodiscard]] Cost operator()(Node node, Cell cell) const { return m_first(cell) + m_raised.value(indexOf(node)); }
    [[nodiscard]] Cost operator()(Node node) const { return (*this)(node, m_walker.layout().cellOf(node)); }

    void startOver(Cell target, auto& observer) {
        m_first = m_first.aimedAt(target);
        m_raised.clear();
        m_walker.effort.stored = 0;
        observer.change(LearningVerbs::kForget, {}, m_walker.layout().nodeAt(target), 0);
    }

    /// Values outlast walls and higher costs. After a way has opened they may be too high. Returns whether they went.
    bool heed(const News& news, auto& observer) {
        if (news.isNewGoal || news.isCheaper) {
            startOver(m_walker.goal(), observer);
        }
        return news.isNewGoal || news.isCheaper;
    }

    /// Never lowers a value.
    void raise(Node node, Cost h, Rank rank, auto& observer) {
        const Cost first = m_first(m_walker.layout().cellOf(node));
        Cost raised = m_raised.value(indexOf(node));
        if (h > first + raised) {
            raised = h - first;
            m_raised.insert(indexOf(node), raised);
            ++m_walker.effort.lessons;
            m_walker.effort.stored = m_raised.size();
        }
        const Verb verb = raised > 0 ? LearningVerbs::kLearn : LearningVerbs::kLearnNothing;
        if (rank == Rank::Step) {
            observer.note(verb, node, node, raised);
        } else {
            observer.detail(verb, node, node, raised);
        }
    }

private:
    Walker& m_walker;
    Estimate m_first;
    QHash<std::size_t, Cost> m_raised;
};

/// A column of the learned h, for a sheet of `scriptOfLearner`.
Column columnOfLearnedH(const Task& task);

/// A walker's script with the sheet of the learned values, and the verbs that write it.
Script scriptOfLearner(const Task& task, Sheet search);
void setLineOfLearning(Script& script, int line);

} // namespace polku
