#include "core/formats/reports.h"

#include "core/algorithms/catalogue.h"
#include "core/experiment/measure.h"
#include "core/formats/table_text.h"

#include <QJsonDocument>
#include <QLocale>

#include <charconv>
#include <cmath>

namespace polku {
namespace {

QJsonObject jsonOfParameter(const ParameterSpec& spec) {
    QJsonObject object{{"id", spec.id()}, {"label", spec.label}, {"help", spec.help}};
    if (spec.kind == ParameterSpec::Kind::Choice || spec.kind == ParameterSpec::Kind::Switch) {
        object["default"] = spec.textOf(spec.initial);
        object["values"] = QJsonArray::fromStringList(spec.range().split(", "));
    } else {
        object["default"] = spec.initial;
        object["minimum"] = spec.minimum;
        object["maximum"] = spec.maximum;
    }
    return object;
}

template <class T, class Convert>
QJsonArray arrayOf(const T& items, const Convert& convert) {
    QJsonArray array;
    for (const auto& item : items) {
        array.append(convert(item));
    }
    return array;
}

double microseconds(Duration duration) {
    return std::round(duration.count() * 100) / 100;
}

QJsonObject jsonOfRun(const Setup& setup, const Result& result, const std::optional<PathCost>& optimum, Step steps) {
    QJsonObject object{{"algorithm", setup.text()},
                       {"status", idOf(result.status)},
                       {"cost", result.status == Status::Found ? result.cost.value() : QJsonValue()},
                       {"optimal_cost", optimum ? optimum->value() : QJsonValue()},
                       {"path", arrayOf(result.corners.empty() ? centresOf(result.path) : result.corners,
                                        [](Point point) { return QJsonArray{point.x, point.y}; })},
                       {"expanded", qint64{result.work.expanded}},
                       {"generated", qint64{result.work.generated}},
                       {"most_stored", qint64{result.work.stored()}},
                       {"steps", qint64{steps}},
                       {"prepare_us", microseconds(result.preparing)},
                       {"time_us", microseconds(result.searching)}};
    if (!result.reason.isEmpty()) {
        object["reason"] = result.reason;
    }
    for (std::size_t index = 0; index < result.work.own.size(); ++index) {
        const CounterSpec& counter = setup.algorithm().ownCounters[index];
        const std::optional<double> value = counter.valueOf(result.work.own[index]);
        object[counter.id] = value ? *value : QJsonValue();
    }
    for (const Plot& plot : result.plots) {
        if (!object.contains(plot.id)) {
            object[plot.id] = arrayOf(plot.dots, [](const Plot::Dot& dot) { return QJsonArray{dot.x, dot.y}; });
        }
    }
    return object;
}

QByteArray jsonOfAgent(const Arrival& arrival, std::size_t unit, const Trace& trace) {
    QByteArray json = "{\"status\":\"" + idOf(arrival.status).toLatin1() + "\",\"path\":[";
    const auto append = [&](char before, double number) {
        std::array<char, 32> digits{};
        json.append(before).append(
            QByteArrayView(digits.data(), std::to_chars(digits.begin(), digits.end(), number).ptr));
    };
    for (Tick tick = 0; tick <= (arrival.status == Status::Found ? arrival.tick : trace.lastTick()); ++tick) {
        const Point place = trace.posesAt(tick)[unit].place();
        append('[', place.x);
        append(',', place.y);
        json += "],";
    }
    return json.chopped(1) + "]}";
}

} // namespace

QJsonObject jsonOfAlgorithm(const Algorithm& algorithm) {
    return {{"id", algorithm.id},
            {"name", algorithm.name},
            {"family", idOf(algorithm.family)},
            {"summary", algorithm.summary},
            {"origin", algorithm.origin},
            {"interpretation", algorithm.interpretation},
            {"uses", arrayOf(algorithm.uses, [](Use use) { return idOf(use); })},
            {"complete", algorithm.guarantees.complete},
            {"optimal", algorithm.guarantees.optimal},
            {"respects_costs", algorithm.guarantees.respectsCosts},
            {"moves", QJsonArray::fromStringList(idsOf(algorithm.moves))},
            {"parameters", arrayOf(algorithm.parameters, jsonOfParameter)}};
}

void writeJsonOfRun(const Setup& setup, const Result& result, const std::optional<PathCost>& optimum,
                    const Trace& trace, const std::function<void(const QByteArray&)>& write) {
    const QJsonObject run = jsonOfRun(setup, result, optimum, trace.lastStep() + trace.unrecordedSteps());
    write(QJsonDocument(run).toJson(QJsonDocument::Compact).chopped(1));
    const std::size_t agents = setup.algorithm().movesAllUnits() ? result.arrivals.size() : 0;
    for (std::size_t unit = 0; unit < agents; ++unit) {
        write((unit == 0 ? ",\"agents\":[" : ",") + jsonOfAgent(result.arrivals[unit], unit, trace));
    }
    write(agents == 0 ? "}\n" : "]}\n");
}

QByteArray csvOf(const Results& results) {
    const Sweep& sweep = results.experiment.sweep;
    QStringList header{"map",          "query",    "algorithm", "status",     "cost",
                       "optimal_cost", "expanded", "generated", "prepare_us", "time_us",
                       "start_x",      "start_y",  "goal_x",    "goal_y",     "reason"};
    QList<Measure> others = measuresOf(results.experiment.setups);
    others.removeIf(
        [&](const Measure& measure) { return header.contains(measure.id) || measure.id == measure_id::kSuccess; });
    std::ranges::transform(others, std::back_inserter(header), &Measure::id);
    QString csv = header.join(',') + (sweep.values.isEmpty() ? QString() : ",swept_" + sweep.name) + '\n';
    const auto costField = [](const std::optional<PathCost>& cost) {
        return cost ? QString::number(cost->value(), 'f', 8) : QString();
    };
    for (const BatchRow& row : results.rows) {
        const Trial& trial = results.trials[row.trial];
        const Result& result = row.run.result;
        const Unit& ends = trial.queries[row.query].first();
        QStringList own;
        for (const Measure& measure : std::as_const(others)) {
            const std::optional<double> value = measure.valueOf(row.run);
            own.append(value ? QString::number(*value, 'g', 12) : QString());
        }
        const QStringList fields{csvField(trial.name),
                                 QString::number(row.query + 1),
                                 csvField(row.run.setup.text()),
                                 idOf(result.status),
                                 costField(result.status == Status::Found ? std::optional(result.cost) : std::nullopt),
                                 costField(row.run.optimum),
                                 QString::number(result.work.expanded),
                                 QString::number(result.work.generated),
                                 QString::number(result.preparing.count(), 'f', 2),
                                 QString::number(result.searching.count(), 'f', 2),
                                 QString::number(ends.start.x),
                                 QString::number(ends.start.y),
                                 QString::number(ends.goal.x),
                                 QString::number(ends.goal.y),
                                 csvField(result.reason)};
        csv += (fields + own + sweep.values.mid(trial.value, 1)).join(',') + '\n';
    }
    return csv.toUtf8();
}

} // namespace polku
