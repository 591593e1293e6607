#include "core/formats/formats.h"
#include "core/formats/movingai_scenario.h"
#include "core/io/files.h"
#include "tests/support/scenes.h"

#include <QDir>
#include <QTest>

using namespace polku;
using namespace polku::test;

namespace {

/// The scenarios print as few as two decimals.
constexpr double kTolerance = 0.0051;

void expectPublishedLengths(const QString& path, const QString& id) {
    const Scenario scenario = readScenario({.name = path, .text = readText(path)});
    Scene scene = openFile(path).project.scene;
    const Setup setup = Setup::parse(id);
    Workspace workspace;
    for (const ScenarioQuery& query : scenario.queries) {
        scene.units = {query.ends};
        const Result result = runSilently(scene, setup, workspace);
        const bool hasPath = query.length > 0 || query.ends.start == query.ends.goal;
        const QString place = QStringLiteral("%1 on line %2: %3").arg(id).arg(query.line).arg(result.cost.value());
        QVERIFY2(result.status == (hasPath ? Status::Found : Status::Unreachable), qPrintable(place));
        QVERIFY2(isNear(result.cost.value(), query.length, kTolerance), qPrintable(place));
    }
}

} // namespace

/// Against the public Moving AI benchmarks, in the folder that POLKU_TEST_DATA names.
class TestPublished : public QObject {
    Q_OBJECT

private slots:
    static void initTestCase() {
        if (dataFolder().isEmpty()) {
            QSKIP("POLKU_TEST_DATA is not set");
        }
    }

    static void everyLengthIsReproduced_data() {
        QTest::addColumn<QString>("path");
        for (const QString folder : {"movingai", "mapf", "oddities/crlf-no-final-newline",
                                     "oddities/scen-needs-scaling", "oddities/unreachable-as-zero"}) {
            const QFileInfoList files = QDir(dataFolder() + '/' + folder).entryInfoList({"*.scen"}, QDir::Files);
            QVERIFY2(!files.isEmpty(), qPrintable(folder));
            for (const QFileInfo& file : files) {
                QTest::newRow(qPrintable(file.fileName())) << file.filePath();
            }
        }
    }

    static void everyLengthIsReproduced() {
        QFETCH(const QString, path);
        for (const QString id : {"astar", "jps", "dijkstra"}) {
            expectPublishedLengths(path, id);
        }
    }

    static void oddFilesOpen() {
        const QList<std::pair<QString, Cell>> files{{"blank-last-line/empty_64.map", {64, 64}},
                                                    {"extra-letters/warehouse_long_corridor_large.map", {500, 140}},
                                                    {"lengths-disagree/losttemple.map.scen", {512, 512}},
                                                    {"lower-case/level7.map", {11, 11}},
                                                    {"no-lengths/L10_R10_1.txt", {32, 32}},
                                                    {"no-type-line/tunnel.map", {4, 6}},
                                                    {"no-type-line/warehouse.map", {35, 21}}};
        for (const auto& [name, size] : files) {
            const Grid grid = openFile(dataFolder() + "/oddities/" + name).project.scene.grid;
            QVERIFY2((Cell{grid.width(), grid.height()}) == size, qPrintable(name));
        }
        QVERIFY(
            errorOf([] { openFile(dataFolder() + "/oddities/octile-corner/harrow.map"); }).contains("octile-corner”"));
    }
};

QTEST_GUILESS_MAIN(TestPublished)
#include "test_published.moc"
