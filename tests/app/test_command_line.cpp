#include "app/findings.h"
#include "core/algorithms/catalogue.h"
#include "core/formats/formats.h"
#include "core/io/files.h"

#include <QImage>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QProcess>
#include <QTemporaryDir>
#include <QTest>

using namespace polku;

/// Runs the real program, with no display.
class TestCommandLine : public QObject {
    Q_OBJECT

    struct Answer {
        int status = -1;
        QString out;
        QString error;

        [[nodiscard]] QJsonDocument json() const { return QJsonDocument::fromJson(out.toUtf8()); }
    };

    QTemporaryDir m_folder;

    [[nodiscard]] Answer polku(const QString& line) const {
        QProcess process;
        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        for (const QString variable : {"DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM"}) {
            environment.remove(variable);
        }
        process.setProcessEnvironment(environment);
        process.setWorkingDirectory(m_folder.path());
        process.start(POLKU_PROGRAM, QProcess::splitCommand(line));
        process.waitForFinished();
        return {.status = process.exitStatus() == QProcess::NormalExit ? process.exitCode() : -1,
                .out = process.readAllStandardOutput(),
                .error = process.readAllStandardError()};
    }

private slots:
    void initTestCase() {
        writeAtomically(m_folder.filePath("pocket.txt"), "S.#G\n.##.\n....\n");
        writeAtomically(m_folder.filePath("outside.scen"), "version 1\n0 row.map 5 1 0 0 9 0 0\n");
        writeAtomically(m_folder.filePath("shut.txt"), "S#G\n");
        writeAtomically(m_folder.filePath("bad.txt"), "S..\n.G\n");
        writeAtomically(m_folder.filePath("row.map"), "type octile\nheight 1\nwidth 5\nmap\n...@.\n");
        writeAtomically(m_folder.filePath("row.scen"),
                        "version 1\n0 row.map 5 1 0 0 2 0 2\n0 row.map 5 1 3 0 0 0 0\n0 row.map 5 1 0 0 4 0 0\n");
    }

    void listDescribesTheCatalogue() {
        const QJsonArray algorithms = polku("list --json").json().array();
        QCOMPARE(algorithms.size(), std::ssize(catalogue()));
        QCOMPARE(polku("list jps --json").json()[0]["moves"], (QJsonArray{"4", "8"}));
        QVERIFY(polku("list").out.contains("Jump point search"));
        QVERIFY(polku("list astar").out.contains("a number from 0 to 10"));
    }

    void generateIsSeededAndItsMapsRun() {
        for (const QString out : {"maze.polku", "again.polku"}) {
            QCOMPARE(polku("generate maze:width=2:loops=10 --size 40x22 --seed 7 -o " + out).status, 0);
        }
        QCOMPARE(readText(m_folder.filePath("maze.polku")), readText(m_folder.filePath("again.polku")));
        QCOMPARE(polku("run maze.polku -a astar --json").json()["status"], "found");
        QVERIFY(polku("generate terrain -o land.map").error.contains("leaves out the costs"));
        QVERIFY(polku("generate city -o a.txt").error.contains("random, maze, rooms, caves, terrain"));
        QVERIFY(polku("generate caves --size 5000x2 -o a.txt").error.contains("4096"));
    }

    void anOpenChoiceIsListedAndNotGuessed() {
        writeAtomically(m_folder.filePath("level.tmx"),
                        R"(<map orientation="orthogonal" width="3" height="1" tilewidth="8" tileheight="8">
            <layer name="Trees" width="3" height="1"><data encoding="csv">0,1,0</data></layer></map>)");
        const Answer unsure = polku("convert level.tmx level.txt");
        QVERIFY(unsure.status == 2 && unsure.error.contains("--walls-layer with one of “Trees”"));
        QCOMPARE(polku("convert level.tmx level.txt --walls-layer trees").status, 0);
        QCOMPARE(readText(m_folder.filePath("level.txt")), ".#.\n");
        QVERIFY(polku("convert level.tmx level.tmx --no-walls").error.contains("overwritten"));
    }

    void runGivesItsResultAsJson() {
        const QJsonObject found = polku("run pocket.txt -a astar --moves 4 --json").json().object();
        QCOMPARE(found["status"], "found");
        QCOMPARE(found["cost"], 7);
        QCOMPARE(found["path"][1], (QJsonArray{0, 1}));
        QCOMPARE(found["steps"], found["expanded"].toInt() + 1);
        QVERIFY(found["time_us"].isDouble());
        QCOMPARE(
            polku("run pocket.txt -a bfs --from 1,0 --to 0,1 --moves 8-cut --json").json()["path"].toArray().size(), 2);

        const Answer shut = polku("run shut.txt -a jps --json");
        QCOMPARE(shut.status, 0);
        QCOMPARE(shut.json()["status"], "unreachable");
        QVERIFY(shut.json()["cost"].isNull() && shut.json()["path"].toArray().isEmpty());
        QVERIFY(polku("run pocket.txt -a astar:weight=2").out.startsWith("A* (weight 2): cost 7 · optimal"));
    }

