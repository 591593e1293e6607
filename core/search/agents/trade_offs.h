#pragma once

#include "core/scene/moves.h"

#include <vector>

namespace polku {

/// The two things that a route costs.
struct TradeOff {
    Cost length = 0;
    std::int64_t risk = 0;

    friend constexpr auto operator<=>(const TradeOff&, const TradeOff&) = default;
    friend constexpr TradeOff operator+(TradeOff a, TradeOff b) { return {a.length + b.length, a.risk + b.risk}; }
    friend constexpr TradeOff operator-(TradeOff a, TradeOff b) { return {a.length - b.length, a.risk - b.risk}; }

    [[nodiscard]] constexpr bool dominates(TradeOff other) const {
        return length <= other.length && risk <= other.risk && *this != other;
    }
};

/// Trade-offs by rising length.
class TradeOffs {
public:
    [[nodiscard]] const std::vector<TradeOff>& all() const { return m_all; }
    [[nodiscard]] bool contains(TradeOff one) const { return std::ranges::binary_search(m_all, one); }
    [[nodiscard]] bool dominates(TradeOff one) const {
        return std::ranges::any_of(m_all, [one](TradeOff own) { return own.dominates(one); });
    }

    /// Adds it if it is absent, and removes it if not. Returns whether it added.
    bool toggle(TradeOff one) {
        const auto place = std::ranges::lower_bound(m_all, one);
        if (place != m_all.end() && *place == one) {
            m_all.erase(place);
            return false;
        }
        m_all.insert(place, one);
        return true;
    }

    /// For a set in which none dominates another, and which stays so: adds one, unless a member is as good. Calls
    /// `onChange` with it and with each that it drives out, once the set has changed.
    void offer(TradeOff one, const auto& onChange) {
        auto first = std::ranges::lower_bound(m_all, one);
        if ((first != m_all.end() && *first == one) || (first != m_all.begin() && std::prev(first)->risk <= one.risk)) {
            return;
        }
        const auto last = std::find_if(first, m_all.end(), [one](TradeOff own) { return own.risk < one.risk; });
        const std::vector<TradeOff> driven(first, last);
        m_all.insert(m_all.erase(first, last), one);
        onChange(one);
        std::ranges::for_each(driven, onChange);
    }

    friend bool operator==(const TradeOffs&, const TradeOffs&) = default;

private:
    std::vector<TradeOff> m_all;
};

} // namespace polku
