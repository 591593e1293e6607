#include "app/cli/experiment_options.h"

#include "app/cli/inputs.h"
#include "app/findings.h"
#include "core/error.h"
#include "core/formats/experiment_file.h"
#include "core/text.h"

namespace polku {

namespace {

Experiment experimentOfMaps(const QCommandLineParser& parser, QStringList& sources) {
    const Sweep::Kind swept = parser.isSet("sweep") ? Sweep::parse(parser.value("sweep")).kind() : Sweep::Kind::None;
    const bool drawsAll = parser.isSet("random") || swept == Sweep::Kind::Size || swept == Sweep::Kind::Density;
    const bool drawsQueries = drawsAll || parser.isSet("units") || swept == Sweep::Kind::Units;
    for (const QString option : {"from", "to", "query", "agents"}) {
        if (drawsAll && parser.isSet(option)) {
            throw Error(Tr::tr("--%1 cannot be used with random queries, which sweeps of size and density have too")
                            .arg(option));
        }
    }
    const bool hasFiles = !parser.isSet("generate") || !parser.positionalArguments().isEmpty();
    Experiment experiment;
    for (const QString& path : hasFiles ? inputFiles(parser) : QStringList()) {
        const Input input = readInput(path, parser);
        const Scene& scene = input.project.scene;
        // A query on a wall is a row of its own, but ends that were never given are a slip.
        if (!drawsQueries && (scene.start() == kNowhere || scene.goal() == kNowhere)) {
            requireEnds(input);
        }
        experiment.maps.append({.name = path, .scene = scene, .queries = input.queries, .path = path});
        experiment.setups += input.project.setups;
        sources += input.sources;
    }
    for (const QString& kind : listOption(parser, "generate")) {
        Recipe recipe = Recipe::parse(kind);
        recipe.size = parser.isSet("size") ? parseMapSize(parser.value("size")) : recipe.size;
        recipe.seed = seedOption(parser, 0);
        experiment.maps.append(ExperimentMap::of(recipe));
    }
    return experiment;
}

Experiment storedExperiment(const QCommandLineParser& parser, QStringList& sources) {
    const QStringList files = parser.positionalArguments();
    for (const QString option : {"generate", "size", "from", "to", "scen", "query", "agents"}) {
        if (parser.isSet(option) || files.size() + int{parser.isSet("built-in")} > 1) {
            throw Error(Tr::tr("an experiment has its own maps and queries, so give it alone"));
        }
    }
    Experiment experiment =
        files.isEmpty() ? findingById(parser.value("built-in")).load() : readExperiment(files.first());
    sources += files;
    std::ranges::transform(experiment.maps, std::back_inserter(sources), &ExperimentMap::path);
    return experiment;
}

} // namespace

QList<QCommandLineOption> experimentOptions() {
    return {{"built-in", Tr::tr("Runs one of the experiments listed below, in place of FILE."), "NAME"},
            {"generate", Tr::tr("Adds generated maps, of the kinds that polku generate has."), "KIND[,KIND...]"},
            {"size", Tr::tr("Of the generated maps; 64x40 by default."), "WxH"},
            {"random", Tr::tr("Draws N queries on each map, by the seed, in place of its own."), "N"},
            {"units", Tr::tr("Gives each query N units. Those that it lacks are placed at random."), "N"},
            {"own-goals", Tr::tr("Gives each of those a goal of its own.")},
            {"sweep", Tr::tr("Varies size, density, units or a parameter, as in size=32,64,128."), "NAME=V,V..."},
            {"measure", Tr::tr("What is charted and ranked, such as expanded; time by default."), "ID"},
            {"columns", Tr::tr("The measures of the table."), "ID[,ID...]"},
            {"by-map", Tr::tr("Keeps the maps apart in the table and the chart.")},
            {"form", Tr::tr("Of the chart: bars, boxes, scatter or lines."), "FORM"},
            {"log", Tr::tr("Gives the chart a log axis.")}};
}

Experiment readExperimentInput(const QCommandLineParser& parser, QStringList& sources) {
    const bool isStored =
        parser.isSet("built-in") || std::ranges::any_of(parser.positionalArguments(), isExperimentFile);
    Experiment experiment = isStored ? storedExperiment(parser, sources) : experimentOfMaps(parser, sources);
    const auto take = [&](const QString& option, int most, int& value) {
        value = parser.isSet(option) ? static_cast<int>(wholeNumber(option, parser.value(option), 1, most)) : value;
    };
    take("random", Experiment::kMostQueries, experiment.randomQueries);
    take("units", kMostUnits, experiment.units);
    QList<Setup> setups;
    std::ranges::copy_if(parser.isSet("algorithms") ? algorithmsOption(parser) : experiment.setups,
                         std::back_inserter(setups), [&](const Setup& setup) { return !setups.contains(setup); });
    experiment.setups = setups;
    if (const auto program = std::ranges::find_if(setups, &Setup::awaitsConsent); program != setups.end()) {
        throw Error(Tr::tr("the experiment names %1, a program that only you can start; name the algorithms with -a")
                        .arg(program->text()));
    }
    experiment.sharesGoal = experiment.sharesGoal && !parser.isSet("own-goals");
    experiment.seed = seedOption(parser, experiment.seed);
    experiment.moves = parser.isSet("moves") ? parseMoves(parser.value("moves")) : experiment.moves;
    experiment.sweep = parser.isSet("sweep") ? Sweep::parse(parser.value("sweep")) : experiment.sweep;

    ResultsView& view = experiment.view;
    view.measure = parser.isSet("measure") ? parser.value("measure") : view.measure;
    view.columns = parser.isSet("columns") ? listOption(parser, "columns") : view.columns;
    view.form = parser.isSet("form") ? parseChartForm(parser.value("form")) : view.form;
    view.isLog = view.isLog || parser.isSet("log");
    view.isByMap = view.isByMap || parser.isSet("by-map");
    requireSound(experiment);
    return experiment;
}

} // namespace polku
