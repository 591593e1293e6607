#include "widgets/dialogs/import_dialog.h"

#include "core/formats/formats.h"
#include "widgets/panels/parts.h"

#include <QCheckBox>
#include <QFileInfo>
#include <QListWidget>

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
    const WallRule first = m_options.walls.value_or(WallRule());
    QList<WallRule> rules{WallRule()};
    QComboBox* kind = newComboBox(Tr::tr("What the walls are"));
    kind->addItem(Tr::tr("Everything"));
    for (const QString& property : candidates.properties) {
        rules.append({WallRule::Kind::Property, property});
        kind->addItem(Tr::tr("What is marked by “%1”").arg(property.left(30)));
    }
    if (candidates.hasShapes) {
        rules.append({WallRule::Kind::Shapes});
        kind->addItem(Tr::tr("Tiles with collision shapes"));
    }
    kind->setCurrentIndex(static_cast<int>(rules.indexOf(WallRule{first.kind, first.property})));

    auto* layers = new QListWidget;
    // The uppermost first, as in Tiled.
    for (const QString& name : candidates.layers) {
        auto* item = new QListWidgetItem(name);
        item->setCheckState(first.layers.contains(name) ? Qt::Checked : Qt::Unchecked);
        layers->insertItem(0, item);
    }
    form().addRow(Tr::tr("Walls are"), kind);
    form().addRow(newLabel(Tr::tr("on these layers:")));
    form().addRow(layers);

    const auto choose = [this, rules, kind, layers] {
        WallRule rule = rules.value(kind->currentIndex());
        for (int row = 0; row < layers->count(); ++row) {
            if (layers->item(row)->checkState() == Qt::Checked) {
                rule.layers.append(layers->item(row)->text());
            }
        }
        m_options.walls = rule.layers.isEmpty() ? WallRule() : rule;
        refresh();
    };
    connect(kind, &QComboBox::currentIndexChanged, this, choose);
    connect(layers, &QListWidget::itemChanged, this, choose);
}

std::function<PreviewDialog::Preview()> ImportDialog::maker() const {
    return [path = m_path, options = m_options] {
        const OpenedFile file = openOrGuess(path, options);
        return Preview{file.project.scene, file.notes};
    };
}

} // namespace polku
