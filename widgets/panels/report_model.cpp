#include "widgets/panels/report_model.h"

#include "core/text.h"
#include "widgets/look/chrome.h"

#include <QFont>
#include <QTextDocument>

#include <numeric>

namespace polku {

void ReportModel::show(const Table& table, const Theme& theme) {
    replace(table.rows.size(), table.columns.size(), [&] {
        m_table = table;
        m_theme = &theme;
        arrange();
    });
}

Table ReportModel::sorted() const {
    Table table = m_table;
    std::ranges::transform(m_order, table.rows.begin(), [this](qsizetype row) { return m_table.rows[row]; });
    return table;
}

int ReportModel::sortedColumn() const {
    const auto column = std::ranges::find(m_table.columns, m_sortedBy, &Table::Column::id);
    return column == m_table.columns.end() ? -1 : static_cast<int>(column - m_table.columns.begin());
}

void ReportModel::sort(int column, Qt::SortOrder order) {
    m_sortedBy = m_table.columns.value(column).id;
    m_direction = order;
    arrange();
    announceChange();
}

void ReportModel::arrange() {
    m_order.resize(m_table.rows.size());
    std::iota(m_order.begin(), m_order.end(), 0);
    const int column = sortedColumn();
    if (column < 0) {
        return;
    }
    std::ranges::stable_sort(m_order, [&](qsizetype upper, qsizetype lower) {
        const Table::Field& a = m_table.rows[upper].fields[column];
        const Table::Field& b = m_table.rows[lower].fields[column];
        if (a.value.has_value() != b.value.has_value()) {
            return a.value.has_value();
        }
        const double gap = a.value && b.value ? *a.value - *b.value : a.text.localeAwareCompare(b.text);
        return m_direction == Qt::AscendingOrder ? gap < 0 : gap > 0;
    });
}

QVariant ReportModel::data(const QModelIndex& index, int role) const {
    if (!index.isValid()) {
        return {};
    }
    const Table::Row& row = m_table.rows[m_order[index.row()]];
    const Table::Field& field = row.fields[index.column()];
    QFont bold;
    bold.setBold(true);
    const QString note = field.isBest ? Tr::tr("The best of its column") : field.note;
    switch (role) {
    case Qt::DisplayRole: return field.text;
    case Qt::ToolTipRole: return note.isEmpty() ? QVariant() : Qt::convertFromPlainText(note, Qt::WhiteSpaceNormal);
    case Qt::DecorationRole: return index.column() == 0 ? m_theme->colourOfRun(row.colour) : QVariant();
    case Qt::FontRole: return field.isBest ? bold : QVariant();
    case Qt::BackgroundRole: return field.isBest ? chromeOf(*m_theme).tint : QVariant();
    case Qt::TextAlignmentRole: return headerData(index.column(), Qt::Horizontal, role);
    default: return {};
    }
}

QVariant ReportModel::headerData(int section, Qt::Orientation orientation, int role) const {
    if (orientation != Qt::Horizontal || section < 0 || section >= columnCount()) {
        return {};
    }
    const Table::Column& column = m_table.columns[section];
    const QString arrow = m_direction == Qt::AscendingOrder ? QStringLiteral(" ↑") : QStringLiteral(" ↓");
    switch (role) {
    case Qt::DisplayRole: return column.id == m_sortedBy ? column.label + arrow : column.label;
    case Qt::ToolTipRole:
        return Qt::convertFromPlainText((column.help + '\n' + Tr::tr("Click to sort.")).trimmed(),
                                        Qt::WhiteSpaceNormal);
    case Qt::TextAlignmentRole:
        return QVariant::fromValue((column.isText ? Qt::AlignLeft : Qt::AlignRight) | Qt::AlignVCenter);
    default: return {};
    }
}

} // namespace polku
