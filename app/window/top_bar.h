#pragma once

#include "widgets/models/workbench.h"

#include <QTimer>
#include <QToolBar>

class QComboBox;
class QLabel;
class QPushButton;

namespace polku {

/// The movement rule, the theme, the button for another pane, the scene's caption, the cell under the pointer, and the
/// export button.
class TopBar : public QToolBar {
    Q_OBJECT

public:
    explicit TopBar(Workbench& workbench);

    void pickAlgorithmToCompare();
    void showCaption(const QString& caption);
    /// Shows a note in place of the caption, for a few seconds. An empty one ends it.
    void showNote(const QString& note);

signals:
    void exportRequested();

private:
    void refresh();

    Workbench& m_workbench;
    QComboBox* m_moves;
    QComboBox* m_theme;
    QList<const Theme*> m_themes;
    QPushButton* m_compare;
    QLabel* m_caption;

    QString m_captionText;
    QString m_note;
    QTimer m_noteTimer;
};

void changeMoves(Workbench& workbench, Moves moves);

} // namespace polku
