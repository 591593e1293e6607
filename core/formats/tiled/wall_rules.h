#pragma once

#include "core/formats/import.h"
#include "core/formats/tiled/level.h"

// Tiled has no notion of a wall, so each game marks them in its own way.
namespace polku::tiled {

/// Whether the property marks a wall: by being true, or for one such as “walkable”, by being false.
bool marksWall(const Properties& properties, const QString& name);

/// Of the tiles and the objects that are in use.
WallCandidates candidatesIn(const Level& level);

/// By the names that games commonly use.
std::optional<WallRule> obviousRuleOf(const WallCandidates& candidates);

/// With its layers filled in. Throws an Error if it names what is not there.
WallRule completed(WallRule rule, const WallCandidates& candidates);

/// The options of the command line that choose each.
QString choicesText(const WallCandidates& candidates);

} // namespace polku::tiled
