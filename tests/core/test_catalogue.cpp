#include "core/algorithms/catalogue.h"
#include "core/trace/narration.h"
#include "core/trace/stepping.h"
#include "tests/support/oracle.h"
#include "tests/support/scenes.h"

#include <QTest>

#include <thread>

using namespace polku;
using namespace polku::test;

namespace {

const Algorithm& algorithmUnderTest() {
    QFETCH_GLOBAL(const QString, id);
    return algorithmById(id);
}

struct Case {
    Scene scene;
    Setup setup;
    QByteArray text;
};

/// Seeded scenes, each with random parameters.
std::vector<Case> randomCases(int count, int longestSide) {
    Random random(static_cast<std::uint64_t>(count) * static_cast<std::uint64_t>(longestSide));
    std::vector<Case> cases;
    while (std::ssize(cases) < count) {
        const Scene scene = randomScene(random, algorithmUnderTest(), longestSide);
        const Setup setup = randomSetup(random, algorithmUnderTest());
        cases.push_back({.scene = scene, .setup = setup, .text = caseText(scene, setup)});
    }
    return cases;
}

/// Of an algorithm that walks, half of the scenes have a crowd and scheduled edits.
std::vector<Case> randomStories(int count, int longestSide) {
    Random random(static_cast<std::uint64_t>(count));
    std::vector<Case> cases = randomCases(count, longestSide);
    for (Case& each : cases) {
        if (algorithmUnderTest().walks() && random.chance(50)) {
            addRandomUnits(random, each.scene, 6);
            addRandomEdits(random, each.scene);
            addRandomGoalMovesAndThreats(random, each.scene);
            if (algorithmUnderTest().faultIn(each.scene)) {
                dropSharedStarts(each.scene);
            }
            each.text = caseText(each.scene, each.setup);
        }
    }
    return cases;
}

/// Guarantees are for the defaults, and these two parameters are there to show what breaks them.
bool mayGiveUp(const Setup& setup) {
    return !setup.algorithm().guarantees.complete || setup.text().contains("fallback=off") ||
           setup.text().contains("seal=on");
}

/// Every detail of every step, in order.
std::vector<Position> positionsOf(const Trace& trace) {
    std::vector<Position> positions;
    for (Position at{.step = 0, .detail = 0}; at.step <= trace.lastStep();
         at = stepForwards(trace, at, StepSize::Detail)) {
        positions.push_back(at);
    }
    return positions;
}

} // namespace

/// What holds for every algorithm. A new one is tested here as soon as it is in the catalogue.
class TestCatalogue : public QObject {
    Q_OBJECT

private slots:
    static void initTestCase_data() {
        QTest::addColumn<QString>("id");
        for (const Algorithm& algorithm : catalogue()) {
            QTest::newRow(qPrintable(algorithm.id)) << algorithm.id;
        }
    }

    static void isDescribed() {
        const Algorithm& algorithm = algorithmUnderTest();
        QCOMPARE(std::ranges::count(catalogue(), algorithm.id, &Algorithm::id), 1);
        QVERIFY(!algorithm.name.isEmpty() && !algorithm.summary.isEmpty() && !algorithm.origin.isEmpty());
        QVERIFY(algorithm.supports(Moves::Eight));
        for (const ParameterSpec& spec : algorithm.parameters) {
            QVERIFY(!spec.label.isEmpty() && !spec.help.isEmpty());
        }
        for (const Case& each : randomCases(20, 2)) {
            QVERIFY2(Setup::parse(each.setup.text()) == each.setup, each.text);
        }
    }

    static void isTruthfulWithAnyParameters() {
        Workspace workspace;
        for (const auto& [scene, setup, text] : randomCases(1500, 24)) {
            const Result result = runSilently(scene, setup, workspace);
            if (!bestOf(scene)) {
                QVERIFY2(result.status == Status::Unreachable && result.path.empty(), text);
            } else if (result.status == Status::GaveUp) {
                QVERIFY2(mayGiveUp(setup) && !result.reason.isEmpty(), text);
            } else {
                QVERIFY2(result.status == Status::Found, text);
                const auto cost =
                    result.corners.empty() ? costOfWalking(scene, result.path) : costOfGliding(scene, result.corners);
                QVERIFY2(isNear(cost.value_or(-1), result.cost.value()), text);
            }
        }
    }

