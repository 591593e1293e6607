#include "app/cli/inputs.h"

#include "app/cli/import_options.h"
#include "core/error.h"
#include "core/formats/formats.h"
#include "core/io/files.h"
#include "core/text.h"

#include <QRegularExpression>

namespace polku {
namespace {

Cell cellOption(const QCommandLineParser& parser, const QString& option, Cell otherwise) {
    if (!parser.isSet(option)) {
        return otherwise;
    }
    static const QRegularExpression form(R"(^\s*\(?\s*(\d{1,9})\s*,\s*(\d{1,9})\s*\)?\s*$)");
    const QRegularExpressionMatch match = form.match(parser.value(option));
    if (!match.hasMatch()) {
        throw Error(
            Tr::tr("--%1 takes a column and a row from 0, such as 3,12; not “%2”").arg(option, parser.value(option)));
    }
    return {match.captured(1).toInt(), match.captured(2).toInt()};
}

QList<Setup> setupsOf(const QCommandLineParser& parser, const QString& path, const Project& project) {
    QList<Setup> setups = algorithmsOption(parser);
    setups = setups.isEmpty() ? project.setups : setups;
    if (setups.isEmpty()) {
        throw Error(Tr::tr("%1: name an algorithm, as in -a astar; polku list shows them all").arg(path));
    }
    for (const Setup& setup : std::as_const(setups)) {
        if (const std::optional<QString> refusal = refusalOf(setup.algorithm(), project.scene.moves)) {
            throw Error(*refusal);
        }
        if (setup.awaitsConsent()) {
            throw Error(
                Tr::tr("%1: it names a program of yours, which only you can start; add -a %2").arg(path, setup.text()));
        }
    }
    return setups;
}

/// Narrows a scenario's queries down to those that the options ask for.
void selectQueries(const QCommandLineParser& parser, Input& input) {
    const bool hasScenario = !input.queries.isEmpty();
    for (const QString option : {"query", "agents"}) {
        if (parser.isSet(option) && !hasScenario) {
            throw Error(Tr::tr("--%1 needs a scenario; give one with --scen").arg(option));
        }
    }
    if (parser.isSet("query") && parser.isSet("agents")) {
        throw Error(Tr::tr("--query and --agents cannot be used together"));
    }
    QList<Unit>& queries = input.queries;
    QList<Unit>& units = input.project.scene.units;
    if (parser.isSet("query")) {
        units = {queries[wholeNumber("query", parser.value("query"), 1, queries.size()) - 1]};
    } else if (parser.isSet("agents")) {
        units = queries.first(
            wholeNumber("agents", parser.value("agents"), 1, std::min<qint64>(queries.size(), kMostUnits)));
    }
    const Cell firstGoal = units.first().goal;
    const Cell goal = cellOption(parser, "to", firstGoal);
    units.first().start = cellOption(parser, "from", units.first().start);
    for (Unit& unit : units) {
        unit.goal = unit.goal == firstGoal ? goal : unit.goal;
    }
    if (!hasScenario || std::ranges::any_of(std::array{"query", "agents", "from", "to"},
                                            [&](const char* option) { return parser.isSet(option); })) {
        queries.clear();
    }
}

} // namespace

QList<QCommandLineOption> inputOptions() {
    return QList<QCommandLineOption>{
               {{"a", "algorithms"},
                Tr::tr("With parameters as in astar:weight=1.5. Default: the scene's own."),
                "ID[,ID...]"},
               {"from", Tr::tr("The start: its column and row, from 0 at the top left."), "X,Y"},
               {"to", Tr::tr("The goal, also of the units that share the first one's."), "X,Y"},
               {"moves", Tr::tr("4, 8, 8-cut or 8-squeeze. Default: the scene's own, or 8."), "RULE"},
               {"seed", Tr::tr("The seed for algorithms that use chance."), "N"},
               {"scen", Tr::tr("Takes starts and goals from a Moving AI scenario."), "FILE"},
               {"query", Tr::tr("Takes only the scenario's Nth query, from 1."), "N"},
               {"agents", Tr::tr("Makes units of the scenario's first N queries."), "N"}} +
           importOptions();
}

qint64 wholeNumber(const QString& option, const QString& text, qint64 least, qint64 most) {
    bool isNumber = false;
    const qint64 number = text.toLongLong(&isNumber);
    if (!isNumber || number < least || number > most) {
        throw Error(Tr::tr("--%1 takes a whole number from %2 to %3, not “%4”")
                        .arg(option, QString::number(least), QString::number(most), text));
    }
    return number;
}

QStringList listOption(const QCommandLineParser& parser, const QString& option) {
    return parser.values(option).join(',').split(',', Qt::SkipEmptyParts);
}

quint32 seedOption(const QCommandLineParser& parser, quint32 otherwise) {
    return parser.isSet("seed")
               ? static_cast<quint32>(wholeNumber("seed", parser.value("seed"), 0, std::numeric_limits<quint32>::max()))
               : otherwise;
}

QList<Setup> algorithmsOption(const QCommandLineParser& parser) {
    QList<Setup> setups;
    for (const QString& text : listOption(parser, "algorithms")) {
        if (!setups.isEmpty() && text.front().isDigit()) {
            throw Error(Tr::tr("a comma separates algorithms; write decimals with a point, as in weight=1.5"));
        }
        if (text.section(':', 0, 0).contains('=')) {
            throw Error(
                Tr::tr("a comma separates algorithms; parameters take colons, as in astar:weight=2:ties=last-in"));
        }
        setups.append(Setup::parse(text).withConsent());
    }
    return setups;
}

QStringList inputFiles(const QCommandLineParser& parser) {
    // A space in an option's value makes the rest of it look like a file, so those come first.
    if (parser.value("algorithms").endsWith(',')) {
        throw Error(Tr::tr("write the algorithms with no space after the commas, as in -a astar,bfs"));
    }
    cellOption(parser, "from", kNowhere);
    cellOption(parser, "to", kNowhere);
    if (parser.positionalArguments().isEmpty()) {
        throw Error(Tr::tr("name a map, scene or scenario after the command; --help shows how"));
    }
    return parser.positionalArguments();
}

Input readInput(const QString& path, const QCommandLineParser& parser) {
    OpenedFile file = importFile(path, parser);
    if (parser.isSet("scen")) {
        openScenario(parser.value("scen"), file);
    }
    Input input{.path = path,
                .project = file.project,
                .queries = file.queries,
                .sources = file.sourcesWith(path) << parser.value("scen")};
    Scene& scene = input.project.scene;
    if (parser.isSet("moves")) {
        scene.moves = parseMoves(parser.value("moves"));
    }
    scene.seed = seedOption(parser, scene.seed);
    input.project.setups = setupsOf(parser, path, input.project);
    if (const std::optional<Unit>& ends = input.project.setups.first().algorithm().recordedEnds) {
        scene.units = {*ends};
    }
    selectQueries(parser, input);
    return input;
}

Input readSingleInput(const QCommandLineParser& parser) {
    const QStringList files = inputFiles(parser);
    if (files.size() > 1) {
        throw Error(Tr::tr("give one map or scene, not %1").arg(files.join(", ")));
    }
    Input input = readInput(files.first(), parser);
    requireEnds(input);
    return input;
}

void requireSound(const Setup& setup, const Result& result) {
    if (result.fault == Fault::OfProgram) {
        throw Error((setup.algorithm().name + ": " + result.reason + '\n' + result.log).trimmed());
    }
}

void requireEnds(const Input& input) {
    const Scene& scene = input.project.scene;
    std::optional<QString> fault = faultOfEnds(scene);
    for (const Setup& setup : input.project.setups) {
        fault = fault ? fault : setup.algorithm().faultIn(scene);
    }
    if (fault) {
        const bool isMissing = scene.start() == kNowhere || scene.goal() == kNowhere;
        throw Error(
            (isMissing ? Tr::tr("%1: %2; use --from X,Y and --to X,Y, or --scen FILE") : QStringLiteral("%1: %2"))
                .arg(input.path, *fault));
    }
}

} // namespace polku
