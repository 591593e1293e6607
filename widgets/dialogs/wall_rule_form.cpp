#include "widgets/dialogs/wall_rule_form.h"

#include "core/text.h"
#include "widgets/look/parts.h"

#include <QComboBox>
#include <QFormLayout>
#include <QListWidget>

namespace polku {
namespace {

constexpr QSize kTileIcon(28, 28);

/// One whose picture is missing shows its number.
void addTiles(QListWidget& list, const QMap<quint32, TilePicture>& tiles) {
    QHash<QString, QImage> files;
    for (const auto& [number, picture] : tiles.asKeyValueRange()) {
        const QImage& file =
            files.contains(picture.path) ? files[picture.path] : *files.insert(picture.path, QImage(picture.path));
        auto* item = new QListWidgetItem(&list);
        item->setData(Qt::UserRole, number);
        item->setToolTip(Tr::tr("Tile %1").arg(number));
        item->setData(Qt::AccessibleTextRole, item->toolTip());
        item->setSizeHint(kTileIcon + QSize(10, 10));
        if (file.isNull() || !(picture.part.isNull() || file.rect().contains(picture.part))) {
            item->setText(QString::number(number));
        } else {
            const QPixmap tile = QPixmap::fromImage(file.copy(picture.part).scaled(2 * kTileIcon, Qt::KeepAspectRatio));
            QIcon icon(tile);
            icon.addPixmap(tile, QIcon::Selected);
            item->setIcon(icon);
        }
    }
}

} // namespace

WallRuleForm::WallRuleForm(const WallCandidates& candidates, const WallRule& first)
    : m_candidates(candidates),
      m_kind(newComboBox(Tr::tr("What the walls are"))),
      m_tiles(new QListWidget),
      m_layers(new QListWidget) {
    const auto offer = [this](const QString& label, const WallRule& rule) {
        m_rules.append(rule);
        m_kind->addItem(label);
    };
    offer(Tr::tr("Everything"), {});
    for (const QString& property : candidates.properties) {
        offer(Tr::tr("What is marked by “%1”").arg(property.left(30)), {WallRule::Kind::Property, property});
    }
    if (candidates.hasShapes) {
        offer(Tr::tr("Tiles with collision shapes"), {WallRule::Kind::Shapes});
    }
    if (!candidates.tiles.isEmpty()) {
        offer(Tr::tr("The tiles that I click"), {WallRule::Kind::Tiles});
    }
    // A map of one layer has its walls among its ground.
    const bool needsTiles = first == WallRule() && candidates.layers.size() == 1 && !candidates.tiles.isEmpty();
    m_kind->setCurrentIndex(static_cast<int>(
        m_rules.indexOf(needsTiles ? WallRule{WallRule::Kind::Tiles} : WallRule{first.kind, first.property})));

    m_tiles->setObjectName("tiles");
    m_tiles->setAccessibleName(Tr::tr("The tiles that I click"));
    m_tiles->setViewMode(QListView::IconMode);
    m_tiles->setMovement(QListView::Static);
    m_tiles->setResizeMode(QListView::Adjust);
    m_tiles->setSelectionMode(QListView::MultiSelection);
    m_tiles->setIconSize(kTileIcon);
    m_tiles->setMinimumHeight(260);
    m_layers->setAccessibleName(Tr::tr("Layers"));
    // The uppermost first, as in Tiled.
    for (const QString& name : candidates.layers) {
        auto* item = new QListWidgetItem(name);
        item->setCheckState(first.layers.contains(name) ? Qt::Checked : Qt::Unchecked);
        m_layers->insertItem(0, item);
    }

    QFormLayout* form = newForm();
    form->setContentsMargins({});
    form->addRow(Tr::tr("Walls are"), m_kind);
    form->addRow(m_tiles);
    form->addRow(newLabel(Tr::tr("on these layers:")));
    form->addRow(m_layers);
    setLayout(form);
    followKind();
    for (int row = 0; row < m_tiles->count(); ++row) {
        m_tiles->item(row)->setSelected(first.tiles.contains(m_tiles->item(row)->data(Qt::UserRole).toUInt()));
    }
    connect(m_kind, &QComboBox::currentIndexChanged, this, &WallRuleForm::followKind);
    connect(m_tiles, &QListWidget::itemSelectionChanged, this, &WallRuleForm::changed);
    connect(m_layers, &QListWidget::itemChanged, this, &WallRuleForm::changed);
}

void WallRuleForm::followKind() {
    const WallRule::Kind kind = m_rules.value(m_kind->currentIndex()).kind;
    const bool isByTile = kind == WallRule::Kind::Tiles;
    if (isByTile && m_tiles->count() == 0) {
        addTiles(*m_tiles, m_candidates.tiles);
    }
    m_tiles->setVisible(isByTile);
    m_layers->setMaximumHeight(isByTile ? 4 * rowHeightOf(*this) : QWIDGETSIZE_MAX);
    // With no layer to look on, the choice would do nothing.
    if (kind != WallRule::Kind::Layers && rule().layers.isEmpty()) {
        for (int row = 0; row < m_layers->count(); ++row) {
            QListWidgetItem* item = m_layers->item(row);
            item->setCheckState(m_candidates.groundLayers.contains(item->text()) ? Qt::Checked : Qt::Unchecked);
        }
    }
    emit changed();
}

WallRule WallRuleForm::rule() const {
    WallRule chosen = m_rules.value(m_kind->currentIndex());
    for (int row = 0; row < m_layers->count(); ++row) {
        if (m_layers->item(row)->checkState() == Qt::Checked) {
            chosen.layers.append(m_layers->item(row)->text());
        }
    }
    for (const QListWidgetItem* item :
         chosen.kind == WallRule::Kind::Tiles ? m_tiles->selectedItems() : QList<QListWidgetItem*>()) {
        chosen.tiles.append(item->data(Qt::UserRole).toUInt());
    }
    chosen.tilesets = m_candidates.tilesets;
    return chosen.layers.isEmpty() ? WallRule() : chosen;
}

} // namespace polku
