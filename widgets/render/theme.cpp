#include "widgets/render/theme.h"

#include <algorithm>
#include <cmath>

namespace polku {

QColor Theme::colourOfLinks() const {
    QColor colour = of(Role::Closed).ink;
    colour.setAlphaF(0.45F);
    return colour;
}

QColor Theme::colourOfGroup(int group) const {
    // Neither amber nor red, which are for units that wait.
    constexpr std::array<QRgb, kGroupColours> kColours{0x7B3FC4, 0x0B8F7C, 0x2362C8, 0xB5469B,
                                                       0x5E8C1E, 0x4B5664, 0x2A9FD6, 0x8A5A2B};
    const QColor colour = QColor(kColours.at(static_cast<std::size_t>(group) % kColours.size()));
    if (isGrey) {
        return mixed(text, paper, 0.3 * (group % 3));
    }
    return isDark ? mixed(colour, Qt::white, 0.4) : colour;
}

QColor Theme::tintOf(Role role, int number) const {
    constexpr std::array<QRgb, kGroupColours> kHues{0x2F80D8, 0x2FA36B, 0xA8A02A, 0x8A5FD8,
                                                    0x1FA5B0, 0xD8653F, 0xD0579A, 0x7B8794};
    const QColor hue = QColor(kHues.at(static_cast<std::size_t>(number) % kHues.size()));
    if (isGrey) {
        const int step = (3 * number) % kGroupColours;
        return role == Role::Cluster ? mixed(text, ground, 0.08 * step) : mixed(ground, text, 0.025 * step);
    }
    return role == Role::Cluster ? mixed(wall, hue, 0.7) : mixed(ground, hue, isDark ? 0.2 : 0.14);
}

QColor Theme::groundOf(Terrain terrain, const Palette& palette) const {
    if (const NamedTerrain* named = findIn(palette, terrain)) {
        return mixed(toned(QColor(named->colour)), ground, isDark ? 0.5 : 0);
    }
    return terrain == Terrain::Wall ? wall : groundOfCost(costOf(terrain));
}

QList<QColor> Theme::rampOf(Insight insight) const {
    if (insight == Insight::CutOff) {
        return {of(Role::Raise).fill, of(Role::Raise).fill};
    }
    return insight == Insight::Distance ? heat : QList{ground} + learned;
}

QColor Theme::groundOfCost(int cost) const {
    return mixed(ground, costly, strengthOfCost(cost));
}

QColor Theme::colourOfRun(qsizetype index) const {
    return runs[index % runs.size()];
}

QColor Theme::toned(const QColor& colour) const {
    const int grey = qGray(colour.rgb());
    return isGrey && colour.isValid() ? QColor(grey, grey, grey, colour.alpha()) : colour;
}

Qt::PenStyle penStyleOf(Role role) {
    constexpr std::array kBroken{Role::BlockedLine, Role::PortalRoute, Role::RoughRoute,
                                 Role::GridRoute,   Role::SightRoute,  Role::Tracing};
    return std::ranges::count(kBroken, role) > 0 ? Qt::DashLine : Qt::SolidLine;
}

QColor mixed(const QColor& from, const QColor& to, double share) {
    const auto channel = [share](int a, int b) { return static_cast<int>(std::lround(std::lerp(a, b, share))); };
    return {channel(from.red(), to.red()), channel(from.green(), to.green()), channel(from.blue(), to.blue())};
}

QColor colourAlong(const QList<QColor>& ramp, double share) {
    const double place = std::clamp(share, 0.0, 1.0) * static_cast<double>(ramp.size() - 1);
    const qsizetype below = std::min(static_cast<qsizetype>(place), ramp.size() - 2);
    return mixed(ramp[below], ramp[below + 1], place - static_cast<double>(below));
}

double strengthOfCost(int cost) {
    // Most maps use costs up to 9, so those get most of the range.
    return (cost - 1) / (cost + 4.5);
}

} // namespace polku
