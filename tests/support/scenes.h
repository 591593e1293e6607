#pragma once

#include "core/experiment/run.h"
#include "core/scene/random.h"
#include "core/trace/frame.h"

#include <QString>

namespace polku::test {

/// A sketch whose rows are separated by slashes.
Scene sketch(const QString& rows, Moves moves = Moves::Eight);

/// Oblong, often weighted and often cut in two, under one of the rules that the algorithm supports.
Scene randomScene(Random& random, const Algorithm& algorithm, int longestSide = 24);
/// Up to so many more, in three groups with a goal each. Some share a start, and some are large.
void addRandomUnits(Random& random, Scene& scene, int most);
void dropSharedStarts(Scene& scene);
/// A few, in the first ticks. They may fall on units and on goals.
void addRandomEdits(Random& random, Scene& scene);
/// A few moves of the first unit's goal, which may land on walls, and a few threats.
void addRandomGoalMovesAndThreats(Random& random, Scene& scene);
Setup randomSetup(Random& random, const Algorithm& algorithm);

/// Both in a fresh workspace.
Result solve(const Scene& scene, const QString& setup);
std::shared_ptr<const Trace> traceOf(const Scene& scene, const QString& setup);
QString verdictFor(const Scene& scene, const QString& setup);

/// One of the algorithm's own counters, in the unit that reports give it in.
double counterOf(const Result& result, const QString& setup, const QString& id);

/// The cells of the steps between the first and the last.
std::vector<Cell> cellsOfSteps(const Trace& trace);

/// All that a frame shows, as numbers to compare.
std::vector<std::int64_t> stateOf(const Frame& frame, const Grid& grid);

/// For a failure's message: enough to run it again.
QByteArray caseText(const Scene& scene, const Setup& setup);

bool isNear(double a, double b, double tolerance = 1e-4);

/// The message of the Error that `action` throws; empty if it throws none.
QString errorOf(const std::function<void()>& action);

/// The folder of public test files, from POLKU_TEST_DATA. Empty when there is none.
QString dataFolder();

} // namespace polku::test
