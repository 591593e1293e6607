#pragma once

#include "core/inquiry/search_tree.h"
#include "widgets/models/jobs.h"
#include "widgets/models/workbench.h"

#include <QWidget>

namespace polku {

/// The active run's search tree as far as it has grown. Painting it costs its pixels, not its nodes.
class TreeView : public QWidget {
public:
    explicit TreeView(Workbench& workbench);

    struct Dot {
        QPointF place;
        SearchTree::Index branch = 0;
    };
    /// Those that show. Of branches that would share a pixel, there is one.
    [[nodiscard]] std::vector<Dot> dots() const;

protected:
    void showEvent(QShowEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void leaveEvent(QEvent* event) override;

private:
    void followRun();
    /// Null unless the tree is of it.
    [[nodiscard]] const Frame* frame() const;
    [[nodiscard]] std::optional<SearchTree::Index> currentBranch() const;
    [[nodiscard]] std::optional<SearchTree::Index> branchNear(QPointF point) const;
    /// The pixels of a leaf and of a level.
    [[nodiscard]] QSizeF pitch() const;
    [[nodiscard]] QPointF placeOf(SearchTree::Index branch) const;
    void paintLineage(QPainter& painter, std::optional<SearchTree::Index> branch, const QColor& colour) const;
    void zoom(double factor, QPointF anchor);
    void pan(QPointF pixels);

    Workbench& m_workbench;
    std::shared_ptr<const SearchTree> m_tree;
    std::weak_ptr<const Trace> m_requested;
    double m_zoom = 1;
    QPointF m_offset;
    QPointF m_pressed;
    QPointF m_dragged;
    LatestJob m_job;
};

} // namespace polku
