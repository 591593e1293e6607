#include "core/text.h"

#include <QDir>
#include <QLibraryInfo>
#include <QLocale>
#include <QRegularExpression>
#include <QTranslator>

#include <cmath>

namespace polku {

namespace {

constexpr const char* kLanguageProperty = "language";

QString languageOfSystem() {
    for (const QString& wanted : QLocale().uiLanguages()) {
        if (const QString id = wanted.section('-', 0, 0); languages().contains(id)) {
            return id;
        }
    }
    return "en";
}

} // namespace

QStringList languages() {
    QStringList ids = QDir(":/i18n").entryList({"polku_*.qm"});
    return ids.replaceInStrings("polku_", "").replaceInStrings(".qm", "");
}

void installTranslation(const QString& language) {
    if (!language.isEmpty() && QLocale(language).language() != QLocale().language()) {
        QLocale::setDefault(QLocale(language));
    }
    QCoreApplication* application = QCoreApplication::instance();
    const QString id = language.isEmpty() ? languageOfSystem() : language;
    application->setProperty(kLanguageProperty, id);
    // Even English has a file, for the plural forms of the source texts. Qt's own is for its dialogs.
    for (const QString& file :
         {QLibraryInfo::path(QLibraryInfo::TranslationsPath) + "/qtbase_" + id, ":/i18n/polku_" + id}) {
        if (auto* translator = new QTranslator(application); translator->load(file)) {
            QCoreApplication::installTranslator(translator);
        }
    }
}

QString currentLanguage() {
    const QVariant id = QCoreApplication::instance()->property(kLanguageProperty);
    return id.isValid() ? id.toString() : "en";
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

QString idOfName(const QString& name) {
    constexpr qsizetype kLongest = 60;
    static const QRegularExpression unfit(R"([^\p{L}\p{N}]+)");
    return name.toLower().replace('*', "star").split(unfit, Qt::SkipEmptyParts).join('-').left(kLongest);
}

QString countText(qint64 count) {
    return QLocale().toString(count);
}

} // namespace polku
