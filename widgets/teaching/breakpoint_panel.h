#pragma once

#include "core/inquiry/breakpoint.h"
#include "widgets/models/jobs.h"
#include "widgets/models/workbench.h"

#include <QWidget>

class QComboBox;
class QDoubleSpinBox;
class QLabel;

namespace polku {

/// Runs the active pane either way until something happens.
class BreakpointPanel : public QWidget {
public:
    explicit BreakpointPanel(Workbench& workbench);

    void run(Heading heading);

protected:
    void showEvent(QShowEvent* event) override;

private:
    void offerChoices();
    void showFields();

    Workbench& m_workbench;
    QComboBox* m_kind;
    QComboBox* m_line;
    QComboBox* m_column;
    QDoubleSpinBox* m_bound;
    QLabel* m_outcome;
    LatestJob m_job;
};

} // namespace polku
