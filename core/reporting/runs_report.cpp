#include "core/reporting/runs_report.h"

#include "core/experiment/verdict.h"
#include "core/reporting/standings.h"
#include "core/text.h"
#include "core/trace/alignment.h"

namespace polku {

namespace {

Table::Field verdictFieldOf(const Contender& contender) {
    if (!contender.state.isEmpty()) {
        return {contender.state};
    }
    const Run& run = contender.run;
    return {.text = run.result.status == Status::Invalid ? Tr::tr("cannot run") : judgementOf(run, contender.scene),
            .value = run.extraPercent(),
            .note = verdictOf(run, contender.scene)};
}

Chart barsOf(const QList<Contender>& contenders, const Measure& measure) {
    Chart chart{.title = measure.label, .across = {measure.label, measure.quantity, measure.unit}};
    for (const Contender& contender : contenders) {
        const qsizetype tag = chart.series.size();
        chart.series.append({contender.title, contender.colour});
        if (const std::optional<double> value = measure.valueOf(contender.run)) {
            chart.series.last().points = {{*value, 0, tag, contender.run.result.status == Status::GaveUp}};
        }
    }
    return chart;
}

Chart workAgainstCost(const QList<Contender>& contenders, const QString& title) {
    const QList<Measure> measures = measuresOf(contenders);
    const bool isOfCrowds =
        std::ranges::any_of(contenders, [](const Contender& any) { return any.run.result.isOfCrowd(); });
    const Measure cost = measureById(measures, isOfCrowds ? measure_id::kLastArrival : measure_id::kCost);
    const Measure work = measureById(measures, measure_id::kExpanded);
    Chart chart{title,
                Chart::Form::Dots,
                {.title = cost.label, .quantity = cost.quantity, .startsAtZero = false},
                {work.label, work.quantity, work.unit}};
    for (qsizetype tag = 0; tag < contenders.size(); ++tag) {
        const Run& run = contenders[tag].run;
        if (const auto [x, y] = std::pair(cost.valueOf(run), work.valueOf(run)); x && y) {
            chart.series.append(
                {contenders[tag].title, contenders[tag].colour, {{*x, *y, tag, run.result.status == Status::GaveUp}}});
        }
    }
    return chart;
}

Chart linesByStep(const QList<Contender>& contenders, const QString& name, const QString& title) {
    std::vector<std::shared_ptr<const Trace>> traces;
    std::ranges::transform(contenders, std::back_inserter(traces), &Contender::trace);
    const Alignment alignment(traces);
    // A point for every few pixels: more could not be seen, and would slow each move of the cursor.
    constexpr Step kMostPoints = 400;
    Chart chart{title, Chart::Form::Lines, {Tr::tr("Step")}, {name}};
    for (qsizetype tag = 0; tag < contenders.size(); ++tag) {
        const std::shared_ptr<const Trace>& trace = contenders[tag].trace;
        const qsizetype index = trace ? trace->script().series.indexOf(name) : -1;
        if (index < 0) {
            continue;
        }
        chart.series.append({contenders[tag].title, contenders[tag].colour});
        const std::vector<Sample>& samples = trace->series(static_cast<SeriesId>(index));
        for (Step due = 0; const Sample& sample : samples) {
            if (const Step step = alignment.sharedStepOf(*trace, sample.step);
                step >= due || &sample == &samples.back()) {
                chart.series.last().points.push_back(
                    {static_cast<double>(step), static_cast<double>(sample.value), tag});
                due = step + (alignment.lastStep() / kMostPoints);
            }
        }
    }
    return chart;
}

/// A pinned run may be from when the scene had fewer units.
Shortfalls shortfallsOf(const Contender& contender, const QList<Contender>& rivals) {
    Shortfalls shortfalls = Shortfalls::of(contender.run, contender.scene);
    shortfalls.movesOneOfMany |= std::ranges::any_of(
        rivals, [&](const Contender& rival) { return rival.scene.units.size() > contender.scene.units.size(); });
    return shortfalls;
}

} // namespace

Contender Contender::toRun(const QString& title, int colour, const Scene& scene, const Setup& setup) {
    return {title, colour, scene, Run{setup}, Tr::tr("running…")};
}

void Contender::complete(bool isTimed, const std::stop_token& stop) {
    if (state.isEmpty()) {
        return;
    }
    Workspace workspace;
    const Recording recording = record(scene, run.setup, workspace, stop);
    trace = recording.trace;
    run = {run.setup, recording.result, yardstickOf(recording.result, scene, workspace, stop), isTimed};
    if (isTimed) {
        run.result.searching = measure(scene, run.setup, workspace, kTimingBudget, stop).searching;
    }
    state = stop.stop_requested() ? state : QString();
}

QList<Measure> measuresOf(const QList<Contender>& contenders) {
    QList<Setup> setups;
    std::ranges::transform(contenders, std::back_inserter(setups), [](const Contender& any) { return any.run.setup; });
    return measuresOf(setups);
}

Table tableOfRuns(const QList<Contender>& contenders) {
    Table table{.title = Tr::tr("Runs"),
                .columns = {{"run", Tr::tr("Run"),
                             Tr::tr("The algorithm, and the parameters that are not at their defaults"), true},
                            {"verdict", Tr::tr("Verdict"), Tr::tr("Against the cheapest path on the grid"), true}}};
    for (const Contender& contender : contenders) {
        table.rows.append({contender.colour, {{contender.title}, verdictFieldOf(contender)}});
    }
    // One unit's cost says little of a crowd.
    const bool hasCosts = std::ranges::any_of(contenders, [](const Contender& any) {
        return any.scene.units.size() == 1 || !any.run.setup.algorithm().movesAllUnits();
    });
    for (const Measure& measure : measuresOf(contenders)) {
        if (measure.isMinor || measure.id == measure_id::kExtraCost || (measure.id == measure_id::kCost && !hasCosts)) {
            continue;
        }
        QList<Standings::Entry> entries;
        for (const Contender& contender : contenders) {
            const Run& run = contender.run;
            entries.append({measure.valueOf(run),
                            run.result.hasRun() ? std::optional(shortfallsOf(contender, contenders)) : std::nullopt});
        }
        const Standings standings(measure, entries);
        table.columns.append({measure.id, measure.label, measure.help});
        for (qsizetype row = 0; row < entries.size(); ++row) {
            table.rows[row].fields.append(
                {measure.textOf(entries[row].value), entries[row].value, standings.isMarked(row)});
        }
    }
    return table;
}

QList<RunChart> chartsOfRuns(const QList<Contender>& contenders) {
    QList<RunChart> charts;
    QStringList names;
    for (const Contender& contender : contenders) {
        names += contender.trace ? contender.trace->script().series : QStringList();
    }
    names.removeDuplicates();
    for (const QString& name : std::as_const(names)) {
        const QString title = Tr::tr("%1 by step").arg(name);
        charts.append({charts.isEmpty() ? "by-step" : QStringLiteral("by-step-%1").arg(charts.size() + 1), title,
                       [=] { return linesByStep(contenders, name, title); }});
    }
    const QString title = Tr::tr("Work against cost");
    charts.append({"work-against-cost", title, [=] { return workAgainstCost(contenders, title); }});
    if (const auto plotted =
            std::ranges::find_if(contenders, [](const Contender& any) { return !any.run.result.plots.empty(); });
        plotted != contenders.end()) {
        const Plot& plot = plotted->run.result.plots.front();
        charts.append({"plot", plot.title, [plot, colour = plotted->colour] { return chartOf(plot, colour); }});
    }
    for (const Measure& measure : measuresOf(contenders)) {
        if (measure.id != measure_id::kSuccess) {
            charts.append({measure.id, measure.label, [=] { return barsOf(contenders, measure); }});
        }
    }
    return charts;
}

Chart chartOf(const Plot& plot, int colour) {
    Chart chart{.title = plot.title,
                .form = plot.form == Plot::Form::Line ? Chart::Form::Lines : Chart::Form::Dots,
                .across = {.title = plot.xTitle, .startsAtZero = false},
                .upwards = {.title = plot.yTitle, .startsAtZero = false},
                .series = {{QString(), colour}}};
    for (qsizetype tag = 0; const Plot::Dot& dot : plot.dots) {
        chart.series.last().points.push_back({dot.x, dot.y, tag++});
    }
    return chart;
}

} // namespace polku