    void compareGoesOnPastAnInvalidQuery() {
        const Answer answer = polku("compare row.map --scen row.scen -a astar,jps --csv - --jobs 2");
        QStringList statuses;
        for (const QString& line : answer.out.trimmed().split('\n')) {
            statuses.append(line.section(',', 3, 3));
        }
        QCOMPARE(statuses.join(' '), "status found found invalid invalid unreachable unreachable");
        QVERIFY(
            polku("compare row.scen -a astar").error.contains("Left out: 1 run that could not begin, as in query 2"));
        QCOMPARE(polku("compare row.scen -a astar --agents 2 --csv -").out.count('\n'), 2);
        QCOMPARE(polku("run row.scen -a astar --query 3 --json").json()["status"], "unreachable");
    }

    void compareWritesItsFiles() {
        const Answer answer = polku("compare pocket.txt shut.txt -a bfs,dijkstra --csv out.csv --chart out.svg");
        QCOMPARE(answer.error, "");
        QCOMPARE(readText(m_folder.filePath("out.csv")).count('\n'), 5);
        QVERIFY(readText(m_folder.filePath("out.svg")).contains("Dijkstra"));
    }

    void anExperimentSavesToAFileThatRerunsIt() {
        const auto withoutTimes = [](const QString& csv) {
            QStringList lines = csv.split('\n');
            for (QString& line : lines) {
                line = line.section(',', 0, 7) + line.section(',', 10);
            }
            return lines;
        };
        const Answer first = polku("compare pocket.txt --generate caves --size 20 -a astar,greedy --random 5 --seed 3 "
                                   "--sweep heuristic=zero,octile --save a.experiment --table t.tex --csv - --jobs 1");
        QCOMPARE(first.out.count('\n'), 1 + (2 * 2 * 5 * 2));
        QCOMPARE(withoutTimes(polku("compare a.experiment --csv - --jobs 3").out), withoutTimes(first.out));
        QVERIFY(readText(m_folder.filePath("t.tex")).contains("\\toprule"));
        QVERIFY(polku("compare a.experiment --measure expanded").out.contains("best is Greedy"));
    }

    void everyBuiltInExperimentIsSound() {
        QVERIFY(polku("compare --built-in tower-defence").out.contains("tower-defence-3"));
        for (const Finding& finding : findings()) {
            QVERIFY2(!trialsOf(finding.load()).isEmpty(), qPrintable(finding.id));
        }
    }

    void figureDrawsAlgorithmsBySteps() {
        QCOMPARE(polku("figure pocket.txt -a astar,dfs --step 2,last --theme order -o strip.svg").error, "");
        const QString svg = readText(m_folder.filePath("strip.svg"));
        QCOMPARE(svg.count("step 2 of"), 2);
        QCOMPARE(svg.count("cost 7"), 2);
        QCOMPARE(polku("figure pocket.txt -a flow-field --width 900px -o wide.PNG").status, 0);
        QCOMPARE(QImage(m_folder.filePath("wide.PNG")).width(), 900);
    }

    void aFigureSaysWhichOptionsDoNothing() {
        QVERIFY(polku("figure pocket.txt -a astar --dpi 300 -o a.svg").error.contains("--dpi changes nothing"));
        QVERIFY(!polku("figure pocket.txt -a astar --dpi 300 -o a.png").error.contains("--dpi"));
    }

    void aLowChartKeepsItsTitleAndItsZero() {
        QCOMPARE(polku("figure pocket.txt -a astar --chart expanded --preset column -o a.svg").status, 0);
        const QString svg = readText(m_folder.filePath("a.svg"));
        QVERIFY(svg.contains(">Expanded (nodes)</text>") && svg.contains(">0</text>"));
    }

    void aChartHasTheScenesPins() {
        const Scene scene = openFile(m_folder.filePath("pocket.txt")).project.scene;
        saveFile(m_folder.filePath("pinned.polku"), {.scene = scene, .pins = {{"Before", scene, {defaultSetup()}}}});
        QCOMPARE(polku("figure pinned.polku -a bfs --chart counts -o a.svg").status, 0);
        QVERIFY(readText(m_folder.filePath("a.svg")).contains("Before"));
    }

    void aSceneBringsItsOwnAlgorithms() {
        const QStringList lines = polku("compare \"" POLKU_MAPS "/kohtamaki-2.4.polku\" --csv -").out.split('\n');
        // As in the thesis, breadth-first search examines five cells more than Dijkstra.
        QCOMPARE(lines[1].section(',', 6, 6).toInt() - lines[2].section(',', 6, 6).toInt(), 5);
    }

