#pragma once

#include "core/scene/path.h"
#include "core/scene/scene.h"

#include <map>
#include <optional>

// A plain second solver in floating point. It shares no code with the searches that it checks.
namespace polku::test {

/// Empty for a move that the scene's rule forbids.
std::optional<double> costOfMove(const Scene& scene, Cell from, Cell to);

/// Empty unless the path joins the scene's ends by legal moves.
std::optional<double> costOfWalking(const Scene& scene, const Path& path);

enum class Counting : std::uint8_t { Cost, Moves };

/// By column and row, for every cell that can reach the goal.
std::map<std::pair<int, int>, double> distancesToGoal(const Scene& scene, Counting counting = Counting::Cost);

std::optional<double> bestOf(const Scene& scene, Counting counting = Counting::Cost);

} // namespace polku::test
