#include "widgets/panels/legend_bar.h"

#include "core/text.h"
#include "widgets/look/parts.h"

#include <QMouseEvent>
#include <QToolTip>

namespace polku {

LegendBar::LegendBar(Workbench& workbench, int pane) : m_workbench(workbench), m_pane(pane) {
    setAccessibleName(Tr::tr("Legend"));
    setMouseTracking(true);
    connect(&workbench, &Workbench::lookChanged, this, [this] { update(); });
}

void LegendBar::setEntries(const QList<LegendEntry>& entries) {
    if (entries != m_legend.entries()) {
        arrange(entries);
    }
}

void LegendBar::arrange(const QList<LegendEntry>& entries) {
    m_legend = Legend(entries, smallFontOf(*this), width());
    update();
    emit arranged();
}

const LegendEntry* LegendBar::entryAt(QPointF point) const {
    for (qsizetype index = 0; index < m_legend.rects().size(); ++index) {
        if (m_legend.rects()[index].contains(point)) {
            return &m_legend.entries()[index];
        }
    }
    return nullptr;
}

bool LegendBar::event(QEvent* event) {
    const auto* help = event->type() == QEvent::ToolTip ? dynamic_cast<QHelpEvent*>(event) : nullptr;
    if (const LegendEntry* entry = help != nullptr ? entryAt(help->pos()) : nullptr) {
        const bool isHidden = m_workbench.hiddenLayers(m_pane).contains(entry->layer);
        const QString hint = isHidden ? Tr::tr("Click to show this layer.") : Tr::tr("Click to hide this layer.");
        QToolTip::showText(help->globalPos(), toolTipOf((entry->help + '\n' + hint).trimmed()), this);
        return true;
    }
    if (event->type() == QEvent::FontChange) {
        arrange(m_legend.entries());
    }
    return QWidget::event(event);
}

void LegendBar::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    m_legend.paint(painter, m_workbench.theme(), m_workbench.hiddenLayers(m_pane));
}

void LegendBar::resizeEvent(QResizeEvent* event) {
    if (event->size().width() != event->oldSize().width()) {
        arrange(m_legend.entries());
    }
}

void LegendBar::mouseMoveEvent(QMouseEvent* event) {
    setCursor(entryAt(event->position()) != nullptr ? Qt::PointingHandCursor : Qt::ArrowCursor);
}

void LegendBar::mousePressEvent(QMouseEvent* event) {
    if (const LegendEntry* entry = entryAt(event->position())) {
        m_workbench.toggleLayer(m_pane, QString(entry->layer));
    } else {
        event->ignore();
    }
}

} // namespace polku
