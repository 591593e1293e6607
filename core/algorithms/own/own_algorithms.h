#pragma once

#include "core/algorithms/own/posthoc_events.h"
#include "core/algorithms/own/program.h"

#include <QFileInfo>

// The algorithms that come from outside Polku. Any thread may ask. None is ever deleted or changed, so a setup that has
// one stays good.

namespace polku {

/// Those that the user has added on this machine. They are kept in Polku's data folder, and never in a scene.
QList<Program> ownPrograms();
QList<const Algorithm*> ownAlgorithms();
/// In place of one with the same name. Throws an Error.
const Algorithm& addProgram(const Program& program);
/// Throws an Error if there is none.
void removeProgram(const QString& id);

/// The algorithm that replays a trace which has been read already.
const Algorithm& keepTrace(const QFileInfo& file, PosthocTrace trace);

/// For an id that begins with `own-`, or the path of a trace; otherwise null. One that is not on this machine refuses
/// to run, so that a scene which names it still opens.
const Algorithm* findOutsideAlgorithm(const QString& id);

} // namespace polku
