#pragma once

#include "core/reporting/table.h"
#include "widgets/models/table_model.h"
#include "widgets/render/theme.h"

namespace polku {

/// A report's table. It stays sorted by the same column when the table is replaced.
class ReportModel : public TableModel {
public:
    using TableModel::TableModel;

    void show(const Table& table, const Theme& theme);
    /// In the order on show.
    [[nodiscard]] Table sorted() const;
    /// Of the row in the table as it was given.
    [[nodiscard]] qsizetype originOf(int row) const { return m_order[row]; }
    /// -1 if it is not sorted.
    [[nodiscard]] int sortedColumn() const;

    /// Rows with no value go last either way.
    void sort(int column, Qt::SortOrder order = Qt::AscendingOrder) override;
    [[nodiscard]] QVariant data(const QModelIndex& index, int role = Qt::DisplayRole) const override;
    [[nodiscard]] QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

private:
    void arrange();

    Table m_table;
    const Theme* m_theme = &themes().first();
    QList<qsizetype> m_order;
    QString m_sortedBy;
    Qt::SortOrder m_direction = Qt::AscendingOrder;
};

} // namespace polku
