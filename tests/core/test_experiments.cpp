#include "core/algorithms/catalogue.h"
#include "core/experiment/advice.h"
#include "core/experiment/statistics.h"
#include "core/formats/experiment_file.h"
#include "core/formats/formats.h"
#include "core/formats/reports.h"
#include "core/formats/table_text.h"
#include "core/io/files.h"
#include "core/reporting/results_report.h"
#include "core/reporting/runs_report.h"
#include "core/reporting/scale.h"
#include "core/trace/difference.h"
#include "tests/support/scenes.h"

#include <QTemporaryDir>
#include <QTest>

#include <ranges>

using namespace polku;
using namespace polku::test;

namespace {

Experiment experimentOn(const Scene& scene, const QString& setups, int randomQueries = 0) {
    Experiment experiment{.maps = {{.name = "map", .scene = scene}}, .randomQueries = randomQueries};
    std::ranges::transform(setups.split(','), std::back_inserter(experiment.setups), Setup::parse);
    return experiment;
}

Scene cavesOf(int side) {
    Recipe recipe = Recipe::parse("caves");
    recipe.size = {side, side};
    return recipe.scene();
}

bool isSameButForTime(const Results& a, const Results& b) {
    return std::ranges::equal(a.rows, b.rows, [](const BatchRow& x, const BatchRow& y) {
        return x.query == y.query && x.run.setup == y.run.setup && x.run.result.work == y.run.result.work &&
               x.run.result.arrivals == y.run.result.arrivals && x.run.extraPercent() == y.run.extraPercent();
    });
}

QStringList tickLabelsOf(const Scale& scale) {
    QStringList labels;
    std::ranges::transform(scale.ticks(), std::back_inserter(labels), &Scale::Tick::label);
    return labels;
}

QStringList shortlistOf(const Needs& needs, const Scene& scene) {
    QStringList ids;
    for (const Advice& advice : shortlistFor(needs, scene)) {
        ids.append(advice.reasons.isEmpty() ? "no reason" : advice.algorithm->id);
    }
    return ids;
}

} // namespace

class TestExperiments : public QObject {
    Q_OBJECT

    QTemporaryDir m_folder;

private slots:
    static void statisticsMatchThoseWorkedByHand() {
        // Sorted: 1 2 4 7 11 100. The quartiles lie at places 1.25, 2.5 and 3.75; the upper fence is 10 + 11.25.
        const Distribution six = distributionOf({7, 100, 1, 11, 2, 4}).value_or(Distribution());
        QCOMPARE((QList{six.least, six.lowerQuartile, six.median, six.upperQuartile, six.most}),
                 (QList{1.0, 2.5, 5.5, 10.0, 100.0}));
        QCOMPARE((QList{six.lowerWhisker, six.upperWhisker, six.mean}), (QList{1.0, 11.0, 125.0 / 6}));
        const Distribution one = distributionOf({3}).value_or(Distribution());
        QCOMPARE((QList{one.lowerWhisker, one.median, one.upperWhisker}), (QList{3.0, 3.0, 3.0}));
        QVERIFY(!distributionOf({}));
    }

    static void aSummaryHasTheMeansOfItsRows() {
        Experiment experiment = experimentOn(sketch("S.9.G/.....", Moves::Four), "astar,bfs");
        experiment.maps[0].queries = {{{0, 0}, {4, 0}}, {{0, 1}, {4, 1}}, {{0, 0}, {9, 9}}};
        experiment.view.measure = "cost";
        const Results results = runExperiment(experiment, 1);
        const ResultsReport report(results, experiment.view);
        // A* pays 6 and 4. Breadth-first search goes straight, for 12 and 4: 100% and 0% extra.
        QCOMPARE(report.conclusion(), "Cost: best is A*, at 5.00. Behind: Breadth-first search (1.6×).");
        QVERIFY2(csvOf(report.table()).contains("Breadth-first search,2,0,8,1.6,50,"),
                 qPrintable(csvOf(report.table())));
        QVERIFY(report.remarks().first().contains("query 3"));
    }

