#pragma once

#include "widgets/render/glyphs.h"
#include "widgets/render/picture.h"
#include "widgets/render/viewport.h"

#include <QLocale>

namespace polku {

/// What stands in the visible cells: as much as their size has room for.
class CellContents {
public:
    /// A cell, where the way to its parent turns, and the parent.
    using Link = std::array<Point, 3>;

    static constexpr double kSmallestWithLinks = 8;
    static constexpr double kSmallestWithArrows = 10;
    static constexpr double kSmallestWithNumbers = 20;
    /// From this size up, a cell shows all of its numbers, in its corners.
    static constexpr double kRoomy = 52;

    static bool isRoomy(double cellSize, const Theme& theme) { return cellSize >= kRoomy && !theme.showsEstimates; }

    /// `line` is the corners of a route that will be drawn through the cells' centres, over whatever stood there.
    CellContents(const Picture& picture, const Viewport& viewport, std::span<const Point> line);

    /// The ways to parents that are too far away for an arrow.
    [[nodiscard]] const std::vector<Link>& links() const { return m_links; }
    void paintArrows(QPainter& painter) const;
    void paintNumbers(QPainter& painter) const;

private:
    /// What the sheets say of one cell.
    struct Known {
        const Sheet* sheet = nullptr;
        Entry entry;
        std::optional<Entry> pointing;
        /// It leads straight to the goal, which its colour says.
        bool isStraight = false;
    };

    [[nodiscard]] bool hasSomethingToShow(const Sheet& sheet) const;
    [[nodiscard]] Known knownOf(Cell cell);
    void addLinkOrPoint(const Sheet& sheet, const Entry& entry, Known& known);
    void addSampledFlow();
    void addArrow(const Entry& entry);
    void addCell(Cell cell, bool isOnLine);
    void addCornerNumbers(const Sheet& sheet, const Entry& entry);
    [[nodiscard]] QString textOf(const Column& column, const Entry& entry) const;
    [[nodiscard]] QRgb inkOf(const Entry& entry) const { return m_picture.theme.of(entry.role).ink.rgb(); }

    const Picture& m_picture;
    const Viewport& m_viewport;
    bool m_showsNumbers;
    bool m_showsParents;
    bool m_isRoomy;
    bool m_hasBearings = false;
    std::array<bool, kRoleCount> m_showsRole{};
    QString m_decimalPoint = QLocale().decimalPoint();

    std::vector<Link> m_links;
    ArrowBatch m_arrows;
    LabelBatch m_mainNumbers;
    LabelBatch m_otherNumbers;
};

/// The number that a cell shows when it has room for one, or has been asked for one by its key. Null if it has no such.
const Column* soleColumnOf(const Sheet& sheet, const Theme& theme, const QString& key);

} // namespace polku
