#include "app/cli/command.h"
#include "app/cli/inputs.h"
#include "app/cli/output.h"
#include "core/experiment/verdict.h"
#include "core/formats/files.h"
#include "core/formats/reports.h"
#include "core/text.h"
#include "widgets/charts/bar_chart.h"

#include <QThread>

namespace polku {
namespace {

std::vector<Trial> trialsOf(const QCommandLineParser& parser) {
    std::vector<Trial> trials;
    for (const QString& path : inputFiles(parser)) {
        const Input input = readInput(path, parser);
        const Scene& scene = input.project.scene;
        // A query on a wall is a row of its own, but ends that were never given are a slip.
        if (scene.start() == kNowhere || scene.goal() == kNowhere) {
            requireEnds(input);
        }
        trials.push_back({.name = path, .scene = scene, .queries = input.queries, .setups = input.project.setups});
    }
    return trials;
}

QString tableOfOneQuery(const std::vector<BatchRow>& rows) {
    const QStringList titles = titlesOf(rows.front().trial->setups);
    const bool allWalk = std::ranges::all_of(rows, [](const BatchRow& row) { return row.setup->algorithm().walks(); });
    const bool isOfCrowds = std::ranges::any_of(rows, &Result::isOfCrowd, &BatchRow::result);
    const QList<CounterSpec> counters =
        isOfCrowds || allWalk ? mainCountersOf(rows.front().trial->setups) : QList<CounterSpec>();
    QList<QStringList> table{{Tr::tr("Algorithm"), Tr::tr("Verdict"), Tr::tr("Cost"), Tr::tr("Expanded")}};
    std::ranges::transform(counters, std::back_inserter(table.last()), &CounterSpec::label);
    const bool prepares =
        std::ranges::any_of(rows, [](const BatchRow& row) { return row.setup->algorithm().prepare != nullptr; });
    if (prepares) {
        table.last().append(Tr::tr("Prep time"));
    }
    table.last().append(Tr::tr("Time"));
    for (const BatchRow& row : rows) {
        const Result& result = row.result;
        table.append({titles[table.size() - 1],
                      withCaveats(judgementOf(result, row.optimum), row.setup->algorithm(), row.trial->scene),
                      result.status == Status::Found ? QLocale().toString(result.cost.value(), 'f', 2) : QString(),
                      countText(result.work.expanded)});
        for (const CounterSpec& counter : counters) {
            table.last().append(row.setup->textOfCounter(counter, result.work));
        }
        if (prepares) {
            table.last().append(durationText(result.preparing));
        }
        table.last().append(durationText(result.searching));
    }
    return tableText(table, 2);
}

QString tableOfSums(const std::vector<Summary>& summaries, const QStringList& titles) {
    QList<QStringList> table{{Tr::tr("Algorithm"), Tr::tr("Queries"), Tr::tr("Found"), Tr::tr("Optimal"),
                              Tr::tr("Extra cost"), Tr::tr("Expanded"), Tr::tr("Time")}};
    for (const Summary& summary : summaries) {
        const double extra = summary.optimalCost > 0 ? (summary.cost / summary.optimalCost) - 1 : 0;
        table.append({titles[table.size() - 1], countText(summary.runs), countText(summary.found),
                      countText(summary.optimal), Tr::tr("%1%").arg(decimalText(100 * extra)),
                      countText(summary.expanded), durationText(summary.searching)});
    }
    return tableText(table, 1);
}

void saveChart(const QString& path, const std::vector<Summary>& summaries, const QStringList& titles) {
    const Theme& theme = themes().first();
    Bars bars{.title = Tr::tr("Nodes expanded")};
    for (const Summary& summary : summaries) {
        const qsizetype index = bars.bars.size();
        bars.bars.append({.name = titles[index], .colour = theme.colourOfRun(index), .value = summary.expanded});
    }
    saveDrawing(path, drawingOf(bars, theme, {}));
}

void compare(const QCommandLineParser& parser) {
    constexpr int kMostJobs = 256;
    const QString csv = parser.value("csv");
    const qint64 jobs =
        parser.isSet("jobs") ? wholeNumber("jobs", parser.value("jobs"), 1, kMostJobs) : QThread::idealThreadCount();
    if (parser.isSet("chart")) {
        requireDrawingFormat(parser.value("chart"));
    }
    const std::vector<Trial> trials = trialsOf(parser);
    const std::vector<BatchRow> rows = runBatch(trials, static_cast<int>(jobs), [](std::size_t done, std::size_t all) {
        printProgress(Tr::tr("Query %1 of %2").arg(done).arg(all));
    });
    printProgress({});

    const std::vector<Summary> summaries = summarise(rows);
    const QStringList titles = titlesOf(setupsOf(rows));
    if (csv == "-") {
        print(csvOf(rows));
    } else if (trials.size() == 1 && trials.front().queries.size() == 1) {
        print(tableOfOneQuery(rows));
    } else {
        print(tableOfSums(summaries, titles));
        const auto invalid = std::ranges::count_if(rows, [](const BatchRow& row) {
            return row.result.status == Status::Invalid && row.setup == &row.trial->setups.first();
        });
        if (invalid > 0) {
            printNote(Tr::tr("left out: %n query(s) with an end on a wall or outside the map", nullptr, int(invalid)));
        }
    }
    if (parser.isSet("csv") && csv != "-") {
        writeAtomically(csv, csvOf(rows));
    }
    if (parser.isSet("chart")) {
        saveChart(parser.value("chart"), summaries, titles);
    }
}

} // namespace

Command compareCommand() {
    return {.name = "compare",
            .summary = Tr::tr("Runs algorithms on maps and queries, and prints a table."),
            .arguments = "FILE... -a ID,ID... [--csv OUT] [--chart OUT.svg]",
            .options = inputOptions() +
                       QList<QCommandLineOption>{
                           {"csv", Tr::tr("Writes a row for each query and algorithm; - prints them."), "OUT"},
                           {"chart", Tr::tr("Draws the nodes expanded, as .svg, .pdf or .png."), "OUT"},
                           {"jobs", Tr::tr("How many queries to run at once. Default: one a core."), "N"}},
            .run = compare};
}

} // namespace polku
