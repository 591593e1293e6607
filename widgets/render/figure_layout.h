#pragma once

#include "widgets/render/drawing.h"
#include "widgets/render/legend.h"
#include "widgets/render/viewport.h"

namespace polku {

/// Where a figure's maps go on its page, and the headers, coordinates and legend around them.
class FigureLayout {
public:
    struct Header {
        QString title;
        QString note;
    };

    struct Parts {
        QRect region;
        /// 0 to have them arranged.
        int across = 0;
        /// One for each panel.
        QList<Header> headers{};
        std::function<QList<LegendEntry>(double cellSize, double smallestType)> legendAt{};
    };

    FigureLayout(const Parts& parts, const FigureOptions& options, const Theme& theme);

    [[nodiscard]] const Page& page() const { return m_page; }
    [[nodiscard]] QSizeF size() const;
    [[nodiscard]] Viewport viewportOf(qsizetype panel) const;

    void paintAround(QPainter& painter, qsizetype panel, const Header& header) const;
    void paintLegend(QPainter& painter) const;

private:
    /// With as large cells as the page allows.
    void arrange(const Parts& parts, int across);
    void arrangeAround(const Parts& parts);
    [[nodiscard]] QSizeF panelSize() const;
    [[nodiscard]] double legendTop() const;
    void paintCoordinates(QPainter& painter, const Viewport& viewport) const;

    const Theme* m_theme;
    QRect m_region;
    /// Left of the map and above it.
    QSizeF m_coordinates;
    Page m_page;
    int m_across = 1;
    int m_rows = 1;
    double m_cellSize = 0;
    /// At least the map's, and more if the headers need it and the page has it.
    double m_panelWidth = 0;
    bool m_notesShareLine = true;
    double m_titleHeight = 0;
    double m_headerHeight = 0;
    Legend m_legend;
};

} // namespace polku
