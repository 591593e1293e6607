#pragma once

#include "widgets/models/workbench.h"
#include "widgets/panels/edit_marks.h"

#include <QAbstractSlider>

namespace polku {

/// The timeline's slider, with the phases of the active pane's run as labelled bands above it.
class PhaseSlider : public QAbstractSlider {
    Q_OBJECT

public:
    explicit PhaseSlider(Workbench& workbench);

    [[nodiscard]] QSize sizeHint() const override;
    [[nodiscard]] QSize minimumSizeHint() const override { return {80, sizeHint().height()}; }

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;

private:
    void followPlayback();
    [[nodiscard]] double xOf(const Trace& trace, Step own) const;
    void paintBands(QPainter& painter, const Trace& trace) const;
    void paintCurrentLabel(QPainter& painter, const Trace& trace) const;
    [[nodiscard]] double tipOfMarks() const;
    [[nodiscard]] double xOf(Step step) const;
    [[nodiscard]] Step stepAt(double x) const;
    [[nodiscard]] int bandHeight() const;

    Workbench& m_workbench;
    EditMarks m_marks;
};

} // namespace polku
