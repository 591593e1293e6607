#include "widgets/charts/chart_view.h"

#include "core/text.h"
#include "widgets/charts/chart_painter.h"
#include "widgets/look/parts.h"

#include <QMouseEvent>
#include <QPainter>
#include <QToolTip>

namespace polku {

ChartView::ChartView() {
    setAccessibleName(Tr::tr("Chart"));
    setMouseTracking(true);
    setFocusPolicy(Qt::TabFocus);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    setMinimumSize(ChartView::minimumSizeHint());
}

void ChartView::showChart(const Chart& chart, const Theme& theme) {
    if (std::exchange(m_look.theme, &theme) != &theme || chart != m_chart) {
        m_chart = chart;
        m_layout.reset();
        m_keyed = -1;
        setAccessibleName(chart.title);
        update();
    }
}

const ChartLayout& ChartView::chartLayout() {
    if (!m_layout || m_layout->size() != size()) {
        m_look.font = smallFontOf(*this);
        m_layout = std::make_unique<const ChartLayout>(m_chart, m_look, size());
        m_picture = {};
    }
    return *m_layout;
}

void ChartView::setCursorAt(std::optional<double> x) {
    if (std::exchange(m_cursor, x) != x) {
        update();
    }
}

void ChartView::setRinged(std::optional<qsizetype> tag) {
    if (std::exchange(m_ringed, tag) != tag) {
        update();
    }
}

QList<ChartLayout::Hit> ChartView::allPoints() {
    QList<ChartLayout::Hit> hits;
    for (const Chart::Series& series : chartLayout().chart().series) {
        for (const Chart::Point& point : series.points) {
            hits.append({&series, &point});
        }
    }
    return hits;
}

QPointF ChartView::placeOf(const ChartLayout::Hit& hit) {
    return chartLayout().placeOf(hit.series - chartLayout().chart().series.constData(), *hit.point);
}

void ChartView::paintEvent(QPaintEvent* /*event*/) {
    const ChartLayout& layout = chartLayout();
    const Theme& theme = *m_look.theme;
    if (m_picture.isNull() || m_picture.devicePixelRatio() != devicePixelRatioF()) {
        m_picture = QPixmap(size() * devicePixelRatioF());
        m_picture.setDevicePixelRatio(devicePixelRatioF());
        m_picture.fill(Qt::transparent);
        QPainter painter(&m_picture);
        paintChart(painter, layout);
    }
    QPainter painter(this);
    painter.drawPixmap(0, 0, m_picture);
    painter.setRenderHint(QPainter::Antialiasing);
    if (m_cursor) {
        const double x = std::floor(std::min(layout.xOf(*m_cursor), layout.span().right())) + 0.5;
        painter.setPen(theme.mutedText);
        painter.drawLine(QPointF(x, layout.frame().top()), QPointF(x, layout.frame().bottom()));
    }
    painter.setPen(QPen(theme.of(Role::Route).fill, 2));
    for (const ChartLayout::Hit& hit : m_ringed ? allPoints() : QList<ChartLayout::Hit>()) {
        if (hit.point->tag == m_ringed) {
            painter.drawEllipse(placeOf(hit), 6.5, 6.5);
        }
    }
    if (hasFocus()) {
        painter.setPen(theme.accent);
        painter.drawRoundedRect(QRectF(rect()).adjusted(0.5, 0.5, -0.5, -0.5), 4, 4);
    }
}

void ChartView::mousePressEvent(QMouseEvent* event) {
    if (m_cursor) {
        mouseMoveEvent(event);
    } else if (const std::optional<ChartLayout::Hit> hit = chartLayout().hitAt(event->position())) {
        emit pointChosen(hit->point->tag);
    }
}

void ChartView::mouseMoveEvent(QMouseEvent* event) {
    const ChartLayout& layout = chartLayout();
    if (m_cursor && event->buttons().testFlag(Qt::LeftButton)) {
        const double share = (event->position().x() - layout.span().left()) / layout.span().width();
        emit cursorDragged(layout.across().valueAt(std::clamp(share, 0.0, 1.0)));
        return;
    }
    const std::optional<ChartLayout::Hit> hit = layout.hitAt(event->position());
    setCursor(hit || m_cursor ? Qt::PointingHandCursor : Qt::ArrowCursor);
    explain(hit, event->position().toPoint());
}

void ChartView::explain(const std::optional<ChartLayout::Hit>& hit, QPoint place) {
    QString text = hit ? chartLayout().describe(*hit) : QString();
    if (hit && m_explainer) {
        text += '\n' + m_explainer(hit->point->tag);
    }
    setAccessibleDescription(text);
    QToolTip::showText(mapToGlobal(place), hit ? Qt::convertFromPlainText(text, Qt::WhiteSpacePre) : QString(), this);
}

bool ChartView::event(QEvent* event) {
    // A tooltip must outlast Qt's own request for one.
    return event->type() == QEvent::ToolTip || QWidget::event(event);
}

void ChartView::keyPressEvent(QKeyEvent* event) {
    const QList<ChartLayout::Hit> hits = allPoints();
    // Left and right belong to the timeline.
    const int offset = int{event->key() == Qt::Key_Down} - int{event->key() == Qt::Key_Up};
    if (offset != 0 && !hits.isEmpty()) {
        m_keyed = std::clamp<qsizetype>(m_keyed + offset, 0, hits.size() - 1);
        explain(hits[m_keyed], placeOf(hits[m_keyed]).toPoint());
    } else if ((event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter) && m_keyed >= 0) {
        emit pointChosen(hits[m_keyed].point->tag);
    } else {
        QWidget::keyPressEvent(event);
    }
}

} // namespace polku
