#include "widgets/models/document.h"

namespace polku {

/// Doing and undoing are the same swap. Scenes share their unchanged rows, so it holds little more than the change.
class Document::Edit : public QUndoCommand {
public:
    Edit(const QString& name, Document& document, Content other, Gesture gesture)
        : QUndoCommand(name), m_document(document), m_other(std::move(other)), m_gesture(gesture) {}

    void redo() override {
        std::swap(m_document.m_content, m_other);
        emit m_document.changed();
    }
    void undo() override { redo(); }

    [[nodiscard]] int id() const override { return static_cast<int>(m_gesture); }

    /// This edit already holds what the gesture began with.
    bool mergeWith(const QUndoCommand* /*later*/) override {
        setObsolete(m_other == m_document.m_content);
        return true;
    }

private:
    Document& m_document;
    Content m_other;
    Gesture m_gesture;
};

Document::Document() : m_content{.scene = {.grid = Grid(1, 1)}, .setups = {defaultSetup()}} {}

void Document::reset(Scene scene, QList<Setup> setups, Lesson lesson) {
    m_history.clear();
    m_content = {std::move(scene), std::move(setups), std::move(lesson)};
    emit changed();
}

void Document::editScene(const QString& name, Scene scene, Gesture gesture) {
    edit(name, {std::move(scene), setups(), lesson()}, gesture);
}

void Document::reshapeScene(const QString& name, Scene scene) {
    if (scene != m_content.scene) {
        editScene(name, std::move(scene));
        emit reshaped();
    }
}

void Document::editSetups(const QString& name, QList<Setup> setups) {
    edit(name, {scene(), std::move(setups), lesson()}, Gesture::None);
}

void Document::editAll(const QString& name, Scene scene, QList<Setup> setups) {
    edit(name, {std::move(scene), std::move(setups), lesson()}, Gesture::None);
}

void Document::editLesson(const QString& name, Lesson lesson, Gesture gesture) {
    edit(name, {scene(), setups(), std::move(lesson)}, gesture);
}

void Document::edit(const QString& name, Content content, Gesture gesture) {
    if (content != m_content) {
        m_history.push(new Edit(name, *this, std::move(content), gesture));
    }
}

} // namespace polku
