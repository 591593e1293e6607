#include "core/error.h"
#include "tests/benchmarks/benchmarks.h"

#include <QApplication>
#include <QCommandLineParser>
#include <QTextStream>

using namespace polku::bench;

int main(int argc, char** argv) {
    qputenv("QT_QPA_PLATFORM", "offscreen");
    const QApplication application(argc, argv);
    QCommandLineParser parser;
    parser.addHelpOption();
    parser.addPositionalArgument("FOLDER", "Moving AI maps and scenarios, in place of the generated maps.", "[FOLDER]");
    parser.addOption({"only",
                      "One of search, field, tiles, crowd, agent, hierarchy, angle, trace, edit, paint, experiment and "
                      "window; or fleet, "
                      "for a FOLDER of multi-agent scenarios.",
                      "PART"});
    parser.process(application);
    const auto wants = [&](const char* part) { return !parser.isSet("only") || parser.value("only") == part; };

    try {
        const QString folder = parser.positionalArguments().value(0);
        const std::vector<Map> maps = folder.isEmpty() ? generatedMaps() : mapsInFolder(folder);
        if (maps.empty()) {
            throw polku::Error(folder + ": there is no scenario with a path here");
        }
        if (wants("search")) {
            benchSearches(maps);
        }
        if (wants("field")) {
            benchFlowField(maps);
        }
        if (wants("tiles")) {
            benchFlowTiles(maps);
        }
        if (wants("crowd")) {
            benchCrowds(largestOf(maps));
        }
        if (wants("agent")) {
            benchAgents(maps);
        }
        if (wants("hierarchy")) {
            benchHierarchies(maps);
        }
        if (parser.value("only") == "fleet" && !folder.isEmpty()) {
            benchFleets(maps);
        }
        if (wants("angle")) {
            benchAnyAngle(maps);
        }
        if (wants("trace")) {
            benchTraces(maps);
        }
        if (wants("paint")) {
            benchPainting();
        }
        if (wants("edit")) {
            benchEditing();
        }
        if (wants("experiment")) {
            benchExperiments(maps);
        }
        if (wants("window")) {
            benchWindow(largestOf(maps));
        }
    } catch (const polku::Error& error) {
        QTextStream(stderr) << error.message() << '\n';
        return 1;
    }
}
