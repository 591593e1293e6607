#include "core/text.h"

#include <QLocale>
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

QString countText(qint64 count) {
    return QLocale().toString(count);
}

} // namespace polku
