#pragma once

#include "core/formats/figure_options.h"
#include "widgets/render/theme.h"

#include <QFont>
#include <QImage>
#include <QPainter>

namespace polku {

/// Something to put in a file. It holds all that it needs, so it may be painted later.
struct Drawing {
    QSizeF size;
    double unitsPerInch = Length::kPixelsPerInch;
    /// Of an image.
    double dotsPerInch = Length::kPixelsPerInch;
    /// Invalid for none.
    QColor paper{};
    QString title{};
    /// One for each step of a sequence. They are quickest to paint in order.
    int pages = 1;
    std::function<void(QPainter&, int page)> paint{};

    [[nodiscard]] QSizeF inches() const { return size / unitsPerInch; }
    [[nodiscard]] QSize pixels() const { return (inches() * dotsPerInch).toSize(); }
    void paintPage(QPainter& painter, int page) const;
    /// Throws an Error if it would be too large.
    [[nodiscard]] QImage image(int page = 0) const;
};

/// A figure's text is always this many units high, and its size in points decides how large a unit is. So lines and
/// markers keep their proportion to the text.
inline constexpr double kFigureType = 12;
/// A real family, so that an SVG names one and a figure is the same wherever it is made.
QFont figureFont(QFont::Weight weight = QFont::Normal);

/// The size, the margins and the caption that the options ask for, around some content.
class Page {
public:
    /// `naturalWidth` is what suits the content, in units.
    Page(FigureOptions options, const Theme& theme, double naturalWidth);

    /// The room for the content. Without a height it takes what it needs.
    [[nodiscard]] double width() const { return m_width - (2 * m_margin); }
    [[nodiscard]] std::optional<double> height() const;
    /// In units: text that is any smaller cannot be read on the page.
    [[nodiscard]] double smallestType() const;

    /// Content that is smaller than the room is centred in it.
    [[nodiscard]] Drawing around(QSizeF content, const QString& title, int pages,
                                 std::function<void(QPainter&, int)> paint) const;

private:
    FigureOptions m_options;
    const Theme* m_theme;
    double m_unitsPerInch = 0;
    double m_width = 0;
    double m_margin;
    double m_captionHeight = 0;
};

} // namespace polku
