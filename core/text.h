#pragma once

#include <QCoreApplication>
#include <QString>

namespace polku {

/// The one translation context: every text that a user reads goes through `Tr::tr`.
struct Tr {
    Q_DECLARE_TR_FUNCTIONS(polku::Tr)
};

/// The ids of those that Polku has, such as `fi`.
QStringList languages();
/// For a language, or else for the system's. Call it once, before the catalogue is first used.
void installTranslation(const QString& language = {});
/// The id of the one in use.
QString currentLanguage();

inline constexpr QChar kInfinityText(u'∞');

/// A number in the user's locale, without trailing zeros.
QString decimalText(double value, int decimals = 2);

/// A whole number in the user's locale, with its digits grouped.
QString countText(qint64 count);

/// Its letters and digits in lower case, with hyphens between: safe in a file's name and on the command line.
QString idOfName(const QString& name);

/// With a space for each character that XML cannot hold. Line breaks stay.
QString printable(const QString& text);

} // namespace polku
