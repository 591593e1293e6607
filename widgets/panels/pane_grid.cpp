#include "widgets/panels/pane_grid.h"

namespace polku {
namespace {

constexpr int kGap = 6;

} // namespace

PaneGrid::PaneGrid(Workbench& workbench, const Toolbox& toolbox) : m_workbench(workbench), m_toolbox(toolbox) {
    // Connected before any pane is, so that a pane is gone before it could ask for a run that is gone.
    connect(&workbench, &Workbench::panesChanged, this, &PaneGrid::followWorkbench);
    followWorkbench();
}

void PaneGrid::followWorkbench() {
    while (m_panes.size() > m_workbench.paneCount()) {
        delete m_panes.takeLast();
    }
    while (m_panes.size() < m_workbench.paneCount()) {
        auto* pane = new Pane(m_workbench, m_toolbox, static_cast<int>(m_panes.size()));
        m_panes.append(pane);
        connect(&pane->legendBar(), &LegendBar::arranged, this, &PaneGrid::alignLegends, Qt::QueuedConnection);
        pane->setParent(this);
        pane->show();
    }
    arrange();
    alignLegends();
}

void PaneGrid::resizeEvent(QResizeEvent* /*event*/) {
    arrange();
}

int PaneGrid::bestColumns() const {
    // What a pane needs around its map; a narrow one also has a second line of header, and more of legend.
    constexpr QSizeF kAround(20 + kGap, 100);
    constexpr QSizeF kAroundNarrow(20 + kGap, 150);
    constexpr int kNarrowest = 200;
    const Grid& grid = m_workbench.scene().grid;
    const auto count = static_cast<int>(m_panes.size());
    int best = std::min(count, 2);
    double largest = 0;
    for (int columns = count; columns >= 1; --columns) {
        const int rows = (count + columns - 1) / columns;
        const QSizeF room = QSizeF(1.0 * width() / columns, 1.0 * height() / rows) -
                            (width() / columns < Pane::kNarrow ? kAroundNarrow : kAround);
        const double cellSize = std::min(room.width() / grid.width(), room.height() / grid.height());
        // Side by side is easier to compare, so another row has to be clearly better.
        if (width() / columns >= kNarrowest && columns * rows <= kMostPanes && cellSize > largest * 1.1) {
            best = columns;
            largest = cellSize;
        }
    }
    return best;
}

void PaneGrid::arrange() {
    m_columns = bestColumns();
    const int rows = (static_cast<int>(m_panes.size()) + m_columns - 1) / m_columns;
    const QSize pitch((width() + kGap) / m_columns, (height() + kGap) / rows);
    for (int index = 0; index < m_panes.size(); ++index) {
        m_panes[index]->setGeometry((index % m_columns) * pitch.width(), (index / m_columns) * pitch.height(),
                                    pitch.width() - kGap, pitch.height() - kGap);
    }
}

/// Legends of one height leave maps of one size, in which the linked views line up.
void PaneGrid::alignLegends() {
    int height = fontMetrics().height();
    for (const Pane* pane : std::as_const(m_panes)) {
        height = std::max(height, qCeil(pane->legendBar().legend().height()));
    }
    for (const Pane* pane : std::as_const(m_panes)) {
        pane->legendBar().setFixedHeight(height);
    }
}

} // namespace polku
