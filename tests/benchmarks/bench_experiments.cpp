#include "core/reporting/results_report.h"
#include "tests/benchmarks/benchmarks.h"
#include "tests/benchmarks/timing.h"
#include "widgets/charts/chart_painter.h"

namespace polku::bench {

namespace {

void benchJobs(const std::vector<Map>& maps) {
    printHeading("An experiment of five algorithms on 200 random queries", {"Map", "One job", "Two jobs", "Ratio"});
    for (const Map& map : maps) {
        Experiment experiment{.maps = {{.name = map.name, .scene = {.grid = map.grid}}}, .randomQueries = 200};
        for (const char* id : {"astar", "dijkstra", "greedy", "jps", "hpastar"}) {
            experiment.setups.append(Setup::parse(id));
        }
        const std::vector<double> times =
            medianSeconds({[&] { runExperiment(experiment, 1); }, [&] { runExperiment(experiment, 2); }});
        printRow({map.name, millisecondsText(times[0]), millisecondsText(times[1]), ratioText(times[0] / times[1])});
    }
}

void benchCharts() {
    printHeading("From an experiment's rows to its table and a painted chart",
                 {"Chart", "10,000 rows", "100,000 rows", "Ratio"});
    const auto resultsOf = [](int rows) {
        return runExperiment({.setups = {Setup::parse("astar"), Setup::parse("bfs")},
                              .maps = {{.name = {}, .scene = {.grid = cityGrid(64)}}},
                              .randomQueries = rows / 2},
                             2);
    };
    const std::array results{resultsOf(10'000), resultsOf(100'000)};
    for (const ResultsView::Form form : {ResultsView::Form::Boxes, ResultsView::Form::Scatter}) {
        const auto showing = [form](const Results& some) {
            return [form, &some] {
                const ResultsReport report(some, {.form = form});
                std::ignore = report.table();
                std::ignore = drawingOf(report.chart(), {}, themes().first()).image();
            };
        };
        const std::vector<double> times = medianSeconds({showing(results[0]), showing(results[1])});
        printRow({idOf(form), millisecondsText(times[0]), millisecondsText(times[1]), ratioText(times[1] / times[0])});
    }
}

} // namespace

void benchExperiments(const std::vector<Map>& maps) {
    benchJobs(maps);
    benchCharts();
}

} // namespace polku::bench
