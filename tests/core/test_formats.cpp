#include "core/algorithms/catalogue.h"
#include "core/formats/formats.h"
#include "core/io/files.h"
#include "tests/support/scenes.h"

#include <QFile>
#include <QTemporaryDir>
#include <QTest>

using namespace polku;
using namespace polku::test;

class TestFormats : public QObject {
    Q_OBJECT

    QTemporaryDir m_folder;

    QString write(const QString& name, const QByteArray& content) {
        writeAtomically(m_folder.filePath(name), content);
        return m_folder.filePath(name);
    }

private slots:
    static void untidyMapsReadLikeCleanOnes_data() {
        QTest::addColumn<QString>("name");
        QTest::addColumn<QByteArray>("content");
        const auto row = [](const char* what, const QString& name, const QByteArray& content) {
            QTest::newRow(what) << name << content;
        };
        row("CRLF and a BOM", "a.txt", "\xEF\xBB\xBF..#\r\n#..\r\n");
        row("CR alone", "a.txt", "..#\r#..");
        row("UTF-16", "a.txt", QByteArray("\xFF\xFE.\0.\0#\0\n\0#\0.\0.\0", 16));
        row("blank lines and indents", "a.TXT", "\n  ..#  \n\n  #..\n\n");
        row("a title", "a.txt", "# Level 1: the maze\n..#\n#..\n");
        row("spaces between cells", "a.txt", ". . #\n# . .\n");
        row("from a spreadsheet", "a.txt", ".;1;#;;\n#;.;.;;\n;;;;\n");
        row("a map", "a.map", "type octile\nheight 2\nwidth 3\nmap\nGS@\nTE.\n");
        row("a map, width first and no type", "a.map", "WIDTH 3\r\nHeight 2\r\nMap\r\n.gw\r\nos.\r\n\r\n");
        row("a map with a title", "a.map", "My arena\n\ntype octile\nheight 2\nwidth 3\nmap\n..@\n@..");
        row("a map saved as text", "a.txt", "type octile\nheight 2\nwidth 3\nmap\n..@\n@..");
        row("the least of a scene", "a.polku", "{\"polku\": 1, \"moves\": 8, \"map\": [\"..#\", \"#1.\"]}");
    }

    void untidyMapsReadLikeCleanOnes() {
        QFETCH(const QString, name);
        QFETCH(const QByteArray, content);
        QVERIFY(openFile(write(name, content)).project.scene == sketch("..#/#.."));
    }

    static void badInputNamesFileLineAndCause_data() {
        QTest::addColumn<QString>("name");
        QTest::addColumn<QByteArray>("content");
        QTest::addColumn<QString>("message");
        const auto row = [](const QString& name, const QByteArray& content, const QString& message) {
            QTest::newRow(qPrintable(message)) << name << content << name + message;
        };
        row("a.txt", "", ":1: there is no map here");
        row("a.txt", "...\n\n..\n", ":3: this row has 2");
        row("a.txt", "..x.\n....\n", ":1: column 3: “x” is not a cell");
        row("a.txt", "#..#\n#  #\n", ":2: column 3: “ ” is not a cell");
        row("a.txt", "1 10 1\n", ":1: column 4: this row has separators");
        row("a.txt", "S..\n.sG\n", ":2: column 2: a second S");
        row("a.txt", QByteArray(5000, '.'), ":1: the map is larger than the limit of 4096");
        row("a.map", "type octile-corner\n", ":1: maps of type “octile-corner”");
        row("a.map", "height 99999999999\n", ":1: the height is 99999999999; the limit is 4096");
        row("a.map", "height 2\nmap\n", ":2: the header must give both");
        row("a.map", "height 2\nwidth 2\nmap\n..\n", ":4: the file ends after 1");
        row("a.map", "height 1\nwidth 2\nmap\n..\n..\n", ":5: there are more rows");
        row("a.map", "height 1\nwidth 2\nmap\n.?\n", ":4: column 2: “?” is not a terrain");
        row("a.scen", "version 2\n", ":1: only version 1");
        row("a.scen", "version 1\n0 a.map 2 2 0 0 1\n", ":2: a query has 9 fields");
        row("a.scen", "version 1\n0 gone.map 2 2 0 0 1 1 1\n", ":2: its map “gone.map” is not in the same folder");
        row("a.polku", "{\n\"polku\": 1,\n\"map\": [..]}", ":3: this is not valid JSON");
        row("a.polku", "{\n\"polku\": 5}", ":2: the scene has format version 5");
        row("a.polku", "{\"polku\": 2, \"map\": [\".\"], \"units\": [\n{\"size\": 2}]}", ":2: “size” must be 1 or 3");
        row("a.polku", "{\"polku\": 2, \"map\": [\".\"], \"edits\": [\n{\"tick\": 0}]}", ":2: an edit needs a “tick”");
        row("a.polku",
            "{\"polku\": 2, \"map\": [\".\"], \"edits\": [\n{\"tick\": 1, \"at\": [0, 0], \"cells\": \"##\"}]}",
            ":2: an edit needs “at” and “cells”");
        row("a.polku", "{\"polku\": 1, \"map\": [\n\"..\",\n\".(256)\"]}", ":3: “(256)” is not a cell");
        row("a.polku", "{\"polku\": 1, \"map\": [\".\"],\n\"units\": [{\"start\": [1, 0]}]}",
            ":2: “start” must be [x, y]");
        row("a.polku", "{\"polku\": 1, \"map\": [\".\"], \"algorithms\": [\n\"nope\"]}",
            ":2: there is no algorithm “nope”");
        row("a.polku", "{\"polku\": 1, \"map\": [\".\"],\n\"move\": 4}", ":2: “move” is not a key here");
        row("a.polku", "{\"polku\": 1, \"map\": [\".\"], \"units\": [\n{\"goal\": [0, 0]},\n{\"goal\": [0]}]}",
            ":3: “goal” must be");
        row("a.txt", "WWTT\nS..G\n", ":1: column 1: “W” is not a cell");
        row("a.xyz", "...", ": Polku opens files that end in .polku");
    }

