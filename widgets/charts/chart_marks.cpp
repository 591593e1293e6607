#include "widgets/charts/chart_marks.h"

#include "core/text.h"
#include "widgets/render/glyphs.h"
#include "widgets/render/run_styles.h"

#include <QSet>

namespace polku {

namespace {

class MarksPainter {
public:
    MarksPainter(QPainter& painter, const ChartLayout& layout)
        : m_painter(painter), m_layout(layout), m_chart(layout.chart()), m_theme(*layout.look().theme) {
        for (const Chart::Series& series : m_chart.series) {
            m_points += series.points.size();
        }
    }

    void paint() {
        m_painter.setRenderHint(QPainter::Antialiasing);
        m_painter.setFont(m_layout.look().font);
        for (qsizetype index = 0; index < m_chart.series.size(); ++index) {
            paintSeries(index);
        }
        if (m_points == 0 && m_layout.hasAxisAcross()) {
            m_painter.setPen(m_theme.mutedText);
            m_painter.drawText(m_layout.frame(), Qt::AlignCenter, Tr::tr("Nothing to show"));
        }
        m_painter.translate(0, m_layout.size().height() - m_layout.legend().height());
        m_layout.legend().paint(m_painter, m_theme);
    }

private:
    void paintSeries(qsizetype index) {

        const Chart::Series& series = m_chart.series[index];
        if (m_chart.hasRows() && !m_layout.look().rowBesideTable) {
            const double room = m_layout.frame().left() - (m_layout.metrics().height() / 2);
            const QString name = m_layout.metrics().elidedText(printable(series.name), Qt::ElideMiddle, room);
            write(name, room - m_layout.metrics().horizontalAdvance(name), index);
        }
        if (m_chart.form == Chart::Form::Bars) {
            paintBar(index);
        } else if (const std::optional<Distribution>& box = m_layout.boxOf(index)) {
            paintBox(index, *box);
            paintMarkers(index, 1.9, [&](const Chart::Point& point) {
                return point.x < box->lowerWhisker || point.x > box->upperWhisker;
            });
        } else if (m_chart.form == Chart::Form::Dots || marksEachPoint(m_chart)) {
            const double radius = std::clamp(5.2 - (0.85 * std::log10(static_cast<double>(m_points))), 1.3, 4.0);
            paintMarkers(index, m_chart.form == Chart::Form::Dots ? radius : 3.2,
                         [](const Chart::Point&) { return true; });
        }
    }

    void write(const QString& text, double x, qsizetype row) {
        m_painter.setPen(m_theme.text);
        m_painter.drawText(QPointF(x, m_layout.middleOfRow(row) + (m_layout.metrics().capHeight() / 2)), text);
    }

    [[nodiscard]] QRectF boxOnRow(qsizetype row, double from, double to) const {
        const double height = std::min(m_layout.rowHeight() * 0.68, m_layout.metrics().height() * 1.8);
        return QRectF(QPointF(m_layout.xOf(from), m_layout.middleOfRow(row) - (height / 2)),
                      QPointF(m_layout.xOf(to), m_layout.middleOfRow(row) + (height / 2)))
            .normalized();
    }

    void paintBar(qsizetype row) {
        const Chart::Series& series = m_chart.series[row];
        if (series.points.empty()) {
            write(QStringLiteral("–"), m_layout.xOf(0) + 4, row);
            return;
        }
        // The bar of a run that failed is pale: it did not do the whole job.
        const Chart::Point& point = series.points.front();
        const QColor colour = m_theme.colourOfRun(series.colour);
        const QRectF bar = boxOnRow(row, 0, point.x);
        m_painter.setPen(QPen(colour, 1));
        m_painter.setBrush(point.hasFailed ? mixed(m_theme.paper, colour, 0.2) : colour);
        m_painter.drawRect(bar);
        write(m_chart.across.textOf(point.x), bar.right() + 5, row);
    }

    void paintBox(qsizetype row, const Distribution& values) {
        const QColor colour = m_theme.colourOfRun(m_chart.series[row].colour);
        const QRectF box = boxOnRow(row, values.lowerQuartile, values.upperQuartile);
        const auto upright = [&](double value, double share) {
            const QPointF middle(m_layout.xOf(value), box.center().y());
            const QPointF half(0, box.height() * share / 2);
            m_painter.drawLine(middle - half, middle + half);
        };
        m_painter.setPen(QPen(colour, 1.1, Qt::SolidLine, Qt::FlatCap));
        m_painter.drawLine(QPointF(m_layout.xOf(values.lowerWhisker), box.center().y()),
                           QPointF(m_layout.xOf(values.upperWhisker), box.center().y()));
        upright(values.lowerWhisker, 0.5);
        upright(values.upperWhisker, 0.5);
        m_painter.setBrush(mixed(m_theme.paper, colour, 0.28));
        m_painter.drawRect(box);
        m_painter.setPen(QPen(colour, 2.4, Qt::SolidLine, Qt::FlatCap));
        upright(values.median, 1);
    }

    /// Of those that would lie on top of each other, one.
    void paintMarkers(qsizetype index, double radius, const auto& isShown) {
        const Chart::Series& series = m_chart.series[index];
        for (const bool ofFailures : {false, true}) {
            QSet<std::pair<int, int>> taken;
            std::vector<QPointF> centres;
            for (const Chart::Point& point : series.points) {
                const QPointF centre = m_layout.placeOf(index, point);
                const std::pair spot(qRound(centre.x() / radius), qRound(centre.y() / radius));
                if (point.hasFailed == ofFailures && isShown(point) && !taken.contains(spot)) {
                    taken.insert(spot);
                    centres.push_back(centre);
                }
            }
            paintMany(m_painter, centres, 3 * (radius + 1), [&](QPainter& painter, QPointF centre) {
                (ofFailures ? paintCross : paintMarker)(painter, centre, radius, series.colour, m_theme);
            });
        }
    }

    QPainter& m_painter;
    const ChartLayout& m_layout;
    const Chart& m_chart;
    const Theme& m_theme;
    std::size_t m_points = 0;
};

} // namespace

void paintMarks(QPainter& painter, const ChartLayout& layout) {
    painter.save();
    MarksPainter(painter, layout).paint();
    painter.restore();
}

} // namespace polku
