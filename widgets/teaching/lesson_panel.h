#pragma once

#include "widgets/models/workbench.h"

#include <QWidget>

class QListWidget;
class QPlainTextEdit;

namespace polku {

/// Where a teacher adds, captions and orders a lesson's stops.
class LessonPanel : public QWidget {
public:
    explicit LessonPanel(Workbench& workbench);

    /// And waits for its caption.
    void addMoment();

private:
    void refresh();

    Tutor& m_tutor;
    QListWidget* m_stops;
    QPlainTextEdit* m_caption;
    /// Those that need a stop.
    QList<QWidget*> m_editors;
    /// Typing in one caption is undone at once.
    Document::Gesture m_typing = Document::Gesture::None;
};

} // namespace polku
