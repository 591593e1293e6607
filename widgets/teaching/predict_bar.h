#pragma once

#include "widgets/models/workbench.h"

#include <QFrame>

class QLabel;

namespace polku {

/// Asks which cell the active run expands next, and keeps the score.
class PredictBar : public QFrame {
public:
    explicit PredictBar(Workbench& workbench);

    /// A run that is at its end starts over.
    void setPredicting(bool isPredicting);

private:
    void judge(Cell guess);
    void showScore();

    Workbench& m_workbench;
    QLabel* m_answer;
    QLabel* m_score;
    int m_right = 0;
    int m_guesses = 0;
};

} // namespace polku
