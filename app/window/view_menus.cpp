#include "app/window/view_menus.h"

#include "app/window/figure_export.h"
#include "app/window/menu_parts.h"
#include "core/text.h"
#include "widgets/dialogs/questions.h"
#include "widgets/render/own_themes.h"

#include <QLocale>
#include <QMenu>
#include <QProcess>
#include <QSettings>

namespace polku {

namespace {

/// In that language.
QString nameOfLanguage(const QString& id) {
    const QString name = id == "en" ? QStringLiteral("English") : QLocale(id).nativeLanguageName();
    return name.left(1).toUpper() + name.mid(1);
}

void chooseLanguage(const QString& id, const FileCommands& files, QWidget& window) {
    QSettings().setValue("language", id);
    if (id != currentLanguage() &&
        ask(window, QMessageBox::Question, Tr::tr("Start Polku again now?"),
            Tr::tr("The language changes at the next start."),
            QMessageBox::Yes | QMessageBox::No) == QMessageBox::Yes &&
        window.close()) {
        QProcess::startDetached(QCoreApplication::applicationFilePath(),
                                files.savePath().isEmpty() ? QStringList() : QStringList{files.savePath()});
    }
}

} // namespace

void addLayerMenu(QMenu& menu, Workbench& workbench) {
    addLiveMenu(menu, Tr::tr("L&ayers"), [&workbench](QMenu& list) {
        const int pane = workbench.activePane();
        const QMap<QString, QString> layers = layersOf(workbench.figure().runs.mid(pane, 1));
        for (const QString& id : layers.keys()) {
            addTicked(list, layers[id], !workbench.hiddenLayers(pane).contains(id),
                      [&workbench, pane, id] { workbench.toggleLayer(pane, id); });
        }
    });
}

void addOverlayMenu(QMenu& menu, Workbench& workbench) {
    addLiveMenu(menu, Tr::tr("O&verlay"), [&workbench](QMenu& list) {
        for (const Insight insight : kAllInsights) {
            addTicked(list, labelOf(insight), insight == workbench.insight(),
                      [&workbench, insight] { workbench.setInsight(insight); });
        }
    });
}

void addThemeMenu(QMenu& menu, Workbench& workbench, QWidget& window) {
    addLiveMenu(menu, Tr::tr("&Theme"), [&workbench, &window](QMenu& list) {
        for (const Theme* theme : allThemes()) {
            addTicked(list, theme->label, theme == &workbench.theme(),
                      [&workbench, theme] { workbench.setTheme(*theme); });
        }
        list.addSeparator();
        list.addAction(Tr::tr("Change the &Colours…"), &window,
                       [&workbench, &window] { changeColours(workbench, window); });
    });
}

void addLanguageMenu(QMenu& menu, const FileCommands& files, QWidget& window) {
    addLiveMenu(menu, Tr::tr("Lan&guage"), [&files, &window](QMenu& list) {
        for (const QString& id : QStringList{QString()} + languages()) {
            addTicked(list, id.isEmpty() ? Tr::tr("As the System") : nameOfLanguage(id), id == chosenLanguage(),
                      [&files, &window, id] { chooseLanguage(id, files, window); });
        }
    });
}

QString chosenLanguage() {
    const QString id = QSettings().value("language").toString();
    return languages().contains(id) ? id : QString();
}

} // namespace polku
