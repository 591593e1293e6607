#include "widgets/dialogs/resize_dialog.h"

#include "core/editing/reshaping.h"

#include <QRadioButton>

namespace polku {

ResizeDialog::ResizeDialog(const Scene& scene, const Theme& theme, QWidget& parent)
    : PreviewDialog(Tr::tr("Resize the Map"), Tr::tr("Resize"), theme, parent),
      m_before(scene),
      m_size(scene.grid.size()) {
    addNumber(Tr::tr("Width"), 1, kLongestSide, m_size.x)->selectAll();
    addNumber(Tr::tr("Height"), 1, kLongestSide, m_size.y);
    const QStringList names{Tr::tr("Top left"),    Tr::tr("Top"),    Tr::tr("Top right"),
                            Tr::tr("Left"),        Tr::tr("Middle"), Tr::tr("Right"),
                            Tr::tr("Bottom left"), Tr::tr("Bottom"), Tr::tr("Bottom right")};
    auto* anchors = new QGridLayout;
    anchors->setColumnStretch(3, 1);
    Box{{0, 0}, {2, 2}}.forEachCell([&](Cell anchor) {
        auto* button = new QRadioButton(this);
        button->setAccessibleName(names[(3 * anchor.y) + anchor.x]);
        button->setToolTip(button->accessibleName());
        button->setChecked(anchor == m_anchor);
        anchors->addWidget(button, anchor.y, anchor.x);
        connect(button, &QRadioButton::clicked, this, [this, anchor] {
            m_anchor = anchor;
            refresh();
        });
    });
    form().addRow(Tr::tr("Anchor"), anchors);
    refresh();
}

std::function<PreviewDialog::Preview()> ResizeDialog::maker() const {
    const Cell growth = m_size - m_before.grid.size();
    return [before = m_before, size = m_size, shift = Cell{growth.x * m_anchor.x / 2, growth.y * m_anchor.y / 2}] {
        Preview preview{reshaped(before, size, Isometry::shifting(shift))};
        Scene& after = preview.scene;
        if (after.units.size() < before.units.size() || after.guards.size() < before.guards.size() ||
            after.threats.size() < before.threats.size()) {
            preview.notes.append(Tr::tr("Units, guards or threats that fall outside are removed."));
        }
        if (after.start() == kNowhere || after.goal() == kNowhere) {
            preview.notes.append(Tr::tr("The start or the goal falls outside, and is placed anew."));
        }
        placeMissingEnds(after);
        return preview;
    };
}

} // namespace polku
