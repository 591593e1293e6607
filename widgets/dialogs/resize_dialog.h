#pragma once

#include "widgets/dialogs/preview_dialog.h"

namespace polku {

class ResizeDialog : public PreviewDialog {
public:
    ResizeDialog(const Scene& scene, const Theme& theme, QWidget& parent);

private:
    [[nodiscard]] std::function<Preview()> maker() const override;

    Scene m_before;
    Cell m_size;
    /// In halves of the map, from its top left.
    Cell m_anchor;
};

} // namespace polku
