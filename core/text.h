#pragma once

#include <QCoreApplication>
#include <QString>

namespace polku {

/// The one translation context: every text that a user reads goes through `Tr::tr`.
struct Tr {
    Q_DECLARE_TR_FUNCTIONS(polku::Tr)
};

/// Loads the translation for the system's language. Call it before the catalogue is first used.
void installTranslation();

inline constexpr QChar kInfinityText(u'∞');

/// A number in the user's locale, without trailing zeros.
QString decimalText(double value, int decimals = 2);

/// A whole number in the user's locale, with its digits grouped.
QString countText(qint64 count);

/// With a space for each character that XML cannot hold. Line breaks stay.
QString printable(const QString& text);

} // namespace polku
