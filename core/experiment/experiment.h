#pragma once

#include "core/experiment/sweep.h"
#include "core/generators/generator.h"

namespace polku {

struct ExperimentMap {
    QString name;
    /// Unused if there is a recipe.
    Scene scene{};
    /// Those of a scenario. Without any, the scene's own units are its one query.
    QList<Unit> queries{};
    std::optional<Recipe> recipe{};
    /// The file that it came from, if any.
    QString path{};

    static ExperimentMap of(const Recipe& recipe);
};

/// How an experiment's results are looked at.
struct ResultsView {
    enum class Form : std::uint8_t { Bars, Boxes, Scatter, Lines };

    /// The id of the one that is charted, and that says which algorithm is best.
    QString measure = "time_us";
    /// Without one, whichever suits the results.
    std::optional<Form> form{};
    bool isLog = false;
    /// Without a sweep, each map can take the place of a value.
    bool isByMap = false;
    /// The ids of the table's measures. Without any, the main ones.
    QStringList columns{};
};

QString idOf(ResultsView::Form form);
/// Throws an Error that lists the ids.
ResultsView::Form parseChartForm(const QString& id);

/// Algorithms × maps × queries, and perhaps × the values of a sweep. It decides everything but the times.
struct Experiment {
    static constexpr int kMostQueries = 100'000;

    QString title{};
    QList<Setup> setups{};
    QList<ExperimentMap> maps{};
    /// On each map, in place of its own queries.
    int randomQueries = 0;
    /// Of each query. 0 for as many as it has.
    int units = 0;
    /// Of units that are placed at random.
    bool sharesGoal = true;
    /// Of the random queries and walls.
    quint32 seed = 0;
    /// In place of the maps' own.
    std::optional<Moves> moves{};
    Sweep sweep{};
    ResultsView view{};
};

/// One map at one value of the sweep.
struct Trial {
    QString name;
    Scene scene;
    /// The units of each.
    QList<QList<Unit>> queries;
    /// The experiment's, with the swept parameter set.
    QList<Setup> setups;
    /// An index into the sweep's values.
    qsizetype value = 0;
    /// An index into the experiment's maps.
    qsizetype map = 0;

    [[nodiscard]] Scene sceneOf(qsizetype query) const;
};

/// Throws an Error that says what is missing or wrong. It is quick.
void requireSound(const Experiment& experiment);
/// By value, and then by map. Throws an Error. Once it has been stopped, some are missing.
QList<Trial> trialsOf(const Experiment& experiment, const std::stop_token& stop = {});

} // namespace polku
