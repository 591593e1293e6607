#pragma once

#include <QWidget>

namespace polku {

/// Numbered lines of pseudocode, with one of them lit.
class PseudocodeView : public QWidget {
    Q_OBJECT

public:
    PseudocodeView();

    /// `litLine` counts from 1; 0 lights none.
    void showCode(const QStringList& lines, int litLine, const QColor& light);
    [[nodiscard]] QString litText() const { return m_lines.value(m_litLine - 1).trimmed(); }

    [[nodiscard]] QSize sizeHint() const override;

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    [[nodiscard]] int lineHeight() const { return fontMetrics().height() + 4; }

    QStringList m_lines;
    int m_litLine = 0;
    QColor m_light;
};

} // namespace polku
