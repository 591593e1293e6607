#include "widgets/dialogs/palette_dialog.h"

#include "widgets/look/parts.h"

#include <QColorDialog>
#include <QDialogButtonBox>
#include <QHeaderView>
#include <QLineEdit>
#include <QPushButton>
#include <QSpinBox>
#include <QTableWidget>
#include <QVBoxLayout>

#include <list>
#include <ranges>
#include <set>

namespace polku {
namespace {

class PaletteDialog : public QDialog {
public:
    PaletteDialog(const Workbench& workbench, QWidget& window)
        : QDialog(&window), m_workbench(workbench), m_table(new QTableWidget(0, 4)), m_note(newMutedLabel()) {
        setWindowTitle(Tr::tr("Terrains"));
        m_table->setHorizontalHeaderLabels({Tr::tr("Name"), Tr::tr("Cost"), Tr::tr("Colour"), {}});
        m_table->horizontalHeader()->setSectionResizeMode(0, QHeaderView::Stretch);
        m_table->setColumnWidth(3, 36);
        m_table->verticalHeader()->hide();
        m_table->setShowGrid(false);
        m_table->setSelectionMode(QAbstractItemView::NoSelection);
        auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
        m_accept = buttons->button(QDialogButtonBox::Ok);
        QPushButton* add = buttons->addButton(Tr::tr("Add a Terrain"), QDialogButtonBox::ResetRole);
        add->setObjectName("add");
        auto* layout = new QVBoxLayout(this);
        layout->addWidget(m_table);
        layout->addWidget(m_note);
        layout->addWidget(buttons);
        resize(500, 380);
        for (const NamedTerrain& named : workbench.scene().palette) {
            addRow(named, named.terrain);
        }
        check();
        connect(add, &QPushButton::clicked, this, &PaletteDialog::addAnother);
        connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
        connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    }

    [[nodiscard]] Scene scene() const {
        Scene scene = m_workbench.scene();
        std::array<Terrain, kHighestCost + 1> becomes{};
        std::ranges::generate(becomes, [cost = 0]() mutable { return terrainOfCost(cost++); });
        scene.palette.clear();
        for (const Row& row : m_rows) {
            scene.palette.append({row.name, terrainOfCost(row.cost), row.colour});
            becomes.at(static_cast<std::size_t>(row.before.value_or(terrainOfCost(row.cost)))) =
                terrainOfCost(row.cost);
        }
        const auto after = [&](Terrain terrain) { return becomes.at(static_cast<std::size_t>(terrain)); };
        scene.grid = Grid::of(scene.grid.size(), [&](Cell cell) { return after(scene.grid.at(cell)); });
        for (ScheduledEdit& edit : scene.edits) {
            edit.change.terrain = after(edit.change.terrain);
        }
        return scene;
    }

private:
    struct Row {
        QString name;
        int cost = 1;
        std::uint32_t colour = 0;
        /// Nothing for a new one.
        std::optional<Terrain> before;
    };

    void addAnother() {
        // The costs that the map has come first, and plain ground last.
        const auto rankOf = [this](int any) {
            return std::tuple(std::ranges::count(m_rows, any, &Row::cost), any == 1,
                              m_workbench.scene().grid.count(terrainOfCost(any)) == 0);
        };
        const int cost = std::ranges::min(std::views::iota(1, kHighestCost + 1), {}, rankOf);
        addRow({Tr::tr("Terrain %1").arg(cost), terrainOfCost(cost),
                QColor::fromHsl((cost * 77) % 360, 110, 200).rgb() & RGB_MASK},
               std::nullopt);
        check();
    }

    void addRow(const NamedTerrain& named, std::optional<Terrain> before) {
        const auto row = m_rows.insert(m_rows.end(), {named.name, costOf(named.terrain), named.colour, before});
        auto* name = new QLineEdit(row->name);
        QSpinBox* cost = newSpinBox(Tr::tr("Cost"), 1, kHighestCost, row->cost);
        auto* colour = new QPushButton;
        colour->setAutoDefault(false);
        colour->setAccessibleName(Tr::tr("Colour"));
        const auto showColour = [row, colour] {
            colour->setStyleSheet("QPushButton { background: " + colourText(row->colour) + " }");
        };
        showColour();
        QToolButton* remove = newCloseButton(Tr::tr("Remove the name. Its cells keep their cost."));
        m_table->insertRow(m_table->rowCount());
        for (int column = 0; QWidget * widget : std::initializer_list<QWidget*>{name, cost, colour, remove}) {
            m_table->setCellWidget(m_table->rowCount() - 1, column++, widget);
        }
        name->setFocus();
        name->selectAll();
        connect(name, &QLineEdit::textChanged, this, [row](const QString& text) { row->name = text; });
        connect(cost, &QSpinBox::valueChanged, this, &PaletteDialog::check);
        connect(colour, &QPushButton::clicked, this, [this, row, showColour] {
            const QColor chosen = QColorDialog::getColor(row->colour, this);
            row->colour = chosen.isValid() ? chosen.rgb() & RGB_MASK : row->colour;
            showColour();
        });
        connect(remove, &QToolButton::clicked, this, [this, row, cost] {
            cost->blockSignals(true);
            m_table->removeRow(static_cast<int>(std::distance(m_rows.begin(), row)));
            m_rows.erase(row);
            check();
        });
    }

    void check() {
        std::set<int> costs;
        const bool isSound = std::ranges::all_of(m_rows, [&](const Row& row) { return costs.insert(row.cost).second; });
        m_accept->setEnabled(isSound);
        m_note->setText(isSound ? Tr::tr("A terrain is all the ground of one cost.")
                                : Tr::tr("Two terrains cannot have the same cost."));
    }

    const Workbench& m_workbench;
    QTableWidget* m_table;
    QLabel* m_note;
    QPushButton* m_accept = nullptr;
    /// The widgets point into it.
    std::list<Row> m_rows;
};

} // namespace

void editPalette(Workbench& workbench, QWidget& window) {
    if (PaletteDialog dialog(workbench, window); dialog.exec() == QDialog::Accepted) {
        workbench.document().editScene(Tr::tr("Change Terrains"), dialog.scene());
    }
}

} // namespace polku