    static void aCrowdIsJudgedByAllOfItsUnits() {
        // Two like rooms, with a unit in each.
        const Scene scene = sketch("S.#G/..#./..../####/..#./..#./....");
        Scene pair = scene;
        pair.units.append(Unit{{0, 4}, {3, 4}});
        const Setup learner = Setup::parse("bmaastar");
        QCOMPARE(timedRunOf(pair, learner).result.work.stored(), 2 * timedRunOf(scene, learner).result.work.stored());

        Experiment experiment = experimentOn(cavesOf(24), "crowd-flow,crowd-astar", 1);
        experiment.units = 40;
        const Results crowd = runExperiment(experiment, 1);
        QVERIFY(ResultsReport(crowd, {.measure = "expanded"}).conclusion().contains("there soonest with Flow crowd"));

        const Setup setup = Setup::parse("crowd-astar");
        const Table table =
            tableOfRuns({{"two", 0, pair, timedRunOf(pair, setup)}, {"one", 1, scene, timedRunOf(scene, setup)}});
        QVERIFY(std::ranges::none_of(table.rows[1].fields, &Table::Field::isBest));
    }

    static void failuresAreCountedAndCannotWin() {
        Experiment experiment = experimentOn(cavesOf(40), "dijkstra,idastar:budget=20", 30);
        experiment.view.measure = "expanded";
        const Results results = runExperiment(experiment, 2);
        const auto gaveUp = std::ranges::count_if(
            results.rows, [](const BatchRow& row) { return row.run.result.status == Status::GaveUp; });
        const ResultsReport report(results, experiment.view);
        QVERIFY(gaveUp > 0);
        QCOMPARE(report.table().rows[1].fields[2].value, std::optional(static_cast<double>(gaveUp)));
        QVERIFY(report.conclusion().contains("best is Dijkstra"));
        QVERIFY(report.conclusion().contains("Not ranked") && !report.conclusion().contains("Behind"));
        QVERIFY(report.chart().series[1].name.endsWith(QString("%1 failed").arg(gaveUp)));
        QVERIFY(std::ranges::none_of(report.table().rows[1].fields, &Table::Field::isBest));
    }

    static void onlyLikeIsComparedWithLike() {
        Experiment experiment = experimentOn(cavesOf(40), "astar,idastar:budget=200", 30);
        experiment.view.measure = "cost";
        const Results results = runExperiment(experiment, 2);
        const Table table = ResultsReport(results, experiment.view).table();
        QCOMPARE(table.rows[1].fields[3].text, table.rows[0].fields[3].text);
        QVERIFY(table.rows[1].fields[2].value > 0 && !table.rows[1].fields[4].value);

        Scene shutting = sketch("S....G/.###../......");
        shutting.edits = {{2, {{0, 4, 4}, Terrain::Wall}}};
        const Results walked = runExperiment(experimentOn(shutting, "astar,dstar-lite"), 1);
        const QString conclusion = ResultsReport(walked, {.measure = "cost"}).conclusion();
        QVERIFY2(conclusion.contains("best is D* Lite") && conclusion.contains("A* · plans once"),
                 qPrintable(conclusion));
    }

    static void everythingButTimeIsTheSameForAnyNumberOfJobs() {
        Experiment experiment = experimentOn(cavesOf(24), "astar", 4);
        experiment.setups.clear();
        std::ranges::transform(catalogue(), std::back_inserter(experiment.setups),
                               [](const Algorithm& any) { return Setup(any); });
        experiment.sweep = Sweep::parse("units=1,3");
        const Results alone = runExperiment(experiment, 1);
        QCOMPARE(alone.rows.size(), catalogue().size() * 8);
        QVERIFY(isSameButForTime(alone, runExperiment(experiment, 4)));
    }

    static void aCancelKeepsTheFinishedRows() {
        const Experiment experiment = experimentOn(cavesOf(400), "dijkstra", Experiment::kMostQueries);
        const std::stop_source source;
        const Results results = runExperiment(experiment, 2, source.get_token(), [&](const BatchProgress& progress) {
            if (progress.done > 2) {
                source.request_stop();
            }
        });
        QVERIFY(!results.isWhole() && !results.rows.empty());
        QVERIFY(std::ranges::all_of(results.rows, [](const BatchRow& row) { return row.run.extraPercent() == 0; }));
    }

    static void sweepsChangeOneThing() {
        Experiment experiment =
            experimentOn(sketch("S........./........../........../........../.........G"), "astar,bfs");
        const auto sweeping = [&](const QString& text) {
            experiment.sweep = Sweep::parse(text);
            return trialsOf(experiment);
        };
        QCOMPARE(sweeping("size=20,40").last().scene.grid.size(), (Cell{40, 20}));
        const QList<Trial> walled = sweeping("density=0,30");
        QVERIFY(walled[0].scene.grid.count(Terrain::Wall) == 0 && walled[1].scene.grid.count(Terrain::Wall) > 5);
        const QList<Trial> weighted = sweeping("Weight = 1; 2.5");
        QCOMPARE(weighted[1].setups[0].text() + ',' + weighted[1].setups[1].text(), "astar:weight=2.5,bfs");
        const QList<Trial> crowds = sweeping("units=3,48");
        QCOMPARE(crowds[1].queries[0].first(3), crowds[0].queries[0]);
        QVERIFY(!Setup::parse("bmaastar").algorithm().faultIn(crowds[1].sceneOf(0)));
        QVERIFY(errorOf([&] { sweeping("weight=11"); }).contains("from 0 to 10"));
    }

