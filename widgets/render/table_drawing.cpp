#include "widgets/render/table_drawing.h"

#include "core/text.h"

#include <QFontMetricsF>

#include <numeric>

namespace polku {

namespace {

constexpr double kColumnGap = kFigureType;
constexpr double kRowHeight = 1.5 * kFigureType;

QFont fontOf(const Table::Field& field) {
    return figureFont(field.isBest ? QFont::Bold : QFont::Normal);
}

/// With the gap after each.
QList<double> widthsOf(const Table& table) {
    QList<double> widths;
    for (qsizetype column = 0; column < table.columns.size(); ++column) {
        double width = QFontMetricsF(figureFont()).horizontalAdvance(table.columns[column].label);
        for (const Table::Row& row : table.rows) {
            width =
                std::max(width, QFontMetricsF(fontOf(row.fields[column])).horizontalAdvance(row.fields[column].text));
        }
        widths.append(std::ceil(width) + 1 + kColumnGap);
    }
    return widths;
}

struct TableBand {
    QList<qsizetype> columns;
    double width = 0;
};

void paintBand(QPainter& painter, const Table& table, const TableBand& band, const QList<double>& widths, double room,
               const Theme& theme) {
    const double spare =
        (room + kColumnGap - band.width) / static_cast<double>(std::max<qsizetype>(band.columns.size() - 1, 1));
    double left = 0;
    for (const qsizetype column : band.columns) {
        const double width = widths[column] - kColumnGap;
        for (qsizetype line = 0; line <= table.rows.size(); ++line) {
            const Table::Field field =
                line == 0 ? Table::Field{table.columns[column].label} : table.rows[line - 1].fields[column];
            painter.setFont(fontOf(field));
            painter.setPen(theme.text);
            painter.drawText(
                QRectF(left, (static_cast<double>(line) * kRowHeight) + (line > 0 ? 2 : 0), width, kRowHeight),
                Qt::AlignVCenter | Qt::TextDontClip | (table.columns[column].isText ? Qt::AlignLeft : Qt::AlignRight),
                QFontMetricsF(fontOf(field)).elidedText(printable(field.text), Qt::ElideMiddle, width));
        }
        left += widths[column] + spare;
    }
    painter.fillRect(QRectF(0, -1, room, 1), theme.text);
    painter.fillRect(QRectF(0, kRowHeight, room, 0.6), theme.text);
    painter.fillRect(QRectF(0, (static_cast<double>(table.rows.size() + 1) * kRowHeight) + 3, room, 1), theme.text);
}

} // namespace

Drawing drawingOf(const Table& table, const FigureOptions& options, const Theme& theme) {
    QList<double> widths = widthsOf(table);
    const Page page(options, theme,
                    std::max(std::accumulate(widths.begin(), widths.end(), -kColumnGap), 10 * kFigureType));
    const double room = page.width() + kColumnGap;
    const bool fitsWhole = std::accumulate(widths.begin(), widths.end(), 0.0) <= room;
    widths.first() = fitsWhole ? widths.first() : std::min(widths.first(), room / 2);
    QList<TableBand> bands;
    for (qsizetype column = 1; column < widths.size(); ++column) {
        widths[column] = std::min(widths[column], room - widths.first());
        if (bands.isEmpty() || bands.last().width + widths[column] > room) {
            bands.append({{0}, widths.first()});
        }
        bands.last().columns.append(column);
        bands.last().width += widths[column];
    }
    const double pitch = (static_cast<double>(table.rows.size() + 1) * kRowHeight) + 4 + kFigureType;
    const QSizeF size(page.width(), (pitch * static_cast<double>(bands.size())) - kFigureType);
    return page.around(size, table.title, 1, [=, &theme](QPainter& painter, int) {
        for (const TableBand& band : bands) {
            paintBand(painter, table, band, widths, size.width(), theme);
            painter.translate(0, pitch);
        }
    });
}

} // namespace polku
