#include "widgets/panels/pseudocode_view.h"

#include "core/text.h"

#include <QPainter>

namespace polku {

PseudocodeView::PseudocodeView() {
    setAccessibleName(Tr::tr("Pseudocode"));
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
}

void PseudocodeView::showCode(const QStringList& lines, int litLine, const QColor& light) {
    if (std::exchange(m_lines, lines).size() != lines.size()) {
        updateGeometry();
    }
    m_litLine = litLine;
    m_light = light;
    setAccessibleDescription(litText());
    update();
}

QSize PseudocodeView::sizeHint() const {
    return {200, static_cast<int>(m_lines.size()) * lineHeight()};
}

void PseudocodeView::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    const int digit = fontMetrics().horizontalAdvance('0');
    for (int index = 0; index < m_lines.size(); ++index) {
        const QRect row(0, index * lineHeight(), width(), lineHeight());
        if (index + 1 == m_litLine) {
            painter.setPen(Qt::NoPen);
            painter.setBrush(m_light);
            painter.drawRoundedRect(row, 4, 4);
        }
        painter.setPen(palette().color(QPalette::PlaceholderText));
        painter.drawText(QRect(0, row.top(), (2 * digit) + 2, row.height()), Qt::AlignRight | Qt::AlignVCenter,
                         QString::number(index + 1));

        const QString text = m_lines[index].trimmed();
        const auto indent = static_cast<int>(m_lines[index].size() - text.size());
        const QRect room = row.adjusted((3 * digit) + 4 + (indent * digit * 4 / 5), 0, 0, 0);
        painter.setPen(palette().color(QPalette::Text));
        painter.drawText(room, Qt::AlignVCenter, fontMetrics().elidedText(text, Qt::ElideRight, room.width()));
    }
}

} // namespace polku