    static void randomQueriesAllHaveAPath() {
        const Results results = runExperiment(experimentOn(sketch("S.#../..#.G/###.."), "bfs", 60), 1);
        QVERIFY(std::ranges::all_of(results.rows, [](const BatchRow& row) { return row.run.result.cost.value() > 0; }));
    }

    static void scalesGiveEveryValueAPlace() {
        const Scale log({.title = "Work", .unit = "nodes", .isLog = true}, std::array{0.0, 3.0, 1000.0}, 8);
        QCOMPARE(tickLabelsOf(log), (QStringList{"0", "1", "10", "100", QLocale().toString(1000)}));
        QCOMPARE((QList{log.shareOf(0), log.shareOf(1), log.shareOf(100)}), (QList{0.0, 0.25, 0.75}));
        QCOMPARE(log.title(), "Work (nodes)");
        QVERIFY(!Scale({.isLog = true}, std::array{-2.0, 5.0}, 5).isLog());
        QVERIFY(!Scale({.isLog = true}, std::array{0.0}, 5).isLog());
        const Scale time({"Time", Quantity::Time}, std::array{4200.0}, 6);
        QCOMPARE(tickLabelsOf(time).join(' ') + time.title(), "0 1 2 3 4Time (ms)");

        Random random(5);
        for (int round = 0; round < 2000; ++round) {
            std::vector<double> values(static_cast<std::size_t>(random.below(4)));
            std::ranges::generate(values, [&] { return random.between(-1, 6) * std::pow(10, random.between(-3, 9)); });
            const Scale scale({.isLog = random.chance(50), .startsAtZero = random.chance(50)}, values,
                              random.between(2, 8));
            std::ranges::transform(scale.ticks(), std::back_inserter(values), &Scale::Tick::value);
            QVERIFY(std::ranges::all_of(values,
                                        [&](double value) { return std::abs(scale.shareOf(value) - 0.5) < 0.5001; }));
            QVERIFY(scale.ticks().size() <= 9 && tickLabelsOf(scale).removeDuplicates() == 0);
        }
    }

    static void usersTextStaysText() {
        const Table table{.columns = {{"name", "A|B", {}, true}, {"n", "N"}},
                          .rows = {{0, {{"=*a* & \\b_{%}, \"c\""}, {"1 µs", 1.5, true}}}}};
        QCOMPARE(csvOf(table), "name,n\n\"'=*a* & \\b_{%}, \"\"c\"\"\",1.5\n");
        QCOMPARE(markdownOf(table), "| A\\|B | N |\n|---|--:|\n| =\\*a\\* \\& \\\\b\\_{%}, \"c\" | **1 µs** |\n");
        QVERIFY2(
            latexOf(table).contains("={*}a{*} \\& \\textbackslash{}b\\_\\{\\%\\}, \"c\" & \\textbf{1 $\\mu$s} \\\\"),
            qPrintable(latexOf(table)));

        Experiment experiment = experimentOn(sketch("S.G"), "jps");
        experiment.maps[0].name = "=1+1,\"x\"";
        const QByteArrayList lines = csvOf(runExperiment(experiment, 1)).split('\n');
        QVERIFY(
            lines[0].startsWith("map,query,algorithm,status,cost,optimal_cost,expanded,generated,prepare_us,time_us"));
        QVERIFY2(lines[1].startsWith("\"'=1+1,\"\"x\"\"\",1,jps,found,2.00000000,2.00000000,2,2,"), lines[1]);
    }

