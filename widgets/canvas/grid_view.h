#pragma once

#include "widgets/canvas/grips.h"

#include <QWidget>

namespace polku {

/// The map of one pane, where it is looked at and drawn on.
class GridView : public QWidget {
    Q_OBJECT

public:
    GridView(Workbench& workbench, const Toolbox& toolbox, int pane);

    [[nodiscard]] Viewport viewport() const { return m_workbench.camera().viewportOf(lens()); }
    void zoomAtCentre(double factor);

    [[nodiscard]] QSize minimumSizeHint() const override { return {120, 80}; }

    /// The arrow keys then move a cursor, until Escape.
    void drawWithKeyboard();

protected:
    bool event(QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void keyReleaseEvent(QKeyEvent* event) override;
    void focusOutEvent(QFocusEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void leaveEvent(QEvent* event) override;

private:
    [[nodiscard]] Camera::Lens lens() const;
    [[nodiscard]] Grips grips() const { return {m_workbench, m_toolbox, m_pane, viewport(), font()}; }
    void askForLabel(qsizetype note, Document::Gesture gesture);
    /// Where it is not obvious: whether a press changes the scene itself, or from a tick on.
    [[nodiscard]] QString notice() const;
    /// Returns whether the grip is of a tool that makes none.
    bool pressWithoutStroke();
    void beginDrag(QPointF point, Qt::MouseButton button, bool isDoubleClick = false);
    void dragTo(QPointF point);
    void moveCursor(Cell offset, bool drags);
    void endDrag();
    void hover(QPointF point);

    Workbench& m_workbench;
    const Toolbox& m_toolbox;
    int m_pane;

    Qt::MouseButton m_dragButton = Qt::NoButton;
    /// Of the keyboard, while that draws.
    std::optional<Cell> m_cursor;
    /// Empty while the drag pans or selects.
    std::optional<Stroke> m_stroke;
    Document::Gesture m_gesture = Document::Gesture::None;
    QPointF m_lastPoint;
    /// What the drag under way does, or else what a press would.
    Grip m_grip;
    /// Playing waits for a stroke that is tied to a tick.
    bool m_resumesPlaying = false;
};

} // namespace polku
