#include "widgets/panels/report_table.h"

#include "widgets/look/parts.h"

#include <QHeaderView>
#include <QKeyEvent>

namespace polku {

ReportTable::ReportTable(const QString& accessibleName) : m_model(new ReportModel(this)) {
    QTableView::setModel(m_model);
    makePlain(*this);
    setAccessibleName(accessibleName);
    setFocusPolicy(Qt::TabFocus);
    setTabKeyNavigation(false);
    setIconSize({10, 10});
    setHorizontalScrollMode(ScrollPerPixel);
    horizontalHeader()->setSectionsClickable(true);
    horizontalHeader()->setHighlightSections(false);
    horizontalHeader()->setSectionResizeMode(QHeaderView::Fixed);
    connect(horizontalHeader(), &QHeaderView::sectionPressed, this, &ReportTable::sortFurtherBy);
    connect(horizontalHeader(), &QHeaderView::sectionDoubleClicked, this, &ReportTable::sortFurtherBy);
}

void ReportTable::showTable(const Table& table, const Theme& theme) {
    m_model->show(table, theme);
    fitColumns();
}

void ReportTable::fitColumns() {
    constexpr int kWidestText = 36;
    QHeaderView* header = horizontalHeader();
    header->setMinimumSectionSize(fontMetrics().horizontalAdvance("0000") + 12);
    header->setMaximumSectionSize(fontMetrics().horizontalAdvance('0') * kWidestText);
    header->resizeSections(QHeaderView::ResizeToContents);
    // In coarse steps, so that the columns stay still while their numbers change.
    constexpr int kCoarseness = 12;
    for (int column = 0; column < header->count(); ++column) {
        header->resizeSection(column, ((header->sectionSize(column) / kCoarseness) + 1) * kCoarseness);
    }
}

void ReportTable::sortFurtherBy(int column) {
    const bool isAgain = column == m_model->sortedColumn();
    const bool isThirdTime = isAgain && m_order == Qt::DescendingOrder;
    m_order = isAgain ? Qt::DescendingOrder : Qt::AscendingOrder;
    m_model->sort(isThirdTime ? -1 : column, m_order);
    fitColumns();
    emit sortingChanged();
}

bool ReportTable::event(QEvent* event) {
    // While it has the focus, these are not the timeline's.
    const auto* key = event->type() == QEvent::ShortcutOverride ? dynamic_cast<QKeyEvent*>(event) : nullptr;
    if (key != nullptr && (key->key() == Qt::Key_Space || key->key() == Qt::Key_Left || key->key() == Qt::Key_Right)) {
        event->accept();
        return true;
    }
    return QTableView::event(event);
}

void ReportTable::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Space) {
        sortFurtherBy(currentIndex().column());
    } else {
        QTableView::keyPressEvent(event);
    }
}

} // namespace polku
