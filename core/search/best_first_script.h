#pragma once

#include "core/search/frontier.h"

// The parts of their scripts that best-first searches share.
namespace polku {

Column columnG();
Column columnMoves();
using EstimateOfEntry = std::function<Cost(const Entry&)>;
Column columnH(const EstimateOfEntry& estimate);
Column columnF(const EstimateOfEntry& estimate);
Column columnH(const Estimate& estimate);
Column columnF(const Estimate& estimate);

/// Served by the value of `priority`, then by the rule for ties, then row by row.
QueueSpec queueBy(const Column& priority, Ties ties, const QString& title = {});
QueueSpec queueOfOldestFirst(const QString& title);
QueueSpec queueOfNewestFirst(const QString& title);

/// An open list of g, h and f, by f, with arrows to the parents.
Sheet sheetOfAStar(const Task& task, const Estimate& estimate, Rules rules = {});
NeighbourSpec neighboursOf(const Task& task, Rules rules = {});

/// A line of pseudocode, and the sentence for what happens on it.
struct Telling {
    int line = 0;
    QString sentence{};
};

/// A text left empty is told the usual way, in terms of g.
struct FrontierTelling {
    Telling begin;
    Telling take;
    Telling open;
    Telling improve;
    Telling keepOpen;
    Telling keepClosed;
    Role openRole = Role::Open;
    Role closedRole = Role::Closed;
    QString phase{};
};

/// Defines the verbs of a frontier, whose sheet has its number.
void tellFrontier(Script& script, int number, const FrontierTelling& telling);
void tellEndings(Script& script, const Telling& found, const Telling& unreachable);

/// The words in which the searches of `searchToGoal` differ. A text left empty is told the usual way.
struct SearchWording {
    QString takeLine{};
    /// Further lines: after that one, and first for each neighbour.
    QStringList takenLines{};
    QStringList neighbourLines{};
    QString eachLine{};
    QString testLine{};
    QString parentLine{};
    QString openLine{};

    QString begin{};
    QString take{};
    QString open{};
    QString improve{};
    QString keepOpen{};
    /// Its g leaves the ground's costs out, so the last step has to explain a dearer path.
    bool ignoresCosts = false;
};

/// The line of `SearchWording::eachLine`.
int lineOfSuccessors(const Task& task);

Script scriptOfSearch(const Task& task, Sheet sheet, const SearchWording& wording);

} // namespace polku
