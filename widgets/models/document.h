#pragma once

#include "core/formats/project.h"

#include <QUndoStack>

namespace polku {

/// The scene, the algorithms that are open on it, and the history of both.
class Document : public QObject {
    Q_OBJECT

public:
    /// Consecutive edits of one gesture, such as a drag, are undone together.
    enum class Gesture : int { None = -1 };

    Document();

    [[nodiscard]] const Scene& scene() const { return m_content.scene; }
    /// From one to `kMostPanes`.
    [[nodiscard]] const QList<Setup>& setups() const { return m_content.setups; }
    [[nodiscard]] const Lesson& lesson() const { return m_content.lesson; }
    [[nodiscard]] QUndoStack& history() { return m_history; }
    [[nodiscard]] bool isModified() const { return !m_history.isClean(); }

    /// Starts afresh, with no history.
    void reset(Scene scene, QList<Setup> setups, Lesson lesson = {});

    [[nodiscard]] Gesture newGesture() { return static_cast<Gesture>(++m_gestures); }
    /// `name` is what Undo calls it. An edit that changes nothing leaves no trace.
    void editScene(const QString& name, Scene scene, Gesture gesture = Gesture::None);
    /// An edit after which the cells are no longer where they were.
    void reshapeScene(const QString& name, Scene scene);
    void editSetups(const QString& name, QList<Setup> setups);
    void editAll(const QString& name, Scene scene, QList<Setup> setups);
    void editLesson(const QString& name, Lesson lesson, Gesture gesture = Gesture::None);

signals:
    void changed();
    void reshaped();

private:
    class Edit;

    struct Content {
        Scene scene;
        QList<Setup> setups;
        Lesson lesson{};

        friend bool operator==(const Content&, const Content&) = default;
    };

    void edit(const QString& name, Content content, Gesture gesture);

    Content m_content;
    QUndoStack m_history;
    int m_gestures = 0;
};

} // namespace polku
