#include "widgets/teaching/predict_bar.h"

#include "core/inquiry/prediction.h"
#include "core/text.h"
#include "widgets/look/parts.h"

#include <QHBoxLayout>

namespace polku {

PredictBar::PredictBar(Workbench& workbench)
    : m_workbench(workbench), m_answer(wrapped(newLabel())), m_score(newMutedLabel()) {
    makeCard(*this);
    setObjectName("predictBar");
    m_answer->setObjectName("answer");
    m_score->setObjectName("score");
    // Room for a long answer, so that the map stays where it is.
    m_answer->setMinimumHeight(2 * fontMetrics().lineSpacing());
    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins(10, 5, 10, 5);
    layout->addWidget(m_answer, 1);
    layout->addWidget(m_score);
    connect(&workbench, &Workbench::cellGuessed, this, &PredictBar::judge);
    hide();
}

void PredictBar::setPredicting(bool isPredicting) {
    if (isPredicting && isHidden()) {
        m_right = 0;
        m_guesses = 0;
        m_answer->setText(Tr::tr("Which cell is expanded next? Click it."));
        showScore();
        Playback& playback = m_workbench.playback();
        playback.jumpTo({.step = playback.isAtEnd() ? 0 : playback.position().step});
    }
    setVisible(isPredicting);
}

void PredictBar::judge(Cell guess) {
    const LiveRun& run = m_workbench.run(m_workbench.activePane());
    if (!run.isCurrent() || run.frame() == nullptr) {
        return;
    }
    const std::optional<Step> next = nextExpansion(*run.frame());
    if (!next) {
        m_answer->setText(Tr::tr("This run takes no more cells from a queue. Home starts it over."));
        m_workbench.playback().jumpTo(kEnd);
        return;
    }
    m_workbench.jumpTo({.step = *next - 1});
    if (run.frame()->position().step != *next - 1) {
        return; // A long jump is still under way.
    }
    const GuessVerdict verdict = judgeGuess(*run.frame(), guess);
    ++m_guesses;
    m_right += int{verdict.isRight};
    m_answer->setText(verdict.text);
    showScore();
    m_workbench.jumpTo({.step = *next});
}

void PredictBar::showScore() {
    m_score->setText(Tr::tr("%1 of %2 right").arg(m_right).arg(m_guesses));
}

} // namespace polku
