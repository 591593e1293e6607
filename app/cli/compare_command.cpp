#include "app/cli/command.h"
#include "app/cli/experiment_options.h"
#include "app/cli/figure_options.h"
#include "app/cli/inputs.h"
#include "app/cli/output.h"
#include "app/findings.h"
#include "core/error.h"
#include "core/experiment/verdict.h"
#include "core/formats/experiment_file.h"
#include "core/formats/reports.h"
#include "core/formats/table_text.h"
#include "core/io/files.h"
#include "core/reporting/results_report.h"
#include "core/reporting/runs_report.h"
#include "core/text.h"
#include "widgets/charts/chart_painter.h"
#include "widgets/render/drawing_files.h"
#include "widgets/render/own_themes.h"
#include "widgets/render/table_drawing.h"

#include <QFileInfo>
#include <QThread>

namespace polku {

namespace {

Results runInTerminal(const Experiment& experiment, int jobs) {
    const Interruption interruption;
    const std::stop_source source;
    return runExperiment(experiment, jobs, source.get_token(), [&](const BatchProgress& progress) {
        printProgress(progress.text());
        if (Interruption::hasCome()) {
            source.request_stop();
        }
    });
}

Table tableOfOneQuery(const Results& results) {
    const Scene scene = results.trials.first().sceneOf(0);
    const QStringList titles = titlesOf(results.experiment.setups);
    QList<Contender> contenders;
    for (const BatchRow& row : results.rows) {
        contenders.append({titles[row.setup], static_cast<int>(row.setup), scene, row.run});
    }
    Table table = tableOfRuns(contenders);
    for (qsizetype row = 0; row < contenders.size(); ++row) {
        const QString excuse = excuseOf(contenders[row].run, scene);
        table.rows[row].fields[1].text += excuse.isEmpty() ? excuse : ": " + excuse;
    }
    return table;
}

bool isFigure(const QString& path) {
    return QStringList{"svg", "pdf", "png"}.contains(QFileInfo(path).suffix().toLower());
}

/// Before the experiment, which may take long.
void checkOutputs(const QCommandLineParser& parser, const QStringList& sources) {
    if (parser.isSet("chart") && !isFigure(parser.value("chart"))) {
        throw Error(Tr::tr("%1: a chart's name must end in .svg, .pdf or .png").arg(parser.value("chart")));
    }
    if (parser.isSet("table") && !isFigure(parser.value("table"))) {
        requireTableFormat(parser.value("table"));
    }
    for (const QString option : {"csv", "chart", "table"}) {
        if (parser.isSet(option) && parser.value(option) != "-") {
            requireWritable(parser.value(option), sources);
        }
    }
}

void compare(const QCommandLineParser& parser) {
    constexpr int kMostJobs = 256;
    const qint64 jobs =
        parser.isSet("jobs") ? wholeNumber("jobs", parser.value("jobs"), 1, kMostJobs) : QThread::idealThreadCount();
    QStringList sources;
    const Experiment experiment = readExperimentInput(parser, sources);
    checkOutputs(parser, sources);
    const FigureOptions look = readFigureOptions(parser, OptionScope::Page);
    const Theme& theme = themeById(look.theme);
    if (parser.isSet("save")) {
        saveExperiment(parser.value("save"), experiment);
    }

    const Results results = runInTerminal(experiment, static_cast<int>(jobs));
    const ResultsReport report(results, experiment.view);
    const bool isOneQuery = results.isWhole() && std::ssize(results.rows) == experiment.setups.size() &&
                            experiment.view.columns.isEmpty() && !parser.isSet("measure");
    const Table table = isOneQuery ? tableOfOneQuery(results) : report.table();
    if (parser.value("csv") == "-") {
        print(csvOf(results));
    } else {
        const QString conclusion = isOneQuery ? QString() : report.conclusion();
        print(tableText(table) + (conclusion.isEmpty() ? conclusion : '\n' + conclusion + '\n'));
        std::ranges::for_each(report.remarks(), printNote);
    }
    if (parser.isSet("csv") && parser.value("csv") != "-") {
        writeAtomically(parser.value("csv"), csvOf(results));
    }
    if (isFigure(parser.value("table"))) {
        saveDrawing(parser.value("table"), drawingOf(table, look, theme));
    } else if (parser.isSet("table")) {
        saveTable(parser.value("table"), table);
    }
    if (parser.isSet("chart")) {
        saveDrawing(parser.value("chart"), drawingOf(report.chart(), look, theme));
    }
    if (!results.isWhole()) {
        throw Error(Tr::tr("cancelled; the output has the runs that had finished"));
    }
}

QString builtInsText() {
    QList<QStringList> rows;
    for (const Finding& finding : findings()) {
        rows.append({"  " + finding.id, finding.title});
    }
    return Tr::tr("The built-in experiments, which test the theses' claims:\n%1").arg(tableText(rows, 2).chopped(1));
}

} // namespace

Command compareCommand() {
    return {.name = "compare",
            .summary = Tr::tr("Runs algorithms on maps and queries, or an .experiment file, and prints a table."),
            .arguments = "FILE... -a ID,ID... [--random N] [--sweep NAME=V,V...] [--csv OUT] [--chart OUT.svg]",
            .options = experimentOptions() +
                       QList<QCommandLineOption>{
                           {"csv", Tr::tr("Writes a row for each query and algorithm; - prints them."), "OUT"},
                           {"table", Tr::tr("Writes the table, as .csv, .md, .tex, .svg, .pdf or .png."), "OUT"},
                           {"chart", Tr::tr("Draws the chart, as .svg, .pdf or .png."), "OUT"},
                           {"save", Tr::tr("Writes an .experiment file that runs this again."), "OUT"},
                           {"jobs", Tr::tr("How many runs to make at once. Default: one a core."), "N"}} +
                       figureOptions(OptionScope::Page) + inputOptions(),
            .run = compare,
            .details = builtInsText()};
}

} // namespace polku
