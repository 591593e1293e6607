#pragma once

#include "widgets/canvas/stroke.h"
#include "widgets/models/workbench.h"

#include <QActionGroup>
#include <QFrame>
#include <QGridLayout>

namespace polku {

/// The drawing tools and the terrains to paint. Its actions also go in the menus.
class ToolStrip : public QFrame {
    Q_OBJECT

public:
    ToolStrip(Workbench& workbench, Toolbox& toolbox);

    [[nodiscard]] QList<QAction*> toolActions() const { return m_tools.actions(); }
    [[nodiscard]] QAction* sightAction() const { return m_sight; }
    [[nodiscard]] QAction* paletteAction() const { return m_palette; }
    [[nodiscard]] QAction* actionOf(Tool tool) const;
    void choose(Tool tool) const { actionOf(tool)->trigger(); }
    [[nodiscard]] QList<QAction*> terrainActions() const { return m_terrainKeys; }

signals:
    void toolChanged();

private:
    void addTool(Tool tool, const QString& icon, const QString& name, Qt::Key key);
    void chooseTerrain(Terrain terrain);
    /// In the next place of two columns.
    void addButton(QAction* action);
    void beginGroup();
    void askForCost();
    void refreshSwatches();

    Workbench& m_workbench;
    Toolbox& m_toolbox;
    QAction* m_sight;
    QAction* m_palette;
    QGridLayout* m_places;
    int m_nextPlace = 0;
    /// Where the picker goes back to.
    Tool m_lastPainter = Tool::Brush;
    QActionGroup m_tools{this};
    QActionGroup m_swatches{this};
    QList<QAction*> m_terrainKeys;
    /// The terrain of each swatch that is shown.
    QList<Terrain> m_shown;
    Palette m_shownPalette;
};

} // namespace polku
