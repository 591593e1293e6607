#pragma once

#include "core/generators/generator.h"
#include "widgets/dialogs/preview_dialog.h"

namespace polku {

class GenerateDialog : public PreviewDialog {
public:
    GenerateDialog(const Theme& theme, QWidget& parent);

    [[nodiscard]] Recipe recipe() const;

    [[nodiscard]] const Generator& generator() const { return *m_recipe.generator; }

private:
    [[nodiscard]] std::function<Preview()> maker() const override;
    void chooseKind(int index);

    Recipe m_recipe;
    int m_seed = 1;
    int m_commonRows = 0;
};

} // namespace polku
