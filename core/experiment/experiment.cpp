#include "core/experiment/experiment.h"

#include "core/error.h"
#include "core/experiment/measure.h"
#include "core/experiment/queries.h"
#include "core/text.h"

namespace polku {

namespace {

constexpr std::array kChartFormIds{"bars", "boxes", "scatter", "lines"};

/// What the sweep sets, at one of its values.
struct Setting {
    Sweep::Kind kind = Sweep::Kind::None;
    int number = 0;
};

Cell sizeAtWidth(Cell size, int width) {
    return {width, std::clamp(qRound(1.0 * size.y * width / size.x), 1, kLongestSide)};
}

Grid withScatteredWalls(const Grid& grid, int percent, quint32 seed) {
    Random random(seed);
    return Grid::of(grid.size(), [&](Cell cell) { return random.chance(percent) ? Terrain::Wall : grid.at(cell); });
}

Scene sceneAtSetting(const ExperimentMap& map, Setting setting, quint32 seed) {
    std::optional<Recipe> recipe = map.recipe;
    if (recipe && setting.kind == Sweep::Kind::Size) {
        recipe->size = sizeAtWidth(recipe->size, setting.number);
        return recipe->scene();
    }
    if (recipe && setting.kind == Sweep::Kind::Density && recipe->trySet("density", setting.number)) {
        return recipe->scene();
    }
    Scene scene = recipe ? recipe->scene() : map.scene;
    if (setting.kind == Sweep::Kind::Size) {
        const Cell size = sizeAtWidth(scene.grid.size(), setting.number);
        return {.grid = scene.grid.scaled(size.x, size.y), .moves = scene.moves, .palette = scene.palette};
    }
    if (setting.kind == Sweep::Kind::Density) {
        scene.grid = withScatteredWalls(scene.grid, setting.number, seed);
        scene.guards.clear();
    }
    return scene;
}

/// A map's own ends mean nothing once it has been scaled or walled.
int randomQueriesOf(const Experiment& experiment) {
    constexpr int kUsual = 20;
    const Sweep::Kind kind = experiment.sweep.kind();
    const bool changesMaps = kind == Sweep::Kind::Size || kind == Sweep::Kind::Density;
    return experiment.randomQueries == 0 && changesMaps ? kUsual : experiment.randomQueries;
}

QList<QList<Unit>> queriesOf(const Experiment& experiment, const ExperimentMap& map, const Scene& scene, int units) {
    QList<QList<Unit>> queries;
    if (const int count = randomQueriesOf(experiment); count > 0) {
        const Places places(scene.grid);
        for (int query = 0; query < count; ++query) {
            Random random((std::uint64_t{experiment.seed} << 32U) + static_cast<std::uint64_t>(query));
            queries.append(places.withRandomUnits({}, std::max(units, 1), experiment.sharesGoal, random));
        }
    } else if (units > 0) {
        Random random(experiment.seed);
        QList<Unit> own = (map.queries.isEmpty() ? scene.units : map.queries).mid(0, units);
        own.removeIf([](const Unit& unit) { return unit.start == kNowhere || unit.goal == kNowhere; });
        queries.append(Places(scene.grid).withRandomUnits(own, units, experiment.sharesGoal, random));
    } else if (map.queries.isEmpty()) {
        queries.append(scene.units);
    } else {
        std::ranges::transform(map.queries, std::back_inserter(queries), [](const Unit& unit) { return QList{unit}; });
    }
    return queries;
}

QList<Setup> setupsAt(const Experiment& experiment, const QString& value) {
    QList<Setup> setups = experiment.setups;
    for (Setup& setup : setups) {
        if (const ParameterSpec* spec = setup.algorithm().findParameter(experiment.sweep.name.toStdString())) {
            setup.set(*spec, spec->parse(value));
        }
    }
    return setups;
}

void requireRoom(const Experiment& experiment) {
    constexpr double kMostRuns = 2e6;
    constexpr double kMostUnitsInAll = 2e7;
    constexpr double kMostCells = 1 << 30;
    const Sweep& sweep = experiment.sweep;
    double runs = 0;
    double units = 0;
    double cells = 0;
    for (const QString& value : sweep.values.isEmpty() ? QStringList{{}} : sweep.values) {
        for (const ExperimentMap& map : experiment.maps) {
            const Cell own = map.recipe ? map.recipe->size : map.scene.grid.size();
            const Cell size = sweep.kind() == Sweep::Kind::Size ? sizeAtWidth(own, value.toInt()) : own;
            const qsizetype random = randomQueriesOf(experiment);
            const qsizetype queries = std::max({random, map.queries.size(), qsizetype{1}});
            runs += static_cast<double>(queries * experiment.setups.size());
            units += 1.0 * randomQueriesOf(experiment) *
                     (sweep.kind() == Sweep::Kind::Units ? value.toInt() : experiment.units);
            cells += 1.0 * size.x * size.y;
        }
    }
    if (runs > kMostRuns || units > kMostUnitsInAll || cells > kMostCells) {
        throw Error(Tr::tr("the experiment is too large: the limits are 2 million runs, 20 million units and a "
                           "billion cells in all"));
    }
}

} // namespace

ExperimentMap ExperimentMap::of(const Recipe& recipe) {
    return {.name = QStringLiteral("%1 %2x%3 #%4")
                        .arg(recipe.text(), QString::number(recipe.size.x), QString::number(recipe.size.y),
                             QString::number(recipe.seed)),
            .recipe = recipe};
}

QString idOf(ResultsView::Form form) {
    return kChartFormIds.at(static_cast<std::size_t>(form));
}

ResultsView::Form parseChartForm(const QString& id) {
    const QStringList ids(kChartFormIds.begin(), kChartFormIds.end());
    const qsizetype index = ids.indexOf(id.trimmed().toLower());
    if (index < 0) {
        throw Error(Tr::tr("“%1” is not a form of chart; they are %2").arg(id, ids.join(", ")));
    }
    return static_cast<ResultsView::Form>(index);
}

Scene Trial::sceneOf(qsizetype query) const {
    Scene asked = scene;
    asked.units = queries[query];
    return asked;
}

void requireSound(const Experiment& experiment) {
    if (experiment.setups.isEmpty() || experiment.maps.isEmpty()) {
        throw Error(Tr::tr("an experiment needs at least one algorithm and one map"));
    }
    for (const ExperimentMap& map : experiment.maps) {
        for (const Setup& setup : experiment.setups) {
            if (const auto refusal = refusalOf(setup.algorithm(), experiment.moves.value_or(map.scene.moves))) {
                throw Error(*refusal);
            }
        }
    }
    for (const QString& value : experiment.sweep.values) {
        std::ignore = experiment.sweep.specAmong(experiment.setups).parse(value);
        setupsAt(experiment, value);
    }
    const QList<Measure> measures = measuresOf(experiment.setups);
    for (const QString& id : experiment.view.columns + QStringList{experiment.view.measure}) {
        measureById(measures, id);
    }
    if (experiment.view.form == ResultsView::Form::Lines && experiment.sweep.values.isEmpty()) {
        throw Error(Tr::tr("a chart of lines needs a sweep"));
    }
    requireRoom(experiment);
}

QList<Trial> trialsOf(const Experiment& experiment, const std::stop_token& stop) {
    requireSound(experiment);
    const Sweep& sweep = experiment.sweep;
    QList<Trial> trials;
    for (qsizetype index = 0; index < std::max<qsizetype>(sweep.values.size(), 1); ++index) {
        const Setting setting{sweep.kind(), qRound(sweep.values.value(index).toDouble())};
        for (const ExperimentMap& map : experiment.maps) {
            if (stop.stop_requested()) {
                return trials;
            }
            Scene scene = sceneAtSetting(map, setting, experiment.seed);
            scene.moves = experiment.moves.value_or(scene.moves);
            const int units = setting.kind == Sweep::Kind::Units ? setting.number : experiment.units;
            try {
                trials.append({map.name, scene, queriesOf(experiment, map, scene, units),
                               setupsAt(experiment, sweep.values.value(index)), index,
                               &map - experiment.maps.constData()});
            } catch (const Error& error) {
                throw Error(map.name + ": " + error.message());
            }
        }
    }
    return trials;
}

} // namespace polku
