#pragma once

#include "widgets/panels/report_model.h"

#include <QTableView>

namespace polku {

/// A report's table. Clicking a heading sorts by it, then the other way, and then not at all; so does the space bar.
class ReportTable : public QTableView {
    Q_OBJECT

public:
    explicit ReportTable(const QString& accessibleName);

    void showTable(const Table& table, const Theme& theme);
    [[nodiscard]] const ReportModel& report() const { return *m_model; }

signals:
    void sortingChanged();

protected:
    bool event(QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    void sortFurtherBy(int column);
    void fitColumns();

    ReportModel* m_model;
    Qt::SortOrder m_order = Qt::AscendingOrder;
};

} // namespace polku
