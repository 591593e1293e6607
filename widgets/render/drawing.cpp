#include "widgets/render/drawing.h"

#include "core/error.h"
#include "core/formats/files.h"
#include "core/text.h"
#include "widgets/render/glyphs.h"

#include <QFileInfo>
#include <QPdfWriter>
#include <QRegularExpression>
#include <QSvgGenerator>

#include <cmath>

namespace polku {
namespace {

constexpr int kUnitsPerInch = 96;
constexpr double kMillimetresPerInch = 25.4;
constexpr int kMostPixels = 16'384;

void paintOn(QPaintDevice& device, const Drawing& drawing, double scale = 1) {
    QPainter painter(&device);
    painter.setRenderHints(QPainter::Antialiasing | QPainter::TextAntialiasing);
    painter.scale(scale, scale);
    painter.setFont(figureFont(12));
    // A little larger, since pages are rounded to whole points.
    painter.fillRect(QRectF({}, drawing.size + QSizeF(2, 2)), drawing.paper);
    drawing.paint(painter);
}

void writeSvg(QIODevice& file, const Drawing& drawing) {
    QSvgGenerator svg;
    svg.setOutputDevice(&file);
    svg.setResolution(kUnitsPerInch);
    svg.setSize(drawing.size.toSize());
    svg.setViewBox(QRectF({}, drawing.size));
    // Qt writes these two as they are.
    static const QRegularExpression unprintable(R"([\x00-\x1F\x{FFFE}\x{FFFF}])");
    svg.setTitle(QString(drawing.title).replace(unprintable, " ").toHtmlEscaped());
    svg.setDescription(Tr::tr("Made with Polku").toHtmlEscaped());
    paintOn(svg, drawing);
}

void writePdf(QIODevice& file, const Drawing& drawing) {
    QPdfWriter pdf(&file);
    pdf.setTitle(drawing.title);
    pdf.setCreator("Polku");
    pdf.setResolution(kUnitsPerInch);
    pdf.setPageSize(QPageSize(drawing.size / kUnitsPerInch, QPageSize::Inch, {}, QPageSize::ExactMatch));
    pdf.setPageMargins({});
    paintOn(pdf, drawing);
}

QString suffixOf(const QString& path) {
    return QFileInfo(path).suffix().toLower();
}

} // namespace

FigureWidth FigureWidth::parse(const QString& text) {
    static const QRegularExpression form(R"(^\s*(\d+(?:[.,]\d{1,2})?)\s*(mm|cm|in|px)\s*$)",
                                         QRegularExpression::CaseInsensitiveOption);
    const QRegularExpressionMatch match = form.match(text);
    const std::map<QString, double> unitsOf{{"mm", kUnitsPerInch / kMillimetresPerInch},
                                            {"cm", 10 * kUnitsPerInch / kMillimetresPerInch},
                                            {"in", kUnitsPerInch},
                                            {"px", 1}};
    if (!match.hasMatch()) {
        throw Error(Tr::tr("“%1” is not a width; give one such as 85mm, 3.3in or 1200px").arg(text));
    }
    const QString unit = match.captured(2).toLower();
    const double value = match.captured(1).replace(',', '.').toDouble() * unitsOf.at(unit);
    if (value < kUnitsPerInch || value > kMostPixels) {
        throw Error(Tr::tr("the width must be from 96px (26mm) to %1px, not %2").arg(kMostPixels).arg(text));
    }
    return {.value = value, .isInPixels = unit == "px"};
}

std::pair<double, double> FigureWidth::resolve(double naturalWidth) const {
    if (value == 0) {
        return {std::ceil(naturalWidth), 2};
    }
    if (!isInPixels) {
        return {value, 300.0 / kUnitsPerInch};
    }
    const double units = std::min(value, std::ceil(naturalWidth));
    return {units, value / units};
}

QFont figureFont(double pixels, QFont::Weight weight) {
    return sized(QFont("DejaVu Sans"), pixels, weight);
}

void requireDrawingFormat(const QString& path) {
    if (!QStringList{"svg", "pdf", "png"}.contains(suffixOf(path))) {
        throw Error(Tr::tr("%1: a figure's name must end in .svg, .pdf or .png").arg(path));
    }
}

QStringList filtersForDrawings() {
    return {Tr::tr("SVG drawing (*.svg)"), Tr::tr("PDF document (*.pdf)"), Tr::tr("PNG image (*.png)")};
}

QImage imageOf(const Drawing& drawing) {
    const QSizeF pixels = drawing.size * drawing.pixelRatio;
    if (std::round(std::max(pixels.width(), pixels.height())) > kMostPixels) {
        throw Error(Tr::tr("the image would be %1 × %2 pixels; the limit is %3 a side")
                        .arg(std::llround(pixels.width()))
                        .arg(std::llround(pixels.height()))
                        .arg(kMostPixels));
    }
    QImage image(pixels.toSize(), QImage::Format_RGB32);
    paintOn(image, drawing, drawing.pixelRatio);
    const int dotsPerMetre = qRound(drawing.pixelRatio * kUnitsPerInch * 1000 / kMillimetresPerInch);
    image.setDotsPerMeterX(dotsPerMetre);
    image.setDotsPerMeterY(dotsPerMetre);
    return image;
}

void saveDrawing(const QString& path, const Drawing& drawing) {
    requireDrawingFormat(path);
    writeAtomically(path, [&](QIODevice& file) {
        if (suffixOf(path) == "svg") {
            writeSvg(file, drawing);
        } else if (suffixOf(path) == "pdf") {
            writePdf(file, drawing);
        } else if (!imageOf(drawing).save(&file, "PNG")) {
            throw Error(Tr::tr("%1: cannot be written: %2").arg(path, file.errorString()));
        }
    });
}

} // namespace polku
