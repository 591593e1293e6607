#include "app/cli/command.h"
#include "app/cli/inputs.h"
#include "app/cli/output.h"
#include "core/error.h"
#include "core/experiment/measure.h"
#include "core/experiment/verdict.h"
#include "core/formats/posthoc_writer.h"
#include "core/formats/reports.h"
#include "core/io/files.h"
#include "core/text.h"

namespace polku {
namespace {

/// The units' paths are in the trace alone. Without any, only its length is needed.
void printJson(const Scene& scene, const Setup& setup, const Result& result, const std::optional<PathCost>& optimum,
               Workspace& workspace) {
    const auto trace =
        record(scene, setup, workspace, {}, {.sharedBytes = setup.algorithm().movesAllUnits() ? kRecordingBytes : 0})
            .trace;
    if (setup.algorithm().movesAllUnits() && trace->unrecordedSteps() > 0) {
        throw Error(Tr::tr("the units' paths need more than 2 GB; leave out --json, or take fewer units"));
    }
    writeJsonOfRun(setup, result, optimum, *trace, [](const QByteArray& bytes) { print(bytes); });
}

QString cornersText(const Polyline& corners) {
    constexpr std::size_t kMostShown = 12;
    QStringList texts;
    for (std::size_t index = 0; index < corners.size(); ++index) {
        if (index + 1 < kMostShown || index + 1 == corners.size()) {
            texts.append(pointText(corners[index]));
        } else if (index + 1 == kMostShown) {
            texts.append(QStringLiteral("…"));
        }
    }
    return texts.join(' ');
}

void printReport(const Run& run, const Scene& scene) {
    const Result& result = run.result;
    QList<QStringList> rows;
    if (result.status == Status::Found && !result.isOfCrowd()) {
        rows.append({Tr::tr("Cost"), decimalText(result.cost.value(), 4)});
        if (!result.path.empty()) {
            rows.append({Tr::tr("Moves"), countText(std::ssize(result.path) - 1)});
        }
        rows.append({Tr::tr("Corners"), cornersText(result.line())});
    }
    const QStringList inVerdict{measure_id::kSuccess, measure_id::kCost, measure_id::kExtraCost};
    for (const Measure& measure : measuresOf(QList{run.setup})) {
        if (const std::optional<double> value = measure.valueOf(run); value && !inVerdict.contains(measure.id)) {
            rows.append({measure.label, measure.textOf(value)});
        }
    }
    print(QStringLiteral("%1: %2\n\n%3").arg(titlesOf({run.setup}).first(), verdictOf(run, scene), tableText(rows, 2)));
}

void run(const QCommandLineParser& parser) {
    const Input input = readSingleInput(parser);
    const Project& project = input.project;
    if (project.setups.size() > 1 && parser.isSet("algorithms")) {
        throw Error(Tr::tr("run takes one algorithm; polku compare takes several"));
    }
    if (project.setups.size() > 1) {
        printNote(Tr::tr("running the scene's first algorithm; polku compare runs them all"));
    }
    const Setup& setup = project.setups.first();
    Workspace workspace;
    const Result result = measure(project.scene, setup, workspace, std::chrono::milliseconds(5));
    requireSound(setup, result);
    if (const QString path = parser.value("trace"); parser.isSet("trace")) {
        requireWritable(path, input.sources);
        const Recording recording = record(project.scene, setup, workspace);
        requireSound(setup, recording.result);
        savePosthocTrace(path, project.scene, recording.trace);
    }
    const std::optional<PathCost> optimum = yardstickOf(result, project.scene, workspace);
    if (const QString caveat = caveatsOf(setup.algorithm(), project.scene).join(", ");
        !caveat.isEmpty() && parser.isSet("json")) {
        printNote(QStringLiteral("%1: %2").arg(setup.algorithm().id, caveat));
    }
    if (parser.isSet("json")) {
        printJson(project.scene, setup, result, optimum, workspace);
    } else {
        printReport({setup, result, optimum, true}, project.scene);
    }
}

} // namespace

Command runCommand() {
    return {.name = "run",
            .summary = Tr::tr("Runs one algorithm and prints its result."),
            .arguments = "FILE -a ID [--json]",
            .options =
                inputOptions() << QCommandLineOption("json", Tr::tr("Prints the result as JSON, with the whole path."))
                               << QCommandLineOption("trace", Tr::tr("Writes the search as a Posthoc trace."),
                                                     "OUT.trace.json"),
            .run = run};
}

} // namespace polku
