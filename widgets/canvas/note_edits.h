#pragma once

#include "core/scene/scene.h"

// What the label tool does to a scene.

namespace polku {

/// The uppermost whose label, tail or tip is there.
std::optional<qsizetype> noteAt(const Scene& scene, Cell cell);
/// Moves the end of a note that is at `from`. If none is, it adds one there, with an arrow if it was dragged.
void dragNote(Scene& scene, Cell from, Cell to);
/// One that is left with neither a text nor an arrow goes.
void retextNote(Scene& scene, qsizetype note, const QString& text);

} // namespace polku
