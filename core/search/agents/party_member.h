#pragma once

#include "core/search/agents/tally.h"
#include "core/search/agents/walker.h"

namespace polku {

/// One of the units that think as they walk.
struct PartyMember {
    Walker walker;
    std::unique_ptr<Thinking> thinking{};
    News news{};
    Decision decision{};
    Tally tally{};
    /// On the real map, whatever it believes.
    bool isCutOff = false;
    /// Of its latest move, or of being pushed.
    Tick tickOfMove = 0;
    /// It has arrived at a goal that others need too.
    bool hasLeft = false;
};

} // namespace polku
