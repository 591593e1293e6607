#pragma once

#include "widgets/models/workbench.h"
#include "widgets/render/legend.h"

#include <QWidget>

namespace polku {

/// A pane's legend. Clicking an entry hides or shows its layer.
class LegendBar : public QWidget {
    Q_OBJECT

public:
    LegendBar(Workbench& workbench, int pane);

    void setEntries(const QList<LegendEntry>& entries);
    [[nodiscard]] const Legend& legend() const { return m_legend; }

signals:
    /// The legend has been laid out anew, perhaps at another height.
    void arranged();

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;

private:
    void arrange(const QList<LegendEntry>& entries);
    [[nodiscard]] const LegendEntry* entryAt(QPointF point) const;

    Workbench& m_workbench;
    int m_pane;
    Legend m_legend;
};

} // namespace polku
