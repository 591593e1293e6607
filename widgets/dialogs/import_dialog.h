#pragma once

#include "core/formats/import.h"
#include "widgets/dialogs/preview_dialog.h"

namespace polku {

/// Asks what a file's format leaves open.
class ImportDialog : public PreviewDialog {
public:
    /// It begins with the file's own options.
    ImportDialog(const QString& path, const OpenedFile& file, const Theme& theme, QWidget& parent);

    [[nodiscard]] const ImportOptions& options() const { return m_options; }

private:
    [[nodiscard]] std::function<Preview()> maker() const override;
    void addWallRows(const WallCandidates& candidates);
    void addZeroRow();
    void addSwitch(const QString& label, bool& value);

    QString m_path;
    ImportOptions m_options;
};

} // namespace polku
