#pragma once

#include "widgets/canvas/grid_view.h"
#include "widgets/panels/legend_bar.h"

#include <QFrame>

class QGridLayout;
class QLabel;
class QPushButton;
class QToolButton;

namespace polku {

class AlgorithmButton;

/// One algorithm on the scene: its picker and verdict, its map and its legend.
class Pane : public QFrame {
    Q_OBJECT

public:
    /// Below this width the verdict takes a line of its own.
    static constexpr int kNarrow = 480;

    Pane(Workbench& workbench, const Toolbox& toolbox, int index);

    [[nodiscard]] GridView& view() const { return *m_view; }
    [[nodiscard]] LegendBar& legendBar() const { return *m_legend; }

protected:
    void resizeEvent(QResizeEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;

private:
    void pickAlgorithm();
    void refresh();

    Workbench& m_workbench;
    int m_index;
    QGridLayout* m_header;
    AlgorithmButton* m_algorithm;
    QLabel* m_verdict;
    QPushButton* m_cancel;
    QToolButton* m_close;
    GridView* m_view;
    LegendBar* m_legend;
};

} // namespace polku
