#include "app/window/help.h"

#include "core/text.h"

#include <QMessageBox>

namespace polku {

void showKeys(QWidget& window) {
    const QList<std::pair<QString, QString>> keys{
        {Tr::tr("Space"), Tr::tr("Play or pause")},
        {Tr::tr("→ ←, Page Down, Page Up"), Tr::tr("A step forward or back")},
        {Tr::tr("Shift with → ←"), Tr::tr("A detail")},
        {Tr::tr("Ctrl with → ←"), Tr::tr("A phase")},
        {Tr::tr("Home, End"), Tr::tr("The first or the last step")},
        {Tr::tr("B, E, L, R, O, F"), Tr::tr("Brush, eraser, line, rectangle, ellipse, fill")},
        {Tr::tr("[, ]"), Tr::tr("A smaller or a larger brush")},
        {Tr::tr("I, M"), Tr::tr("Pick a terrain, select")},
        {Tr::tr("X, Y, Z"), Tr::tr("Flip or rotate the selection, or the map")},
        {Tr::tr("K"), Tr::tr("Draw with the arrow keys")},
        {Tr::tr("S, G, P"), Tr::tr("Place the start, place the goal, pan")},
        {Tr::tr("U"), Tr::tr("Place, scatter and move groups of units")},
        {Tr::tr("T"), Tr::tr("Draw threat zones")},
        {Tr::tr("D"), Tr::tr("Place guards, turn them and give them patrols")},
        {Tr::tr("A"), Tr::tr("Place labels and arrows")},
        {Tr::tr("V"), Tr::tr("Shade what the cell under the pointer does not see")},
        {Tr::tr("0–9"), Tr::tr("Paint walls (0) or that cost")},
        {Tr::tr("Ctrl+D, Ctrl+Shift+D"), Tr::tr("Show the difference between two panes, go to the first")},
        {Tr::tr("Ctrl+P, Ctrl+M"), Tr::tr("Pin the run, set up an experiment")},
        {Tr::tr("Right drag"), Tr::tr("Erase")},
        {Tr::tr("Wheel, middle drag"), Tr::tr("Zoom, pan")},
        {Tr::tr("Ctrl+0"), Tr::tr("Fit the map")}};
    QString rows;
    for (const auto& [key, action] : keys) {
        rows +=
            QStringLiteral("<tr><td><b>%1</b></td><td>%2</td></tr>").arg(key.toHtmlEscaped(), action.toHtmlEscaped());
    }
    QMessageBox(QMessageBox::NoIcon, Tr::tr("Keys and Mouse"),
                "<table cellspacing='6' style='white-space: nowrap'>" + rows + "</table>", QMessageBox::Close, &window)
        .exec();
}

void showAbout(QWidget& window) {
    QMessageBox::about(&window, Tr::tr("About Polku"),
                       Tr::tr("<h3>Polku %1</h3><p>Steps pathfinding algorithms node by node, forwards and backwards. "
                              "The name is Finnish for “path”.</p><p>Free software under the GNU General Public "
                              "License, version 3. Made with Qt %2.</p>")
                           .arg(QCoreApplication::applicationVersion(), qVersion()));
}

} // namespace polku
