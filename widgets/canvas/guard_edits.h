#pragma once

#include "core/scene/scene.h"

// What the guard tool does to a scene. No guard or stop of a patrol ends up on a wall.

namespace polku {

/// What a drag from a guard does.
enum class GuardMode : std::uint8_t { Move, Turn, Patrol };

/// A guard's post, or a stop of its patrol.
struct GuardHandle {
    qsizetype guard = 0;
    std::optional<qsizetype> stop{};
};

std::optional<GuardHandle> guardHandleAt(const Scene& scene, Cell cell);

/// From free ground, the drag adds a guard and turns it. From a guard it does as the mode says. From a stop it moves
/// that, or in the patrol mode adds the next.
void dragGuard(Scene& scene, GuardMode mode, Cell from, Cell to);

/// A guard, or one stop of a patrol.
void removeGuardAt(Scene& scene, Cell cell);

} // namespace polku
