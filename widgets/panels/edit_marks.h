#pragma once

#include "widgets/models/workbench.h"

class QPainter;
class QWidget;

namespace polku {

/// The scheduled edits on the timeline's slider: a mark for each tick that has any, to drag or to delete.
class EditMarks {
public:
    /// Where steps lie on the slider.
    struct Scale {
        std::function<double(Step)> xOf;
        std::function<Step(double)> stepAt;
    };

    EditMarks(Workbench& workbench, QWidget& slider, Scale scale);

    /// `tipY` is where the marks point.
    void paint(QPainter& painter, double tipY) const;
    [[nodiscard]] std::optional<Tick> markAt(QPointF point, double tipY) const;
    [[nodiscard]] QString toolTipOf(Tick mark) const;

    [[nodiscard]] bool isDragging() const { return m_drag.has_value(); }
    void beginDrag(Tick mark, double x);
    void dragTo(double x);
    /// A mark that was only clicked takes the timeline to its tick.
    void drop();

    void showMenu(Tick mark, QPoint globalPoint);

private:
    struct Drag {
        Tick from = 0;
        Tick to = 0;
        double firstX = 0;
        bool hasMoved = false;
    };

    /// The run that goes on for longest, of those that walk.
    [[nodiscard]] std::shared_ptr<const Trace> clock() const;
    [[nodiscard]] Step stepOf(Tick tick) const;
    void move(Tick from, std::optional<Tick> to);

    Workbench& m_workbench;
    QWidget& m_slider;
    Scale m_scale;
    std::optional<Drag> m_drag;
};

} // namespace polku
