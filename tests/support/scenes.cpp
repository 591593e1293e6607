#include "tests/support/scenes.h"

#include "core/experiment/verdict.h"
#include "core/formats/polku_file.h"
#include "core/formats/sketch.h"

#include <set>

namespace polku::test {

Scene sketch(const QString& rows, Moves moves) {
    Scene scene = readSketch({.name = "sketch", .text = QString(rows).replace('/', '\n')});
    scene.moves = moves;
    return scene;
}

Scene randomScene(Random& random, const Algorithm& algorithm, int longestSide) {
    Grid grid(random.between(1, longestSide), random.between(1, longestSide));
    const int walls = random.pick(std::array{0, 10, 25, 40});
    const auto costs =
        random.pick(std::array{std::vector{1}, std::vector{1}, std::vector{4}, std::vector{1, 1, 2, 3, 9},
                               std::vector{2, 3}, std::vector{1, 1, 1, 255}});
    for (int y = 0; y < grid.height(); ++y) {
        for (int x = 0; x < grid.width(); ++x) {
            grid.set({x, y}, random.chance(walls) ? Terrain::Wall : terrainOfCost(random.pick(costs)));
        }
    }
    const auto freeCell = [&] {
        const Cell cell{random.below(grid.width()), random.below(grid.height())};
        grid.set(cell, terrainOfCost(random.pick(costs)));
        return cell;
    };
    const Unit unit{.start = freeCell(), .goal = freeCell()};
    return {.grid = grid, .moves = random.pick(algorithm.moves), .units = {unit}};
}

void addRandomUnits(Random& random, Scene& scene, int most) {
    std::vector<Cell> free;
    scene.grid.box().forEachCell([&](Cell cell) {
        if (scene.grid.isFree(cell)) {
            free.push_back(cell);
        }
    });
    const std::array goals{scene.goal(), random.pick(free), random.pick(free)};
    for (int count = random.between(1, most); count > 0; --count) {
        const int group = random.below(3);
        scene.units.append({.start = random.pick(free),
                            .goal = goals.at(group),
                            .size = random.chance(15) ? UnitSize::Large : UnitSize::Small,
                            .group = group});
    }
}

void dropSharedStarts(Scene& scene) {
    std::set<std::pair<int, int>> starts;
    scene.units.removeIf([&](const Unit& unit) { return !starts.emplace(unit.start.x, unit.start.y).second; });
}

void addRandomEdits(Random& random, Scene& scene) {
    Tick tick = 1;
    for (int count = random.below(6); count > 0; --count) {
        const Cell cell{random.below(scene.grid.width()), random.below(scene.grid.height())};
        const RowRun run{cell.y, cell.x, std::min(cell.x + random.below(4), scene.grid.width() - 1)};
        tick += random.below(4);
        scene.edits.append({tick, {run, terrainOfCost(random.pick(std::array{0, 0, 1, 1, 3}))}});
    }
}

void addRandomGoalMovesAndThreats(Random& random, Scene& scene) {
    const auto anyCell = [&] { return Cell{random.below(scene.grid.width()), random.below(scene.grid.height())}; };
    for (int count = random.below(3); count > 0; --count) {
        const Tick tick = random.between(1, 10);
        scene.units.first().moveGoal(tick, anyCell());
    }
    for (int count = random.below(4); count > 0; --count) {
        const Cell corner = anyCell();
        scene.threats.append({Box::spanning(corner, anyCell()), random.between(1, 5)});
    }
}

Setup randomSetup(Random& random, const Algorithm& algorithm) {
    Setup setup(algorithm);
    for (const ParameterSpec& spec : algorithm.parameters) {
        // A budget stays small enough for a test.
        const double most = std::min(spec.maximum, 3000.0);
        switch (spec.kind) {
        case ParameterSpec::Kind::Choice: setup.set(spec, random.below(static_cast<int>(spec.options.size()))); break;
        case ParameterSpec::Kind::Switch: setup.set(spec, random.below(2)); break;
        case ParameterSpec::Kind::Integer:
            setup.set(spec, random.pick(std::array{spec.minimum, std::min(spec.minimum + random.below(6), most), most,
                                                   std::min(spec.initial, most)}));
            break;
        case ParameterSpec::Kind::Real:
            setup.set(spec, random.pick(std::array{spec.minimum, spec.initial, spec.initial, most,
                                                   std::lerp(spec.minimum, most, random.below(30) / 100.0)}));
            break;
        }
    }
    return setup;
}

Result solve(const Scene& scene, const QString& setup) {
    Workspace workspace;
    return runSilently(scene, Setup::parse(setup), workspace);
}

std::shared_ptr<const Trace> traceOf(const Scene& scene, const QString& setup) {
    Workspace workspace;
    return record(scene, Setup::parse(setup), workspace).trace;
}

QString verdictFor(const Scene& scene, const QString& setup) {
    Workspace workspace;
    const Result result = solve(scene, setup);
    return verdictOf({Setup::parse(setup), result, yardstickOf(result, scene, workspace)}, scene);
}

double counterOf(const Result& result, const QString& setup, const QString& id) {
    const std::vector<CounterSpec>& counters = Setup::parse(setup).algorithm().ownCounters;
    const auto index = static_cast<std::size_t>(std::ranges::find(counters, id, &CounterSpec::id) - counters.begin());
    return counters.at(index).valueOf(result.work.own.at(index)).value_or(-1);
}

std::vector<Cell> cellsOfSteps(const Trace& trace) {
    std::vector<Cell> cells;
    for (Step step = 1; step < trace.lastStep(); ++step) {
        cells.push_back(trace.layout().cellOf(trace.detailsOf(step).front().event.node()));
    }
    return cells;
}

std::vector<std::int64_t> stateOf(const Frame& frame, const Grid& grid) {
    std::vector<std::int64_t> state{frame.position().step, frame.position().detail, frame.tick()};
    for (std::size_t sheet = 0; sheet < frame.trace().script().sheets.size(); ++sheet) {
        const std::optional<SiteSpec>& sites = frame.trace().script().sheets[sheet].sites;
        for (std::size_t node = 0; node < (sites ? sites->count : NodeLayout(grid).nodeCount()); ++node) {
            const Entry entry = frame.entryAt(sheet, static_cast<Node>(node)).value_or(Entry{});
            const float heat = isHeat(entry.role) ? frame.sheet(sheet).heat[node].value() : 0;
            state.insert(state.end(), {static_cast<int>(entry.role), entry.value, entry.target.x, entry.target.y,
                                       entry.order, static_cast<std::int64_t>(heat)});
        }
        state.push_back(std::ssize(frame.shapes(sheet)));
        for (const Entry& entry : frame.queue(sheet, 1000).head) {
            state.push_back(entry.order);
        }
    }
    return state;
}

QByteArray caseText(const Scene& scene, const Setup& setup) {
    return writePolkuFile({.scene = scene, .setups = {setup}});
}

bool isNear(double a, double b, double tolerance) {
    return std::abs(a - b) <= tolerance;
}

QString errorOf(const std::function<void()>& action) {
    try {
        action();
    } catch (const Error& error) {
        return error.message();
    }
    return {};
}

QString dataFolder() {
    return qEnvironmentVariable("POLKU_TEST_DATA");
}

} // namespace polku::test