    static void isOptimalWhereItSaysSo() {
        const Guarantees guarantees = algorithmUnderTest().guarantees;
        Workspace workspace;
        // Also maps wider than a machine word, for searches that scan bitmaps.
        for (const auto& cases : {randomCases(600, 16), randomCases(guarantees.complete ? 40 : 0, 150)}) {
            for (const auto& [scene, setup, text] : cases) {
                const Result result = runSilently(scene, Setup(setup.algorithm()), workspace);
                const bool isEven = scene.grid.lowestCost() == scene.grid.highestCost();
                const double best = bestOf(scene).value_or(0);
                QVERIFY2(isNear(optimumOf(scene, workspace).value_or(PathCost{}).value(), best), text);
                if (guarantees.optimal && (guarantees.respectsCosts || isEven) && result.status != Status::GaveUp) {
                    QVERIFY2(isNear(result.cost.value(), best), text);
                }
            }
        }
    }

    static void silentAndRecordedRunsAgree() {
        Workspace used;
        for (const auto& [scene, setup, text] : randomStories(400, 40)) {
            Workspace fresh;
            const Result silent = runSilently(scene, setup, fresh);
            const Result recorded = record(scene, setup, used).result;
            QVERIFY2(silent.status == recorded.status && silent.path == recorded.path, text);
            QVERIFY2(silent.corners == recorded.corners && silent.work == recorded.work, text);
            QVERIFY2(silent.arrivals == recorded.arrivals, text);
            QCOMPARE(silent.work.own.size(), setup.algorithm().ownCounters.size());
        }
    }

    static void anySeekEqualsAReplay() {
        Random random(7);
        Workspace workspace;
        for (const auto& [scene, setup, text] : randomStories(25, 60)) {
            const auto trace = record(scene, setup, workspace).trace;
            const std::vector<Position> positions = positionsOf(*trace);
            Frame wandering(trace);
            for (int jump = 0; jump < 20; ++jump) {
                Position position = random.pick(positions);
                position.detail = random.chance(50) ? Position::kWhole : position.detail;
                for (int slices = 0; !wandering.seekTowards(position, jump % 2 == 0 ? 500 : 1'000'000); ++slices) {
                    QVERIFY2(slices <= trace->lastStep(), text);
                }
                QVERIFY2(stateOf(wandering, scene.grid) == stateOf(Frame(trace, position), scene.grid), text);
            }
        }
    }

    static void steppingBackRetracesEveryDetail() {
        Workspace workspace;
        for (const auto& [scene, setup, text] : randomStories(30, 6)) {
            const auto trace = record(scene, setup, workspace).trace;
            const std::vector<Position> positions = positionsOf(*trace);
            Frame frame(trace);
            std::vector<std::vector<std::int64_t>> states;
            for (const Position position : positions) {
                frame.seek(position);
                states.push_back(stateOf(frame, scene.grid));
            }
            for (std::size_t index = positions.size() - 1; index > 0; --index) {
                frame.seek(stepBackwards(*trace, frame.position(), StepSize::Detail));
                QVERIFY2(stateOf(frame, scene.grid) == states[index - 1], text);
            }
        }
    }

    static void everyStepHasALineAndASentence() {
        Workspace workspace;
        for (const auto& [scene, setup, text] : randomStories(60, 8)) {
            const auto trace = record(scene, setup, workspace).trace;
            Frame frame(trace);
            for (const Position position : positionsOf(*trace)) {
                frame.seek(position);
                const int line = meaningOf(frame).line;
                const QString sentence = sentenceOf(frame);
                QVERIFY2(line >= 1 && line <= trace->script().pseudocode.size(), text + sentence.toUtf8());
                QVERIFY2(sentence.endsWith('.') && !sentence.contains('{'), text + sentence.toUtf8());
            }
            for (std::size_t event = 0; event < trace->eventCount(); ++event) {
                QVERIFY2(trace->script().verbs.contains(trace->event(event).verb()), text);
            }
            for (std::size_t phase = 0; phase < trace->phases().size(); ++phase) {
                QVERIFY2(!labelOfPhase(*trace, phase).isEmpty(), text);
            }
        }
    }

    static void theOpenListIsShownInServingOrder() {
        Workspace workspace;
        for (const auto& [scene, setup, text] : randomStories(150, 14)) {
            const auto trace = record(scene, setup, workspace).trace;
            Frame frame(trace);
            for (Step step = 1; step <= trace->lastStep(); frame.seek({.step = step++})) {
                const Event next = trace->detailsOf(step).front().event;
                if (const Meaning& meaning = trace->meaningOf(next); isExamined(meaning.role)) {
                    const std::vector<Entry> head = frame.queue(meaning.sheet, 1).head;
                    QVERIFY2(!head.empty() && head.front().place == trace->placeOf(meaning.sheet, next.node()), text);
                    QVERIFY2(head.front().value == next.value(), text);
                }
            }
        }
    }

