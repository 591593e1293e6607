#include "core/algorithms/catalogue.h"
#include "core/search/agents/replanning.h"
#include "tests/support/oracle.h"
#include "tests/support/scenes.h"

#include <QTest>

#include <set>

using namespace polku;
using namespace polku::test;

namespace {

struct Promise {
    Tick tick = 0;
    Cell from;
    /// Negative for no path.
    double cost = -1;
};

/// How each search and each repair of a run ended.
std::vector<Promise> promisesOf(const Trace& trace) {
    std::vector<Promise> promises;
    for (Step step = 0; step < trace.lastStep(); ++step) {
        const Event event = trace.detailsOf(step).front().event;
        if (event.verb() == WalkerVerbs::kPlan || event.verb() == ReplanningVerbs::kFindNoPath) {
            promises.push_back({trace.tickAt(step), trace.layout().cellOf(event.node()),
                                event.verb() == WalkerVerbs::kPlan ? inCells(event.value()) : -1});
        }
    }
    return promises;
}

/// The scene as the unit knows it at a tick, from where it stands, worked out from its places alone.
Scene beliefAt(const Scene& scene, const Trace& trace, Tick tick, int radius) {
    Scene known = sceneAt(scene, tick);
    known.units.first().start = cellAt(trace.posesAt(tick).front().place());
    if (radius > 0) {
        known.grid = Grid(scene.grid.width(), scene.grid.height());
    }
    for (Tick past = 0; radius > 0 && past <= tick; ++past) {
        const Grid real = sceneAt(scene, past).grid;
        real.box().forEachCell([&](Cell cell) {
            if (distanceBetween(centreOf(cell), trace.posesAt(past).front().place()) < radius + 0.5) {
                known.grid.set(cell, real.at(cell));
            }
        });
    }
    return known;
}

using Front = std::vector<std::pair<double, int>>;

/// Martins' label-setting search, forwards and in floating point.
Front exactFrontOf(const Scene& scene) {
    std::map<std::pair<int, int>, int> leastRisks;
    // Lengths are rounded for the order, or sums of √2 in another order would not tie.
    std::set<std::tuple<qint64, int, int, int, double>> waiting{{0, 0, scene.start().x, scene.start().y, 0.0}};
    Front front;
    while (!waiting.empty() && !faultOfEnds(scene)) {
        const auto [order, risk, x, y, length] = waiting.extract(waiting.begin()).value();
        if (const auto [known, isNew] = leastRisks.try_emplace({x, y}, risk);
            !isNew && std::exchange(known->second, std::min(known->second, risk)) <= risk) {
            continue;
        }
        if (Cell{x, y} == scene.goal()) {
            front.emplace_back(length, risk);
        }
        for (const Cell offset : kOffsets) {
            const Cell next = Cell{x, y} + offset;
            if (const std::optional<double> move = costOfMove(scene, {x, y}, next)) {
                waiting.emplace(std::llround((length + *move) * 1e6), risk + scene.riskAt(next), next.x, next.y,
                                length + *move);
            }
        }
    }
    return front;
}

Scene stormyScene(Random& random) {
    Scene scene = randomScene(random, algorithmById("dstar"), 14);
    for (int round = 0; round < 4; ++round) {
        addRandomEdits(random, scene);
    }
    std::ranges::stable_sort(scene.edits, {}, &ScheduledEdit::tick);
    addRandomGoalMovesAndThreats(random, scene);
    return scene;
}

} // namespace

class TestReplanning : public QObject {
    Q_OBJECT

private slots:
    static void everyRepairEqualsDijkstra_data() {
        QTest::addColumn<int>("radius");
        for (const char* id : {"dstar", "dstar-lite", "modstar-lite:choice=shortest"}) {
            QTest::newRow(id) << 0;
            QTest::addRow("%s:sensor=1", id) << 1;
            QTest::addRow("%s:sensor=3", id) << 3;
        }
    }

    static void everyRepairEqualsDijkstra() {
        QFETCH(const int, radius);
        const Setup setup = Setup::parse(QTest::currentDataTag());
        Random random(11 + radius);
        Workspace workspace;
        std::size_t repairs = 0;
        for (int round = 0; round < 400; ++round) {
            const Scene scene = stormyScene(random);
            const auto trace = record(scene, setup, workspace).trace;
            for (const Promise& promise : promisesOf(*trace)) {
                const Scene known = beliefAt(scene, *trace, promise.tick, radius);
                QCOMPARE(promise.from, known.start());
                QVERIFY2(isNear(promise.cost, faultOfEnds(known) ? -1 : bestOf(known).value_or(-1), 1e-3),
                         caseText(scene, setup));
                repairs += std::size_t{promise.tick > 0};
            }
        }
        QVERIFY(repairs > 800);
    }

