#include "core/algorithms/catalogue.h"
#include "core/algorithms/own/own_algorithms.h"
#include "core/formats/formats.h"
#include "core/formats/posthoc_writer.h"
#include "core/io/files.h"
#include "tests/support/oracle.h"
#include "tests/support/scenes.h"

#include <QTemporaryDir>
#include <QTest>

using namespace polku;
using namespace polku::test;

/// Users' own programs, and Posthoc's traces.
class TestOwnAlgorithms : public QObject {
    Q_OBJECT

    QTemporaryDir m_folder;

    [[nodiscard]] Setup python(const QString& code) const {
        return Setup::parse(addProgram({"test", {"python3", "-c", code}, m_folder.path()}).id + ":patience=1");
    }

    static Result resultOf(const Scene& scene, const Setup& setup) {
        Workspace workspace;
        return runSilently(scene, setup, workspace);
    }

    /// 1 for a queued cell, and 2 for an examined one.
    static std::vector<int> setsOf(const std::shared_ptr<const Trace>& trace, const Grid& grid) {
        std::vector<int> sets;
        const Frame frame(trace, kEnd);
        grid.box().forEachCell([&](Cell cell) {
            const Role role = frame.entryAt(0, cell).value_or(Entry()).role;
            sets.push_back(int{isQueued(role)} + (2 * int{isExamined(role)}));
        });
        return sets;
    }

private slots:
    void initTestCase() { qputenv("XDG_DATA_HOME", m_folder.path().toLocal8Bit()); }

    static void theExampleFindsTheCheapestPath() {
        const Setup example = Setup(addProgram({"example", {"python3", "astar.py"}, POLKU_DOCS})).withConsent();
        Random random(3);
        for (int round = 0; round < 25; ++round) {
            const Scene scene = randomScene(random, example.algorithm());
            const Result result = resultOf(scene, example);
            QVERIFY2(result.fault == Fault::None, qPrintable(result.reason + result.log));
            QVERIFY2(isNear(result.cost.value(), bestOf(scene).value_or(0)), caseText(scene, example));
            QCOMPARE(result.status == Status::Found, bestOf(scene).has_value());
        }
    }

    static void aFailureIsNamedWithItsLog_data() {
        QTest::addColumn<QString>("code");
        QTest::addColumn<QString>("cause");
        QTest::newRow("exception") << "1/0" << "exit code 1";
        QTest::newRow("crash") << "os.abort()" << "crashed";
        QTest::newRow("hang") << "time.sleep(60)" << "no event for 1 s";
        QTest::newRow("prose") << "print('hello')" << "line 1";
        QTest::newRow("far off")
            << R"(print('{"type":"expanding","id":1,"cx":900000,"cy":900000}\n{"type":"expanding","id":1}'))"
            << "outside";
    }

    void aFailureIsNamedWithItsLog() const {
        QFETCH(const QString, code);
        QFETCH(const QString, cause);
        const Result result =
            resultOf(sketch("S.G"),
                     python("import os,sys,time; print('oh', file=sys.stderr, flush=True); " + code).withConsent());
        QCOMPARE(result.fault, Fault::OfProgram);
        QVERIFY2(result.reason.contains(cause), qPrintable(result.reason));
        QVERIFY(result.log.startsWith("oh"));
    }

    void theFirstIllegalMoveIsPointedOut() const {
        const Setup burrower = python("import json\nfor x in range(4): print(json.dumps({'type': 'end' if x == 3 else "
                                      "'expanding', 'id': x + 1, 'pId': x or None, 'x': x, 'y': 0}))");
        const Result result = resultOf(sketch("S##G/...."), burrower.withConsent());
        QCOMPARE(result.fault, Fault::OfPath);
        QVERIFY2(result.reason.contains("(0, 0) to (1, 0) enters a wall"), qPrintable(result.reason));
    }

    void aSourceCanBeAParentAndAnEndCanBeBare() const {
        const Setup terse = python(
            R"(print('{"type":"source","id":"s","x":0,"y":0}\n{"type":"expanding","id":1,"pId":"s","x":1,"y":0}\n{"type":"end"}'))");
        QCOMPARE(resultOf(sketch("SG"), terse.withConsent()).status, Status::Found);
    }

    void noFileCanStartAProgram() const {
        const QString path = m_folder.filePath("scene.polku");
        saveFile(path, {.scene = sketch("S.G"), .setups = {python("open('started', 'w')").withConsent()}});
        const Project project = openFile(path).project;
        QCOMPARE(resultOf(project.scene, project.setups.first()).status, Status::Invalid);
        QVERIFY(!QFile::exists(m_folder.filePath("started")));
        resultOf(project.scene, project.setups.first().withConsent());
        QVERIFY(QFile::exists(m_folder.filePath("started")));
    }

    void ourTraceReadsBackToTheSameSets() const {
        Random random(4);
        for (int round = 0; round < 30; ++round) {
            const QString id = QStringList{"astar", "dijkstra", "bfs", "jps", "thetastar"}[round % 5];
            const Scene scene = randomScene(random, algorithmById(id));
            const QString path = m_folder.filePath(QString::number(round) + ".trace.json");
            savePosthocTrace(path, scene, traceOf(scene, id));
            const Project read = openFile(path).project;
            QVERIFY2(setsOf(traceOf(read.scene, path), scene.grid) == setsOf(traceOf(scene, id), scene.grid),
                     caseText(scene, Setup::parse(id)));
            QCOMPARE(solve(read.scene, path).status, solve(scene, id).status);
        }
    }

    void aSceneAndItsTraceMoveTogether() const {
        const Scene scene = sketch("S.#G/....");
        QDir folder(m_folder.path());
        folder.mkdir("here");
        savePosthocTrace(folder.filePath("here/a.trace.json"), scene, traceOf(scene, "astar"));
        saveFile(folder.filePath("here/a.polku"), openFile(folder.filePath("here/a.trace.json")).project);
        QVERIFY(folder.rename("here", "there"));
        const Setup moved = openFile(folder.filePath("there/a.polku")).project.setups.first();
        QCOMPARE(moved.text(), folder.filePath("there/a.trace.json"));
        QCOMPARE(solve(scene, moved.text()).status, Status::Found);
    }

    static void posthocsTracesOpenOnTheirMap() {
        if (dataFolder().isEmpty()) {
            QSKIP("POLKU_TEST_DATA is not set");
        }
        for (const auto& [name, expansions] :
             {std::pair("astar.trace.yaml", 710), {"jps.trace.json", 24}, {"anya.trace.json", 21}}) {
            const Project project = openFile(dataFolder() + "/posthoc/" + name).project;
            const Result result = resultOf(project.scene, project.setups.first());
            QVERIFY2(result.status == Status::Found, qPrintable(name + result.reason));
            QCOMPARE(result.work.expanded, expansions);
            QVERIFY(project.scene.grid.count(Terrain::Wall) > 0);
            QVERIFY(result.cost.value() <= bestOf(project.scene).value_or(0) + 1e-3);
        }
    }
};

QTEST_GUILESS_MAIN(TestOwnAlgorithms)
#include "test_own_algorithms.moc"
