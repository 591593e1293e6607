#include "widgets/render/cell_contents.h"

#include "core/text.h"
#include "widgets/render/trail.h"

namespace polku {
namespace {

constexpr double kSmallestWithNames = 92;

constexpr double kSampledArrowPitch = 20;

/// The size at which the longest label fits the width, or 0 if that is too small to read.
double typeSizeFor(const LabelBatch& labels, double width, double largest, double smallest) {
    constexpr double kCharacterWidth = 0.6;
    const double size = std::min(largest, width / (kCharacterWidth * static_cast<double>(labels.longest())));
    return std::floor(size) < smallest ? 0 : std::floor(size);
}

std::size_t indexIn(const QRect& cells, Cell cell) {
    return static_cast<std::size_t>((cell.y - cells.top()) * cells.width()) +
           static_cast<std::size_t>(cell.x - cells.left());
}

std::vector<bool> cellsOnLine(std::span<const Point> corners, const QRect& cells) {
    std::vector<bool> isOnLine(static_cast<std::size_t>(cells.width()) * static_cast<std::size_t>(cells.height()));
    for (std::size_t index = 1; index < corners.size(); ++index) {
        const Point from = corners[index - 1];
        const Point way = corners[index] - from;
        const Cell first = cellAt(from);
        const Cell last = cellAt(corners[index]);
        if (!QRect::span({first.x, first.y}, {last.x, last.y}).intersects(cells)) {
            continue;
        }
        const int samples = std::max(qCeil(2 * std::max(std::abs(way.x), std::abs(way.y))), 1);
        for (int sample = 0; sample <= samples; ++sample) {
            const Point place = from + (way * (1.0 * sample / samples));
            if (const Cell cell = cellAt(place);
                cells.contains(cell.x, cell.y) && distanceBetween(place, centreOf(cell)) < 0.35) {
                isOnLine[indexIn(cells, cell)] = true;
            }
        }
    }
    return isOnLine;
}

} // namespace

CellContents::CellContents(const Picture& picture, const Viewport& viewport, std::span<const Point> line)
    : m_picture(picture),
      m_viewport(viewport),
      m_showsNumbers(picture.shows(layer::kNumbers) && viewport.cellSize >= kSmallestWithNumbers),
      m_showsParents(picture.shows(layer::kParents) && !picture.theme.showsEstimates),
      m_isRoomy(isRoomy(viewport.cellSize, picture.theme) && picture.numbers.isEmpty()) {
    if (picture.frame == nullptr) {
        return;
    }
    m_hasBearings = std::ranges::count(picture.frame->trace().script().sheets, Arrows::Bearings, &Sheet::arrows) > 0;
    if (viewport.cellSize < kSmallestWithArrows) {
        addSampledFlow();
    }
    if (viewport.cellSize < kSmallestWithLinks) {
        return;
    }
    for (std::size_t role = 0; role < kRoleCount; ++role) {
        m_showsRole[role] = picture.shows(static_cast<Role>(role));
    }
    const QRect cells = viewport.visibleCells(picture.scene.grid);
    const std::vector<bool> isOnLine = cellsOnLine(line, cells);
    const bool hasTrailLine =
        showsTrailByCell(picture, viewport) && isTrailALine(picture.theme, picture.frame->trace());
    for (int y = cells.top(); y <= cells.bottom(); ++y) {
        for (int x = cells.left(); x <= cells.right(); ++x) {
            if (picture.scene.grid.isFree({x, y})) {
                addCell({x, y},
                        isOnLine[indexIn(cells, {x, y})] || (hasTrailLine && treadingAt(picture, {x, y}).visits() > 0));
            }
        }
    }
}

/// Cells too small for an arrow each still show the way that a field flows: every so many of them do.
void CellContents::addSampledFlow() {
    const std::vector<Sheet>& sheets = m_picture.frame->trace().script().sheets;
    const auto flow = std::ranges::find_if(sheets, isFlow, &Sheet::arrows);
    if (flow == sheets.end() || !m_picture.shows(Role::Flow)) {
        return;
    }
    const int stride = qCeil(kSampledArrowPitch / m_viewport.cellSize);
    const auto firstFrom = [stride](int edge) { return edge + ((stride + (stride / 2) - (edge % stride)) % stride); };
    const int reach = stride / 3; // An arrow must not stick out of the map.
    const QRect cells = m_viewport.visibleCells(m_picture.scene.grid).adjusted(reach, reach, -reach, -reach);
    for (int y = firstFrom(cells.top()); y <= cells.bottom(); y += stride) {
        for (int x = firstFrom(cells.left()); x <= cells.right(); x += stride) {
            const std::optional<Entry> entry = m_picture.frame->entryAt(flow - sheets.begin(), {x, y});
            if (entry && entry->role == Role::Flow && entry->target != entry->cell &&
                m_picture.scene.grid.isFree(entry->cell)) {
                addArrow(*entry);
            }
        }
    }
}

void CellContents::addArrow(const Entry& entry) {
    const Bearing bearing = m_hasBearings ? static_cast<Bearing>(entry.value) : bearingOf(entry.target - entry.cell);
    m_arrows.add(m_viewport.centreOf(entry.cell), bearing, inkOf(entry));
}

/// Reading an entry is a cache miss in a large trace, so a sheet is asked only if it has something to show.
bool CellContents::hasSomethingToShow(const Sheet& sheet) const {
    const bool hasLinks = sheet.arrows == Arrows::Links || sheet.arrows == Arrows::Sights;
    const bool hasArrows = sheet.arrows != Arrows::None && m_viewport.cellSize >= kSmallestWithArrows;
    return !sheet.sites && (hasLinks || hasArrows || (m_showsNumbers && !sheet.columns.empty()));
}

CellContents::Known CellContents::knownOf(Cell cell) {
    const std::vector<Sheet>& sheets = m_picture.frame->trace().script().sheets;
    Known known;
    for (std::size_t index = 0; index < sheets.size(); ++index) {
        const Sheet& sheet = sheets[index];
        const auto entry = hasSomethingToShow(sheet) ? m_picture.frame->entryAt(index, cell) : std::nullopt;
        if (!entry || !m_showsRole[indexOf(entry->role)] || entry->role == Role::Noted) {
            continue;
        }
        const bool isOnTop = known.sheet == nullptr || known.sheet->liesBeneath ||
                             (!sheet.liesBeneath && entry->order > known.entry.order);
        known.isStraight = known.isStraight || entry->role == Role::Straight;
        if (isOnTop && !sheet.columns.empty()) {
            known.sheet = &sheet;
            known.entry = *entry;
        }
        if (entry->target != cell && (isFlow(sheet.arrows) ? entry->role == Role::Flow : m_showsParents && isOnTop)) {
            addLinkOrPoint(sheet, *entry, known);
        }
    }
    return known;
}

void CellContents::addLinkOrPoint(const Sheet& sheet, const Entry& entry, Known& known) {
    if (sheet.arrows == Arrows::Links || (sheet.arrows == Arrows::Sights && isQueued(entry.role))) {
        const Cell bend = sheet.bendOf ? sheet.bendOf(entry.cell, entry.target) : entry.cell;
        m_links.push_back({entry.place, centreOf(bend), centreOf(entry.target)});
    } else if (sheet.arrows != Arrows::None && m_viewport.cellSize >= kSmallestWithArrows) {
        known.pointing = entry;
    }
}

void CellContents::addCell(Cell cell, bool isOnLine) {
    const Known known = knownOf(cell);
    const bool hasNumber = m_showsNumbers && known.sheet != nullptr;
    if (hasNumber && m_isRoomy) {
        addCornerNumbers(*known.sheet, known.entry);
    }
    if (isOnLine || (cell == m_picture.scene.start() && m_picture.marksStart()) || cell == m_picture.scene.goal()) {
        return;
    }
    // With room for one thing, an open cell shows what it is waiting with, and any other where it leads.
    const Column* sole =
        hasNumber && !m_isRoomy ? soleColumnOf(*known.sheet, m_picture.theme, m_picture.numbers) : nullptr;
    if (sole != nullptr &&
        (!m_picture.numbers.isEmpty() || (!known.pointing && !known.isStraight) || isQueued(known.entry.role))) {
        m_mainNumbers.add(m_viewport.centreOf(cell), 0.5, textOf(*sole, known.entry), inkOf(known.entry));
    } else if (known.pointing) {
        addArrow(*known.pointing);
    }
}

void CellContents::addCornerNumbers(const Sheet& sheet, const Entry& entry) {
    const double size = m_viewport.cellSize;
    const QRectF inner = m_viewport.rectOf(entry.cell).adjusted(size * 0.08, size * 0.17, size * -0.06, size * -0.14);
    bool isLeft = true;
    for (const Column& column : sheet.columns) {
        const QString text = (size >= kSmallestWithNames ? column.label + ' ' : QString()) + textOf(column, entry);
        if (&column == &sheet.columns[sheet.mainColumn]) {
            m_mainNumbers.add(inner.topLeft(), 0, text, inkOf(entry));
        } else {
            m_otherNumbers.add(isLeft ? inner.bottomLeft() : inner.bottomRight(), isLeft ? 0 : 1, text, inkOf(entry));
            isLeft = false;
        }
    }
}

const Column* soleColumnOf(const Sheet& sheet, const Theme& theme, const QString& key) {
    if (!key.isEmpty()) {
        const auto chosen = std::ranges::find(sheet.columns, key, &Column::key);
        return chosen == sheet.columns.end() ? nullptr : &*chosen;
    }
    const auto estimate = std::ranges::find(sheet.columns, Column::Kind::Estimate, &Column::kind);
    return theme.showsEstimates && estimate != sheet.columns.end() ? &*estimate : &sheet.columns[sheet.mainColumn];
}

QString CellContents::textOf(const Column& column, const Entry& entry) const {
    // By hand, since QLocale would take longer over these than all the rest of the frame.
    if (column.valueOf(entry) >= kInfinite) {
        return kInfinityText;
    }
    const double value = inCells(column.valueOf(entry));
    const auto tenths = std::llround(value * 10);
    if (tenths >= 1000 || (tenths % 10 == 0 && value == std::floor(value))) {
        return QString::number(std::llround(value));
    }
    return QString::number(tenths / 10) + m_decimalPoint + QChar(u'0' + static_cast<int>(tenths % 10));
}

void CellContents::paintArrows(QPainter& painter) const {
    m_arrows.paint(painter, m_viewport.cellSize < kSmallestWithArrows ? kSampledArrowPitch * 0.7 : m_viewport.cellSize);
}

void CellContents::paintNumbers(QPainter& painter) const {
    const double size = m_viewport.cellSize;
    const QFont font = painter.font();
    if (const double type = typeSizeFor(m_mainNumbers, size * 0.86, m_isRoomy ? 6 + (size * 0.09) : 3 + (size * 0.27),
                                        m_viewport.smallestType);
        type > 0) {
        m_mainNumbers.paint(painter, sized(font, type, m_isRoomy ? QFont::Bold : QFont::Normal));
    }
    if (const double type = typeSizeFor(m_otherNumbers, size * 0.42, 5 + (size * 0.08), m_viewport.smallestType);
        type > 0) {
        m_otherNumbers.paint(painter, sized(font, type));
    }
    painter.setFont(font);
}

} // namespace polku
