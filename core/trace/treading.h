#pragma once

#include "core/scene/moves.h"

namespace polku {

/// How often a unit has stood on a cell, and by which moves it has entered it, as an event's value.
class Treading {
public:
    constexpr explicit Treading(Cost value = 0) : m_value(value) {}

    [[nodiscard]] constexpr Cost value() const { return m_value; }
    [[nodiscard]] constexpr Cost visits() const { return m_value / kOneVisit; }
    [[nodiscard]] constexpr DirectionSet entries() const {
        return DirectionSet(static_cast<unsigned>(m_value % kOneVisit));
    }

    constexpr void visit() { m_value += kOneVisit; }
    constexpr void enterBy(Direction direction) { m_value |= Cost{1} << indexOf(direction); }

private:
    static constexpr Cost kOneVisit = 256;

    Cost m_value;
};

} // namespace polku
