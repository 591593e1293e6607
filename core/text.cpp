#include "core/text.h"

#include <QLocale>
#include <QRegularExpression>
#include <QTranslator>

#include <cmath>

namespace polku {

void installTranslation() {
    auto* translator = new QTranslator(QCoreApplication::instance());
    // English comes last: it holds the plural forms of the source texts.
    if (translator->load(QLocale(), "polku", "_", ":/i18n") || translator->load(":/i18n/polku_en.qm")) {
        QCoreApplication::installTranslator(translator);
    }
}

QString decimalText(double value, int decimals) {
    const double scale = std::pow(10.0, decimals);
    QLocale locale;
    locale.setNumberOptions(QLocale::OmitGroupSeparator);
    return locale.toString((std::round(value * scale) / scale) + 0.0, // Adding turns -0 into 0.
                           'f', QLocale::FloatingPointShortest);
}

QString printable(const QString& text) {
    static const QRegularExpression unprintable(R"([\x00-\x09\x0B-\x1F\x{FFFE}\x{FFFF}])");
    // Through UTF-8, which has no halves of surrogate pairs.
    return QString::fromUtf8(text.toUtf8()).replace(unprintable, " ");
}

QString countText(qint64 count) {
    return QLocale().toString(count);
}

} // namespace polku
