#pragma once

#include <QMenu>

#include <functional>

namespace polku {

/// The label is plain text.
inline QAction* addItem(QMenu& menu, QString label, const std::function<void()>& choose) {
    return menu.addAction(label.replace('&', "&&"), &menu, choose);
}

inline void addTicked(QMenu& menu, const QString& label, bool isTicked, const std::function<void()>& choose) {
    QAction* action = addItem(menu, label, choose);
    action->setCheckable(true);
    action->setChecked(isTicked);
}

/// A submenu that is made anew whenever its parent opens, and is disabled while it is empty.
inline QMenu* addLiveMenu(QMenu& parent, const QString& title, const std::function<void(QMenu&)>& fill) {
    QMenu* menu = parent.addMenu(title);
    QObject::connect(&parent, &QMenu::aboutToShow, menu, [menu, fill] {
        menu->clear();
        fill(*menu);
        menu->setEnabled(!menu->isEmpty());
    });
    return menu;
}

} // namespace polku
