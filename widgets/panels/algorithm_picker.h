#pragma once

#include "core/algorithms/algorithm.h"

#include <QFrame>

class QLabel;
class QLineEdit;
class QListWidget;
class QListWidgetItem;

namespace polku {

/// A pop-up list of the catalogue, by family, that typing filters. It deletes itself when it closes.
class AlgorithmPicker : public QFrame {
    Q_OBJECT

public:
    /// Opens under `anchor`. Algorithms that do not support the moves are listed, but cannot be picked.
    AlgorithmPicker(QWidget& anchor, Moves moves, const Algorithm* current);

signals:
    void picked(const polku::Algorithm& algorithm);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void fill(const Algorithm* current);
    void pick(const QListWidgetItem* item);

    Moves m_moves;
    QLineEdit* m_filter;
    QListWidget* m_list;
    QLabel* m_summary;
};

} // namespace polku
