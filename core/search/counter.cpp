#include "core/search/counter.h"

#include "core/scene/moves.h"
#include "core/text.h"

namespace polku {

std::optional<double> CounterSpec::valueOf(std::int64_t count) const {
    constexpr std::array<double, 4> kDivisors{1, kStraight, 1000, 10};
    if (count == kNone) {
        return std::nullopt;
    }
    return static_cast<double>(count) / kDivisors.at(static_cast<std::size_t>(kind));
}

QString CounterSpec::textOf(std::int64_t count) const {
    const std::optional<double> value = valueOf(count);
    if (!value) {
        return QStringLiteral("–");
    }
    switch (kind) {
    case Kind::Count: return countText(count);
    case Kind::Distance: return decimalText(*value);
    case Kind::Milliseconds: return Tr::tr("%1 s").arg(decimalText(*value));
    case Kind::Permille: return Tr::tr("%1%").arg(decimalText(*value));
    }
    Q_UNREACHABLE();
}

} // namespace polku
