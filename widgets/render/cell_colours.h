#pragma once

#include "widgets/render/picture.h"

#include <QVarLengthArray>

namespace polku {

/// `over` laid on an opaque colour, with an opacity out of 256.
inline QRgb blended(QRgb under, QRgb over, unsigned opacity) {
    const auto mix = [&](unsigned mask) {
        return ((((under & mask) * (256 - opacity)) + ((over & mask) * opacity)) >> 8U) & mask;
    };
    return 0xFF000000U | mix(0xFF00FFU) | mix(0x00FF00U);
}

/// Works out the colour of any cell straight from the scene and the frame. There is no image to keep up to date, so a
/// picture costs the cells that are asked for, whatever has changed and however large the map is.
class CellColours {
public:
    explicit CellColours(const Picture& picture);

    /// The colours of these columns of a row.
    void sample(int y, std::span<const int> columns, std::span<QRgb> colours) const;

    [[nodiscard]] bool isStriped(Terrain terrain) const { return m_showsCosts && costOf(terrain) > 1; }

private:
    static constexpr int kRampSteps = 128;

    enum class Fill : std::uint8_t { None, Flat, ByHeat, ByOrder };

    struct Source {
        Frame::SheetView sheet;
        bool liesBeneath = false;
        /// Ramp steps for each event since the sheet was cleared.
        float orderScale = 0;
    };

    void prepareTerrain(const Picture& picture);
    void prepareRoles(const Picture& picture);
    [[nodiscard]] QRgb fillOf(const Source& source, std::size_t node) const;

    const Grid& m_grid;
    NodeLayout m_layout;
    bool m_showsCosts;
    std::array<QRgb, kHighestCost + 1> m_terrain{};
    /// How much of the terrain shows through a role's colour, out of 256.
    std::array<unsigned, kHighestCost + 1> m_showThrough{};
    std::array<QRgb, kHighestCost + 1> m_tint{};
    std::array<Fill, kRoleCount> m_fillKinds{};
    std::array<QRgb, kRoleCount> m_fills{};
    std::array<QRgb, kRampSteps> m_ramp{};
    float m_heatScale = 0;
    QVarLengthArray<Source, 4> m_sources;
};

} // namespace polku