    void aSavedExperimentGivesTheSameResults() {
        const QString map = m_folder.filePath("map.txt");
        const QString path = m_folder.filePath("a.experiment");
        writeAtomically(map, "S.3.\n.#.G\n");
        Experiment experiment = experimentOn(cavesOf(12), "astar:weight=2,bmaastar");
        experiment.maps[0].queries = {experiment.maps[0].scene.units.first()};
        experiment.maps += {experimentMapOf(map, openFile(map)), ExperimentMap::of(Recipe::parse("maze:loops=9"))};
        experiment.sweep = Sweep::parse("units=1,2");
        experiment.sharesGoal = false;
        experiment.moves = Moves::Four;
        saveExperiment(path, experiment);
        QVERIFY(readText(path).contains("\"file\": \"map.txt\""));
        QVERIFY(isSameButForTime(runExperiment(readExperiment(path), 1), runExperiment(experiment, 1)));

        writeAtomically(path, "{\"experiment\": 1,\n\"algorithms\": [\"astar\"],\n\"mpas\": []}");
        QVERIFY(errorOf([&] { readExperiment(path); }).contains("a.experiment:3"));
    }

    static void verdictsGiveTheirReasons() {
        QVERIFY(verdictFor(sketch("...../S999G/....."), "jps").endsWith(": costs were ignored"));
        QVERIFY(
            verdictFor(sketch("S9G/...", Moves::Four), "astar:weight=10").endsWith(": the heuristic overestimates"));
        QVERIFY(verdictFor(sketch("S9G/...", Moves::Four), "direction").endsWith(": the method promises no optimum"));
        QVERIFY(verdictFor(sketch("S...#./.##.#./.#..#G/.####./......"), "dstar-lite:sensor=1")
                    .endsWith(": it could not see the whole map"));
    }

    static void memoryIsWhatIsHeldAtOnce() {
        const Scene scene = sketch("S..#./.#.#./.#.#G/.....");
        const Work deepening = solve(scene, "idastar:remember=off").work;
        QVERIFY(deepening.stored() < deepening.generated && deepening.stored() >= 7);
        QCOMPARE(solve(scene, "dijkstra").work.stored(), solve(scene, "dijkstra").work.generated);
    }

    static void aDifferenceIsThatOfTheTwoRunsSteps() {
        Random random(11);
        for (int round = 0; round < 40; ++round) {
            const Scene scene = randomScene(random, defaultSetup().algorithm());
            const std::array traces{traceOf(scene, "astar"), traceOf(scene, "dijkstra")};
            const std::array steps{cellsOfSteps(*traces[0]), cellsOfSteps(*traces[1])};
            const Difference difference(traces[0], traces[1]);
            const Step step = random.below(30);
            const Difference::Progress progress{Frame(traces[0], {step}).eventsApplied(),
                                                Frame(traces[1], {step}).eventsApplied()};
            scene.grid.box().forEachCell([&](Cell cell) {
                const auto has = [&](const std::vector<Cell>& cells) {
                    return std::ranges::count(cells | std::views::take(step), cell) > 0;
                };
                QCOMPARE(static_cast<int>(difference.at(traces[0]->layout().nodeAt(cell), progress)),
                         int{has(steps[0])} + (2 * int{has(steps[1])}));
            });
            const Step parting = 1 + (std::ranges::mismatch(steps[0], steps[1]).in1 - steps[0].begin());
            QCOMPARE(difference.firstStep(), steps[0] == steps[1] ? std::nullopt : std::optional(parting));
        }
    }

    static void theShortlistFollowsTheAnswers() {
        const Scene scene = cavesOf(20);
        QCOMPARE(shortlistOf({}, scene).first(), "jps");
        QVERIFY(shortlistOf({}, scene).contains("astar"));
        QCOMPARE(shortlistOf({.sneaks = true}, scene).first(), "stealth");
        QCOMPARE(shortlistOf({.avoidsThreats = true}, scene).first(), "modstar-lite");
        QCOMPARE(shortlistOf({.changesTerrain = true, .movesAtOnce = true, .units = 50}, scene).first(), "bmaastar");
        QCOMPARE(shortlistOf({.saves = Resource::PathLength}, scene).first(), "thetastar");
        QVERIFY(shortlistOf({}, sketch("S9G")).first() != "jps");
        for (int answers = 0; answers < 3 * 32; ++answers) {
            const Needs needs{static_cast<Resource>(answers / 32),
                              (answers & 1) != 0,
                              (answers & 2) != 0,
                              (answers & 4) != 0 ? 5 : 1,
                              true,
                              (answers & 8) != 0,
                              (answers & 16) != 0};
            QVERIFY(!shortlistOf(needs, scene).contains("no reason"));
            QCOMPARE(errorOf([&] { requireSound(experimentFor(needs, {.name = {}, .scene = scene})); }), "");
        }
    }
};

QTEST_GUILESS_MAIN(TestExperiments)
#include "test_experiments.moc"
