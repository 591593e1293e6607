#include "core/trace/narration.h"
#include "core/trace/stepping.h"
#include "tests/support/scenes.h"

#include <QTest>

using namespace polku;
using namespace polku::test;

namespace {

QStringList sentencesOf(const std::shared_ptr<const Trace>& trace, Step step) {
    QStringList sentences;
    for (int detail = 0; detail < std::ssize(trace->detailsOf(step)); ++detail) {
        sentences.append(sentenceOf(Frame(trace, {.step = step, .detail = detail})).simplified());
    }
    return sentences;
}

Scene openField(int side) {
    return {.grid = Grid(side, side), .units = {{.start = {0, 0}, .goal = {side - 1, side - 1}}}};
}

} // namespace

class TestTrace : public QObject {
    Q_OBJECT

private slots:
    static void aStepTellsOfEachNeighbourInOrder() {
        const auto trace = traceOf(sketch("S../.3G"), "dijkstra");
        QCOMPARE(
            sentencesOf(trace, 2),
            (QStringList{
                "Take (1, 0) from the open list: no open cell has a lower g, so 1 is the cost of the cheapest way to "
                "it.",
                "(2, 0) has not been reached before. Open it with g = 2 and (1, 0) as its parent.",
                "The way through (1, 0) is cheaper: the g of (1, 1) falls from 4.24 to 4, and (1, 0) becomes its "
                "parent.",
                "(0, 0) is already closed, so it is left alone.",
                "(2, 1) has not been reached before. Open it with g = 2.41 and (1, 0) as its parent.",
                "(0, 1) is already open with g = 1. The way through (1, 0) would cost 2.41, which is no better."}));
    }

    static void aStepEndsWhereTheGoalIsGenerated() {
        const QStringList sentences = sentencesOf(traceOf(sketch(".../.SG/..."), "bfs:goal-test=generated"), 1);
        QCOMPARE(sentences.size(), 4);
        QVERIFY(sentences.last().startsWith("(2, 1) is the goal"));
    }

    static void stepsComeInThreeSizes() {
        const auto trace = traceOf(sketch("S../..G"), "flow-field");
        QCOMPARE(trace->lastStep(), 12);
        const auto forwards = [&](Position from, StepSize size) { return stepForwards(*trace, from, size); };
        const auto backwards = [&](Position from, StepSize size) { return stepBackwards(*trace, from, size); };
        QCOMPARE(forwards({.step = 0}, StepSize::Detail), (Position{1, 0}));
        QCOMPARE(forwards({1, 0}, StepSize::Node), Position{1});
        QCOMPARE(forwards({1, 3}, StepSize::Node), Position{2});
        QCOMPARE(backwards({.step = 1}, StepSize::Detail), (Position{1, 2}));
        QCOMPARE(backwards({2, 1}, StepSize::Node), Position{1});
        QCOMPARE(forwards({.step = 2}, StepSize::Phase), Position{6});
        QCOMPARE(forwards({.step = 6}, StepSize::Phase), Position{11});
        QCOMPARE(backwards({.step = 12}, StepSize::Phase), Position{11});
        QCOMPARE(backwards({.step = 9}, StepSize::Phase), Position{6});
        QCOMPARE(backwards({.step = 6}, StepSize::Phase), Position{0});
        QCOMPARE(backwards({.step = 0}, StepSize::Node), Position{0});
    }

    static void aRunCanBeShownWhileItGoesOn() {
        const Scene scene = openField(90);
        std::vector<std::shared_ptr<const Trace>> soFar;
        Workspace workspace;
        const RecordingOptions options{.onProgress = [&](auto trace) { soFar.push_back(std::move(trace)); },
                                       .progressInterval = {}};
        const auto whole = record(scene, Setup::parse("flow-field"), workspace, {}, options).trace;
        QVERIFY(soFar.size() > 3);
        Frame following(soFar.front());
        for (const auto& trace : soFar) {
            following.extend(trace);
            following.seek(kEnd);
            QVERIFY(stateOf(following, scene.grid) == stateOf(Frame(whole, {.step = trace->lastStep()}), scene.grid));
        }
    }

    static void aRunOutOfMemoryStillGivesItsResult() {
        const Scene scene = openField(90);
        const Setup setup = Setup::parse("flow-field");
        Workspace workspace;
        const Recording cut =
            record(scene, setup, workspace, {}, {.sharedBytes = recordingBytesInUse() + (2 * Chunk::kBytes)});
        const Recording whole = record(scene, setup, workspace);
        QVERIFY(cut.result.path == whole.result.path && cut.result.work == whole.result.work);
        QVERIFY(cut.trace->bytes() <= 2 * Chunk::kBytes);
        QCOMPARE(cut.trace->lastStep() + cut.trace->unrecordedSteps(), whole.trace->lastStep());

        const Position lastRecorded{.step = cut.trace->lastStep() - 1};
        QVERIFY(stateOf(Frame(cut.trace, lastRecorded), scene.grid) ==
                stateOf(Frame(whole.trace, lastRecorded), scene.grid));
        QCOMPARE(Frame(cut.trace, kEnd).shapes(0).size(), 1);
    }

    static void aDroppedTraceGivesItsMemoryBack() {
        const std::size_t before = recordingBytesInUse();
        auto trace = traceOf(openField(90), "dijkstra");
        QVERIFY(recordingBytesInUse() >= before + trace->bytes());
        trace.reset();
        QCOMPARE(recordingBytesInUse(), before);
    }

    static void theChartedSizeIsThatOfTheOpenList() {
        const auto trace = traceOf(openField(90), "dijkstra");
        const std::vector<Sample>& samples = trace->series(SeriesId{0});
        QVERIFY(samples.size() > 500 && samples.size() <= 1024);
        Frame frame(trace);
        for (const Sample& sample : samples) {
            frame.seek({.step = sample.step});
            QCOMPARE(static_cast<std::int64_t>(frame.queue(0, 0).size), sample.value);
        }
    }
};

QTEST_GUILESS_MAIN(TestTrace)
#include "test_trace.moc"
