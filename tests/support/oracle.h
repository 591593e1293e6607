#pragma once

#include "core/scene/path.h"
#include "core/scene/polyline.h"
#include "core/scene/scene.h"

#include <map>
#include <optional>

// A plain second solver in floating point. It shares no code with the searches that it checks.
namespace polku::test {

/// Empty for a move that the scene's rule forbids.
std::optional<double> costOfMove(const Scene& scene, Cell from, Cell to);

/// Empty unless the path joins the scene's ends by legal moves.
std::optional<double> costOfWalking(const Scene& scene, const Path& path);

/// The share of a line that lies in a cell grown by `margin` on every side, if they meet at all.
std::optional<double> shareInside(Point from, Point to, Cell cell, double margin);

/// Empty unless the line joins the scene's ends and stays out of walls. It may run along them.
std::optional<double> costOfGliding(const Scene& scene, const Polyline& corners);

enum class Counting : std::uint8_t { Cost, Moves };

/// By column and row, for every cell that can reach the goal.
std::map<std::pair<int, int>, double> distancesToGoal(const Scene& scene, Counting counting = Counting::Cost);

std::optional<double> bestOf(const Scene& scene, Counting counting = Counting::Cost);

} // namespace polku::test
