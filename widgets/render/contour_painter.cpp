#include "widgets/render/contour_painter.h"

#include "core/text.h"
#include "widgets/render/glyphs.h"

#include <QVarLengthArray>

#include <map>

namespace polku {

namespace {

struct Contoured {
    std::size_t sheet = 0;
    const Column* column = nullptr;
};

Contoured contouredIn(const Picture& picture) {
    if (!picture.hasContours || picture.frame == nullptr) {
        return {};
    }
    const std::vector<Sheet>& sheets = picture.frame->trace().script().sheets;
    const auto sheet =
        std::ranges::find_if(sheets, [](const Sheet& any) { return !any.columns.empty() && !any.sites; });
    if (sheet == sheets.end()) {
        return {};
    }
    const auto f = std::ranges::find(sheet->columns, QStringLiteral("f"), &Column::key);
    return {static_cast<std::size_t>(sheet - sheets.begin()),
            f != sheet->columns.end() ? &*f : &sheet->columns[sheet->mainColumn]};
}

/// The values of the cells in view, no closer together than a few pixels. Those of queued cells may yet fall.
class Relief {
public:
    Relief(const Picture& picture, const Viewport& viewport, Contoured contoured) {
        constexpr double kFinest = 4;
        const int stride = qCeil(kFinest / viewport.cellSize);
        const QRect cells = viewport.visibleCells(picture.scene.grid);
        m_across = static_cast<std::size_t>((cells.width() + stride - 1) / stride);
        for (int y = cells.top(); y <= cells.bottom(); y += stride) {
            for (int x = cells.left(); x <= cells.right(); x += stride) {
                Spot& spot = m_spots.emplace_back(Spot{viewport.centreOf({x, y})});
                const std::optional<Entry> entry = picture.frame->entryAt(contoured.sheet, Cell{x, y});
                if (const Cost value = entry && !isQueued(entry->role) ? contoured.column->valueOf(*entry) : kInfinite;
                    value < kInfinite) {
                    spot.isKnown = true;
                    spot.height = inCells(value);
                    m_lowest = std::min(m_lowest, spot.height);
                    m_highest = std::max(m_highest, spot.height);
                }
            }
        }
    }

    /// By their height.
    [[nodiscard]] std::map<double, QList<QLineF>> contours() const {
        std::map<double, QList<QLineF>> lines;
        const double gap = gapOfLevels();
        for (std::size_t index = 0; index + m_across + 1 < m_spots.size(); ++index) {
            QVarLengthArray<Spot, 4> corners;
            for (const std::size_t corner : {index, index + 1, index + m_across + 1, index + m_across}) {
                corners.append(&m_spots[corner], m_spots[corner].isKnown ? 1 : 0);
            }
            if (corners.size() < 3 || (index + 1) % m_across == 0) {
                continue;
            }
            const auto [low, high] = std::ranges::minmax(corners, {}, &Spot::height);
            for (qint64 level = qRound64(low.height / gap); static_cast<double>(level) * gap < high.height; ++level) {
                cross(corners, static_cast<double>(level) * gap, lines);
            }
        }
        return lines;
    }

private:
    struct Spot {
        QPointF place;
        double height = 0;
        bool isKnown = false;
    };

    /// 1, 2, 5, 10 and so on.
    [[nodiscard]] double gapOfLevels() const {
        constexpr double kMostLevels = 9;
        const double least = std::max((m_highest - m_lowest) / kMostLevels, 1.0);
        const double power = std::pow(10, std::floor(std::log10(least)));
        constexpr std::array kRound{1.0, 2.0, 5.0, 10.0};
        return power * *std::ranges::lower_bound(kRound, std::min(least / power, kRound.back()));
    }

    /// Marching squares. A cell at the very level lies inside its line, which keeps clear of the cells' numbers.
    static void cross(const QVarLengthArray<Spot, 4>& corners, double level, std::map<double, QList<QLineF>>& lines) {
        constexpr double kRounding = 1e-3;
        QVarLengthArray<QPointF, 4> crossings;
        for (qsizetype index = 0; index < corners.size(); ++index) {
            const Spot& from = corners[index];
            const Spot& to = corners[(index + 1) % corners.size()];
            if ((from.height <= level + kRounding) != (to.height <= level + kRounding)) {
                const double share = std::clamp((level - from.height) / (to.height - from.height), 0.35, 0.65);
                crossings.append(QLineF(from.place, to.place).pointAt(share));
            }
        }
        for (qsizetype index = 1; index < crossings.size(); index += 2) {
            lines[level].append(QLineF(crossings[index - 1], crossings[index]));
        }
    }

    std::vector<Spot> m_spots;
    std::size_t m_across = 1;
    double m_lowest = std::numeric_limits<double>::max();
    double m_highest = 0;
};

} // namespace

void paintContours(QPainter& painter, const Picture& picture, const Viewport& viewport) {
    const Contoured contoured = contouredIn(picture);
    if (contoured.column == nullptr || !picture.shows(layer::kContours)) {
        return;
    }
    const std::map<double, QList<QLineF>> contours = Relief(picture, viewport, contoured).contours();
    painter.save();
    painter.setPen(QPen(picture.theme.accent, 1.4, Qt::SolidLine, Qt::RoundCap));
    for (const auto& [level, lines] : contours) {
        painter.drawLines(lines);
    }
    painter.setFont(sized(
        painter.font(), std::max(viewport.smallestType, std::clamp(viewport.cellSize * 0.42, 9.0, 16.0)), QFont::Bold));
    painter.setBrush(picture.theme.paper);
    painter.setPen(QPen(picture.theme.accent, 0.8));
    QList<QRectF> chips;
    for (const auto& [level, lines] : contours) {
        const QString label = decimalText(level, 0);
        QRectF chip({}, QFontMetricsF(painter.font()).size(0, label) + QSizeF(6, 0));
        for (qsizetype index = lines.size() / 3; index < lines.size(); ++index) {
            chip.moveCenter(lines[index].center());
            if (viewport.window.contains(chip) &&
                std::ranges::none_of(chips, [&](const QRectF& other) { return other.intersects(chip); })) {
                chips.append(chip);
                painter.drawRoundedRect(chip, 3, 3);
                painter.drawText(chip, Qt::AlignCenter, label);
                break;
            }
        }
    }
    painter.restore();
}

QList<LegendEntry> legendOfContours(const Picture& picture) {
    const Column* column = contouredIn(picture).column;
    if (column == nullptr) {
        return {};
    }
    return {LegendEntry{.layer = layer::kContours,
                        .label = Tr::tr("Contours: %1").arg(column->label),
                        .symbol = LegendEntry::Symbol::ThinLine,
                        .colours = {picture.theme.accent},
                        .help = Tr::tr("Each line encloses the cells whose number is at most its own.")}};
}

} // namespace polku
