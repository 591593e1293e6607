#include "widgets/render/drawing.h"

#include "core/error.h"
#include "core/text.h"
#include "widgets/render/glyphs.h"

#include <QFontMetricsF>

namespace polku {

namespace {

constexpr double kPointsPerInch = 72;
constexpr double kUsualPoints = 9;
constexpr double kCaptionGap = 6;

/// Between words, unless one such as an address is wider than the page.
int wrappingOf(const QString& caption, double width) {
    const bool fits =
        QFontMetricsF(figureFont()).boundingRect({0, 0, width, 0}, Qt::TextWordWrap, caption).width() <= width + 1;
    return fits ? Qt::TextWordWrap : Qt::TextWrapAnywhere;
}

double pointsFor(const FigureOptions& options, double naturalWidth) {
    constexpr double kWidestColumn = 4;
    if (options.type > 0 || !options.width) {
        return options.type > 0 ? options.type : kUsualPoints;
    }
    if (options.width->isInPixels()) {
        // More pixels than it needs make everything larger.
        return kUsualPoints * std::max(options.width->inches * Length::kPixelsPerInch / naturalWidth, 1.0);
    }
    return options.width->inches < kWidestColumn ? kUsualPoints - 1 : kUsualPoints;
}

double dotsPerInchFor(const FigureOptions& options) {
    constexpr double kForPrint = 300;
    if (options.width && options.width->isInPixels()) {
        return Length::kPixelsPerInch;
    }
    if (options.dotsPerInch > 0) {
        return options.dotsPerInch;
    }
    if (options.sequence == FigureOptions::Sequence::Animation) {
        return Length::kPixelsPerInch;
    }
    return options.width ? kForPrint : 2 * Length::kPixelsPerInch;
}

} // namespace

QFont figureFont(QFont::Weight weight) {
    return sized(QFont("DejaVu Sans"), kFigureType, weight);
}

void Drawing::paintPage(QPainter& painter, int page) const {
    painter.save();
    painter.setRenderHints(QPainter::Antialiasing | QPainter::TextAntialiasing | QPainter::LosslessImageRendering);
    painter.setFont(figureFont());
    if (paper.isValid()) {
        // A little larger, since pages are rounded to whole points.
        painter.fillRect(QRectF({}, size + QSizeF(2, 2)), paper);
    }
    paint(painter, page);
    painter.restore();
}

QImage Drawing::image(int page) const {
    constexpr double kInchesPerMetre = 1000 / 25.4;
    const QSizeF exact = inches() * dotsPerInch;
    if (std::round(std::max(exact.width(), exact.height())) > Length::kMostPixels) {
        throw Error(Tr::tr("the image would be %1 × %2 pixels; the limit is %3 a side")
                        .arg(std::llround(exact.width()))
                        .arg(std::llround(exact.height()))
                        .arg(Length::kMostPixels));
    }
    QImage result(pixels().expandedTo({1, 1}),
                  paper.isValid() ? QImage::Format_RGB32 : QImage::Format_ARGB32_Premultiplied);
    if (result.isNull()) {
        throw std::bad_alloc();
    }
    result.fill(paper.isValid() ? paper : Qt::transparent);
    {
        QPainter painter(&result);
        painter.scale(dotsPerInch / unitsPerInch, dotsPerInch / unitsPerInch);
        paintPage(painter, page);
    }
    result.setDotsPerMeterX(qRound(dotsPerInch * kInchesPerMetre));
    result.setDotsPerMeterY(qRound(dotsPerInch * kInchesPerMetre));
    return result;
}

Page::Page(FigureOptions options, const Theme& theme, double naturalWidth)
    : m_options(std::move(options)), m_theme(&theme), m_margin(m_options.height ? kFigureType : 4) {
    constexpr double kNarrowest = 8 * kFigureType;
    naturalWidth = std::ceil(naturalWidth) + (2 * m_margin);
    m_unitsPerInch = kFigureType * kPointsPerInch / pointsFor(m_options, naturalWidth);
    m_width = m_options.width ? m_options.width->inches * m_unitsPerInch : naturalWidth;
    if (!m_options.caption.trimmed().isEmpty()) {
        m_captionHeight = kCaptionGap + QFontMetricsF(figureFont())
                                            .boundingRect({0, 0, width(), 0}, wrappingOf(m_options.caption, width()),
                                                          m_options.caption)
                                            .height();
    }
    if (width() < kNarrowest || height().value_or(kNarrowest) < kNarrowest / 2) {
        throw Error(Tr::tr("the page is too small for text of this size"));
    }
}

std::optional<double> Page::height() const {
    return m_options.height
               ? std::optional((m_options.height->inches * m_unitsPerInch) - (2 * m_margin) - m_captionHeight)
               : std::nullopt;
}

double Page::smallestType() const {
    constexpr double kSmallestPoints = 5;
    return kSmallestPoints * m_unitsPerInch / kPointsPerInch;
}

Drawing Page::around(QSizeF content, const QString& title, int pages, std::function<void(QPainter&, int)> paint) const {
    const QSizeF room(width(), height().value_or(std::ceil(content.height())));
    if (content.height() > room.height() + 1) {
        throw Error(Tr::tr("the figure does not fit on a page of this height; choose smaller text, or fewer parts"));
    }
    const QSizeF spare = (room - content) / 2;
    const QPointF corner(m_margin + spare.width(), m_margin + spare.height());
    const QRectF caption(m_margin, corner.y() + content.height() + kCaptionGap, width(), m_captionHeight);
    return {.size = room + QSizeF(2 * m_margin, (2 * m_margin) + m_captionHeight),
            .unitsPerInch = m_unitsPerInch,
            .dotsPerInch = dotsPerInchFor(m_options),
            .paper = m_options.isTransparent ? QColor() : m_theme->paper,
            .title = title,
            .pages = pages,
            .paint = [=, text = printable(m_options.caption), ink = m_theme->text,
                      paint = std::move(paint)](QPainter& painter, int page) {
                painter.setPen(ink);
                painter.drawText(caption, wrappingOf(text, caption.width()), text);
                painter.translate(corner);
                paint(painter, page);
            }};
}

} // namespace polku
