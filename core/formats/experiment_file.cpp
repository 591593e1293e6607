#include "core/formats/experiment_file.h"

#include "core/formats/formats.h"
#include "core/formats/polku_file.h"
#include "core/io/files.h"
#include "core/io/json_reader.h"
#include "core/text.h"

#include <QDir>
#include <QJsonDocument>

namespace polku {

namespace {

constexpr int kExperimentVersion = 1;
constexpr qint64 kLargestSeed = std::numeric_limits<quint32>::max();

class ExperimentReader : public JsonReader {
public:
    explicit ExperimentReader(const Source& source) : JsonReader(source), m_path(source.name) {}

    Experiment readRoot(const QJsonObject& root) {
        const qint64 version = whole(root, "experiment", 0, INT_MAX, 0);
        if (version == 0 || version > kExperimentVersion) {
            throw Error(version == 0
                            ? Tr::tr("this is not a Polku experiment: it has no “experiment” version")
                            : Tr::tr("the experiment has format version %1, and needs a newer Polku").arg(version));
        }
        requireOnly(root, {"experiment", "title", "algorithms", "maps", "random-queries", "units", "own-goals", "seed",
                           "moves", "sweep", "measure", "chart", "log", "by-map", "columns"});
        Experiment experiment{.title = text(root, "title")};
        for (const QJsonValue element : member(root, "algorithms", QJsonValue::Array).toArray()) {
            experiment.setups.append(setupInFile(m_path, textOf(element)));
        }
        forEachObject(member(root, "maps", QJsonValue::Array).toArray(), "maps",
                      {"file", "generate", "width", "height", "seed", "name", "scene", "queries"},
                      [&](const QJsonObject& map) { experiment.maps.append(readMap(map)); });
        experiment.randomQueries = static_cast<int>(whole(root, "random-queries", 0, Experiment::kMostQueries, 0));
        experiment.units = static_cast<int>(whole(root, "units", 0, kMostUnits, 0));
        experiment.sharesGoal = !member(root, "own-goals", QJsonValue::Bool).toBool();
        experiment.seed = static_cast<quint32>(whole(root, "seed", 0, kLargestSeed, 0));
        if (root.contains("moves")) {
            pointAtKey("moves");
            experiment.moves = parseMoves(root["moves"].toVariant().toString());
        }
        if (const QString sweep = text(root, "sweep"); !sweep.isEmpty()) {
            experiment.sweep = Sweep::parse(sweep);
        }
        experiment.view = readView(root);
        pointAtKey("experiment");
        requireSound(experiment);
        return experiment;
    }

private:
    ExperimentMap readMap(const QJsonObject& object) {
        if (int{object.contains("file")} + int{object.contains("generate")} + int{object.contains("scene")} != 1) {
            throw Error(Tr::tr("a map has one of “file”, “generate” and “scene”"));
        }
        if (object.contains("file")) {
            const QString path = pathBeside(m_path, text(object, "file"));
            return experimentMapOf(path, openFile(path));
        }
        if (object.contains("generate")) {
            Recipe recipe = Recipe::parse(text(object, "generate"));
            recipe.size.x = static_cast<int>(whole(object, "width", 1, kLongestSide, recipe.size.x));
            recipe.size.y = static_cast<int>(whole(object, "height", 1, kLongestSide, recipe.size.x));
            recipe.seed = static_cast<quint32>(whole(object, "seed", 0, kLargestSeed, 0));
            ExperimentMap map = ExperimentMap::of(recipe);
            map.name = member(object, "name", QJsonValue::String).toString(map.name);
            return map;
        }
        ExperimentMap map{.name = text(object, "name")};
        const QJsonDocument scene(member(object, "scene", QJsonValue::Object).toObject());
        map.scene = readPolkuFile({"scene", QString::fromUtf8(scene.toJson())}).scene;
        for (const QJsonValue element : member(object, "queries", QJsonValue::Array).toArray()) {
            const QStringList numbers = textOf(element).split(' ');
            if (numbers.size() != 4) {
                throw Error(Tr::tr("a query is the x and y of its start and of its goal, as in \"0 0 12 7\""));
            }
            map.queries.append(
                Unit{{numbers[0].toInt(), numbers[1].toInt()}, {numbers[2].toInt(), numbers[3].toInt()}});
        }
        return map;
    }

