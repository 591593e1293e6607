#include "widgets/teaching/lesson_bar.h"

#include "widgets/look/parts.h"

#include <QHBoxLayout>

namespace polku {

LessonBar::LessonBar(Tutor& tutor, const Actions& actions) {
    makeCard(*this);
    setObjectName("lessonBar");
    QLabel* number = newMutedLabel();
    QLabel* caption = wrapped(newLabel());
    caption->setObjectName("stopCaption");
    caption->setMinimumHeight(2 * fontMetrics().lineSpacing());
    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins(6, 5, 6, 5);
    layout->addWidget(newToolButton(actions.previous));
    layout->addWidget(number);
    layout->addWidget(newToolButton(actions.next));
    layout->addSpacing(6);
    layout->addWidget(caption, 1);
    layout->addWidget(newToolButton(actions.present));
    connect(&tutor, &Tutor::changed, this, [this, &tutor, number, caption] {
        constexpr qsizetype kLongestShown = 700;
        setVisible(!tutor.lesson().isEmpty());
        if (!tutor.lesson().isEmpty()) {
            number->setText(QStringLiteral("%1 / %2").arg(tutor.current() + 1).arg(tutor.lesson().size()));
            caption->setText(tutor.lesson()[tutor.current()].caption.simplified().left(kLongestShown));
        }
    });
    hide();
}

} // namespace polku
