#include "core/text.h"
#include "widgets/render/own_themes.h"

namespace polku {

namespace {

void setRoles(Theme& theme, std::initializer_list<std::pair<Role, RoleStyle>> styles) {
    for (const auto& [role, style] : styles) {
        theme.roles[indexOf(role)] = style;
    }
}

QColor rgb(QRgb value, int alpha = 255) {
    return {qRed(value), qGreen(value), qBlue(value), alpha};
}

RoleStyle style(QRgb fill, QRgb ink) {
    return {.fill = rgb(fill), .ink = rgb(ink)};
}

/// For a role that outlines, and fills nothing.
RoleStyle line(QRgb ink) {
    return {.fill = {}, .ink = rgb(ink)};
}

// Open against closed is yellow against blue, which every kind of red-green colour blindness tells apart.
Theme lightTheme() {
    Theme theme{.id = "polku",
                .label = Tr::tr("Polku"),
                .paper = rgb(0xFFFFFF),
                .text = rgb(0x1F2933),
                .mutedText = rgb(0x66727F),
                .ground = rgb(0xFAF9F5),
                .costly = rgb(0x94692A),
                .wall = rgb(0x39424E),
                .gridLine = rgb(0x39424E, 26),
                .stripe = rgb(0x3F2C0C, 72),
                .shadow = rgb(0x39424E, 92),
                .fog = rgb(0x8793A3, 104),
                .threat = rgb(0xC81E3C),
                .start = style(0x7B3FC4, 0xFFFFFF),
                .goal = style(0x14181D, 0xFFFFFF),
                .focus = rgb(0x14181D),
                .accent = rgb(0x2362C8),
                .heat = {rgb(0xEAF7DF), rgb(0xB4E2C8), rgb(0x86C8D6), rgb(0x86A6DE), rgb(0xA08FD0)},
                .learned = {rgb(0xFDEEE2), rgb(0xFBC4A4), rgb(0xF3968A), rgb(0xDD72A0)},
                .trail = {rgb(0xA07ADD), rgb(0x6428B0), rgb(0x1C0840)}};
    for (const QRgb run : {0x2362C8, 0xE08A00, 0x109C88, 0xB5469B, 0x7A9A1E, 0xD9431A, 0x7B8794, 0x7B3FC4, 0x56A8E0,
                           0x8A5A2B, 0xE87FA0}) {
        theme.runs.append(rgb(run));
    }
    setRoles(theme, {{Role::Open, style(0xFBD983, 0x6E4E00)},
                     {Role::Closed, style(0xB9D6EE, 0x35648F)},
                     {Role::OpenFromGoal, style(0xF3A9BE, 0x7C2440)},
                     {Role::ClosedFromGoal, style(0xD9CFEE, 0x5B4793)},
                     {Role::Branch, style(0xFBD983, 0x6E4E00)},
                     {Role::Raise, style(0xF3A9BE, 0x7C2440)},
                     {Role::Reserve, style(0xD9CFEE, 0x5B4793)},
                     {Role::Learned, {.fill = theme.learned[1], .ink = rgb(0x5C2320)}},
                     {Role::Walked, {.fill = theme.trail[0], .ink = theme.trail[1]}},
                     {Role::Region, style(0xE2F2E4, 0x4B5664)},
                     {Role::Cluster, style(0x39424E, 0xFFFFFF)},
                     {Role::Footprint, line(0x12927A)},
                     {Role::Subgoal, line(0x14181D)},
                     {Role::Tracing, style(0x14181D, 0x14181D)},
                     {Role::Alternative, style(0x66727F, 0x66727F)},
                     {Role::Connector, style(0x12927A, 0x12927A)},
                     {Role::Retreating, style(0xE0201C, 0xFFFFFF)},
                     {Role::Guard, style(0xB3122E, 0xFFFFFF)},
                     {Role::Cone, {.fill = rgb(0xF2A30F, 96), .ink = rgb(0xC77F00)}},
                     {Role::Noise, line(0x7B3FC4)},
                     {Role::CutOff, style(0xF6D5D9, 0x8F3B47)},
                     {Role::Scanned, style(0xE1EEE6, 0x2F9A7E)},
                     {Role::Settled, {.fill = theme.heat[2], .ink = rgb(0x27435F)}},
                     {Role::Flow, {.fill = {}, .ink = rgb(0x27435F)}},
                     {Role::Sparse, style(0xEDF6EE, 0x7B8794)},
                     {Role::Dense, style(0xF3E4E4, 0x7B8794)},
                     {Role::Polygon, style(0xEFF4F0, 0x62A899)},
                     {Role::Searched, style(0xD9E8F5, 0x4B5664)},
                     {Role::Corridor, style(0xFCEBC0, 0x4B5664)},
                     {Role::ClearLine, style(0x12927A, 0x12927A)},
                     {Role::BlockedLine, style(0xC2255C, 0xC2255C)},
                     {Role::Funnel, style(0x7B3FC4, 0x7B3FC4)},
                     {Role::RoughRoute, style(0xB5469B, 0xB5469B)},
                     {Role::GridRoute, style(0x4B5664, 0x4B5664)},
                     {Role::InSight, style(0xFFFBE0, 0x5E5A3A)},
                     {Role::ShadowEdge, style(0xE4E2DC, 0x27435F)},
                     {Role::Sector, line(0x7B8794)},
                     {Role::Island, style(0xD5ECD9, 0x4B5664)},
                     {Role::OtherIsland, style(0xF6DADD, 0x4B5664)},
                     {Role::Window, line(0x12927A)},
                     {Role::Cached, line(0x2362C8)},
                     {Role::Rebuilt, line(0xC2255C)},
                     {Role::Trail, style(0xE9E4F4, 0x27435F)},
                     {Role::ShadowLine, style(0x9A6A00, 0x9A6A00)},
                     {Role::GraphEdge, style(0xAEBDCD, 0xAEBDCD)},
                     {Role::PortalRoute, style(0x7B3FC4, 0x7B3FC4)},
                     {Role::Plan, style(0x7B8794, 0x7B8794)},
                     {Role::SightRoute, style(0xD9431A, 0xD9431A)},
                     {Role::Waiting, style(0xFFB92E, 0x2E2100)},
                     {Role::Deadlocked, style(0xE0201C, 0xFFFFFF)},
                     {Role::Route, style(0xD9431A, 0xFFFFFF)}});
    return theme;
}

Theme darkTheme() {
    Theme theme{.id = "dark",
                .label = Tr::tr("Dark"),
                .isDark = true,
                .paper = rgb(0x22272E),
                .text = rgb(0xE4E8ED),
                .mutedText = rgb(0x98A3B0),
                .ground = rgb(0x353C46),
                .costly = rgb(0x8A6A3A),
                .wall = rgb(0x0D1014),
                .gridLine = rgb(0x000000, 48),
                .stripe = rgb(0xF0D5A0, 56),
                .shadow = rgb(0x0D1014, 140),
                .fog = rgb(0x6C7686, 104),
                .threat = rgb(0xFF6B81),
                .start = style(0xB98CF5, 0x1B1030),
                .goal = style(0xF4F6F8, 0x14181D),
                .focus = rgb(0xFFFFFF),
                .accent = rgb(0x7FD8FF),
                .heat = {rgb(0x4C8C5E), rgb(0x2C7D75), rgb(0x2A648C), rgb(0x414E96), rgb(0x5A3D82)},
                .learned = {rgb(0x4F4344), rgb(0x80493F), rgb(0xA8474F), rgb(0xB04E8C)},
                .trail = {rgb(0xA585E0), rgb(0xD5BAFF), rgb(0xFFFFFF)}};
    for (const QColor& run : lightTheme().runs) {
        theme.runs.append(mixed(run, Qt::white, 0.25));
    }
    setRoles(theme, {{Role::Open, style(0xD9AC45, 0x2E2100)},
                     {Role::Closed, style(0x33608C, 0xC3DDF5)},
                     {Role::OpenFromGoal, style(0xD986A3, 0x3A0C1D)},
                     {Role::ClosedFromGoal, style(0x5D4E8F, 0xDDD3F7)},
                     {Role::Branch, style(0xD9AC45, 0x2E2100)},
                     {Role::Raise, style(0xD986A3, 0x3A0C1D)},
                     {Role::Reserve, style(0x5D4E8F, 0xDDD3F7)},
                     {Role::Learned, {.fill = theme.learned[1], .ink = rgb(0xFFE9E2)}},
                     {Role::Walked, {.fill = theme.trail[0], .ink = theme.trail[1]}},
                     {Role::Region, style(0x35503F, 0xC5CED8)},
                     {Role::Cluster, style(0x0D1014, 0xFFFFFF)},
                     {Role::Footprint, line(0x5FD3B3)},
                     {Role::Subgoal, line(0xFFFFFF)},
                     {Role::Tracing, style(0xFFFFFF, 0xFFFFFF)},
                     {Role::Alternative, style(0xC5CED8, 0xC5CED8)},
                     {Role::Connector, style(0x5FD3B3, 0x5FD3B3)},
                     {Role::Retreating, style(0xFF3B36, 0xFFFFFF)},
                     {Role::Guard, style(0xFF6B81, 0x22272E)},
                     {Role::Cone, {.fill = rgb(0xFFC24D, 84), .ink = rgb(0xFFC24D)}},
                     {Role::Noise, line(0xC9A6FF)},
                     {Role::CutOff, style(0x6B3F49, 0xF4C6CE)},
                     {Role::Scanned, style(0x3A5653, 0x5FD3B3)},
                     {Role::Settled, {.fill = theme.heat[2], .ink = rgb(0xDDEAF5)}},
                     {Role::Flow, {.fill = {}, .ink = rgb(0xDDEAF5)}},
                     {Role::Sparse, style(0x354A45, 0x8C97A3)},
                     {Role::Dense, style(0x52393F, 0x8C97A3)},
                     {Role::Polygon, style(0x37444A, 0x4E9C88)},
                     {Role::Searched, style(0x33506E, 0xC5CED8)},
                     {Role::Corridor, style(0x6B5A2B, 0xC5CED8)},
                     {Role::ClearLine, style(0x5FD3B3, 0x5FD3B3)},
                     {Role::BlockedLine, style(0xFF7AA8, 0xFF7AA8)},
                     {Role::Funnel, style(0xC9A6FF, 0xC9A6FF)},
                     {Role::RoughRoute, style(0xF09CDC, 0xF09CDC)},
                     {Role::GridRoute, style(0xC5CED8, 0xC5CED8)},
                     {Role::InSight, style(0x626872, 0xF4F6F8)},
                     {Role::ShadowEdge, style(0x4A515B, 0xDDEAF5)},
                     {Role::Sector, line(0x8C97A3)},
                     {Role::Island, style(0x35503F, 0xC5CED8)},
                     {Role::OtherIsland, style(0x5C3940, 0xC5CED8)},
                     {Role::Window, line(0x5FD3B3)},
                     {Role::Cached, line(0x7FD8FF)},
                     {Role::Rebuilt, line(0xFF7AA8)},
                     {Role::Trail, style(0x4A4468, 0xDDEAF5)},
                     {Role::ShadowLine, style(0xF0CF7A, 0xF0CF7A)},
                     {Role::GraphEdge, style(0x71839A, 0x71839A)},
                     {Role::PortalRoute, style(0xC9A6FF, 0xC9A6FF)},
                     {Role::Plan, style(0x98A3B0, 0x98A3B0)},
                     {Role::SightRoute, style(0xFF7A45, 0xFF7A45)},
                     {Role::Waiting, style(0xFFB92E, 0x2E2100)},
                     {Role::Deadlocked, style(0xFF3B36, 0xFFFFFF)},
                     {Role::Route, style(0xFF7A45, 0x1B1030)}});
    return theme;
}

/// After the figures of Kohtamäki (2024).
Theme orderTheme() {
    Theme theme = lightTheme();
    theme.id = "order";
    theme.label = Tr::tr("Order of visit");
    theme.ground = rgb(0xFFFFFF);
    theme.costly = rgb(0x5A5A5A);
    theme.wall = rgb(0x565D66);
    theme.gridLine = rgb(0x000000, 48);
    theme.stripe = rgb(0x000000, 88);
    theme.start = style(0x8A2BD8, 0xFFFFFF);
    theme.goal = style(0x000000, 0xFFFFFF);
    theme.accent = rgb(0x8A2BD8);
    theme.order = {rgb(0xEE5A4F), rgb(0xF6A04D), rgb(0xF4DE66), rgb(0xA9D65F), rgb(0x4FB963)};
    theme.endsFillCells = true;
    const QColor ink = rgb(0x24282D);
    for (const Role examined : {Role::Closed, Role::Settled, Role::Flow}) {
        theme.roles[indexOf(examined)].ink = ink;
    }
    setRoles(theme, {{Role::Open, style(0xE2E7EE, 0x3C4652)},
                     {Role::Branch, style(0xC9D6EA, 0x2B3A52)},
                     {Role::Route, style(0x1746E0, 0xFFFFFF)}});
    return theme;
}

/// After figure 3.3 of Kohtamäki (2024). Ground that no wave has reached is tinted, to leave white for what is in
/// sight.
Theme sightTheme() {
    Theme theme = lightTheme();
    theme.id = "sight";
    theme.label = Tr::tr("Line of sight");
    theme.ground = rgb(0xE3ECF5);
    theme.costly = rgb(0x4A4036);
    theme.wall = rgb(0x000000);
    theme.gridLine = rgb(0x000000, 44);
    theme.stripe = rgb(0x000000, 88);
    theme.goal = style(0xE0201C, 0xFFFFFF);
    theme.heat = {rgb(0xA6A6A6), rgb(0xA6A6A6)};
    theme.sectorLineWidth = 2.6;
    theme.endsFillCells = true;
    setRoles(theme, {{Role::InSight, style(0xFFFFFF, 0x4B4B4B)},
                     {Role::ShadowEdge, style(0xD6D6D6, 0x1A1A1A)},
                     {Role::Settled, style(0xA6A6A6, 0x1A1A1A)},
                     {Role::Closed, style(0xA9BFD6, 0x1A1A1A)},
                     {Role::Flow, line(0x1A1A1A)},
                     {Role::Sector, line(0x2B2B2B)},
                     {Role::Trail, style(0xCBC4DE, 0x1A1A1A)},
                     {Role::ShadowLine, style(0xE0201C, 0xE0201C)},
                     {Role::SightRoute, style(0x1746E0, 0x1746E0)},
                     {Role::Route, style(0x1746E0, 0xFFFFFF)}});
    return theme;
}

/// After the figures of Pönnelin (2025).
Theme setsTheme() {
    Theme theme = lightTheme();
    theme.id = "sets";
    theme.label = Tr::tr("Sets");
    theme.ground = rgb(0xFFFFFF);
    theme.wall = rgb(0x8A8F96);
    theme.gridLine = rgb(0x000000, 64);
    theme.start = style(0xFFDE3B, 0x2B2500);
    theme.goal = theme.start;
    theme.heat = {rgb(0xE3F7F6), rgb(0x8ADADA), rgb(0x3DB2BC)};
    theme.trail = {rgb(0xFFA537), rgb(0xB35400)};
    theme.endsFillCells = true;
    theme.pathFillsCells = true;
    theme.showsEstimates = true;
    setRoles(theme, {{Role::Open, style(0xA9E5E4, 0x0B3436)},
                     {Role::Closed, style(0x58C3C9, 0x0B3436)},
                     {Role::OpenFromGoal, style(0xC3DBF5, 0x14304F)},
                     {Role::ClosedFromGoal, style(0x8BB6E6, 0x14304F)},
                     {Role::Branch, style(0xA9E5E4, 0x0B3436)},
                     {Role::Settled, {.fill = theme.heat[1], .ink = rgb(0x0B3436)}},
                     {Role::Flow, {.fill = {}, .ink = rgb(0x0B3436)}},
                     {Role::Walked, {.fill = theme.trail[0], .ink = theme.trail[1]}},
                     {Role::Route, style(0x63C544, 0x0B3436)}});
    return theme;
}

/// Greys that stay apart on a laser printer, and hatching for the rest.
Theme printTheme() {
    Theme theme = lightTheme();
    theme.id = "print";
    theme.label = Tr::tr("Print");
    theme.isGrey = true;
    for (const ThemeColour& colour : coloursOf(theme)) {
        *colour.value = theme.toned(*colour.value);
    }
    theme.text = theme.focus = theme.accent = rgb(0x000000);
    theme.mutedText = rgb(0x404040);
    theme.ground = rgb(0xFFFFFF);
    theme.costly = rgb(0x707070);
    theme.wall = rgb(0x484848);
    theme.gridLine = rgb(0x000000, 44);
    theme.stripe = rgb(0x000000, 120);
    theme.start = style(0x606060, 0xFFFFFF);
    theme.goal = style(0x000000, 0xFFFFFF);
    theme.heat = {rgb(0xF4F4F4), rgb(0x989898)};
    theme.learned = {rgb(0xEEEEEE), rgb(0x909090)};
    theme.trail = {rgb(0x707070), rgb(0x000000)};
    theme.runs = {rgb(0x000000), rgb(0x707070), rgb(0x303030), rgb(0x909090), rgb(0x505050)};
    const auto hatched = [](QRgb fill, Hatch hatch) { return RoleStyle{rgb(fill), rgb(0x000000), hatch}; };
    setRoles(theme, {{Role::Open, hatched(0xFFFFFF, Hatch::Dots)},
                     {Role::Branch, hatched(0xFFFFFF, Hatch::Dots)},
                     {Role::Closed, hatched(0xD2D2D2, Hatch::None)},
                     {Role::OpenFromGoal, hatched(0xFFFFFF, Hatch::Falling)},
                     {Role::ClosedFromGoal, hatched(0xA8A8A8, Hatch::None)},
                     {Role::Raise, hatched(0xFFFFFF, Hatch::Squares)},
                     {Role::Reserve, hatched(0xD2D2D2, Hatch::Dots)},
                     {Role::CutOff, hatched(0xFFFFFF, Hatch::Falling)},
                     {Role::Scanned, hatched(0xECECEC, Hatch::None)},
                     {Role::InSight, hatched(0xFFFFFF, Hatch::Level)},
                     {Role::ShadowEdge, hatched(0xFFFFFF, Hatch::Upright)},
                     {Role::Sparse, hatched(0xFFFFFF, Hatch::None)},
                     {Role::Dense, hatched(0xFFFFFF, Hatch::Falling)},
                     {Role::Polygon, style(0xFFFFFF, 0x707070)},
                     {Role::Cone, {rgb(0x000000, 84), rgb(0x000000)}},
                     {Role::Searched, hatched(0xEEEEEE, Hatch::None)},
                     {Role::Corridor, hatched(0xBEBEBE, Hatch::None)},
                     {Role::Island, hatched(0xE6E6E6, Hatch::None)},
                     {Role::OtherIsland, hatched(0xFFFFFF, Hatch::Squares)},
                     {Role::Trail, hatched(0xE6E6E6, Hatch::Upright)},
                     {Role::Flow, line(0x000000)},
                     {Role::Connector, style(0xA0A0A0, 0xA0A0A0)},
                     {Role::Waiting, style(0xFFFFFF, 0x000000)},
                     {Role::Route, style(0x000000, 0xFFFFFF)}});
    return theme;
}

} // namespace

const QList<Theme>& themes() {
    static const QList<Theme> all{lightTheme(), darkTheme(), orderTheme(), sightTheme(), setsTheme(), printTheme()};
    return all;
}

} // namespace polku
