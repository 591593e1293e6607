#include "widgets/panels/dock.h"

#include "core/text.h"
#include "widgets/look/parts.h"

#include <QStackedLayout>
#include <QTabBar>
#include <QVBoxLayout>

namespace polku {

Dock::Dock(const QString& id, const QString& title)
    : QDockWidget(title), m_tabs(new QTabBar), m_pages(new QStackedLayout) {
    setObjectName(id);
    m_tabs->setAccessibleName(title);
    m_tabs->setDrawBase(false);
    m_tabs->setUsesScrollButtons(false);
    m_tabs->setFocusPolicy(Qt::TabFocus);
    QToolButton* closeButton = newCloseButton(Tr::tr("Close; the View menu brings it back"));

    auto* titleBar = new QFrame;
    titleBar->setObjectName("dockTitle");
    makeCard(*titleBar);
    auto* titleLayout = new QHBoxLayout(titleBar);
    titleLayout->setContentsMargins(11, 2, 5, 0);
    titleLayout->addWidget(m_tabs);
    titleLayout->addStretch();
    titleLayout->addWidget(closeButton);
    setTitleBarWidget(titleBar);

    auto* body = new QFrame;
    body->setObjectName("dockBody");
    makeCard(*body);
    auto* bodyLayout = new QVBoxLayout(body);
    bodyLayout->setContentsMargins(10, 8, 10, 6);
    bodyLayout->addLayout(m_pages);
    setWidget(body);

    connect(m_tabs, &QTabBar::currentChanged, m_pages, &QStackedLayout::setCurrentIndex);
    connect(closeButton, &QToolButton::clicked, this, &QWidget::close);
}

void Dock::addPage(const QString& title, QWidget* page) {
    if (page->accessibleName().isEmpty()) {
        page->setAccessibleName(title);
    }
    m_pages->addWidget(page);
    m_tabs->addTab(title);
}

void Dock::showPage(QWidget* page) {
    m_tabs->setCurrentIndex(m_pages->indexOf(page));
    show();
}

void Dock::addButtons(const QList<QAction*>& actions) {
    auto& row = dynamic_cast<QBoxLayout&>(*titleBarWidget()->layout());
    for (QAction* action : actions) {
        QToolButton* button = newToolButton(action);
        button->setProperty("quiet", true);
        row.insertWidget(row.count() - 1, button);
    }
}

} // namespace polku
