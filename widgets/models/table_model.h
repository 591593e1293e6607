#pragma once

#include <QAbstractTableModel>

namespace polku {

/// A table whose content is replaced often. It changes by rows and columns, never by a reset, so that its views keep
/// their scrolling and their widths.
class TableModel : public QAbstractTableModel {
public:
    using QAbstractTableModel::QAbstractTableModel;

    [[nodiscard]] int rowCount(const QModelIndex& parent = {}) const override { return parent.isValid() ? 0 : m_rows; }
    [[nodiscard]] int columnCount(const QModelIndex& parent = {}) const override {
        return parent.isValid() ? 0 : m_columns;
    }

protected:
    /// Calls `replaceContent` at the moment when the table fits both the old content and the new.
    void replace(qsizetype rows, qsizetype columns, const std::function<void()>& replaceContent);
    void announceChange();

private:
    int m_rows = 0;
    int m_columns = 0;
};

} // namespace polku
