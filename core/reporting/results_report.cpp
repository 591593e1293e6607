#include "core/reporting/results_report.h"

#include "core/text.h"

#include <QLocale>

namespace polku {

namespace {

using ChartForm = ResultsView::Form;

QString timesText(double ratio) {
    return Tr::tr("%1×").arg(ratio < 99.5 ? decimalText(ratio, ratio < 1.1 ? 2 : int{ratio < 10})
                                          : countText(std::llround(ratio)));
}

/// What a sweep sets is no part of a setup's name.
QStringList titlesIn(const Experiment& experiment) {
    QList<Setup> setups = experiment.setups;
    for (Setup& setup : setups) {
        if (const ParameterSpec* spec = setup.algorithm().findParameter(experiment.sweep.name.toStdString())) {
            setup.set(*spec, spec->initial);
        }
    }
    return titlesOf(setups);
}

} // namespace

ResultsReport::ResultsReport(const Results& results, ResultsView view)
    : m_results(results),
      m_view(std::move(view)),
      m_measures(measuresOf(results.experiment.setups)),
      m_measure(measureById(m_measures, m_view.measure)),
      m_titles(titlesIn(results.experiment)),
      m_isByMap(m_view.isByMap && results.experiment.sweep.values.isEmpty()),
      m_summaries(summarise(results, m_isByMap)) {
    if (const Sweep& sweep = results.experiment.sweep; !sweep.values.isEmpty()) {
        m_swept = sweep.specAmong(results.experiment.setups);
    } else if (m_isByMap) {
        m_swept = {.key = "map", .label = Tr::tr("Map"), .help = {}, .optionsSayAll = true};
        for (const ExperimentMap& map : results.experiment.maps) {
            m_swept->options.push_back({{}, map.name});
        }
    }
}

ResultsView::Form ResultsReport::form() const {
    if (m_view.form && (m_view.form != ChartForm::Lines || m_swept)) {
        return *m_view.form;
    }
    if (m_swept && !m_isByMap) {
        return ChartForm::Lines;
    }
    constexpr std::size_t kFewestForABox = 5;
    return m_measure.id != measure_id::kSuccess && m_summaries.front().rows.size() >= kFewestForABox ? ChartForm::Boxes
                                                                                                     : ChartForm::Bars;
}

Standings ResultsReport::standingsAt(qsizetype value, const Measure& measure) const {
    QList<Standings::Entry> entries;
    for (const Summary& summary : std::span(m_summaries).subspan(value * m_titles.size(), m_titles.size())) {
        entries.append(
            {summary.meanOf(measure), summary.rows.empty() ? std::nullopt : std::optional(summary.shortfalls)});
    }
    return {measure, entries};
}

QString ResultsReport::titleOf(const Summary& summary) const {
    return (QStringList{m_titles[summary.setup]} + summary.caveats).join(" · ");
}

double ResultsReport::valueOf(const Summary& summary) const {
    return m_swept && !m_isByMap ? m_swept->parse(m_results.experiment.sweep.values[summary.value])
                                 : static_cast<double>(summary.value);
}

QString ResultsReport::valueTextOf(const Summary& summary) const {
    return m_swept ? m_swept->wordFor(valueOf(summary)) : QString();
}

QString ResultsReport::nameOf(const QList<const Summary*>& summaries, bool withValue) const {
    int failures = 0;
    for (const Summary* summary : summaries) {
        failures += summary->failures;
    }
    QStringList parts{titleOf(*summaries.last())};
    if (withValue && m_swept) {
        parts.append(valueTextOf(*summaries.last()));
    }
    if (failures > 0 && m_measure.id != measure_id::kSuccess) {
        parts.append(Tr::tr("%1 failed").arg(countText(failures)));
    }
    return parts.join(" · ");
}

QList<Measure> ResultsReport::columns() const {
    QList<Measure> chosen;
    for (const QString& id : m_view.columns) {
        chosen.append(measureById(m_measures, id));
    }
    if (chosen.isEmpty()) {
        // One algorithm's own counters would make a wide table of dashes. Sight tests and scans are work, though.
        const auto isTelling = [this](const Measure& measure) {
            const auto having = std::ranges::count_if(m_summaries, [&](const Summary& summary) {
                return std::ranges::any_of(summary.rows,
                                           [&](const BatchRow* row) { return measure.valueOf(row->run).has_value(); });
            });
            const bool isWork =
                measure.id == "sight_tests" || measure.id == "scanned" || measure.id == measure_id::kPreparing;
            return !measure.isMinor && measure.id != measure_id::kCost && having > 0 &&
                   (isWork || 2 * having > std::ssize(m_summaries));
        };
        std::ranges::copy_if(m_measures, std::back_inserter(chosen), isTelling);
    }
    if (m_view.columns.isEmpty() || std::ranges::find(chosen, m_measure.id, &Measure::id) == chosen.end()) {
        chosen.removeIf([this](const Measure& measure) { return measure.id == m_measure.id; });
        chosen.prepend(m_measure);
    }
    return chosen;
}

Table ResultsReport::table() const {
    Table table{.title = m_results.experiment.title, .columns = {{"algorithm", Tr::tr("Algorithm"), {}, true}}};
    if (m_swept) {
        table.columns.append({m_swept->id(), m_swept->label, m_swept->help, !m_swept->isNumber()});
    }
    table.columns.append(
        {"runs", Tr::tr("Runs"), Tr::tr("The queries that it ran. The other columns are means over them.")});
    table.columns.append(
        {"failed", Tr::tr("Failed"),
         Tr::tr("Runs that gave up although there is a path. Their work counts, but they have no cost.")});
    for (const Summary& summary : m_summaries) {
        Table::Row row{static_cast<int>(summary.setup), {{titleOf(summary)}}};
        if (m_swept) {
            row.fields.append(
                {valueTextOf(summary), m_swept->isNumber() ? std::optional(valueOf(summary)) : std::nullopt});
        }
        for (const qint64 count : {qint64{std::ssize(summary.rows)}, qint64{summary.failures}}) {
            row.fields.append({countText(count), static_cast<double>(count)});
        }
        table.rows.append(row);
    }
    for (const Measure& measure : columns()) {
        addColumn(table, measure);
    }
    return table;
}

void ResultsReport::addColumn(Table& table, const Measure& measure) const {
    const bool hasRatios =
        measure.id == m_measure.id && measure.quantity != Quantity::Percent && !measure.isGain && m_titles.size() > 1;
    table.columns.append({measure.id, measure.label, measure.help});
    if (hasRatios) {
        table.columns.append(
            {"ratio", Tr::tr("Ratio"),
             Tr::tr("%1, as a multiple of the best. One that did less of the job has none.").arg(measure.label)});
    }
    for (qsizetype value = 0; value < valueCount(); ++value) {
        const Standings standings = standingsAt(value, measure);
        for (qsizetype setup = 0; setup < m_titles.size(); ++setup) {
            QList<Table::Field>& fields = table.rows[(value * m_titles.size()) + setup].fields;
            fields.append(
                {measure.textOf(standings.valueOf(setup)), standings.valueOf(setup), standings.isMarked(setup)});
            if (const std::optional<double> ratio = standings.ratioOf(setup); hasRatios) {
                fields.append({ratio ? timesText(*ratio) : QStringLiteral("–"), ratio});
            }
        }
    }
}

Chart::Axis ResultsReport::axisOfSweep() const {
    Chart::Axis axis{.title = m_swept ? m_swept->label : QString(), .ticksItsValues = true};
    const Sweep& sweep = m_results.experiment.sweep;
    axis.quantity = sweep.kind() == Sweep::Kind::Density ? Quantity::Percent : Quantity::Count;
    axis.unit = sweep.kind() == Sweep::Kind::Size ? Tr::tr("cells") : QString();
    for (const Summary& summary : m_summaries) {
        if (summary.setup == 0 && m_swept && !m_swept->isNumber()) {
            axis.names.append(valueTextOf(summary));
        }
    }
    // Values such as 1, 10, 100 and 1000 ask for it, whatever the other axis is.
    constexpr double kWideSpan = 7;
    const auto [least, most] =
        std::ranges::minmax(m_summaries, {}, [this](const Summary& any) { return valueOf(any); });
    axis.isLog = valueOf(least) > 0 && valueOf(most) > kWideSpan * valueOf(least);
    return axis;
}

void ResultsReport::addPoints(Chart::Series& series, const Summary& summary) const {
    const ChartForm chosen = form();
    if (chosen == ChartForm::Boxes || chosen == ChartForm::Scatter) {
        for (const BatchRow* row : chosen == ChartForm::Boxes ? summary.rowsFor(m_measure) : summary.rows) {
            const std::optional<double> value = m_measure.valueOf(row->run);
            const std::optional<double> x = chosen == ChartForm::Boxes ? value : row->length;
            if (value && x) {
                series.points.push_back({*x, *value, tagOf(*row), row->run.result.status == Status::GaveUp});
            }
        }
    } else if (const std::optional<double> mean = summary.meanOf(m_measure)) {
        const double place = m_swept && m_swept->isNumber() ? valueOf(summary) : static_cast<double>(summary.value);
        series.points.push_back({chosen == ChartForm::Bars ? *mean : place, *mean,
                                 tagOf(*summary.typicalRow(m_measure)), summary.failures > 0 && !m_measure.isGain});
    }
}

Chart ResultsReport::chart() const {
    const Chart::Axis ofMeasure{m_measure.label, m_measure.quantity, m_measure.unit, m_view.isLog};
    Chart chart{.title = m_results.experiment.title, .form = static_cast<Chart::Form>(form()), .across = ofMeasure};
    if (!chart.hasRows()) {
        chart.upwards = ofMeasure;
        chart.across =
            form() == ChartForm::Lines
                ? axisOfSweep()
                : Chart::Axis{.title = Tr::tr("Path length"), .quantity = Quantity::Distance, .isLog = m_view.isLog};
    }
    std::map<qsizetype, QList<const Summary*>> groups;
    for (qsizetype index = 0; const Summary& summary : m_summaries) {
        groups[chart.hasRows() ? index++ : summary.setup].append(&summary);
    }
    for (const auto& [key, summaries] : groups) {
        Chart::Series series{nameOf(summaries, chart.hasRows()), static_cast<int>(summaries.first()->setup)};
        for (const Summary* summary : summaries) {
            addPoints(series, *summary);
        }
        if (form() == ChartForm::Lines) {
            std::ranges::sort(series.points, {}, &Chart::Point::x);
        }
        chart.series.append(std::move(series));
    }
    return chart;
}

QList<qsizetype> ResultsReport::typicalRows() const {
    QList<qsizetype> tags;
    for (const Summary& summary : m_summaries) {
        const BatchRow* row = summary.typicalRow(m_measure);
        tags.append(row != nullptr ? tagOf(*row) : -1);
    }
    return tags;
}

QStringList ResultsReport::remarks() const {
    QStringList remarks;
    if (!m_results.isWhole()) {
        remarks.append(Tr::tr("Cancelled after %1 of %2 runs.")
                           .arg(countText(std::ssize(m_results.rows)), countText(qint64(m_results.plannedRows))));
    }
    const auto isInvalid = [](const BatchRow& row) { return !row.run.result.hasRun(); };
    if (const auto first = std::ranges::find_if(m_results.rows, isInvalid); first != m_results.rows.end()) {
        remarks.append(
            Tr::tr("Left out: %n run(s) that could not begin, as in query %1 on %2: %3.", nullptr,
                   static_cast<int>(std::ranges::count_if(m_results.rows, isInvalid)))
                .arg(countText(first->query + 1), m_results.trials[first->trial].name, first->run.result.reason));
    }
    return remarks;
}

QString ResultsReport::arrivalText(qsizetype value) const {
    const auto arrival = std::ranges::find(m_measures, measure_id::kLastArrival, &Measure::id);
    if (m_results.experiment.units < 2 || arrival == m_measures.end() || arrival->id == m_measure.id) {
        return {};
    }
    const Standings standings = standingsAt(value, *arrival);
    const qsizetype first = standings.order().value(0, -1);
    return first < 0 || !standings.isMarked(first)
               ? QString()
               : Tr::tr("The units are there soonest with %1, in %2.")
                     .arg(m_titles[first], arrival->textOf(standings.valueOf(first)));
}

QString ResultsReport::conclusion() const {
    if (m_isByMap) {
        ResultsView overAll = m_view;
        overAll.isByMap = false;
        return ResultsReport(m_results, overAll).rankingText();
    }
    return rankingText();
}

QString ResultsReport::rankingText() const {
    // Of a sweep, the last value that has been run in full.
    const qsizetype reached = m_results.rows.empty() ? 0 : m_results.trials[m_results.rows.back().trial].value;
    const qsizetype value = std::max<qsizetype>(reached - int{!m_results.isWhole()}, 0);
    const Standings standings = standingsAt(value, m_measure);
    const QList<qsizetype> order = standings.order();
    if (order.size() < 2 || !standings.leads(order.first())) {
        return {};
    }
    const auto summaryOf = [&](qsizetype setup) { return &m_summaries[(value * m_titles.size()) + setup]; };
    QStringList winners;
    QStringList others;
    QStringList unranked;
    for (const qsizetype setup : order) {
        const QString name = nameOf({summaryOf(setup)}, false);
        const std::optional<double> ratio = standings.ratioOf(setup);
        const QString figure = ratio ? timesText(*ratio) : m_measure.textOf(standings.valueOf(setup));
        if (standings.leads(setup)) {
            winners.append(name);
        } else {
            (standings.competes(setup) ? others : unranked).append(QStringLiteral("%1 (%2)").arg(name, figure));
        }
    }
    const Summary& best = *summaryOf(order.first());
    if (best.meanOf(measureById(m_measures, measure_id::kSuccess)) == 0.0) {
        return {}; // To fail soonest is no win.
    }
    const QString subject = m_swept ? m_measure.label + ", " + m_swept->describe(valueOf(best)) : m_measure.label;
    QString figure = (m_measure.textOf(standings.valueOf(best.setup)) + ' ' + m_measure.unit).trimmed();
    if (const double extra = best.meanOf(measureById(m_measures, measure_id::kExtraCost)).value_or(0);
        winners.size() == 1 && extra > 0 && m_measure.id != measure_id::kExtraCost) {
        figure = Tr::tr("%1, with paths %2 over optimal").arg(figure, textOf(extra, Quantity::Percent));
    }
    //: As in "Time: best is A*, at 2 ms."
    const QString lead = Tr::tr("%1: best is %2, at %3.").arg(subject, QLocale().createSeparatedList(winners), figure);
    QStringList sentences{winners.size() == order.size() ? Tr::tr("%1: all are equal, at %2.").arg(subject, figure)
                                                         : lead};
    if (!others.isEmpty()) {
        sentences.append(Tr::tr("Behind: %1.").arg(others.join(", ")));
    }
    if (!unranked.isEmpty()) {
        sentences.append(Tr::tr("Not ranked, for doing less of the job: %1.").arg(unranked.join(", ")));
    }
    // The nearest value at which it was otherwise.
    for (qsizetype earlier = value - 1; earlier >= 0; --earlier) {
        if (const Standings then = standingsAt(earlier, m_measure);
            !then.leads(best.setup) && !then.order().isEmpty()) {
            const Summary& other = m_summaries[(earlier * m_titles.size()) + then.order().first()];
            sentences.append(Tr::tr("But at %1, best is %2.").arg(valueTextOf(other), titleOf(other)));
            break;
        }
    }
    return (sentences << arrivalText(value)).join(' ').trimmed();
}

} // namespace polku
