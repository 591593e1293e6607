#pragma once

#include "widgets/models/workbench.h"

#include <QFrame>

class QBoxLayout;
class QLabel;

namespace polku {

struct TransportActions {
    QAction* first;
    QAction* back;
    QAction* play;
    QAction* forward;
    QAction* last;
};

/// The transport, the slider, and the choices of step size and speed.
class Timeline : public QFrame {
    Q_OBJECT

public:
    Timeline(Workbench& workbench, const TransportActions& actions);

protected:
    /// Where it is narrow, the slider gets a row of its own.
    void resizeEvent(QResizeEvent* event) override;

private:
    void showPosition();

    Workbench& m_workbench;
    QLabel* m_position;
    QWidget* m_slider;
    QBoxLayout* m_rows;
    QBoxLayout* m_row;
    int m_placeOfSlider = 0;
};

} // namespace polku
