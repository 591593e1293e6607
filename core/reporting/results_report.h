#pragma once

#include "core/experiment/summary.h"
#include "core/reporting/chart.h"
#include "core/reporting/standings.h"
#include "core/reporting/table.h"

namespace polku {

/// An experiment's results in a table, a chart and a sentence. The results must outlive it.
class ResultsReport {
public:
    ResultsReport(const Results& results, ResultsView view);

    /// A row for each summary, with the means over its runs.
    [[nodiscard]] Table table() const;
    /// A point's tag is the index of its row of the results; for a mean, of the row that is nearest to it.
    [[nodiscard]] Chart chart() const;
    /// Which algorithm is best by the view's measure, and by how much. Empty if there is nothing to compare.
    [[nodiscard]] QString conclusion() const;

    /// What is missing from the results, a sentence each.
    [[nodiscard]] QStringList remarks() const;

    [[nodiscard]] ResultsView::Form form() const;
    /// For each of the table's rows, the tag of its mean, or -1.
    [[nodiscard]] QList<qsizetype> typicalRows() const;

private:
    /// Those of the table.
    [[nodiscard]] QList<Measure> columns() const;
    [[nodiscard]] qsizetype tagOf(const BatchRow& row) const { return &row - m_results.rows.data(); }
    /// Of the setups at one value of the sweep.
    [[nodiscard]] Standings standingsAt(qsizetype value, const Measure& measure) const;
    [[nodiscard]] qsizetype valueCount() const { return std::ssize(m_summaries) / m_titles.size(); }
    [[nodiscard]] QString titleOf(const Summary& summary) const;
    /// The title of a series, with the failures of these summaries.
    [[nodiscard]] QString nameOf(const QList<const Summary*>& summaries, bool withValue) const;
    [[nodiscard]] QString valueTextOf(const Summary& summary) const;
    [[nodiscard]] double valueOf(const Summary& summary) const;
    [[nodiscard]] QString rankingText() const;
    /// For a crowd, whose quickest to compute may be far from the quickest to arrive.
    [[nodiscard]] QString arrivalText(qsizetype value) const;
    void addColumn(Table& table, const Measure& measure) const;
    void addPoints(Chart::Series& series, const Summary& summary) const;
    [[nodiscard]] Chart::Axis axisOfSweep() const;

    const Results& m_results;
    ResultsView m_view;
    QList<Measure> m_measures;
    Measure m_measure;
    std::optional<ParameterSpec> m_swept;
    QStringList m_titles;
    bool m_isByMap;
    std::vector<Summary> m_summaries;
};

} // namespace polku
