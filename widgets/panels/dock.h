#pragma once

#include <QDockWidget>

class QStackedLayout;
class QTabBar;

namespace polku {

/// A dock that looks like a card, with tabs in its title bar.
class Dock : public QDockWidget {
public:
    /// `id` names it in the saved layout.
    Dock(const QString& id, const QString& title);

    void addPage(const QString& title, QWidget* page);
    /// Opens the dock too.
    void showPage(QWidget* page);
    /// As buttons in the title bar.
    void addButtons(const QList<QAction*>& actions);

private:
    QTabBar* m_tabs;
    QStackedLayout* m_pages;
};

} // namespace polku
