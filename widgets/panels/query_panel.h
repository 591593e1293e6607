#pragma once

#include "widgets/models/workbench.h"

#include <QAbstractTableModel>
#include <QTableView>

namespace polku {

class QueryModel : public QAbstractTableModel {
public:
    using QAbstractTableModel::QAbstractTableModel;

    void setQueries(const QList<Unit>& queries);
    [[nodiscard]] const QList<Unit>& queries() const { return m_queries; }

    [[nodiscard]] int rowCount(const QModelIndex& parent) const override {
        return parent.isValid() ? 0 : static_cast<int>(m_queries.size());
    }
    [[nodiscard]] int columnCount(const QModelIndex& parent) const override { return parent.isValid() ? 0 : 3; }
    [[nodiscard]] QVariant data(const QModelIndex& index, int role) const override;
    [[nodiscard]] QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

private:
    QList<Unit> m_queries;
};

/// A scenario's queries. The selected ones become the scene's units.
class QueryPanel : public QTableView {
public:
    explicit QueryPanel(Workbench& workbench);

    void setQueries(const QList<Unit>& queries);

private:
    void useSelected();

    Workbench& m_workbench;
    QueryModel* m_model;
    /// A whole round of browsing is one undo.
    Document::Gesture m_gesture;
};

} // namespace polku
