#include "widgets/panels/tool_strip.h"

#include "core/text.h"
#include "widgets/dialogs/palette_dialog.h"
#include "widgets/look/icons.h"
#include "widgets/look/parts.h"
#include "widgets/render/glyphs.h"
#include "widgets/render/terrain_names.h"

#include <QInputDialog>

#include <ranges>

namespace polku {
namespace {

constexpr int kMostSwatches = 7;

QIcon swatchOf(Terrain terrain, const QColor& colour, const Theme& theme, const QWidget& owner) {
    constexpr int kSide = 22;
    QPixmap pixmap(QSize(kSide, kSide) * qCeil(owner.devicePixelRatioF()));
    pixmap.setDevicePixelRatio(qCeil(owner.devicePixelRatioF()));
    pixmap.fill(Qt::transparent);
    QPainter painter(&pixmap);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(mixed(theme.paper, theme.mutedText, 0.45));
    painter.setBrush(colour);
    painter.drawRoundedRect(QRectF(0.5, 0.5, kSide - 1, kSide - 1), 4, 4);
    if (terrain != Terrain::Wall) {
        painter.setPen((colour.lightness() < 110) == theme.isDark ? theme.text : theme.paper);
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
      m_sight(new QAction(lineIcon("sight"), Tr::tr("What This Cell Sees"), this)),
      m_palette(new QAction(lineIcon("palette"), Tr::tr("Terrains…"), this)),
      m_places(new QGridLayout(this)) {
    makeCard(*this);
    setObjectName("tools");
    m_places->setContentsMargins(4, 5, 4, 5);
    m_places->setSpacing(1);
    addTool(Tool::Brush, "brush", Tr::tr("Brush"), Qt::Key_B);
    addTool(Tool::Eraser, "eraser", Tr::tr("Eraser"), Qt::Key_E);
    addTool(Tool::Line, "line", Tr::tr("Line"), Qt::Key_L);
    addTool(Tool::Rectangle, "rectangle", Tr::tr("Rectangle"), Qt::Key_R);
    addTool(Tool::Ellipse, "ellipse", Tr::tr("Ellipse"), Qt::Key_O);
    addTool(Tool::Fill, "fill", Tr::tr("Fill"), Qt::Key_F);
    addTool(Tool::Picker, "picker", Tr::tr("Pick a Terrain"), Qt::Key_I);
    addTool(Tool::Select, "select", Tr::tr("Select"), Qt::Key_M);
    beginGroup();
    addTool(Tool::Start, "start", Tr::tr("Place Start"), Qt::Key_S);
    addTool(Tool::Goal, "goal", Tr::tr("Place Goal"), Qt::Key_G);
    addTool(Tool::Units, "units", Tr::tr("Place Units"), Qt::Key_U);
    addTool(Tool::Threats, "threat", Tr::tr("Draw Threats"), Qt::Key_T);
    addTool(Tool::Guards, "guard", Tr::tr("Place Guards"), Qt::Key_D);
    addTool(Tool::Notes, "note", Tr::tr("Labels and Arrows"), Qt::Key_A);
    addTool(Tool::Ask, "ask", Tr::tr("Ask About a Cell"), Qt::Key_Q);
    addTool(Tool::Guess, "guess", Tr::tr("Predict the Next Cell"), Qt::Key_N);
    addTool(Tool::Pan, "pan", Tr::tr("Pan"), Qt::Key_P);
    m_sight->setCheckable(true);
    m_sight->setIconVisibleInMenu(false);
    m_sight->setShortcut(Qt::Key_V);
    m_sight->setToolTip(toolTipWithKey(*m_sight));
    connect(m_sight, &QAction::toggled, &workbench, &Workbench::setShowsSight);
    addButton(m_sight);
    beginGroup();

    for (int index = 0; index < kMostSwatches; ++index) {
        QAction* swatch = m_swatches.addAction(QString());
        swatch->setCheckable(true);
        connect(swatch, &QAction::triggered, this, [this, index] { chooseTerrain(m_shown.value(index)); });
        addButton(swatch);
    }
    m_palette->setIconVisibleInMenu(false);
    m_palette->setToolTip(Tr::tr("Give the terrains names, costs and colours"));
    connect(m_palette, &QAction::triggered, this, [this] { editPalette(m_workbench, *window()); });
    addButton(m_palette);
    m_places->setRowStretch(m_places->rowCount(), 1);
    // On a low screen the buttons give up their padding before the window outgrows it.
    for (QToolButton* button : findChildren<QToolButton*>()) {
        button->setMinimumHeight(button->iconSize().height() + 2);
        button->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Maximum);
    }

    for (int cost = 0; cost <= 9; ++cost) {
        auto* key = new QAction(nameOf(terrainOfCost(cost), {}), this);
        key->setShortcut(Qt::Key_0 + cost);
        connect(key, &QAction::triggered, this, [this, cost] { chooseTerrain(terrainOfCost(cost)); });
        m_terrainKeys.append(key);
    }
    m_terrainKeys.append(new QAction(Tr::tr("Another Cost…"), this));
    connect(m_terrainKeys.last(), &QAction::triggered, this, &ToolStrip::askForCost);
    connect(&workbench, &Workbench::lookChanged, this, &ToolStrip::refreshSwatches);
    connect(&workbench, &Workbench::terrainPicked, this, &ToolStrip::chooseTerrain);
    connect(&workbench.document(), &Document::changed, this, [this] {
        if (m_workbench.scene().palette != m_shownPalette) {
            refreshSwatches();
        }
    });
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
        m_lastPainter = paints(tool) && tool != Tool::Eraser ? tool : m_lastPainter;
        emit toolChanged();
    });
    action->setData(static_cast<int>(tool));
    addButton(action);
}

QAction* ToolStrip::actionOf(Tool tool) const {
    const QList<QAction*> actions = m_tools.actions();
    return *std::ranges::find(actions, QVariant(static_cast<int>(tool)), &QAction::data);
}

void ToolStrip::addButton(QAction* action) {
    m_places->addWidget(newToolButton(action), m_nextPlace / 2, m_nextPlace % 2);
    ++m_nextPlace;
}

void ToolStrip::beginGroup() {
    const int gap = (m_nextPlace + 1) / 2;
    m_places->setRowMinimumHeight(gap, 8);
    m_nextPlace = 2 * (gap + 1);
}

void ToolStrip::chooseTerrain(Terrain terrain) {
    m_toolbox.terrain = terrain;
    if (m_toolbox.tool == Tool::Eraser || !paints(m_toolbox.tool)) {
        choose(m_lastPainter);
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
    m_shownPalette = m_workbench.scene().palette;
    m_shown = {Terrain::Wall};
    std::ranges::transform(m_shownPalette, std::back_inserter(m_shown), &NamedTerrain::terrain);
    for (const Terrain usual : std::array{1, 2, 3, 5, 9, 20} | std::views::transform(terrainOfCost)) {
        if (!m_shown.contains(usual)) {
            m_shown.append(usual);
        }
    }
    // The last takes whatever is chosen that the others do not have.
    m_shown.resize(kMostSwatches);
    m_shown.last() = m_shown.contains(m_toolbox.terrain) ? m_shown.last() : m_toolbox.terrain;
    const Theme& theme = m_workbench.theme();
    for (qsizetype index = 0; index < m_shown.size(); ++index) {
        const Terrain terrain = m_shown[index];
        QAction* swatch = m_swatches.actions().at(index);
        swatch->setIcon(swatchOf(terrain, theme.groundOf(terrain, m_shownPalette), theme, *this));
        swatch->setText(nameOf(terrain, m_shownPalette));
        swatch->setToolTip(toolTipOf(Tr::tr("%1. The keys 0–9 choose a wall or a cost.").arg(swatch->text())));
        swatch->setChecked(terrain == m_toolbox.terrain);
    }
}

} // namespace polku
