#pragma once

#include "widgets/models/document.h"

#include <QObject>

#include <functional>

namespace polku {

class Workbench;

/// Goes through the document's lesson, and edits it. Undo takes back both.
class Tutor : public QObject {
    Q_OBJECT

public:
    explicit Tutor(Workbench& workbench) : m_workbench(workbench) {}

    [[nodiscard]] const Lesson& lesson() const;
    /// The stop that was last gone to or added. 0 without a lesson.
    [[nodiscard]] qsizetype current() const { return std::max<qsizetype>(std::min(m_current, lesson().size() - 1), 0); }
    /// Whether going to another stop would lose nothing that has been drawn.
    [[nodiscard]] bool isSceneInLesson() const;
    /// With its algorithms too.
    [[nodiscard]] bool isAtAStop() const;

    /// It is asked before a scene that is in no stop is left.
    void setMayLeave(std::function<bool()> mayLeave) { m_mayLeave = std::move(mayLeave); }
    /// Does nothing if there is no such stop.
    void goTo(qsizetype stop);
    /// What a clicker does: it plays a stop that stands at its first step, and otherwise goes on.
    void advance();
    /// Makes current the stop that the window shows.
    void findStop();

    /// After the current stop.
    void addMoment();
    /// Keeps the caption.
    void replaceWithMoment();
    void recaption(const QString& caption, Document::Gesture gesture);
    void moveBy(qsizetype places);
    void remove();

signals:
    void changed();

private:
    [[nodiscard]] Stop moment(const QString& caption) const;

    Workbench& m_workbench;
    qsizetype m_current = 0;
    std::function<bool()> m_mayLeave;
};

} // namespace polku
