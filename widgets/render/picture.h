#pragma once

#include "core/editing/insight.h"
#include "core/scene/scene.h"
#include "core/scene/sight.h"
#include "core/trace/difference.h"
#include "core/trace/frame.h"
#include "widgets/render/theme.h"

#include <QStringList>

#include <ranges>

namespace polku {

/// The layers that are not roles. A role's layer has the role's id.
namespace layer {
inline constexpr QLatin1StringView kParents("parents");
inline constexpr QLatin1StringView kNumbers("numbers");
inline constexpr QLatin1StringView kCosts("costs");
inline constexpr QLatin1StringView kWalls("walls");
inline constexpr QLatin1StringView kFog("fog");
inline constexpr QLatin1StringView kThreats("threats");
inline constexpr QLatin1StringView kOverlay("overlay");
inline constexpr QLatin1StringView kDifference("difference");
inline constexpr QLatin1StringView kNotes("notes");
inline constexpr QLatin1StringView kFocus("focus");
inline constexpr QLatin1StringView kContours("contours");

inline bool isKnown(const QString& id) {
    constexpr std::array kOwn{kParents, kNumbers,    kCosts, kWalls, kFog,     kThreats,
                              kOverlay, kDifference, kNotes, kFocus, kContours};
    return std::ranges::count(kOwn, id) > 0 ||
           std::ranges::count(std::views::iota(std::size_t{0}, kRoleCount), id,
                              [](std::size_t role) { return idOf(static_cast<Role>(role)); }) > 0;
}
} // namespace layer

/// An edit in the tick of the last arrival comes too late to be part of the story.
inline Tick tickOfMap(const Frame& frame) {
    return std::max(frame.tick() - int{frame.headline().event.verb() == Verb::Found}, 0);
}

/// Two runs' examined cells, as far as each has come.
struct DifferenceView {
    std::shared_ptr<const Difference> difference;
    /// Their numbers, for their colours.
    std::array<int, 2> runs{};
    Difference::Progress progress{};
    std::array<QString, 2> titles{};

    static Hatch hatchOf(Difference::Examined examined, const Theme& theme) {
        return theme.isGrey && examined == Difference::Examined::BySecond ? Hatch::Dots : Hatch::None;
    }
    [[nodiscard]] QColor colourOf(Difference::Examined examined, const Theme& theme) const {
        if (hatchOf(examined, theme) != Hatch::None) {
            return theme.ground;
        }
        return examined == Difference::Examined::ByBoth
                   ? mixed(theme.ground, theme.mutedText, 0.3)
                   : mixed(theme.ground, theme.colourOfRun(runs.at(examined == Difference::Examined::ByFirst ? 0 : 1)),
                           0.55);
    }
};

/// What there is to paint, on screen and on paper alike.
struct Picture {
    /// Its map and its goals are painted as they are at the frame's tick.
    Scene scene;
    const Theme& theme;
    /// Null for the bare map. It must have been recorded on a map of the scene's size.
    const Frame* frame = nullptr;
    QStringList hidden{};
    std::optional<Cell> hovered{};
    /// If there is one, what lies outside it is shaded.
    const SightRegion* sight = nullptr;
    /// The share of the way that the units have gone towards the next tick, or if negative back towards the last.
    double glide = 0;
    /// If there is one, the units' starts are ringed, and its the most.
    std::optional<int> selectedGroup{};
    /// In place of the run's colours. It must be of a map of the scene's size.
    const Overlay* overlay = nullptr;
    /// In place of the run's colours too, but under its arrows and lines.
    std::optional<DifferenceView> difference{};
    /// The key of the one column that cells show, in place of arrows. Empty for as many as fit.
    QString numbers{};
    bool hasContours = false;

    [[nodiscard]] bool walks() const { return frame != nullptr && frame->trace().walks(); }
    /// A crowd has no one start.
    [[nodiscard]] bool marksStart() const {
        return !walks() || scene.units.size() == 1 || frame->trace().posesAt(0).size() == 1 ||
               frame->trace().script().senses;
    }
    /// Its units think on their way.
    [[nodiscard]] bool hasTrail() const { return frame != nullptr && frame->trace().script().sheetOfTrail; }

    [[nodiscard]] bool shows(QLatin1StringView layer) const { return !hidden.contains(layer); }
    [[nodiscard]] bool shows(Role role) const { return !hidden.contains(idOf(role)); }
};

} // namespace polku
