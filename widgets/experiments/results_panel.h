#pragma once

#include "core/reporting/results_report.h"
#include "widgets/models/jobs.h"
#include "widgets/render/theme.h"

#include <QWidget>

class QCheckBox;
class QComboBox;
class QLabel;

namespace polku {

class ChartView;
class ReportTable;

/// An experiment's results: which algorithm is best, a chart and a table.
class ResultsPanel : public QWidget {
    Q_OBJECT

public:
    ResultsPanel(ResultsView view, const Theme& theme);

    void showResults(std::shared_ptr<const Results> results);
    /// In place of the conclusion, until the next results.
    void showMessage(const QString& text);

    /// Null before the first.
    [[nodiscard]] const std::shared_ptr<const Results>& results() const { return m_results; }
    /// Without what these setups have no measure for.
    [[nodiscard]] ResultsView viewFor(const Experiment& experiment) const;
    [[nodiscard]] const Chart& chart() const;
    [[nodiscard]] Table table() const;
    [[nodiscard]] bool isBusy() const { return m_job.isBusy(); }

signals:
    void rowChosen(const polku::Trial& trial, const polku::BatchRow& row);

private:
    void refresh();
    void choose(qsizetype row);
    void chooseColumns(QPoint place);
    [[nodiscard]] QString placeOf(qsizetype row) const;

    ResultsView m_view;
    const Theme& m_theme;
    /// The newest, and those that the chart and the table are of.
    std::shared_ptr<const Results> m_results;
    std::shared_ptr<const Results> m_shown;
    /// For each of the table's rows, the row of the results that stands for it, or -1.
    QList<qsizetype> m_typicalRows;
    QLabel* m_conclusion;
    QWidget* m_controls;
    QComboBox* m_measure;
    QComboBox* m_form;
    QCheckBox* m_isLog;
    QCheckBox* m_isByMap;
    ChartView* m_chart;
    ReportTable* m_table;
    LatestJob m_job;
};

} // namespace polku
