#include "widgets/render/thumbnail.h"

#include "widgets/render/frame_painter.h"

namespace polku {

QImage thumbnailOf(const Picture& picture, QSize size, double pixelRatio) {
    QImage image(size * pixelRatio, QImage::Format_RGB32);
    image.setDevicePixelRatio(pixelRatio);
    image.fill(picture.theme.paper);
    const QSizeF cells(picture.scene.grid.width(), picture.scene.grid.height());
    const double fitting = std::min({(size.width() - 4) / cells.width(), (size.height() - 4) / cells.height(), 40.0});
    const double cellSize = fitting >= 4 ? std::floor(fitting) : fitting;
    const QSizeF spare = (size - (cells * cellSize)) / 2;
    QPainter painter(&image);
    paintPicture(painter, picture,
                 {QPointF(spare.width(), spare.height()).toPoint(), cellSize, QRectF(QPointF(), size)});
    return image;
}

} // namespace polku