    void convertKeepsTheMapAndNamesItsLosses() {
        QCOMPARE(polku("convert pocket.txt pocket.polku").error, "");
        QCOMPARE(polku("convert pocket.polku again.txt").error, "");
        QCOMPARE(readText(m_folder.filePath("again.txt")), readText(m_folder.filePath("pocket.txt")));
        QVERIFY(polku("convert pocket.polku pocket.map").error.contains("leaves out the start and the goal"));
    }

    void everyCommandHasHelp() {
        for (const QString command : {"list", "run", "compare", "figure", "convert"}) {
            QVERIFY(polku("--help").out.contains(command));
            QVERIFY(polku(command + " --help").out.startsWith("Usage: polku " + command));
        }
    }

    void aCrowdReportsEachAgent() {
        writeAtomically(m_folder.filePath("two.scen"), "version 1\n0 row.map 5 1 0 0 2 0 0\n0 row.map 5 1 4 0 1 0 0\n");
        const QJsonDocument run = polku("run two.scen --agents 2 -a crowd-astar --json").json();
        QCOMPARE(run["status"].toString(), "unreachable");
        QCOMPARE(run["agents"][0]["status"].toString(), "found");
        QCOMPARE(run["agents"][0]["path"], QJsonDocument::fromJson("[[0,0],[1,0],[2,0]]").array());
        QCOMPARE(run["agents"][1]["status"].toString(), "unreachable");
        QCOMPARE(run["last_arrival_s"].toDouble(), 0.5);
    }

    static void badUsageExitsWithTwo_data() {
        QTest::addColumn<QString>("message");
        QTest::newRow("") << "no display";
        QTest::newRow("solve") << "neither a command nor a file";
        QTest::newRow("run bad.txt -a astar") << "bad.txt:2: this row has 2 cells";
        QTest::newRow("run gone.txt -a astar") << "gone.txt: cannot be read";
        QTest::newRow("run pocket.txt") << "name an algorithm";
        QTest::newRow("run pocket.txt -a astar --fast") << "fast";
        QTest::newRow("run pocket.txt -a astar:weight=1,5") << "decimals with a point";
        QTest::newRow("run pocket.txt -a astar --from 2,0") << "the start is on a wall";
        QTest::newRow("run pocket.txt -a astar --to 9,9") << "outside the 4 × 3 map";
        QTest::newRow("run pocket.txt -a jps --moves 8-cut") << "does not support the moves 8-cut";
        QTest::newRow("run row.map -a astar") << "use --from";
        QTest::newRow("run row.scen -a astar --agents 4") << "from 1 to 3";
        QTest::newRow("compare pocket.txt -a astar --csv pocket.txt") << "would be overwritten";
        QTest::newRow("figure pocket.txt -a astar -o none.bmp") << ".svg, .pdf, .png or .gif";
        QTest::newRow("figure pocket.txt -a astar --theme pink -o none.svg") << "polku, dark, order, sight, sets";
        QTest::newRow("compare row.scen -a astar --csv row.map") << "would be overwritten";
        QTest::newRow("compare pocket.txt -a astar, bfs") << "no space after the commas";
        QTest::newRow("run pocket.txt -a astar --from 1 2") << "such as 3,12";
        QTest::newRow("convert outside.scen none.polku") << "(9, 0) is outside the map";
        QTest::newRow("compare pocket.txt -a astar --sweep k=1,2") << "these can: size, density, units, heuristic";
        QTest::newRow("compare pocket.txt -a astar --units 50") << "no room for 50 units";
        QTest::newRow("compare pocket.txt -a astar --table none.doc") << ".csv, .md or .tex";
        QTest::newRow("compare pocket.txt -a astar --sweep size=4096,4095 --random 100000 --units 500") << "too large";
        QTest::newRow("figure pocket.txt -a astar --pages -o none.png") << "only a PDF has pages";
        QTest::newRow("figure pocket.txt -a astar --region 9,9,2,2 -o none.png") << "outside the map";
        QTest::newRow("figure pocket.txt -a astar --chart pie -o none.png") << "table, counts, by-step";
        QTest::newRow("convert row.map row.map") << "would be overwritten";
    }

    void badUsageExitsWithTwo() {
        QFETCH(const QString, message);
        const Answer answer = polku(QTest::currentDataTag());
        QCOMPARE(answer.status, 2);
        QCOMPARE(answer.out, "");
        QVERIFY2(answer.error.contains(message), qPrintable(answer.error));
        QVERIFY(QDir(m_folder.path()).entryList({"none*"}).isEmpty());
    }
};

QTEST_GUILESS_MAIN(TestCommandLine)
#include "test_command_line.moc"
