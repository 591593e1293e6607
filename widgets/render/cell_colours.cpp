#include "widgets/render/cell_colours.h"

#include <algorithm>

namespace polku {

namespace {

/// The order's scale spans the search that began with this event, so a cell keeps its colour while that goes on. It
/// ends where a phase clears a sheet, points arrows or walks.
std::size_t endOfSearch(const Trace& trace, std::size_t firstEvent) {
    for (const Phase& phase : std::span(trace.phases()).subspan(trace.phaseOfEvent(firstEvent) + 1)) {
        const Event& first = trace.event(phase.firstEvent);
        const Meaning& meaning = trace.meaningOf(first);
        if (first.verb() < Verb::FirstOwn || meaning.effect == Effect::Clear || meaning.role == Role::Flow) {
            return phase.firstEvent;
        }
    }
    return trace.eventCount();
}

} // namespace

CellColours::CellColours(const Picture& picture)
    : m_theme(picture.theme),
      m_grid(picture.scene.grid),
      m_layout(m_grid),
      m_showsCosts(picture.shows(layer::kCosts)),
      m_sight(picture.sight),
      m_shadow(picture.theme.shadow),
      m_overlay(picture.shows(layer::kOverlay) ? picture.overlay : nullptr),
      m_difference(picture.difference && picture.shows(layer::kDifference) ? &*picture.difference : nullptr),
      m_fog(picture.theme.fog),
      m_wallInFog(picture.theme.wall.rgb(), picture.shows(layer::kWalls) ? 76 : 0) {
    preparePalette(picture);
    for (int step = 0; m_overlay != nullptr && step < kRampSteps; ++step) {
        m_overlayColours[step] = colourAlong(picture.theme.rampOf(m_overlay->insight), step / (kRampSteps - 1.0)).rgb();
    }
    if (picture.frame != nullptr) {
        prepareSources(picture);
    }
}

void CellColours::preparePalette(const Picture& picture) {
    const Theme& theme = picture.theme;
    std::array<QRgb, kShades> plain{};
    std::ranges::transform(std::span(theme.roles).first(kCellRoleCount), plain.begin(),
                           [](const RoleStyle& style) { return style.fill.rgb(); });
    plain[indexOf(Role::None)] = theme.ground.rgb();
    for (int step = 0; step < kRampSteps; ++step) {
        const double share = step / (kRampSteps - 1.0);
        plain[kFirstOfRamp + step] = colourAlong(theme.order.isEmpty() ? theme.heat : theme.order, share).rgb();
        plain[kFirstLearned + step] = colourAlong(theme.learned, share).rgb();
    }
    for (int number = 0; number < Theme::kGroupColours; ++number) {
        plain[kFirstRegion + number] = theme.tintOf(Role::Region, number).rgb();
        plain[kFirstCluster + number] = theme.tintOf(Role::Cluster, number).rgb();
    }

    for (std::size_t shade = 1; m_difference != nullptr && shade <= 3; ++shade) {
        plain[shade] = m_difference->colourOf(static_cast<Difference::Examined>(shade), theme).rgb();
    }
    m_palette.assign(static_cast<std::size_t>(m_grid.highestCost()) + 1, plain);
    for (int cost = 2; m_showsCosts && cost < std::ssize(m_palette); ++cost) {
        const Tint tint(theme.costly.rgb(), static_cast<unsigned>(strengthOfCost(cost) * 130));
        std::ranges::transform(plain, m_palette[cost].begin(), [&](QRgb colour) { return tint.over(colour); });
        m_palette[cost][indexOf(Role::None)] = theme.groundOfCost(cost).rgb();
        m_isStriped[cost] = true;
    }
    for (const auto& [name, terrain, colour] : picture.scene.palette) {
        if (const int cost = costOf(terrain); m_showsCosts && cost < std::ssize(m_palette)) {
            const Tint tint(theme.toned(QColor(colour)).rgb(), 100);
            std::ranges::transform(plain, m_palette[cost].begin(), [&](QRgb under) { return tint.over(under); });
            m_palette[cost][indexOf(Role::None)] = theme.groundOf(terrain, picture.scene.palette).rgb();
            m_isStriped[cost] = false;
        }
    }
    if (picture.shows(layer::kWalls)) {
        // Also over a run that is older than the wall, until the new one arrives.
        std::fill_n(m_palette[costOf(Terrain::Wall)].begin(), kFirstCluster, theme.wall.rgb());
    }
}

CellColours::Fill CellColours::fillOf(Role role) {
    switch (role) {
    case Role::Settled: return Fill::ByHeat;
    case Role::Learned: return Fill::ByLearning;
    case Role::Region:
    case Role::Cluster: return Fill::ByNumber;
    default: return Fill::Flat;
    }
}

void CellColours::prepareSources(const Picture& picture) {
    const Theme& theme = picture.theme;
    const Trace& trace = picture.frame->trace();
    m_trace = &trace;
    if (const std::optional<std::size_t> seen = trace.script().sheetOfSeen; seen && picture.shows(layer::kFog)) {
        m_seen = picture.frame->sheet(*seen);
    }
    m_heatScale = kRampSteps / static_cast<float>(std::max<Cost>(trace.largestValue(), 1));

    std::vector<bool> coloursCells(trace.script().sheets.size());
    for (const auto& [verb, meaning] : trace.script().verbs) {
        const Role role = meaning.role;
        if (isLine(role) || trace.script().sheets[meaning.sheet].sites || !theme.of(role).fill.isValid() ||
            !picture.shows(role)) {
            continue;
        }
        coloursCells[meaning.sheet] = true;
        m_fills[indexOf(role)] = theme.coloursByOrder(role) ? Fill::ByOrder : fillOf(role);
    }
    for (std::size_t index = 0; index < coloursCells.size(); ++index) {
        if (!coloursCells[index] || m_difference != nullptr) {
            continue;
        }
        const Frame::SheetView sheet = picture.frame->sheet(index);
        const std::size_t end = theme.order.isEmpty() ? trace.eventCount() : endOfSearch(trace, sheet.clearedAt);
        m_sources.append({.sheet = sheet,
                          .liesBeneath = trace.script().sheets[index].liesBeneath,
                          .orderScale = kRampSteps / static_cast<float>(end - sheet.clearedAt)});
    }
    std::ranges::stable_partition(m_sources, &Source::liesBeneath);
}

void CellColours::sampleShades(int y, std::span<const int> columns, std::span<std::uint32_t> shades) const {
    std::ranges::fill(shades, indexOf(Role::None));
    const Source* firstRival = m_sources.begin();
    for (const Source& source : m_sources) {
        overlay(source, {firstRival, &source}, y, columns, shades);
        firstRival = source.liesBeneath ? &source + 1 : firstRival;
    }
    for (std::size_t i = 0; m_difference != nullptr && i < columns.size(); ++i) {
        shades[i] = static_cast<std::uint32_t>(
            m_difference->difference->at(m_layout.nodeAt({columns[i], y}), m_difference->progress));
    }
}

std::vector<Hatch> CellColours::hatchesOf(int y, std::span<const int> columns) const {
    std::vector<std::uint32_t> shades(columns.size());
    sampleShades(y, columns, shades);
    std::vector<Hatch> hatches(columns.size());
    for (std::size_t i = 0; i < columns.size(); ++i) {
        if (shades[i] < kCellRoleCount && m_grid.isFree({columns[i], y})) {
            hatches[i] = m_difference != nullptr
                             ? DifferenceView::hatchOf(static_cast<Difference::Examined>(shades[i]), m_theme)
                             : m_theme.roles[shades[i]].hatch;
        }
    }
    return hatches;
}

void CellColours::sample(int y, std::span<const int> columns, std::span<QRgb> colours) const {
    // The colours' own memory holds the shades first.
    sampleShades(y, columns, colours);
    const Terrain* terrain = m_grid.row(y).data();
    if (m_seen) {
        layFog(*m_seen, y, columns, colours);
    } else {
        for (std::size_t i = 0; i < columns.size(); ++i) {
            colours[i] = m_palette[costOf(terrain[columns[i]])][colours[i]];
        }
    }
    if (m_overlay != nullptr) {
        layOverlay(y, columns, colours);
    }
    for (std::size_t i = 0; m_sight != nullptr && i < columns.size(); ++i) {
        if (terrain[columns[i]] != Terrain::Wall && !m_sight->contains({columns[i], y})) {
            colours[i] = m_shadow.over(colours[i]);
        }
    }
}

void CellColours::layOverlay(int y, std::span<const int> columns, std::span<QRgb> colours) const {
    for (std::size_t i = 0; i < columns.size(); ++i) {
        // It can be older than a wall, until the new one arrives.
        if (const float value = m_overlay->at({columns[i], y}); value >= 0 && m_grid.isFree({columns[i], y})) {
            colours[i] = m_overlayColours[static_cast<std::size_t>(value / std::max(m_overlay->largest, 1e-6F) *
                                                                   (kRampSteps - 1))];
        }
    }
}

/// What the unit believes of a cell shows through the fog, and so does a wall that it does not know of.
void CellColours::layFog(const Frame::SheetView& seen, int y, std::span<const int> columns,
                         std::span<QRgb> shades) const {
    const Slot* marks = seen.cells + indexOf(m_layout.nodeAt({0, y}));
    for (std::size_t i = 0; i < columns.size(); ++i) {
        const Terrain terrain = m_grid.row(y)[static_cast<std::size_t>(columns[i])];
        if (marks[columns[i]].role() != Role::None) {
            shades[i] = m_palette[costOf(terrain)][shades[i]];
        } else if (terrain == Terrain::Wall) {
            shades[i] = m_wallInFog.over(m_fog.over(m_palette[costOf(Terrain::Ground)][shades[i]]));
        } else {
            shades[i] = m_fog.over(m_palette[costOf(terrain)][shades[i]]);
        }
    }
}

std::uint32_t CellColours::rareShadeOf(Slot slot, const Source& source, std::size_t node) const {
    if (slot.role() == Role::Learned) {
        // The root spreads out the many small values.
        const float share =
            source.sheet.heat[node].value() / static_cast<float>(std::max<Cost>(m_trace->largestLearned(), 1));
        return kFirstLearned + static_cast<std::uint32_t>(std::sqrt(std::min(share, 1.0F)) * (kRampSteps - 1));
    }
    return (slot.role() == Role::Region ? kFirstRegion : kFirstCluster) +
           static_cast<std::uint32_t>(m_trace->event(slot.event()).value() % Theme::kGroupColours);
}

void CellColours::overlay(const Source& source, std::span<const Source> rivals, int y, std::span<const int> columns,
                          std::span<std::uint32_t> shades) const {
    // Copies, which the compiler need not read again after each shade that is written.
    const std::size_t rowNode = indexOf(m_layout.nodeAt({0, y}));
    const auto [cells, heat, clearedAt] = source.sheet;
    const float heatScale = m_heatScale;
    const float orderScale = source.orderScale;
    const auto along = [](float step) {
        return kFirstOfRamp + static_cast<std::uint32_t>(std::min(static_cast<int>(step), kRampSteps - 1));
    };

    for (std::size_t i = 0; i < columns.size(); ++i) {
        const std::size_t node = rowNode + static_cast<std::size_t>(columns[i]);
        const Slot slot = cells[node];
        const Fill fill = m_fills[indexOf(slot.role())];
        const auto isLater = [&](const Source& rival) {
            const Slot other = rival.sheet.cells[node];
            return other.event() > slot.event() && other.event() >= rival.sheet.clearedAt &&
                   m_fills[indexOf(other.role())] != Fill::None;
        };
        if (fill == Fill::None || slot.event() < clearedAt ||
            (!rivals.empty() && std::ranges::any_of(rivals, isLater))) {
            continue;
        }
        if (fill == Fill::ByHeat) {
            shades[i] = along(heat[node].value() * heatScale);
        } else if (fill == Fill::ByOrder) {
            shades[i] = along(static_cast<float>(static_cast<int>(slot.event() - clearedAt)) * orderScale);
        } else {
            shades[i] = fill == Fill::Flat ? static_cast<std::uint32_t>(slot.role()) : rareShadeOf(slot, source, node);
        }
    }
}

} // namespace polku
