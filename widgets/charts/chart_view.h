#pragma once

#include "widgets/charts/chart_layout.h"

#include <QPixmap>
#include <QWidget>

namespace polku {

/// A chart in the window. Its points have tooltips, and can be clicked or chosen with Up, Down and Enter.
class ChartView : public QWidget {
    Q_OBJECT

public:
    ChartView();

    void showChart(const Chart& chart, const Theme& theme);
    [[nodiscard]] const Chart& chart() const { return m_chart; }
    /// For as long as the chart and the size stay the same.
    [[nodiscard]] const ChartLayout& chartLayout();

    /// See `ChartLook::rowBesideTable`.
    void setRowBesideTable(double height) { m_look.rowBesideTable = height; }
    /// Adds a line to a point's tooltip.
    void setExplainer(std::function<QString(qsizetype tag)> explainer) { m_explainer = std::move(explainer); }
    /// While there is one, pressing and dragging ask to move it.
    void setCursorAt(std::optional<double> x);
    void setRinged(std::optional<qsizetype> tag);

    [[nodiscard]] QSize minimumSizeHint() const override { return {110, 70}; }

signals:
    void pointChosen(qsizetype tag);
    void cursorDragged(double x);

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    bool event(QEvent* event) override;

private:
    void explain(const std::optional<ChartLayout::Hit>& hit, QPoint place);
    [[nodiscard]] QList<ChartLayout::Hit> allPoints();
    [[nodiscard]] QPointF placeOf(const ChartLayout::Hit& hit);

    Chart m_chart;
    ChartLook m_look;
    std::unique_ptr<const ChartLayout> m_layout;
    /// All but the cursor and the ring, which move often.
    QPixmap m_picture;
    std::function<QString(qsizetype)> m_explainer;
    std::optional<double> m_cursor;
    std::optional<qsizetype> m_ringed;
    /// An index into `allPoints`.
    qsizetype m_keyed = -1;
};

} // namespace polku