    static void canBeCancelled() {
        // Pillars, and a goal that is walled in, keep every search busy. Units that walk need a way to go.
        Scene scene{.grid = Grid(300, 300), .units = {{.start = {0, 0}, .goal = {299, 299}}}};
        for (int index = 0; index < 100 * 100; ++index) {
            scene.grid.set({(index % 100 * 3) + 1, (index / 100 * 3) + 1}, Terrain::Wall);
        }
        Scene walledIn = scene;
        walledIn.grid.fill({.y = 150, .first = 0, .last = 299}, Terrain::Wall);
        const Setup setup(algorithmUnderTest());
        const Scene& busy = setup.algorithm().walks() ? scene : walledIn;
        Workspace workspace;
        std::stop_source stop;
        int reports = 0;
        const auto cancel = [&](const auto& /*soFar*/) {
            ++reports;
            stop.request_stop();
        };
        const Recording recording =
            record(busy, setup, workspace, stop.get_token(), {.onProgress = cancel, .progressInterval = {}});
        QCOMPARE(recording.result.status, Status::Cancelled);
        QVERIFY(!recording.trace);
        QVERIFY(reports >= 1 && reports < 20);
        QCOMPARE(runSilently(scene, setup, workspace, stop.get_token()).status, Status::Cancelled);

        // Nothing of the cancelled runs is left behind.
        QVERIFY(runSilently(scene, setup, workspace).work == solve(scene, setup.text()).work);
    }

    /// The moments vary from run to run, but none of them may hang a search or spoil its workspace.
    static void canBeCancelledAtAnyMoment() {
        Random random(9);
        const Setup setup(algorithmUnderTest());
        for (int round = 0; round < 30; ++round) {
            Scene scene = randomScene(random, setup.algorithm());
            addRandomEdits(random, scene);
            const Result whole = solve(scene, setup.text());
            Workspace workspace;
            std::stop_source stop;
            std::atomic<bool> hasBegun = false;
            const std::jthread worker([&] {
                hasBegun = true;
                runSilently(scene, setup, workspace, stop.get_token());
                QVERIFY(runSilently(scene, setup, workspace).work == whole.work);
            });
            while (!hasBegun) {
                std::this_thread::yield();
            }
            const auto moment =
                std::chrono::steady_clock::now() + ((whole.preparing + whole.searching) * random.share());
            while (std::chrono::steady_clock::now() < moment) {
            }
            stop.request_stop();
        }
    }

    static void survivesEmptyScenes() {
        const QString id = algorithmUnderTest().id;
        const Unit inPlace{.start = {0, 0}, .goal = {0, 0}};
        QCOMPARE(solve({.grid = Grid(1, 1), .units = {inPlace}}, id).status, Status::Found);
        QVERIFY(traceOf({.grid = Grid(1, 1), .units = {inPlace}}, id));
        QCOMPARE(solve({.grid = Grid(9, 9, Terrain::Wall), .units = {inPlace}}, id).status, Status::Invalid);
    }

    static void survivesBothEndsOfEachRange() {
        const Algorithm& algorithm = algorithmUnderTest();
        const Scene scene = sketch("S..#...../.#.#.3#../.#...3#.G", algorithm.moves.back());
        for (const ParameterSpec& spec : algorithm.parameters) {
            const double lastOption =
                spec.kind == ParameterSpec::Kind::Switch ? 1 : static_cast<double>(spec.options.size()) - 1;
            for (const double value : {spec.minimum, std::max(spec.maximum, lastOption)}) {
                Setup setup(algorithm);
                setup.set(spec, value);
                Workspace workspace;
                const Result result = runSilently(scene, setup, workspace);
                QVERIFY2(result.status != Status::Unreachable, caseText(scene, setup));
                QVERIFY2(result.path.empty() || result.status != Status::Found || costOfWalking(scene, result.path),
                         caseText(scene, setup));
            }
        }
    }

    static void survivesExtremeShapes() {
        for (const Cell size : {Cell{1, kLongestSide}, Cell{kLongestSide, 1}}) {
            const Scene scene{.grid = Grid(size.x, size.y, terrainOfCost(kHighestCost)),
                              .units = {{.start = size - Cell{1, 1}, .goal = {0, 0}}}};
            QVERIFY(isNear(solve(scene, algorithmUnderTest().id).cost.value(), 255.0 * (kLongestSide - 1)));
        }
    }
};

QTEST_GUILESS_MAIN(TestCatalogue)
#include "test_catalogue.moc"
