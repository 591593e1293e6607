#pragma once

#include "widgets/render/picture.h"

#include <QVarLengthArray>

#include <bitset>

namespace polku {

/// A translucent colour, ready to be laid over many opaque ones.
class Tint {
public:
    Tint() = default;
    /// The opacity is out of 256.
    Tint(QRgb colour, unsigned opacity) : m_own(spread(colour) * opacity), m_transparency(256 - opacity) {}
    explicit Tint(const QColor& colour) : Tint(colour.rgb(), static_cast<unsigned>(colour.alpha())) {}

    [[nodiscard]] QRgb over(QRgb under) const {
        const std::uint64_t mixed = (((spread(under) * m_transparency) + m_own) >> 8U) & kChannels;
        return 0xFF000000U | static_cast<QRgb>(mixed | (mixed >> 24U));
    }

private:
    static constexpr std::uint64_t kChannels = 0xFF00FF00FFU;

    /// Red, green and blue sixteen bits apart, so that one multiplication does all three.
    static std::uint64_t spread(QRgb colour) { return (colour & 0xFF00FFU) | (std::uint64_t{colour & 0xFF00U} << 24U); }

    std::uint64_t m_own = 0;
    std::uint64_t m_transparency = 256;
};

/// Works out the colour of any cell straight from the scene and the frame. There is no image to keep up to date, so a
/// picture costs the cells that are asked for, whatever has changed and however large the map is.
class CellColours {
public:
    explicit CellColours(const Picture& picture);

    /// The colours of these columns of a row.
    void sample(int y, std::span<const int> columns, std::span<QRgb> colours) const;
    [[nodiscard]] std::vector<Hatch> hatchesOf(int y, std::span<const int> columns) const;

    [[nodiscard]] bool isStriped(Terrain terrain) const { return m_isStriped[costOf(terrain)]; }

private:
    static constexpr int kRampSteps = 128;
    /// A cell's shade is its role, a step of one of two ramps, or a tint.
    static constexpr std::uint32_t kFirstOfRamp = kCellRoleCount;
    static constexpr std::uint32_t kFirstLearned = kFirstOfRamp + kRampSteps;
    static constexpr std::uint32_t kFirstRegion = kFirstLearned + kRampSteps;
    static constexpr std::uint32_t kFirstCluster = kFirstRegion + Theme::kGroupColours;
    static constexpr std::size_t kShades = kFirstCluster + Theme::kGroupColours;

    enum class Fill : std::uint8_t { None, Flat, ByHeat, ByOrder, ByLearning, ByNumber };

    struct Source {
        Frame::SheetView sheet;
        bool liesBeneath = false;
        /// Ramp steps for each event since the sheet was cleared.
        float orderScale = 0;
    };

    static Fill fillOf(Role role);
    void preparePalette(const Picture& picture);
    void prepareSources(const Picture& picture);
    void sampleShades(int y, std::span<const int> columns, std::span<std::uint32_t> shades) const;
    void layOverlay(int y, std::span<const int> columns, std::span<QRgb> colours) const;
    /// Where one of the rivals has coloured a cell later than this source, that one's shade stays.
    void overlay(const Source& source, std::span<const Source> rivals, int y, std::span<const int> columns,
                 std::span<std::uint32_t> shades) const;
    [[nodiscard]] std::uint32_t rareShadeOf(Slot slot, const Source& source, std::size_t node) const;
    void layFog(const Frame::SheetView& seen, int y, std::span<const int> columns, std::span<QRgb> shades) const;

    const Theme& m_theme;
    const Grid& m_grid;
    NodeLayout m_layout;
    bool m_showsCosts;
    const SightRegion* m_sight;
    Tint m_shadow;
    /// A terrain with a colour of its own needs no stripes.
    std::bitset<kHighestCost + 1> m_isStriped;
    const Overlay* m_overlay;
    /// Its three shades take the places of the first roles.
    const DifferenceView* m_difference;
    std::array<QRgb, kRampSteps> m_overlayColours{};
    /// By terrain, then by shade.
    std::vector<std::array<QRgb, kShades>> m_palette;
    std::array<Fill, kCellRoleCount> m_fills{};
    float m_heatScale = 0;
    const Trace* m_trace = nullptr;
    std::optional<Frame::SheetView> m_seen;
    Tint m_fog;
    Tint m_wallInFog;
    QVarLengthArray<Source, 4> m_sources;
};

} // namespace polku
