#pragma once

#include "widgets/models/workbench.h"

#include <QFrame>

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

private:
    void showPosition();

    Workbench& m_workbench;
    QLabel* m_position;
};

} // namespace polku
