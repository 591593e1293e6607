#include "core/quantity.h"

#include "core/text.h"

#include <QLocale>

#include <cmath>

namespace polku {

namespace {

QString threeDigits(double value) {
    const double size = std::abs(value);
    return size < 999.5 ? decimalText(value, int{size < 100} + int{size < 10}) : countText(std::llround(value));
}

QString timeText(double microseconds) {
    if (microseconds < 999.5) {
        return Tr::tr("%1 µs").arg(threeDigits(microseconds));
    }
    if (microseconds < 999'500) {
        return Tr::tr("%1 ms").arg(threeDigits(microseconds / 1e3));
    }
    return Tr::tr("%1 s").arg(threeDigits(microseconds / 1e6));
}

} // namespace

QString textOf(double value, Quantity quantity) {
    switch (quantity) {
    case Quantity::Count: return threeDigits(value);
    case Quantity::Distance: return QLocale().toString(value, 'f', 2);
    case Quantity::Percent: return Tr::tr("%1%").arg(threeDigits(value));
    case Quantity::Time: return timeText(value);
    case Quantity::Seconds: return Tr::tr("%1 s").arg(decimalText(value));
    }
    Q_UNREACHABLE();
}

} // namespace polku