    ResultsView readView(const QJsonObject& root) {
        ResultsView view;
        view.measure = member(root, "measure", QJsonValue::String).toString(view.measure);
        if (const QString form = text(root, "chart"); !form.isEmpty()) {
            view.form = parseChartForm(form);
        }
        view.isLog = member(root, "log", QJsonValue::Bool).toBool();
        view.isByMap = member(root, "by-map", QJsonValue::Bool).toBool();
        view.columns = member(root, "columns", QJsonValue::Array).toVariant().toStringList();
        return view;
    }

    QString m_path;
};

bool isStillIn(const ExperimentMap& map) {
    try {
        const bool isUsersFile = !map.path.isEmpty() && !map.path.startsWith(':');
        const ExperimentMap again = isUsersFile ? experimentMapOf(map.path, openFile(map.path)) : ExperimentMap();
        return isUsersFile && again.scene == map.scene && again.queries == map.queries;
    } catch (const Error&) {
        return false;
    }
}

QJsonObject jsonOfMap(const ExperimentMap& map, const QDir& folder) {
    if (map.recipe) {
        return {{"name", map.name},
                {"generate", map.recipe->text()},
                {"width", map.recipe->size.x},
                {"height", map.recipe->size.y},
                {"seed", qint64{map.recipe->seed}}};
    }
    if (isStillIn(map)) {
        return {{"file", folder.relativeFilePath(QFileInfo(map.path).absoluteFilePath())}};
    }
    QJsonArray queries;
    for (const Unit& query : map.queries) {
        queries.append(QString::asprintf("%d %d %d %d", query.start.x, query.start.y, query.goal.x, query.goal.y));
    }
    Scene scene = map.scene;
    if (!scene.grid.contains(scene.start()) || !scene.grid.contains(scene.goal())) {
        scene.units = {Unit()};
    }
    return {{"name", map.name},
            {"scene", QJsonDocument::fromJson(writePolkuFile({.scene = scene})).object()},
            {"queries", queries}};
}

} // namespace

bool isExperimentFile(const QString& path) {
    return path.endsWith(".experiment", Qt::CaseInsensitive);
}

Experiment readExperiment(const QString& path) {
    const Source source{path, readText(path)};
    ExperimentReader reader(source);
    return reader.read([&](const QJsonObject& root) { return reader.readRoot(root); });
}

void saveExperiment(const QString& path, const Experiment& experiment) {
    if (!isExperimentFile(path)) {
        throw Error(Tr::tr("%1: an experiment's name must end in .experiment").arg(path));
    }
    QJsonArray maps;
    for (const ExperimentMap& map : experiment.maps) {
        maps.append(jsonOfMap(map, QFileInfo(path).absoluteDir()));
    }
    const ResultsView& view = experiment.view;
    const auto ifSo = [](bool isSo, const QJsonValue& value) { return isSo ? value : QJsonValue::Undefined; };
    const QJsonObject root{{"experiment", kExperimentVersion},
                           {"title", ifSo(!experiment.title.isEmpty(), experiment.title)},
                           {"algorithms", jsonOfSetupsInFile(path, experiment.setups)},
                           {"maps", maps},
                           {"random-queries", experiment.randomQueries},
                           {"units", ifSo(experiment.units > 0, experiment.units)},
                           {"own-goals", ifSo(!experiment.sharesGoal, true)},
                           {"seed", qint64{experiment.seed}},
                           {"moves", experiment.moves ? idOf(*experiment.moves) : QJsonValue(QJsonValue::Undefined)},
                           {"sweep", ifSo(!experiment.sweep.values.isEmpty(), experiment.sweep.text())},
                           {"measure", view.measure},
                           {"chart", view.form ? idOf(*view.form) : QJsonValue(QJsonValue::Undefined)},
                           {"log", view.isLog},
                           {"by-map", ifSo(view.isByMap, true)},
                           {"columns", ifSo(!view.columns.isEmpty(), QJsonArray::fromStringList(view.columns))}};
    writeAtomically(path, QJsonDocument(root).toJson());
}

ExperimentMap experimentMapOf(const QString& path, const OpenedFile& file) {
    return {
        .name = QFileInfo(path).completeBaseName(), .scene = file.project.scene, .queries = file.queries, .path = path};
}

} // namespace polku
