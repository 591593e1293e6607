#pragma once

#include "widgets/models/queue_model.h"
#include "widgets/models/workbench.h"
#include "widgets/panels/throttle.h"

#include <QWidget>

class QPlainTextEdit;
class QLabel;
class QTableView;

namespace polku {

class ChartView;
class PseudocodeView;

/// The active pane's step in a sentence, its line of pseudocode, its open list, and its own chart if it has one.
class ExplainPanel : public QWidget {
    Q_OBJECT

public:
    explicit ExplainPanel(Workbench& workbench);

    /// From a student who is to predict it.
    void setHidesQueue(bool hidesQueue);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;
    void showEvent(QShowEvent* event) override;

private:
    void refresh();
    void refreshQueue();
    void refreshPlot();
    void follow(const Plot::Dot& dot);
    void followHover();

    Workbench& m_workbench;
    QLabel* m_sentence;
    QPlainTextEdit* m_log;
    bool m_hidesQueue = false;
    QLabel* m_codeHeading;
    PseudocodeView* m_code;
    QLabel* m_queueHeading;
    QueueModel* m_queue;
    QTableView* m_table;
    QLabel* m_plotHeading;
    ChartView* m_plot;
    std::vector<Plot::Dot> m_dots;
    Throttle m_queueThrottle;
};

} // namespace polku
