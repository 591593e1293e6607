#pragma once

#include "widgets/models/tutor.h"

#include <QFrame>

namespace polku {

/// The current stop's caption, between the buttons to its neighbours. It shows while there is a lesson.
class LessonBar : public QFrame {
public:
    struct Actions {
        QAction* previous;
        QAction* next;
        QAction* present;
    };
    LessonBar(Tutor& tutor, const Actions& actions);
};

} // namespace polku
