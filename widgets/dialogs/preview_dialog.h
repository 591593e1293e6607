#pragma once

#include "widgets/models/jobs.h"
#include "widgets/render/theme.h"

#include <QDialog>
#include <QFormLayout>
#include <QLabel>
#include <QSpinBox>

namespace polku {

/// A form beside a picture of the scene that it makes. It can be accepted once that has been made.
class PreviewDialog : public QDialog {
public:
    [[nodiscard]] const Scene& scene() const { return m_preview.scene; }

protected:
    struct Preview {
        Scene scene;
        QStringList notes{};
    };

    PreviewDialog(const QString& title, const QString& verb, const Theme& theme, QWidget& parent);

    [[nodiscard]] QFormLayout& form() const { return *m_form; }
    /// A row that keeps `value` up to date, and calls `refresh`.
    QSpinBox* addNumber(const QString& label, int least, int most, int& value);

    /// Starts making the scene anew.
    void refresh();
    /// What makes the scene on another thread, so it must hold copies. It may throw an Error.
    [[nodiscard]] virtual std::function<Preview()> maker() const = 0;

private:
    const Theme& m_theme;
    QFormLayout* m_form;
    QLabel* m_picture;
    QLabel* m_note;
    QPushButton* m_accept = nullptr;
    Preview m_preview;
    LatestJob m_job;
};

} // namespace polku
