#include "core/algorithms/catalogue.h"
#include "core/inquiry/breakpoint.h"
#include "core/inquiry/history.h"
#include "core/inquiry/prediction.h"
#include "core/inquiry/search_tree.h"
#include "tests/support/scenes.h"

#include <QTest>

using namespace polku;
using namespace polku::test;

class TestInquiry : public QObject {
    Q_OBJECT

    static Role roleAt(const std::shared_ptr<const Trace>& trace, Position position, Cell cell) {
        return Frame(trace, position).entryAt(0, cell).value_or(Entry()).role;
    }

private slots:
    static void eachEntryOfAHistoryIsWhatTheFrameShowsThen() {
        Random random(1);
        for (int round = 0; round < 30; ++round) {
            const Scene scene = randomScene(random, algorithmById("astar"), 10);
            const auto trace = traceOf(scene, "astar");
            scene.grid.box().forEachCell([&](Cell cell) {
                const CellHistory history = historyOf(cell, trace, scene);
                QCOMPARE(history.entries.isEmpty(), roleAt(trace, kEnd, cell) == Role::None);
                QCOMPARE(history.whyNot.isEmpty(), !history.entries.isEmpty());
                for (const CellHistory::Entry& entry : history.entries) {
                    QCOMPARE(roleAt(trace, entry.position, cell), entry.role);
                }
            });
        }
    }

    static void aCellThatIsNeverReachedIsToldWhy() {
        const Scene scene = sketch(".....S.G#.");
        const auto trace = traceOf(scene, "astar");
        const QSet<QString> reasons{historyOf({0, 0}, trace, scene).whyNot, historyOf({8, 0}, trace, scene).whyNot,
                                    historyOf({9, 0}, trace, scene).whyNot};
        QCOMPARE(reasons.size(), 3);
        QVERIFY(historyOf({8, 0}, trace, scene).whyNot.contains("wall"));
    }

    static void breakpointsHoldEitherWay() {
        const auto trace = traceOf(sketch("S......G"), "dijkstra");
        const Breakpoint touch{.cell = {4, 0}};
        const Position opened = runUntil(touch, trace, {}, Heading::Forwards).value_or(kEnd);
        const Position closed = runUntil(touch, trace, opened, Heading::Forwards).value_or(kEnd);
        QCOMPARE(opened.step, 4);
        QCOMPARE(closed.step, 5);
        QVERIFY(!runUntil(touch, trace, closed, Heading::Forwards));
        QVERIFY(runUntil(touch, trace, closed, Heading::Backwards) == opened);
        const Breakpoint bound{.kind = Breakpoint::Kind::Bound, .column = "g", .bound = 2.5};
        QCOMPARE(runUntil(bound, trace, {}, Heading::Forwards).value_or(kEnd).step, 4);
        QVERIFY(!runUntil({.kind = Breakpoint::Kind::Reopening}, trace, {}, Heading::Forwards));
    }

    static void anyCellThatTiesIsARightGuess() {
        const Frame frame(traceOf(sketch(".../.S./9../..G", Moves::Four), "dijkstra"), {.step = 1});
        QVERIFY(nextExpansion(frame) == 2);
        for (const Cell cell : {Cell{1, 0}, Cell{0, 1}, Cell{2, 1}, Cell{1, 2}}) {
            QVERIFY(judgeGuess(frame, cell).isRight);
        }
        QVERIFY(!judgeGuess(frame, {1, 1}).isRight);
        const GuessVerdict wrong = judgeGuess(Frame(traceOf(sketch("9S.G"), "dijkstra"), {.step = 1}), {0, 0});
        QVERIFY2(!wrong.isRight && wrong.text.simplified().contains("g 9") && wrong.text.simplified().contains("g 1"),
                 qPrintable(wrong.text));
    }

    static void theTreeHoldsEachCellUnderItsParent() {
        Random random(2);
        for (int round = 0; round < 30; ++round) {
            const Scene scene = randomScene(random, algorithmById("astar"));
            const auto trace = traceOf(scene, "astar");
            const SearchTree tree(trace);
            const Frame frame(trace, {.step = trace->lastStep() / 2});
            scene.grid.box().forEachCell([&](Cell cell) {
                const std::optional<Entry> entry = frame.entryAt(0, cell);
                const std::optional<SearchTree::Index> branch = tree.branchAt(cell, frame.eventsApplied());
                QCOMPARE(branch.has_value(), entry.has_value());
                if (entry && branch && cell != scene.start()) {
                    QVERIFY(tree.cellOf(tree.branches()[*branch].parent) == entry->target);
                }
            });
        }
    }
};

QTEST_GUILESS_MAIN(TestInquiry)
#include "test_inquiry.moc"
