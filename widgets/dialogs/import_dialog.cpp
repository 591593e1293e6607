#include "widgets/dialogs/import_dialog.h"

#include "core/formats/formats.h"
#include "widgets/dialogs/wall_rule_form.h"
#include "widgets/look/parts.h"

#include <QCheckBox>
#include <QCryptographicHash>
#include <QFileInfo>
#include <QSettings>

namespace polku {

namespace {

QString keyOfWalls(const QString& path) {
    return "walls/" + QCryptographicHash::hash(path.toUtf8(), QCryptographicHash::Sha1).toHex();
}

void rememberWalls(const QString& path, const WallRule& rule) {
    QSettings().setValue(keyOfWalls(path), QVariantList{static_cast<int>(rule.kind), rule.property, rule.layers,
                                                        QVariantList(rule.tiles.begin(), rule.tiles.end())});
}

/// Those that were last chosen for the file, if it still has what they name.
std::optional<WallRule> wallsLastChosen(const QString& path, const WallCandidates& candidates) {
    const QVariantList parts = QSettings().value(keyOfWalls(path)).toList();
    WallRule rule{
        static_cast<WallRule::Kind>(std::clamp(parts.value(0).toInt(), 0, static_cast<int>(WallRule::Kind::Tiles))),
        parts.value(1).toString(),
        parts.value(2).toStringList(),
        {},
        candidates.tilesets};
    std::ranges::transform(parts.value(3).toList(), std::back_inserter(rule.tiles),
                           [](const QVariant& tile) { return tile.toUInt(); });
    const bool fits =
        !rule.layers.isEmpty() && (rule.property.isEmpty() || candidates.properties.contains(rule.property)) &&
        std::ranges::all_of(rule.layers, [&](const QString& name) { return candidates.layers.contains(name); });
    return fits ? std::optional(rule) : std::nullopt;
}

} // namespace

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
    m_options.walls = wallsLastChosen(m_path, candidates).value_or(m_options.walls.value_or(WallRule()));
    auto* walls = new WallRuleForm(candidates, *m_options.walls);
    connect(this, &QDialog::accepted, walls, [this, walls] { rememberWalls(m_path, walls->rule()); });
    form().addRow(walls);
    connect(walls, &WallRuleForm::changed, this, [this, walls] {
        m_options.walls = walls->rule();
        refresh();
    });
}

std::function<PreviewDialog::Preview()> ImportDialog::maker() const {
    return [path = m_path, options = m_options] {
        OpenedFile file = openOrGuess(path, options);
        placeMissingEnds(file.project.scene);
        return Preview{file.project.scene, file.notes};
    };
}

} // namespace polku
