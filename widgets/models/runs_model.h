#pragma once

#include "widgets/models/table_model.h"
#include "widgets/models/workbench.h"

namespace polku {

/// A row for each pane: its verdict and the work that it took.
class RunsModel : public TableModel {
public:
    using TableModel::TableModel;

    void show(const Workbench& workbench);

    [[nodiscard]] QVariant data(const QModelIndex& index, int role = Qt::DisplayRole) const override;
    [[nodiscard]] QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

private:
    struct Heading {
        QString label;
        QString help;
        Qt::Alignment alignment = Qt::AlignRight;
    };

    struct Row {
        QColor colour;
        QStringList cells;
    };

    QList<Heading> m_headings;
    QList<Row> m_rows;
};

} // namespace polku
