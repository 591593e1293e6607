#pragma once

#include "widgets/canvas/stroke.h"
#include "widgets/models/workbench.h"

#include <QActionGroup>
#include <QFrame>

namespace polku {

/// The drawing tools and the terrains to paint. Its actions also go in the menus.
class ToolStrip : public QFrame {
    Q_OBJECT

public:
    ToolStrip(Workbench& workbench, Toolbox& toolbox);

    [[nodiscard]] QList<QAction*> toolActions() const { return m_tools.actions(); }
    [[nodiscard]] QAction* sightAction() const { return m_sight; }
    [[nodiscard]] QList<QAction*> terrainActions() const { return m_terrainKeys; }

signals:
    void toolChanged();

private:
    void addTool(Tool tool, const QString& icon, const QString& name, Qt::Key key);
    void chooseTerrain(Terrain terrain);
    void askForCost();
    void refreshSwatches();

    Workbench& m_workbench;
    Toolbox& m_toolbox;
    QAction* m_sight;
    QActionGroup m_tools{this};
    QActionGroup m_swatches{this};
    QList<QAction*> m_terrainKeys;
    /// The terrain of each swatch. The last takes whatever is chosen that the others do not have.
    std::array<Terrain, 4> m_shown{Terrain::Wall, Terrain::Ground, terrainOfCost(3), terrainOfCost(9)};
};

} // namespace polku
