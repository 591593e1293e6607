#include "widgets/dialogs/generate_dialog.h"

#include "widgets/look/parts.h"

namespace polku {

GenerateDialog::GenerateDialog(const Theme& theme, QWidget& parent)
    : PreviewDialog(Tr::tr("Generate a Map"), Tr::tr("Create"), theme, parent) {
    QComboBox* kind = newComboBox(Tr::tr("Kind"));
    for (const Generator& each : generators()) {
        kind->addItem(each.name);
    }
    form().addRow(kind);
    addNumber(Tr::tr("Width"), 1, kLongestSide, m_recipe.size.x);
    addNumber(Tr::tr("Height"), 1, kLongestSide, m_recipe.size.y);
    addNumber(Tr::tr("Seed"), 0, 999'999, m_seed);
    m_commonRows = form().rowCount();
    connect(kind, &QComboBox::currentIndexChanged, this, &GenerateDialog::chooseKind);
    chooseKind(0);
}

void GenerateDialog::chooseKind(int index) {
    while (form().rowCount() > m_commonRows) {
        form().removeRow(m_commonRows);
    }
    const Recipe usual = Recipe::parse(generators().at(static_cast<std::size_t>(index)).id);
    m_recipe.generator = usual.generator;
    m_recipe.values = usual.values;
    for (auto value = m_recipe.values.begin(); const Knob& knob : generator().knobs) {
        addNumber(knob.label, knob.least, knob.most, *value++);
    }
    refresh();
}

Recipe GenerateDialog::recipe() const {
    Recipe chosen = m_recipe;
    chosen.seed = static_cast<quint32>(m_seed);
    return chosen;
}

std::function<PreviewDialog::Preview()> GenerateDialog::maker() const {
    return [chosen = recipe()] { return Preview{chosen.scene()}; };
}

} // namespace polku
