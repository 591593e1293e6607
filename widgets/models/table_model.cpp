#include "widgets/models/table_model.h"

namespace polku {

void TableModel::replace(qsizetype rows, qsizetype columns, const std::function<void()>& replaceContent) {
    const auto newRows = static_cast<int>(rows);
    const auto newColumns = static_cast<int>(columns);
    if (newRows < m_rows) {
        beginRemoveRows({}, newRows, m_rows - 1);
        m_rows = newRows;
        endRemoveRows();
    }
    if (newColumns < m_columns) {
        beginRemoveColumns({}, newColumns, m_columns - 1);
        m_columns = newColumns;
        endRemoveColumns();
    }
    replaceContent();
    announceChange();
    if (m_columns > 0) {
        emit headerDataChanged(Qt::Horizontal, 0, m_columns - 1);
    }
    if (newColumns > m_columns) {
        beginInsertColumns({}, m_columns, newColumns - 1);
        m_columns = newColumns;
        endInsertColumns();
    }
    if (newRows > m_rows) {
        beginInsertRows({}, m_rows, newRows - 1);
        m_rows = newRows;
        endInsertRows();
    }
}

void TableModel::announceChange() {
    if (m_rows > 0 && m_columns > 0) {
        emit dataChanged(index(0, 0), index(m_rows - 1, m_columns - 1));
    }
}

} // namespace polku
