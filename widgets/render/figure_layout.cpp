#include "widgets/render/figure_layout.h"

#include "core/error.h"
#include "core/text.h"

#include <QFontMetricsF>

namespace polku {

namespace {

constexpr double kPanelGap = kFigureType;
constexpr double kUnderHeader = 4;
constexpr double kNarrowestPanel = 260;
constexpr int kWrapping = int{Qt::AlignTop} | int{Qt::TextWordWrap};

double naturalCellSize(const QRect& region) {
    const double fitting = 720.0 / std::max(region.width(), region.height());
    return fitting < 2 ? fitting : std::min(std::floor(fitting), region.width() < 8 ? 60.0 : 36.0);
}

int usualAcross(const FigureLayout::Parts& parts) {
    const auto count = static_cast<int>(parts.headers.size());
    const int usual = count == 4 ? 2 : 3;
    return std::min(count, parts.across > 0 ? parts.across : usual);
}

double naturalWidthOf(const FigureLayout::Parts& parts, double coordinates) {
    const double panel = std::max(naturalCellSize(parts.region) * parts.region.width(), kNarrowestPanel) + coordinates;
    return ((panel + kPanelGap) * usualAcross(parts)) - kPanelGap;
}

QSizeF roomForCoordinates(const QRect& region) {
    const QFontMetricsF metrics(figureFont());
    return {metrics.horizontalAdvance(QString::number(region.bottom())) + 5, metrics.height() + 1};
}

double heightOfText(const QString& text, const QFont& font, double width) {
    return text.isEmpty() ? 0 : QFontMetricsF(font).boundingRect({0, 0, width, 0}, kWrapping, text).height();
}

} // namespace

FigureLayout::FigureLayout(const Parts& parts, const FigureOptions& options, const Theme& theme)
    : m_theme(&theme),
      m_region(parts.region),
      m_coordinates(options.hasCoordinates ? roomForCoordinates(parts.region) : QSizeF(0, 0)),
      m_page(options, theme, naturalWidthOf(parts, m_coordinates.width())) {
    constexpr double kNarrowestReadable = 9 * kFigureType;
    const int mostAcross =
        std::max(static_cast<int>((m_page.width() + kPanelGap) / (kNarrowestReadable + kPanelGap)), 1);
    int best = parts.across > 0 ? usualAcross(parts) : std::min(usualAcross(parts), mostAcross);
    // On a page of a given height, whichever arrangement shows the map largest.
    double largest = 0;
    for (int across = std::min<int>(mostAcross, static_cast<int>(parts.headers.size()));
         across > 0 && parts.across == 0 && m_page.height(); --across) {
        arrange(parts, across);
        if (m_cellSize > largest * 1.05) {
            largest = m_cellSize;
            best = across;
        }
    }
    arrange(parts, best);
    for (const Header& header : parts.headers) {
        if (const QRectF title =
                QFontMetricsF(figureFont(QFont::Bold)).boundingRect({0, 0, m_panelWidth, 0}, kWrapping, header.title);
            best > 1 && title.width() > m_panelWidth + 2) {
            throw Error(Tr::tr("with %1 panels across, “%2” does not fit its panel; take fewer across, or more width")
                            .arg(QString::number(best), header.title));
        }
    }
}

void FigureLayout::arrange(const Parts& parts, int across) {
    m_across = across;
    m_rows = static_cast<int>((parts.headers.size() + across - 1) / across);
    const double widest =
        std::max(((m_page.width() + kPanelGap) / across) - kPanelGap - m_coordinates.width() - 2, 1.0);
    // A map that is much taller than it is wide does not fill its panel.
    m_cellSize = std::min(widest / m_region.width(), 2.5 * std::max(widest, kNarrowestPanel) / m_region.height());
    m_panelWidth = widest;
    arrangeAround(parts);
    // Smaller cells can make the headers longer, so it takes a few rounds.
    for (int round = 0; round < 4 && size().height() > m_page.height().value_or(size().height()); ++round) {
        const double excess = size().height() - m_page.height().value_or(0);
        m_cellSize = std::max(m_cellSize - (excess / (m_rows * m_region.height())) - 1e-6, 1e-3);
        m_panelWidth =
            std::clamp(kNarrowestPanel, m_cellSize * m_region.width(), std::max(widest, m_cellSize * m_region.width()));
        arrangeAround(parts);
    }
}

void FigureLayout::arrangeAround(const Parts& parts) {
    const QFont bold = figureFont(QFont::Bold);
    m_notesShareLine = std::ranges::all_of(parts.headers, [&](const Header& header) {
        return QFontMetricsF(bold).horizontalAdvance(header.title) + kFigureType +
                   QFontMetricsF(figureFont()).horizontalAdvance(header.note) <=
               m_cellSize * m_region.width();
    });
    m_titleHeight = 0;
    double noteHeight = 0;
    for (const Header& header : parts.headers) {
        m_titleHeight = std::max(m_titleHeight, heightOfText(header.title, bold, m_panelWidth));
        noteHeight = std::max(noteHeight, heightOfText(header.note, figureFont(), m_panelWidth));
    }
    const double text = m_notesShareLine ? std::max(m_titleHeight, noteHeight) : m_titleHeight + noteHeight;
    m_headerHeight = std::ceil(text > 0 ? text + kUnderHeader : 1);
    m_legend =
        Legend(parts.legendAt(m_cellSize, m_page.smallestType()), figureFont(), size().width() - m_coordinates.width());
}

QSizeF FigureLayout::panelSize() const {
    return m_coordinates + QSizeF(m_panelWidth + 2, m_headerHeight + (m_cellSize * m_region.height()) + 1);
}

double FigureLayout::legendTop() const {
    return std::ceil((m_rows * (panelSize().height() + kPanelGap)) - kPanelGap +
                     (m_legend.height() > 0 ? kUnderHeader : 0));
}

QSizeF FigureLayout::size() const {
    return {(m_across * (panelSize().width() + kPanelGap)) - kPanelGap, legendTop() + m_legend.height()};
}

Viewport FigureLayout::viewportOf(qsizetype panel) const {
    const int row = static_cast<int>(panel) / m_across;
    const int column = static_cast<int>(panel) % m_across;
    const QPointF corner((column * (panelSize().width() + kPanelGap)) + m_coordinates.width() + 1,
                         (row * (panelSize().height() + kPanelGap)) + m_headerHeight + m_coordinates.height());
    return {.origin = corner - (QPointF(m_region.topLeft()) * m_cellSize),
            .cellSize = m_cellSize,
            .window = QRectF(corner, QSizeF(m_region.size()) * m_cellSize)};
}

void FigureLayout::paintAround(QPainter& painter, qsizetype panel, const Header& header) const {
    const Viewport viewport = viewportOf(panel);
    QRectF room(viewport.window.left(), viewport.window.top() - m_coordinates.height() - m_headerHeight, m_panelWidth,
                m_headerHeight);
    painter.setFont(figureFont(QFont::Bold));
    painter.setPen(m_theme->text);
    painter.drawText(room, kWrapping | Qt::TextDontClip, printable(header.title));
    painter.setFont(figureFont());
    painter.setPen(m_theme->mutedText);
    room = m_notesShareLine ? QRectF(room.topLeft(), viewport.window.topRight()) : room.translated(0, m_titleHeight);
    const bool isAtRight = m_notesShareLine && !header.title.isEmpty();
    painter.drawText(room, kWrapping | Qt::TextDontClip | (isAtRight ? Qt::AlignRight : Qt::AlignLeft),
                     printable(header.note));
    if (!m_coordinates.isEmpty()) {
        paintCoordinates(painter, viewport);
    }
}

void FigureLayout::paintCoordinates(QPainter& painter, const Viewport& viewport) const {
    const QFontMetricsF metrics(figureFont());
    const auto strideFor = [this](double room) {
        constexpr std::array kStrides{1, 2, 5, 10, 20, 50, 100, 200, 500, 1000, 2000, 5000};
        return *std::ranges::lower_bound(kStrides, std::min<int>(qCeil(room / m_cellSize), kStrides.back()));
    };
    const QRectF& map = viewport.window;
    const int across = strideFor(metrics.horizontalAdvance(QString::number(m_region.right())) + 8);
    for (int x = (m_region.left() + across - 1) / across * across; x <= m_region.right(); x += across) {
        const double width = metrics.horizontalAdvance(QString::number(x));
        if (const double left = viewport.centreOf({x, 0}).x() - (width / 2); left + width <= map.right() + 4) {
            painter.drawText(QPointF(left, map.top() - 5), QString::number(x));
        }
    }
    const int down = std::max(strideFor(kFigureType), across > 2 ? across : 1);
    for (int y = (m_region.top() + down - 1) / down * down; y <= m_region.bottom(); y += down) {
        painter.drawText(QPointF(map.left() - 5 - metrics.horizontalAdvance(QString::number(y)),
                                 viewport.centreOf({0, y}).y() + (metrics.capHeight() / 2)),
                         QString::number(y));
    }
}

void FigureLayout::paintLegend(QPainter& painter) const {
    painter.translate(m_coordinates.width(), legendTop());
    m_legend.paint(painter, *m_theme);
}

} // namespace polku
