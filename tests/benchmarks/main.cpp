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
                      "One of search, field, tiles, crowd, agent, hierarchy, angle, trace, catalogue, edit, paint, "
                      "experiment, figure, wait and window; or fleet, for a FOLDER of multi-agent scenarios.",
                      "PART"});
    parser.addOption({"algorithms", "Those to time in the part catalogue.", "ID[,ID...]"});
    parser.process(application);
    try {
        const QString folder = parser.positionalArguments().value(0);
        const std::vector<Map> maps = folder.isEmpty() ? generatedMaps() : mapsInFolder(folder);
        if (maps.empty()) {
            throw polku::Error(folder + ": there is no scenario with a path here");
        }
        const Map& largest = largestOf(maps);
        const std::vector<std::pair<const char*, std::function<void()>>> parts{
            {"search", [&] { benchSearches(maps); }},
            {"field", [&] { benchFlowField(maps); }},
            {"tiles", [&] { benchFlowTiles(maps); }},
            {"crowd", [&] { benchCrowds(largest); }},
            {"agent", [&] { benchAgents(maps); }},
            {"hierarchy", [&] { benchHierarchies(maps); }},
            {"angle", [&] { benchAnyAngle(maps); }},
            {"trace", [&] { benchTraces(maps); }},
            {"catalogue", [&] { benchCatalogue(parser.value("algorithms").split(',', Qt::SkipEmptyParts)); }},
            {"paint", benchPainting},
            {"edit", benchEditing},
            {"experiment", [&] { benchExperiments(maps); }},
            {"figure", [&] { benchFigures(maps); }},
            {"wait", benchWaiting},
            {"window", [&] { benchWindow(largest); }}};
        for (const auto& [name, bench] : parts) {
            if (!parser.isSet("only") || parser.value("only") == name) {
                bench();
            }
        }
        if (parser.value("only") == "fleet" && !folder.isEmpty()) {
            benchFleets(maps);
        }
    } catch (const polku::Error& error) {
        QTextStream(stderr) << error.message() << '\n';
        return 1;
    }
}
