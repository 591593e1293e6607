#pragma once

#include "widgets/render/viewport.h"

#include <QObject>

namespace polku {

/// The part of the map that the panes show.
class Camera : public QObject {
    Q_OBJECT

public:
    /// What a camera is pointed through.
    struct Lens {
        QSize mapSize;
        QRectF window;
        double pixelRatio = 1;
    };

    /// In cells. Null while the whole map is fitted.
    [[nodiscard]] QRectF region() const { return m_region; }
    void setRegion(const QRectF& region);
    void fit() { setRegion({}); }

    [[nodiscard]] Viewport viewportOf(const Lens& lens) const;

    /// What is under `anchor` stays there.
    void zoom(const Lens& lens, double factor, QPointF anchor);
    void pan(const Lens& lens, QPointF pixels);

signals:
    void moved();

private:
    [[nodiscard]] double exactCellSize(const Lens& lens) const;
    [[nodiscard]] QPointF centre(const Lens& lens) const;
    void lookAt(const Lens& lens, QPointF centre, double cellSize);

    QRectF m_region;
};

} // namespace polku
