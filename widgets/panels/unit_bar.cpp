#include "widgets/panels/unit_bar.h"

#include "core/text.h"
#include "widgets/canvas/unit_edits.h"
#include "widgets/look/icons.h"
#include "widgets/look/parts.h"

#include <QHBoxLayout>
#include <QPainter>
#include <QSpinBox>

namespace polku {
namespace {

QIcon dotOf(const QColor& colour) {
    constexpr int kSide = 48;
    QPixmap pixmap(kSide, kSide);
    pixmap.fill(Qt::transparent);
    QPainter painter(&pixmap);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(colour);
    painter.drawEllipse(pixmap.rect().adjusted(7, 7, -7, -7));
    painter.end();
    return pixmap;
}

QSpinBox* newCountBox(Toolbox& toolbox) {
    QSpinBox* box = newSpinBox(Tr::tr("How many units a drag scatters"), 1, kMostUnits, toolbox.scatterCount);
    return box;
}

QComboBox* newSizeBox(Toolbox& toolbox) {
    QComboBox* box = newComboBox(Tr::tr("Size of new units"));
    box->setToolTip(toolTipOf(Tr::tr("A large unit needs 3 × 3 free cells. Only segmented flow heeds that.")));
    box->addItems({Tr::tr("small"), Tr::tr("large")});
    QObject::connect(box, &QComboBox::currentIndexChanged, box,
                     [&toolbox](int index) { toolbox.unitSize = index == 0 ? UnitSize::Small : UnitSize::Large; });
    return box;
}

} // namespace

UnitBar::UnitBar(Workbench& workbench, Toolbox& toolbox)
    : m_workbench(workbench),
      m_toolbox(toolbox),
      m_groups(newComboBox(Tr::tr("Group"))),
      m_remove(new QPushButton(Tr::tr("Remove"))),
      m_hint(new ElidedLabel) {
    makeCard(*this);
    auto* add = new QPushButton(lineIcon("plus"), Tr::tr("New group"));
    m_remove->setShortcut(QKeySequence::Delete);
    m_groups->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    m_hint->setProperty("muted", true);

    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins(8, 5, 9, 5);
    layout->addWidget(m_groups);
    for (QPushButton* button : {add, m_remove}) {
        button->setFocusPolicy(Qt::TabFocus);
        layout->addWidget(button);
    }
    layout->addSpacing(8);
    layout->addWidget(newLabel(Tr::tr("Scatter")));
    layout->addWidget(newCountBox(toolbox));
    layout->addWidget(newSizeBox(toolbox));
    layout->addSpacing(8);
    layout->addWidget(m_hint, 1);

    connect(add, &QPushButton::clicked, this, &UnitBar::selectNewGroup);
    connect(m_remove, &QPushButton::clicked, this, &UnitBar::removeGroup);
    connect(m_groups, &QComboBox::activated, this,
            [this] { m_workbench.selectGroup(m_groups->currentData().toInt()); });
    connect(&workbench.document(), &Document::changed, this, &UnitBar::refresh);
    connect(&workbench, &Workbench::selectionChanged, this, &UnitBar::refresh);
    connect(&workbench, &Workbench::lookChanged, this, &UnitBar::refresh);
    hide();
}

void UnitBar::followTool() {
    const bool isWanted =
        m_toolbox.tool == Tool::Units || (m_toolbox.tool == Tool::Goal && m_workbench.scene().units.size() > 1);
    setVisible(isWanted);
    m_workbench.setShowsSelection(isWanted);
    refresh();
}

void UnitBar::refresh() {
    if (isHidden()) {
        return;
    }
    const int selected = m_workbench.selectedGroup();
    std::map<int, int> sizes{{selected, 0}};
    for (const Unit& unit : m_workbench.scene().units) {
        ++sizes[unit.group];
    }
    m_groups->clear();
    for (const auto& [group, size] : sizes) {
        m_groups->addItem(dotOf(m_workbench.theme().colourOfGroup(group)),
                          Tr::tr("Group %1 · %Ln unit(s)", nullptr, size).arg(group + 1), group);
    }
    m_groups->setCurrentIndex(m_groups->findData(selected));

    const bool isAll = sizes[selected] == m_workbench.scene().units.size();
    m_remove->setEnabled(sizes[selected] > int{isAll});
    m_remove->setToolTip(isAll ? Tr::tr("Remove the group, but for one unit: a scene needs one (Delete)")
                               : Tr::tr("Remove the group (Delete)"));
    m_hint->setText(m_toolbox.tool == Tool::Goal ? Tr::tr("Click to give it a goal.")
                                                 : Tr::tr("Click, or drag to scatter."));
}

void UnitBar::selectNewGroup() {
    const QList<int> groups = groupsOf(m_workbench.scene());
    int unused = 0;
    while (std::ranges::binary_search(groups, unused)) {
        ++unused;
    }
    m_workbench.selectGroup(unused);
}

void UnitBar::removeGroup() {
    Scene scene = m_workbench.scene();
    removeUnits(scene, [group = m_workbench.selectedGroup()](const Unit& unit) { return unit.group == group; });
    m_workbench.document().editScene(Tr::tr("Remove Group"), scene);
    m_workbench.selectGroup(scene.units.first().group);
}

} // namespace polku