    static void wallsComeAndGo() {
        Scene scene = sketch("S.........G/...........", Moves::Four);
        scene.edits = {{1, {{0, 8, 8}, Terrain::Wall}},
                       {2, {{1, 8, 8}, Terrain::Wall}},
                       {3, {{0, 8, 8}}},
                       {4, {{0, 8, 8}, Terrain::Ground}}};
        for (const char* id : {"dstar", "dstar-lite", "modstar-lite"}) {
            const std::vector<Promise> promises = promisesOf(*traceOf(scene, id));
            QCOMPARE(promises.size(), 4U);
            QCOMPARE(promises[0].cost, 10);
            QCOMPARE(promises[1].cost, 11);
            QCOMPARE(promises[2].cost, -1);
            QCOMPARE(promises[3].cost, 10 - promises[3].from.x + promises[3].from.y);
        }
    }

    static void anEditBehindTheUnitCostsNothing() {
        Scene scene = sketch("..S.......G/...........");
        scene.edits = {{4, {{0, 0, 1}, Terrain::Wall}}};
        for (const char* id : {"dstar", "dstar-lite"}) {
            QCOMPARE(solve(scene, id).repairs.at(0).expanded, 0);
        }
    }

    static void aRaiseWaveComesBeforeALowerWave() {
        Scene scene = sketch("S.........G/.########../...........", Moves::Four);
        scene.edits = {{2, {{0, 7, 7}, Terrain::Wall}}};
        const auto trace = traceOf(scene, "dstar");
        QStringList rolesOfUnitsCell;
        for (Frame frame(trace, {.step = trace->stepOfTick(2)}); frame.tick() == 2;
             frame.seek({.step = frame.position().step + 1})) {
            rolesOfUnitsCell.append(idOf(frame.entryAt(WalkerSheets::kSearch, Cell{2, 0}).value_or(Entry{}).role));
        }
        rolesOfUnitsCell.erase(std::ranges::unique(rolesOfUnitsCell).begin(), rolesOfUnitsCell.end());
        QCOMPARE(rolesOfUnitsCell.join(' '), "closed raise closed open");
    }

    static void theFrontOfTheFixture() {
        Scene scene = sketch("S.G/.../...", Moves::Four);
        scene.threats = {{{{1, 0}, {1, 0}}, 5}, {{{1, 1}, {1, 1}}, 3}};
        const Plot plot = solve(scene, "modstar-lite").plots.at(0);
        QCOMPARE(plot.dots.size(), 3U);
        for (const auto& [index, length, risk] : {std::tuple(0, 2, 5), {1, 4, 3}, {2, 6, 0}}) {
            QVERIFY(plot.dots[index].x == length && plot.dots[index].y == risk);
            // No weight picks the middle one, but a click does.
            const QString setup = "modstar-lite:choice=limit:risk-limit=" + QString::number(risk);
            QVERIFY(plot.dots[index].pickedBy == Setup::parse(setup).parameters());
            QCOMPARE(solve(scene, setup).cost.value(), length);
            QCOMPARE(counterOf(solve(scene, setup), setup, "risk"), risk);
        }
        QCOMPARE(solve(scene, "modstar-lite").cost.value(), 6);
        QCOMPARE(solve(scene, "modstar-lite:risk-weight=0.5").cost.value(), 2);
    }

    static void everyFrontIsExact() {
        Random random(12);
        Workspace workspace;
        std::size_t wide = 0;
        for (int round = 0; round < 700; ++round) {
            Scene scene = stormyScene(random);
            scene.threats.append({Box::spanning({0, 1}, {scene.grid.width() / 2, 0}).within(scene.grid.box()), 2});
            const int radius = random.below(3);
            const Setup setup = Setup::parse("modstar-lite:sensor=" + QString::number(radius));
            const auto [result, trace] = record(scene, setup, workspace);
            for (const Plot& plot : result.plots) {
                const Front exact = exactFrontOf(beliefAt(scene, *trace, trace->tickAt(plot.firstStep), radius));
                QVERIFY2(plot.dots.size() == exact.size(), caseText(scene, setup));
                // The plot adds what has been spent so far to each.
                for (std::size_t index = 0; index < exact.size(); ++index) {
                    QVERIFY(isNear(plot.dots[index].x - plot.dots[0].x, exact[index].first - exact[0].first, 1e-3));
                    QCOMPARE(plot.dots[index].y - plot.dots[0].y, exact[index].second - exact[0].second);
                }
                wide += std::size_t{exact.size() > 2};
            }
        }
        QVERIFY(wide > 100);
    }
};

QTEST_GUILESS_MAIN(TestReplanning)
#include "test_replanning.moc"
