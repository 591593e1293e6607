#pragma once

#include "widgets/panels/pane.h"

namespace polku {

/// The panes, all of one size, in whichever arrangement shows the map largest.
class PaneGrid : public QWidget {
    Q_OBJECT

public:
    PaneGrid(Workbench& workbench, const Toolbox& toolbox);

    [[nodiscard]] Pane& pane(int index) const { return *m_panes.at(index); }

    [[nodiscard]] QSize minimumSizeHint() const override { return {420, 240}; }

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    void followWorkbench();
    void arrange();
    void alignLegends();
    [[nodiscard]] int bestColumns() const;

    Workbench& m_workbench;
    const Toolbox& m_toolbox;
    QList<Pane*> m_panes;
    int m_columns = 1;
};

} // namespace polku
