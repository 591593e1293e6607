#pragma once

#include "core/experiment/advice.h"

#include <QDialog>

class QLabel;

namespace polku {

/// Asks about the user's game, and shows the algorithms that suit it. Accepting asks for them to be measured.
class AdviceDialog : public QDialog {
public:
    /// The scene gives the first answers.
    AdviceDialog(Scene scene, QWidget& parent);

    [[nodiscard]] Needs needs() const;

private:
    QLayout* newQuestions();
    void refresh();

    Scene m_scene;
    Needs m_needs;
    bool m_hasManyUnits;
    QLabel* m_shortlist;
};

} // namespace polku
