#pragma once

#include "core/search/agents/sensor.h"

namespace polku {

/// The sheets of `WalkerSheets`, all of them plain but the search's.
Script scriptOfWalker(const Task& task, Sheet search);

struct SearchLines {
    int begin = 0;
    int take = 0;
    int open = 0;
};

/// Defines the verbs of an A* from the unit. `take` replaces the usual sentence for taking a cell.
void tellWalkersSearch(Script& script, const SearchLines& lines, const QString& take = {});

/// The lines of pseudocode that the shared verbs light.
struct WalkerLines {
    int setOut = 1;
    int move = 0;
    int edit = 0;
};

/// Defines the verbs of `walkThinking`, with the last lines of pseudocode. `moveOfCrowd` is the sentence for a tick, if
/// it walks many units.
void tellWalker(Script& script, const Task& task, const WalkerLines& lines, const QString& moveOfCrowd = {});

} // namespace polku
