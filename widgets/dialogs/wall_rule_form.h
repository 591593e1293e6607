#pragma once

#include "core/formats/import.h"

#include <QWidget>

class QComboBox;
class QListWidget;

namespace polku {

/// Chooses what the walls of a Tiled map are.
class WallRuleForm : public QWidget {
    Q_OBJECT

public:
    WallRuleForm(const WallCandidates& candidates, const WallRule& first);

    [[nodiscard]] WallRule rule() const;

signals:
    void changed();

private:
    void followKind();

    /// One for each item of `m_kind`.
    QList<WallRule> m_rules;
    WallCandidates m_candidates;
    QComboBox* m_kind;
    QListWidget* m_tiles;
    QListWidget* m_layers;
};

} // namespace polku
