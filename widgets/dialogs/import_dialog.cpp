#include "widgets/dialogs/import_dialog.h"

#include "core/formats/formats.h"
#include "widgets/dialogs/wall_rule_form.h"
#include "widgets/look/parts.h"

#include <QCheckBox>
#include <QFileInfo>

namespace polku {

ImportDialog::ImportDialog(const QString& path, const OpenedFile& file, const Theme& theme, QWidget& parent)
    : PreviewDialog(Tr::tr("Import %1").arg(QFileInfo(path).fileName()), Tr::tr("Import"), theme, parent),
      m_path(path),
      m_options(file.options) {
    if (!file.question.isEmpty() && file.origin <= Origin::Table) {
        form().addRow(newLabel(Tr::tr("The file does not say what its walls are.")));
    }
    if (file.origin == Origin::Tiled) {
        addWallRows(file.candidates);
    } else if (file.origin == Origin::Table) {
        addZeroRow();
    } else {
        addNumber(Tr::tr("Pixels for a cell"), 1, ImportOptions::kMostPixelsPerCell, m_options.pixelsPerCell);
    }
    if (file.origin == Origin::Picture) {
        addNumber(Tr::tr("Walls below brightness, %"), 0, 100, m_options.threshold);
        addNumber(Tr::tr("Cost of the darkest ground"), 1, kHighestCost, m_options.highestCost);
        addSwitch(Tr::tr("Bright is wall"), m_options.inverts);
    } else if (file.origin == Origin::Occupancy) {
        addSwitch(Tr::tr("Unknown cells are free"), m_options.unknownIsFree);
    }
    refresh();
}

void ImportDialog::addSwitch(const QString& label, bool& value) {
    auto* box = new QCheckBox(label);
    box->setChecked(value);
    form().addRow(box);
    connect(box, &QCheckBox::toggled, this, [this, &value](bool isOn) {
        value = isOn;
        refresh();
    });
}

void ImportDialog::addZeroRow() {
    QComboBox* zero = newComboBox(Tr::tr("What 0 is"));
    zero->addItems({Tr::tr("0 is a wall"), Tr::tr("0 is plain ground")});
    zero->setCurrentIndex(static_cast<int>(m_options.zero.value_or(Zero::Wall)));
    form().addRow(zero);
    connect(zero, &QComboBox::currentIndexChanged, this, [this](int index) {
        m_options.zero = static_cast<Zero>(index);
        refresh();
    });
}

void ImportDialog::addWallRows(const WallCandidates& candidates) {
    auto* walls = new WallRuleForm(candidates, m_options.walls.value_or(WallRule()));
    form().addRow(walls);
    connect(walls, &WallRuleForm::changed, this, [this, walls] {
        m_options.walls = walls->rule();
        refresh();
    });
}

std::function<PreviewDialog::Preview()> ImportDialog::maker() const {
    return [path = m_path, options = m_options] {
        const OpenedFile file = openOrGuess(path, options);
        return Preview{file.project.scene, file.notes};
    };
}

} // namespace polku
