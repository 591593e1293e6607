#pragma once

#include "core/trace/frame.h"
#include "widgets/models/table_model.h"

#include <QColor>

namespace polku {

/// The head of the queue that a frame's current step works on, in serving order.
class QueueModel : public TableModel {
public:
    static constexpr std::size_t kMostRows = 1000;

    using TableModel::TableModel;

    /// Null for none. The frame is not kept.
    void show(const Frame* frame);
    void light(std::optional<Cell> cell, const QColor& colour);

    /// The queue's name and its length.
    [[nodiscard]] QString title() const;
    [[nodiscard]] bool listsCells() const { return !m_siteName; }
    [[nodiscard]] Cell cellAt(int row) const { return m_queue.head.at(row).cell; }
    /// -1 if it is not listed.
    [[nodiscard]] int rowOf(Cell cell) const;

    [[nodiscard]] QVariant data(const QModelIndex& index, int role = Qt::DisplayRole) const override;
    [[nodiscard]] QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

private:
    QString m_name;
    /// What its entries are, unless they are cells.
    std::optional<QString> m_siteName;
    Frame::Queue m_queue;
    std::vector<Column> m_columns;
    std::optional<Cell> m_lit;
    QColor m_litColour;
};

} // namespace polku
