#include "widgets/experiments/results_panel.h"

#include "widgets/charts/chart_view.h"
#include "widgets/look/parts.h"
#include "widgets/panels/report_table.h"

#include <QCheckBox>
#include <QComboBox>
#include <QHeaderView>
#include <QMenu>
#include <QVBoxLayout>

namespace polku {

ResultsPanel::ResultsPanel(ResultsView view, const Theme& theme)
    : m_view(std::move(view)),
      m_theme(theme),
      m_conclusion(wrapped(newLabel())),
      m_controls(new QWidget),
      m_measure(newComboBox(Tr::tr("Measure"))),
      m_form(newComboBox(Tr::tr("Chart"))),
      m_isLog(new QCheckBox(Tr::tr("Log axis"))),
      m_isByMap(new QCheckBox(Tr::tr("Map by map"))),
      m_chart(new ChartView),
      m_table(new ReportTable(Tr::tr("Results"))) {
    m_conclusion->setObjectName("sentence");
    m_conclusion->setTextInteractionFlags(Qt::TextSelectableByMouse);
    m_measure->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    m_form->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    m_isLog->setChecked(m_view.isLog);
    m_isByMap->setChecked(m_view.isByMap);
    m_chart->setExplainer([this](qsizetype row) { return placeOf(row) + '\n' + Tr::tr("Click to open this query."); });
    m_table->horizontalHeader()->setContextMenuPolicy(Qt::CustomContextMenu);
    m_table->setContextMenuPolicy(Qt::CustomContextMenu);
    m_table->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);

    auto* row = new QHBoxLayout(m_controls);
    row->setContentsMargins({});
    for (QWidget* control : std::initializer_list<QWidget*>{m_measure, m_form, m_isLog, m_isByMap}) {
        row->addWidget(control);
    }
    row->addStretch();
    m_controls->hide();
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(10);
    layout->addWidget(m_conclusion);
    layout->addWidget(m_controls);
    layout->addWidget(m_chart, 3);
    layout->addWidget(m_table, 2);
    layout->addStretch();
    m_chart->hide();
    m_table->hide();

    connect(m_measure, &QComboBox::activated, this, [this] {
        m_view.measure = m_measure->currentData().toString();
        refresh();
    });
    connect(m_form, &QComboBox::activated, this, [this](int index) {
        m_view.form = static_cast<ResultsView::Form>(index);
        refresh();
    });
    for (const QCheckBox* box : {m_isLog, m_isByMap}) {
        connect(box, &QCheckBox::toggled, this, &ResultsPanel::refresh);
    }
    connect(m_chart, &ChartView::pointChosen, this, [this](qsizetype tag) { choose(tag); });
    connect(m_table, &QTableView::activated, this, [this](const QModelIndex& index) {
        if (const qsizetype tag = m_typicalRows[m_table->report().originOf(index.row())]; tag >= 0) {
            choose(tag);
        }
    });
    for (const QWidget* part : std::initializer_list<QWidget*>{m_table, m_table->horizontalHeader()}) {
        connect(part, &QWidget::customContextMenuRequested, this, &ResultsPanel::chooseColumns);
    }
}

const Chart& ResultsPanel::chart() const {
    return m_chart->chart();
}

Table ResultsPanel::table() const {
    return m_table->report().sorted();
}

void ResultsPanel::showMessage(const QString& text) {
    m_conclusion->setText(text);
    m_conclusion->setVisible(!text.isEmpty());
}

ResultsView ResultsPanel::viewFor(const Experiment& experiment) const {
    const QList<Measure> measures = measuresOf(experiment.setups);
    const auto isMissing = [&](const QString& id) { return findMeasure(measures, id) == nullptr; };
    ResultsView view = m_view;
    view.measure = isMissing(view.measure) ? ResultsView().measure : view.measure;
    view.columns.removeIf(isMissing);
    view.isLog = m_isLog->isChecked();
    view.isByMap = m_isByMap->isChecked() && experiment.maps.size() > 1;
    if (view.form == ResultsView::Form::Lines && experiment.sweep.values.isEmpty()) {
        view.form.reset();
    }
    return view;
}

void ResultsPanel::showResults(std::shared_ptr<const Results> results) {
    m_results = std::move(results);
    const Experiment& experiment = m_results->experiment;
    const QList<Measure> measures = measuresOf(experiment.setups);
    m_measure->clear();
    for (const Measure& measure : measures) {
        m_measure->addItem(measure.label, measure.id);
        m_measure->setItemData(m_measure->count() - 1, toolTipOf(measure.help), Qt::ToolTipRole);
    }
    m_measure->setCurrentIndex(m_measure->findData(measureById(measures, viewFor(experiment).measure).id));
    m_form->clear();
    m_form->addItems({Tr::tr("Bars of the means"), Tr::tr("Box plots"), Tr::tr("Against path length")});
    if (!experiment.sweep.values.isEmpty()) {
        m_form->addItem(Tr::tr("Lines over the sweep"));
    }
    m_isByMap->setVisible(experiment.sweep.values.isEmpty() && experiment.maps.size() > 1);
    refresh();
}

void ResultsPanel::refresh() {
    m_job.start([this, results = m_results, view = viewFor(m_results->experiment)](const std::stop_token&) {
        const ResultsReport report(*results, view);
        return [this, results, form = report.form(), chart = report.chart(), table = report.table(),
                typical = report.typicalRows(),
                text = (report.conclusion() + '\n' + report.remarks().join('\n')).trimmed()] {
            m_shown = results;
            m_typicalRows = typical;
            m_form->setCurrentIndex(static_cast<int>(form));
            m_chart->showChart(chart, m_theme);
            m_table->showTable(table, m_theme);
            m_table->setMaximumHeight(((int(table.rows.size()) + 1) * rowHeightOf(*this)) + 20);
            showMessage(text);
            for (QWidget* part : std::initializer_list<QWidget*>{m_controls, m_chart, m_table}) {
                part->show();
            }
        };
    });
}

void ResultsPanel::choose(qsizetype row) {
    // A copy, since a question may be asked while new results arrive.
    const std::shared_ptr<const Results> results = m_shown;
    emit rowChosen(results->trials[results->rows[row].trial], results->rows[row]);
}

QString ResultsPanel::placeOf(qsizetype row) const {
    const BatchRow& run = m_shown->rows[row];
    return Tr::tr("%1, query %2").arg(m_shown->trials[run.trial].name, countText(run.query + 1));
}

void ResultsPanel::chooseColumns(QPoint place) {
    const QList<Table::Column> shown = table().columns;
    QMenu menu;
    for (const Measure& measure : measuresOf(m_shown->experiment.setups)) {
        QAction* action = menu.addAction(measure.label);
        action->setData(measure.id);
        action->setCheckable(true);
        action->setChecked(std::ranges::find(shown, measure.id, &Table::Column::id) != shown.end());
    }
    if (menu.exec(m_table->mapToGlobal(place)) != nullptr) {
        m_view.columns.clear();
        for (const QAction* action : menu.actions()) {
            m_view.columns += action->isChecked() ? QStringList{action->data().toString()} : QStringList();
        }
        refresh();
    }
}

} // namespace polku
