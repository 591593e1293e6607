#include "widgets/panels/status_bar.h"

#include "widgets/look/parts.h"
#include "widgets/render/terrain_names.h"

#include <QSpinBox>

namespace polku {

StatusBar::StatusBar(Workbench& workbench, Toolbox& toolbox)
    : m_workbench(workbench),
      m_pointer(new ElidedLabel),
      m_size(newMutedLabel()),
      m_brush(newSpinBox(Tr::tr("The size of the brush, the eraser and the line. The keys [ and ] change it."), 1,
                         kLargestBrush, toolbox.brushSize)) {
    setSizeGripEnabled(false);
    m_pointer->setObjectName("pointer");
    m_brush->setPrefix(Tr::tr("Brush: "));
    QComboBox* mirror = newComboBox(Tr::tr("Symmetry"));
    mirror->setObjectName("mirror");
    mirror->setToolTip(Tr::tr("Paint each stroke's mirror image too, for a map that is fair to both sides"));
    for (const Symmetry symmetry : kAllSymmetries) {
        mirror->addItem(Tr::tr("Mirror: %1").arg(labelOf(symmetry)));
    }
    addWidget(m_pointer, 1);
    addPermanentWidget(m_size);
    addPermanentWidget(m_brush);
    addPermanentWidget(mirror);

    connect(m_brush, &QSpinBox::valueChanged, &workbench, &Workbench::hoverChanged);
    connect(mirror, &QComboBox::currentIndexChanged, this, [this, &toolbox](int index) {
        toolbox.symmetry = kAllSymmetries.at(static_cast<std::size_t>(index));
        emit m_workbench.hoverChanged();
    });
    connect(&workbench, &Workbench::hoverChanged, this, &StatusBar::refresh);
    connect(&workbench, &Workbench::lookChanged, this, &StatusBar::refresh);
    connect(&workbench, &Workbench::frameChanged, this, &StatusBar::refresh);
    connect(&workbench.document(), &Document::changed, this, &StatusBar::refresh);
    connect(&workbench.selection(), &Selection::changed, this, &StatusBar::refresh);
}

void StatusBar::growBrush(int cells) {
    m_brush->setValue(m_brush->value() + cells);
}

void StatusBar::refresh() {
    const std::optional<Cell> cell = m_workbench.hovered();
    m_pointer->setText(cell ? factsOf(*cell).join("  ·  ") : QString());
    const std::optional<Box> selected = m_workbench.selection().box();
    const Box box = selected.value_or(m_workbench.scene().grid.box());
    m_size->setText(
        (selected ? Tr::tr("%1 × %2 selected") : Tr::tr("%1 × %2 cells")).arg(box.width()).arg(box.height()));
}

QStringList StatusBar::factsOf(Cell cell) const {
    const Picture picture = m_workbench.pictureOf(m_workbench.activePane());
    QStringList facts{cellText(cell),
                      nameOf(m_workbench.mapOf(m_workbench.activePane()).at(cell), picture.scene.palette)};
    if (picture.overlay != nullptr) {
        facts.append(picture.overlay->textAt(cell));
    }
    for (std::size_t index = 0; picture.frame != nullptr && index < picture.frame->trace().script().sheets.size();
         ++index) {
        const Trace& trace = picture.frame->trace();
        const Sheet& sheet = trace.script().sheets[index];
        if (const auto entry = sheet.sites || sheet.columns.empty()
                                   ? std::nullopt
                                   : picture.frame->entryAt(index, trace.layout().nodeAt(cell))) {
            facts.append(trace.script().labelOf(entry->role));
            for (const Column& column : sheet.columns) {
                const Cost value = column.valueOf(*entry);
                facts.append(column.label + " = " + (value < kInfinite ? decimalText(inCells(value)) : kInfinityText));
            }
        }
    }
    facts.removeAll(QString());
    return facts;
}

} // namespace polku