    void badInputNamesFileLineAndCause() {
        QFETCH(const QString, name);
        QFETCH(const QByteArray, content);
        QFETCH(const QString, message);
        const QString error = errorOf([&] { openFile(write(name, content)); });
        QVERIFY2(error.contains(message), qPrintable(error));
    }

    void anOversizedFileIsRefusedUnread() {
        const QString path = write("huge.map", "");
        QVERIFY(QFile::resize(path, qint64{300} << 20));
        QVERIFY(errorOf([&] { openFile(path); }).contains("limit of 256 MB"));
    }

    void aSceneKeepsEverything() {
        Random random(1);
        for (int round = 0; round < 100; ++round) {
            const Algorithm& algorithm = catalogue()[round % catalogue().size()];
            Project project{
                .scene = randomScene(random, algorithm),
                .setups = {randomSetup(random, algorithm), defaultSetup()},
                .view = {.theme = "dark", .step = round, .region = {0.1, -2, 3, 4.5}, .hidden = {{}, {"open"}}},
                .title = "\"Ä\" <b>\n\\",
                .caption = "%1 & more"};
            project.scene.seed = 4'000'000'000;
            project.scene.units.append(Unit{.start = project.scene.goal(), .size = UnitSize::Large, .group = round});
            project.scene.edits = {{1, {{0, 0, project.scene.grid.width() - 1}, Terrain::Wall}},
                                   {9, {{}, terrainOfCost(99)}}};
            addRandomGoalMovesAndThreats(random, project.scene);
            project.scene.units.last().moveGoal(3, {0, 0});
            project.pins = {{"Pin 1", project.scene, {defaultSetup()}},
                            {"Pin 2", randomScene(random, algorithm), {randomSetup(random, algorithm)}}};
            project.pins.first().scene.seed = 1;
            saveFile(m_folder.filePath("kept.polku"), project);
            QVERIFY(openFile(m_folder.filePath("kept.polku")).project == project);
        }
    }

    void aSceneOfVersionOneOpens() {
        const Project project =
            openFile(write("one.polku",
                           "{"
                           "\"polku\": 1, \"title\": \"T\", \"caption\": \"C\", \"moves\": \"8-cut\", \"seed\": 7,"
                           "\"units\": [{\"goal\": [2, 1], \"start\": [0, 0]}],"
                           "\"algorithms\": [\"astar:heuristic=euclidean:weight=1.5\"],"
                           "\"view\": {\"hidden\": [[\"numbers\"]], \"region\": [0, 0, 2, 1], \"step\": 3, \"theme\": "
                           "\"sets\"},"
                           "\"map\": [\".#(120)\", \"3..\"]}"))
                .project;
        Scene scene = sketch("S#./3.G", Moves::EightCut);
        scene.grid.set({2, 0}, terrainOfCost(120));
        scene.seed = 7;
        const Project expected{.scene = scene,
                               .setups = {Setup::parse("astar:weight=1.5:heuristic=euclidean")},
                               .view = {.theme = "sets", .step = 3, .region = {0, 0, 2, 1}, .hidden = {{"numbers"}}},
                               .title = "T",
                               .caption = "C"};
        QVERIFY(project == expected);
    }

