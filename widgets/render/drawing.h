#pragma once

#include <QPainter>

#include <functional>

namespace polku {

/// Something to put in a file. Its units are 1/96 of an inch.
struct Drawing {
    QSizeF size;
    /// How many of a PNG's pixels a unit takes.
    double pixelRatio = 2;
    QColor paper;
    QString title;
    std::function<void(QPainter&)> paint;
};

/// A width that the user asked for: in millimetres or inches of paper, or in pixels.
struct FigureWidth {
    double value = 0;
    bool isInPixels = false;

    /// Reads `85mm`, `8.5cm`, `3.3in` or `1200px`. Throws an Error.
    static FigureWidth parse(const QString& text);

    /// The width to lay out at, and the PNG's pixels for each unit. Paper sets the size of the type, and gets 300 dots
    /// an inch; more pixels than the natural width make everything larger.
    [[nodiscard]] std::pair<double, double> resolve(double naturalWidth) const;
};

/// A real family, so that an SVG names one and a figure is the same wherever it is made.
QFont figureFont(double pixels, QFont::Weight weight = QFont::Normal);

/// Throws an Error unless the name ends in `.svg`, `.pdf` or `.png`.
void requireDrawingFormat(const QString& path);
QStringList filtersForDrawings();

QImage imageOf(const Drawing& drawing);

/// In the format that the name asks for, whole or not at all. Throws an Error.
void saveDrawing(const QString& path, const Drawing& drawing);

} // namespace polku
