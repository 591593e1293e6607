#include "core/search/bucket_queue.h"
#include "core/search/heap_queue.h"
#include "core/search/jump_maps.h"
#include "core/search/node_table.h"
#include "core/search/wave_queue.h"
#include "tests/support/oracle.h"
#include "tests/support/scenes.h"

#include <QTest>

#include <set>

using namespace polku;
using namespace polku::test;

namespace {

constexpr auto kNeverStale = [](Node /*node*/) { return false; };

void scribbleOn(Grid& grid, Random& random) {
    for (int dab = 0; dab < 5; ++dab) {
        grid.set({random.below(grid.width()), random.below(grid.height())}, terrainOfCost(random.below(3)));
    }
}

/// A scan, one cell at a time.
JumpMaps::Stop walkUntilStop(const Grid& grid, Cell cell, Cell step) {
    const Cell side{step.y, step.x};
    for (int distance = 1;; ++distance) {
        const Cell next = cell + (step * distance);
        const auto opens = [&](Cell beside) { return grid.isFree(beside) && !grid.isFree(beside - step); };
        if (!grid.isFree(next) || opens(next + side) || opens(next - side)) {
            return {.distance = distance, .isWall = !grid.isFree(next)};
        }
    }
}

} // namespace

class TestSearchParts : public QObject {
    Q_OBJECT

private slots:
    static void bothQueuesServeTheSameOrder_data() {
        QTest::addColumn<qint64>("first");
        QTest::addColumn<qint64>("rise");
        QTest::newRow("plain ground") << qint64{100'000} << qint64{2 * kDiagonal};
        QTest::newRow("the highest costs") << qint64{14'000'000'000'000} << qint64{2 * kDiagonal * kHighestCost};
    }

    static void bothQueuesServeTheSameOrder() {
        QFETCH(const qint64, first);
        QFETCH(const qint64, rise);
        Random random(1);
        BucketQueue buckets;
        HeapQueue heap;
        for (int search = 0; search < 3; ++search) {
            buckets.reset(first, rise);
            heap.reset(Ties::LargerG);
            std::set<std::tuple<Cost, Cost, Node>> expected;
            Cost lowest = first;
            for (int turn = 0; turn < 30'000; ++turn) {
                for (int push = random.between(int{expected.empty()}, 3); push > 0; --push) {
                    const Cost priority =
                        lowest + random.pick(std::array<Cost, 4>{0, random.below(9), rise, random.below(int(rise))});
                    const Cost g =
                        priority - random.pick(std::array<Cost, 3>{0, 5, std::min<Cost>(first, (Cost{1} << 29) - 1)});
                    const auto node = static_cast<Node>(random.below(1 << kNodeBits));
                    buckets.push(node, priority, g);
                    heap.push(node, priority, g);
                    expected.emplace(priority, -g, node);
                }
                const auto [priority, negativeG, node] = expected.extract(expected.begin()).value();
                QVERIFY(buckets.hasLive(kNeverStale) && heap.hasLive(kNeverStale));
                QCOMPARE(buckets.top(), node);
                QCOMPARE(heap.top(), node);
                buckets.pop();
                heap.pop();
                lowest = priority;
            }
        }
    }

    static void aWavesLanesServeTheOrderOfTheHeap() {
        Random random(1);
        WaveQueue lanes;
        HeapQueue heap;
        const auto isStale = [](Node node) { return indexOf(node) % 7 == 1; };
        const auto push = [&](Node node, Cost g) {
            lanes.push(node, g, g);
            heap.push(node, g, g);
        };
        for (int search = 0; search < 3; ++search) {
            lanes.reset();
            heap.reset(Ties::LargerG);
            push(Node{}, 0);
            std::map<Node, Cost> gOf;
            for (int turn = 0; heap.hasLive(isStale); ++turn) {
                QVERIFY(lanes.hasLive(isStale));
                QCOMPARE(lanes.top(), heap.top());
                const Cost g = gOf[heap.top()];
                lanes.pop();
                heap.pop();
                for (int count = turn < 5000 ? random.between(2, 3) : 0; count > 0; --count) {
                    const auto node = static_cast<Node>(random.between(1, (1 << kNodeBits) - 1));
                    if (const auto [entry, isNew] =
                            gOf.try_emplace(node, g + (random.chance(50) ? kStraight : kDiagonal));
                        isNew) {
                        push(node, entry->second);
                    }
                }
            }
            QVERIFY(gOf.size() > 10'000 && !lanes.hasLive(isStale));
        }
    }

    static void aNodeTableIsEmptyEvenAfterItsCounterWraps() {
        const NodeLayout layout(Grid(2, 2));
        const Node node = layout.nodeAt({1, 1});
        NodeTable::Storage storage;
        for (int search = 0; search < 140'000; ++search) {
            NodeTable table(storage, layout);
            QVERIFY(!table.isReached(node));
            if (search % 65'535 == 65'534) {
                table.reach(node, kInfinite - 1, Direction::NorthWest);
                table.close(node);
                QCOMPARE(table.g(node), kInfinite - 1);
                QVERIFY(!table.isImprovedBy(node, 0));
            }
        }
    }

    static void legalMovesKeepUpWithEdits() {
        Random random(2);
        SearchGrid derived;
        for (int map = 0; map < 40; ++map) {
            Scene scene = randomScene(random, defaultSetup().algorithm(), 40);
            for (int edit = 0; edit < 5; ++edit, scribbleOn(scene.grid, random)) {
                derived.update(scene.grid, scene.moves);
                for (int index = 0; index < scene.grid.width() * scene.grid.height(); ++index) {
                    const Cell cell{index % scene.grid.width(), index / scene.grid.width()};
                    const DirectionSet moves = derived.movesFrom(derived.layout().nodeAt(cell));
                    QVERIFY(std::ranges::all_of(kDirections, [&](Direction direction) {
                        return moves.contains(direction) ==
                               costOfMove(scene, cell, cell + offsetOf(direction)).has_value();
                    }));
                }
            }
        }
    }

    static void scansKeepUpWithEdits() {
        Random random(3);
        JumpMaps maps;
        for (const Cell size : {Cell{62, 63}, Cell{64, 1}, Cell{1, 130}, Cell{200, 126}}) {
            Grid grid(size.x, size.y);
            for (int edit = 0; edit < 60; ++edit, scribbleOn(grid, random)) {
                maps.update(grid);
                bool agrees = true;
                for (int probe = 0; probe < 200; ++probe) {
                    const Cell cell{random.below(size.x), random.below(size.y)};
                    forEachDirection([&](auto direction) {
                        if constexpr (!isDiagonal(direction)) {
                            const JumpMaps::Stop quick = maps.scan<direction>(cell);
                            const JumpMaps::Stop slow = walkUntilStop(grid, cell, offsetOf(direction));
                            agrees = agrees && quick.distance == slow.distance && quick.isWall == slow.isWall;
                        }
                    });
                }
                QVERIFY(agrees);
            }
        }
    }
};

QTEST_GUILESS_MAIN(TestSearchParts)
#include "test_search_parts.moc"
