#include "widgets/panels/query_panel.h"

#include "widgets/look/parts.h"

#include <QHeaderView>
#include <QTimer>

namespace polku {

void QueryModel::setQueries(const QList<Unit>& queries) {
    beginResetModel();
    m_queries = queries;
    endResetModel();
}

QVariant QueryModel::data(const QModelIndex& index, int role) const {
    const Unit& query = m_queries[index.row()];
    if (role != Qt::DisplayRole) {
        return role == Qt::TextAlignmentRole ? QVariant(Qt::AlignCenter) : QVariant();
    }
    return QStringList{countText(index.row() + 1), cellText(query.start), cellText(query.goal)}.at(index.column());
}

QVariant QueryModel::headerData(int section, Qt::Orientation orientation, int role) const {
    const bool isLabel = role == Qt::DisplayRole && orientation == Qt::Horizontal;
    return isLabel ? QStringList{Tr::tr("Query"), Tr::tr("Start"), Tr::tr("Goal")}.at(section) : QVariant();
}

QueryPanel::QueryPanel(Workbench& workbench)
    : m_workbench(workbench), m_model(new QueryModel(this)), m_gesture(workbench.document().newGesture()) {
    setObjectName("queries");
    setToolTip(Tr::tr("Select a query to run it, or several to make them a crowd"));
    QTableView::setModel(m_model);
    setSelectionBehavior(SelectRows);
    setShowGrid(false);
    setTabKeyNavigation(false);
    horizontalHeader()->setSectionResizeMode(QHeaderView::Stretch);
    horizontalHeader()->setHighlightSections(false);
    verticalHeader()->hide();
    verticalHeader()->setDefaultSectionSize(rowHeightOf(*this));
    connect(selectionModel(), &QItemSelectionModel::selectionChanged, this, &QueryPanel::useSelected);
}

void QueryPanel::setQueries(const QList<Unit>& queries) {
    m_model->setQueries(queries);
    if (const qsizetype row = queries.indexOf(m_workbench.scene().units.first()); row >= 0) {
        selectRow(static_cast<int>(row));
        // Once it has been laid out.
        QTimer::singleShot(0, this, [this] { scrollTo(currentIndex(), PositionAtCenter); });
    }
}

void QueryPanel::useSelected() {
    Scene scene = m_workbench.scene();
    scene.units.clear();
    for (const QModelIndex& row : selectionModel()->selectedRows().mid(0, kMostUnits)) {
        if (const Unit& query = m_model->queries()[row.row()];
            scene.grid.contains(query.start) && scene.grid.contains(query.goal)) {
            scene.units.append(query);
        }
    }
    if (!scene.units.isEmpty()) {
        m_workbench.document().editScene(Tr::tr("Choose Queries"), scene, m_gesture);
    }
}

} // namespace polku
