#include "app/window/help.h"

#include "core/text.h"

#include <QDialogButtonBox>
#include <QMenuBar>
#include <QMessageBox>
#include <QTextBrowser>
#include <QVBoxLayout>

namespace polku {

namespace {

QString rowOfKeys(const QString& keys, const QString& action) {
    return QStringLiteral("<tr><td width='38%'><b>%1</b></td><td>%2</td></tr>")
        .arg(keys.toHtmlEscaped(), action.toHtmlEscaped());
}

QString headingOfKeys(const QString& title) {
    return QStringLiteral("<tr><td colspan='2'><h3>%1</h3></td></tr>").arg(title.toHtmlEscaped());
}

/// Of its submenus too. An action in two menus is listed with the first.
QString rowsOfMenu(const QMenu& menu, QSet<const QAction*>& listed) {
    QString rows;
    QList<QAction*> actions = menu.actions();
    while (!actions.isEmpty()) {
        const QAction* action = actions.takeFirst();
        actions += action->menu() != nullptr ? action->menu()->actions() : QList<QAction*>();
        if (!action->shortcut().isEmpty() && !listed.contains(action)) {
            listed.insert(action);
            rows += rowOfKeys(action->shortcut().toString(QKeySequence::NativeText), action->iconText().remove(u'…'));
        }
    }
    return rows;
}

} // namespace

void showKeys(const QMenuBar& menus) {
    QString rows = headingOfKeys(Tr::tr("On the map")) + rowOfKeys(Tr::tr("Right drag"), Tr::tr("Erase")) +
                   rowOfKeys(Tr::tr("Wheel, middle drag"), Tr::tr("Zoom, pan")) +
                   rowOfKeys(Tr::tr("K"), Tr::tr("Arrows move, Enter clicks, Shift drags, Esc ends")) +
                   headingOfKeys(Tr::tr("In a presentation")) +
                   rowOfKeys(Tr::tr("Page Down, Page Up"), Tr::tr("The next or the previous stop")) +
                   rowOfKeys(Tr::tr("Esc"), Tr::tr("Back to the window"));
    QSet<const QAction*> listed;
    for (const QAction* menu : menus.actions()) {
        rows += headingOfKeys(menu->iconText()) + rowsOfMenu(*menu->menu(), listed);
    }
    QDialog dialog(menus.window());
    dialog.setWindowTitle(Tr::tr("Keys and Mouse"));
    auto* text = new QTextBrowser;
    text->setAccessibleName(dialog.windowTitle());
    text->setHtml("<table cellspacing='6' width='100%'>" + rows + "</table>");
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    QObject::connect(buttons, &QDialogButtonBox::rejected, &dialog, &QDialog::reject);
    auto* layout = new QVBoxLayout(&dialog);
    layout->addWidget(text);
    layout->addWidget(buttons);
    dialog.resize(74 * dialog.fontMetrics().horizontalAdvance('0'), menus.window()->height() * 9 / 10);
    dialog.exec();
}

void showAbout(QWidget& window) {
    QMessageBox::about(&window, Tr::tr("About Polku"),
                       Tr::tr("<h3>Polku %1</h3><p>Steps pathfinding algorithms node by node, forwards and backwards. "
                              "The name is Finnish for “path”.</p><p>Free software under the GNU General Public "
                              "License, version 3. Made with Qt %2.</p>")
                           .arg(QCoreApplication::applicationVersion(), qVersion()));
}

} // namespace polku
