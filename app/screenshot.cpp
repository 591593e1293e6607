#include "app/window/main_window.h"

#include <QApplication>
#include <QSettings>
#include <QTemporaryDir>
#include <QThread>

/// Saves the window, as a first start shows it with one pane more, to the file that it is given.
int main(int argc, char** argv) {
    using namespace polku;
    const QTemporaryDir profile;
    qputenv("QT_QPA_PLATFORM", "offscreen");
    qputenv("XDG_DATA_HOME", profile.path().toLocal8Bit());
    const QApplication application(argc, argv);
    QSettings::setDefaultFormat(QSettings::IniFormat);
    QSettings::setPath(QSettings::IniFormat, QSettings::UserScope, profile.path());
    installTranslation();
    MainWindow window;
    window.resize(1440, 860);
    window.show();
    window.workbench().addPane(Setup::parse("flow-field"));
    window.workbench().activatePane(0);
    for (int calm = 0; calm < 30; calm = window.workbench().isIdle() ? calm + 1 : 0) {
        QThread::msleep(10);
        QApplication::processEvents();
    }
    return window.grab().save(QApplication::arguments().value(1)) ? 0 : 1;
}
