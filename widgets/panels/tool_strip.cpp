#include "widgets/panels/tool_strip.h"

#include "core/text.h"
#include "widgets/look/icons.h"
#include "widgets/panels/parts.h"
#include "widgets/render/glyphs.h"

#include <QInputDialog>
#include <QVBoxLayout>

namespace polku {
namespace {

QString nameOf(Terrain terrain) {
    if (terrain == Terrain::Wall) {
        return Tr::tr("Wall");
    }
    return terrain == Terrain::Ground ? Tr::tr("Plain Ground") : Tr::tr("Cost %1").arg(costOf(terrain));
}

QIcon swatchOf(Terrain terrain, const Theme& theme, const QWidget& owner) {
    constexpr int kSide = 22;
    QPixmap pixmap(QSize(kSide, kSide) * qCeil(owner.devicePixelRatioF()));
    pixmap.setDevicePixelRatio(qCeil(owner.devicePixelRatioF()));
    pixmap.fill(Qt::transparent);
    QPainter painter(&pixmap);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(mixed(theme.paper, theme.mutedText, 0.45));
    painter.setBrush(terrain == Terrain::Wall ? theme.wall : theme.groundOfCost(costOf(terrain)));
    painter.drawRoundedRect(QRectF(0.5, 0.5, kSide - 1, kSide - 1), 4, 4);
    if (terrain != Terrain::Wall) {
        painter.setPen(theme.text);
        painter.setFont(sized(owner.font(), costOf(terrain) < 100 ? 12 : 9));
        painter.drawText(QRect(0, 0, kSide, kSide), Qt::AlignCenter, QString::number(costOf(terrain)));
    }
    painter.end();
    return pixmap;
}

} // namespace

ToolStrip::ToolStrip(Workbench& workbench, Toolbox& toolbox)
    : m_workbench(workbench),
      m_toolbox(toolbox),
      m_sight(new QAction(lineIcon("sight"), Tr::tr("What This Cell Sees"), this)) {
    makeCard(*this);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(4, 5, 4, 5);
    column->setSpacing(1);
    addTool(Tool::Brush, "brush", Tr::tr("Brush"), Qt::Key_B);
    addTool(Tool::Eraser, "eraser", Tr::tr("Eraser"), Qt::Key_E);
    addTool(Tool::Line, "line", Tr::tr("Line"), Qt::Key_L);
    addTool(Tool::Rectangle, "rectangle", Tr::tr("Rectangle"), Qt::Key_R);
    addTool(Tool::Fill, "fill", Tr::tr("Fill"), Qt::Key_F);
    column->addSpacing(8);
    addTool(Tool::Start, "start", Tr::tr("Place Start"), Qt::Key_S);
    addTool(Tool::Goal, "goal", Tr::tr("Place Goal"), Qt::Key_G);
    addTool(Tool::Units, "units", Tr::tr("Place Units"), Qt::Key_U);
    addTool(Tool::Threats, "threat", Tr::tr("Draw Threats"), Qt::Key_T);
    addTool(Tool::Guards, "guard", Tr::tr("Place Guards"), Qt::Key_D);
    addTool(Tool::Pan, "pan", Tr::tr("Pan"), Qt::Key_P);
    m_sight->setCheckable(true);
    m_sight->setIconVisibleInMenu(false);
    m_sight->setShortcut(Qt::Key_V);
    m_sight->setToolTip(toolTipWithKey(*m_sight));
    connect(m_sight, &QAction::toggled, &workbench, &Workbench::setShowsSight);
    column->addWidget(newToolButton(m_sight));
    column->addSpacing(8);

    for (const Terrain& shown : m_shown) {
        QAction* swatch = m_swatches.addAction(QString());
        swatch->setCheckable(true);
        connect(swatch, &QAction::triggered, this, [this, &shown] { chooseTerrain(shown); });
        column->addWidget(newToolButton(swatch));
    }
    column->addStretch();
    // On a low screen the buttons give up their padding before the window outgrows it.
    for (QToolButton* button : findChildren<QToolButton*>()) {
        button->setMinimumHeight(button->iconSize().height() + 2);
        button->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Maximum);
    }

    for (int cost = 0; cost <= 9; ++cost) {
        auto* key = new QAction(nameOf(terrainOfCost(cost)), this);
        key->setShortcut(Qt::Key_0 + cost);
        connect(key, &QAction::triggered, this, [this, cost] { chooseTerrain(terrainOfCost(cost)); });
        m_terrainKeys.append(key);
    }
    m_terrainKeys.append(new QAction(Tr::tr("Another Cost…"), this));
    connect(m_terrainKeys.last(), &QAction::triggered, this, &ToolStrip::askForCost);
    connect(&workbench, &Workbench::lookChanged, this, &ToolStrip::refreshSwatches);
    refreshSwatches();
}

void ToolStrip::addTool(Tool tool, const QString& icon, const QString& name, Qt::Key key) {
    QAction* action = m_tools.addAction(lineIcon(icon), name);
    action->setCheckable(true);
    action->setChecked(tool == m_toolbox.tool);
    action->setIconVisibleInMenu(false);
    action->setShortcut(key);
    action->setToolTip(toolTipWithKey(*action));
    connect(action, &QAction::triggered, this, [this, tool] {
        m_toolbox.tool = tool;
        emit toolChanged();
    });
    layout()->addWidget(newToolButton(action));
}

void ToolStrip::chooseTerrain(Terrain terrain) {
    m_toolbox.terrain = terrain;
    if (std::ranges::count(m_shown, terrain) == 0) {
        m_shown.back() = terrain;
    }
    if (m_toolbox.tool == Tool::Eraser || !paints(m_toolbox.tool)) {
        m_tools.actions().first()->trigger();
    }
    refreshSwatches();
}

void ToolStrip::askForCost() {
    bool isAccepted = false;
    const int cost = QInputDialog::getInt(window(), Tr::tr("Another Cost"), Tr::tr("The cost to paint, from 1 to 255:"),
                                          costOf(m_shown.back()), 1, kHighestCost, 1, &isAccepted);
    if (isAccepted) {
        chooseTerrain(terrainOfCost(cost));
    }
}

void ToolStrip::refreshSwatches() {
    for (qsizetype index = 0; index < std::ssize(m_shown); ++index) {
        const Terrain terrain = m_shown[index];
        QAction* swatch = m_swatches.actions().at(index);
        swatch->setIcon(swatchOf(terrain, m_workbench.theme(), *this));
        swatch->setText(nameOf(terrain));
        swatch->setToolTip(Tr::tr("%1. The keys 0–9 choose a wall or a cost.").arg(nameOf(terrain)));
        swatch->setChecked(terrain == m_toolbox.terrain);
    }
}

} // namespace polku