    void aSceneOfVersionTwoOpens() {
        const Scene scene =
            openFile(write("two.polku",
                           "{\"polku\": 2, \"map\": [\"....\"],"
                           "\"units\": [{\"start\": [0, 0]}, {\"goal\": [3, 0], \"size\": 3, \"group\": 5}],"
                           "\"edits\": [{\"tick\": 8, \"at\": [1, 0], \"cells\": \"##(20)\"}, {\"tick\": 2, \"at\": "
                           "[0, 0], \"cells\": \"3\"}, {\"tick\": 4, \"unit\": 2, \"goal\": [1, 0]}],"
                           "\"threats\": [{\"from\": [2, 0], \"to\": [1, 0], \"risk\": 6}]}"))
                .project.scene;
        QVERIFY(scene.units ==
                (QList<Unit>{{.start = {0, 0}},
                             {.goal = {3, 0}, .size = UnitSize::Large, .group = 5, .goalMoves = {{4, {1, 0}}}}}));
        QVERIFY(scene.threats == (QList<Threat>{{{{1, 0}, {2, 0}}, 6}}));
        QVERIFY(scene.edits == (Schedule{{2, {{0, 0, 0}, terrainOfCost(3)}},
                                         {8, {{0, 1, 2}, Terrain::Wall}},
                                         {8, {{0, 3, 3}, terrainOfCost(20)}}}));
    }

    void aSceneOfVersionThreeOpens() {
        const Project project =
            openFile(write("three.polku", "{\"polku\": 3, \"map\": [\"..\"], \"figure\": {\"width\": \"85mm\"},"
                                          "\"notes\": [{\"at\": [1, 0], \"text\": \"N\"}],"
                                          "\"lesson\": [{\"caption\": \"C\", \"algorithms\": [\"bfs\"]}]}"))
                .project;
        QCOMPARE(project.figure.value("width"), "85mm");
        QVERIFY(project.scene.notes == (QList<Note>{{{1, 0}, "N"}}));
        QVERIFY(project.lesson == (Lesson{{"C", project.scene, {Setup::parse("bfs")}}}));
    }

    void simplerFormatsSayWhatTheyLeaveOut() {
        Project project{.scene = sketch("S3#/..G")};
        QCOMPARE(lossesOf("a.txt", project), QStringList());
        saveFile(m_folder.filePath("b.txt"), project);
        QCOMPARE(readText(m_folder.filePath("b.txt")), "S3#\n..G\n");
        saveFile(m_folder.filePath("b.map"), project);
        QCOMPARE(readText(m_folder.filePath("b.map")), "type octile\nheight 2\nwidth 3\nmap\n..@\n...\n");
        QCOMPARE(lossesOf("a.map", project), (QStringList{"the costs", "the start and the goal"}));

        project.scene.grid.set({0, 0}, terrainOfCost(10));
        project.scene.moves = Moves::Four;
        QCOMPARE(lossesOf("a.txt", project).size(), 3);
        QCOMPARE(lossesOf("a.polku", project), QStringList());
    }

    void aFailedSaveLeavesTheOldFile() {
        const QString path = write("old.txt", "S.G");
        const auto failing = [](QIODevice& file) {
            file.write("half");
            throw std::length_error("interrupted");
        };
        QVERIFY_THROWS_EXCEPTION(std::length_error, writeAtomically(path, failing));
        QCOMPARE(readText(path), "S.G");
        QVERIFY(errorOf([&] { write("no/such/folder.txt", ""); }).contains("cannot be written"));
    }

    void aScenarioFindsAndScalesItsMap() {
        write("my level.map", "height 1\nwidth 2\nmap\n.@\n");
        for (const QByteArray line : {"0\tmaps/x/my level.map\t4\t2\t0\t0\t1\t1\t1.41",
                                      "0 C:\\maps\\My Level.map 4 2 0 0 1 1 0", "0;my level.map;4;2;0;0;1;1;1,41;;"}) {
            const OpenedFile file = openFile(write("level.scen", "Version 1.0\r\n" + line + "\r\n\r\n"));
            QVERIFY2(file.project.scene == sketch("S.##/.G##"), line);
        }
        OpenedFile other = openFile(write("other.txt", "...\n"));
        QVERIFY(errorOf([&] {
                    openScenario(m_folder.filePath("level.scen"), other);
                }).contains("level.scen:2: this query is for"));
    }
};

QTEST_GUILESS_MAIN(TestFormats)
#include "test_formats.moc"
