#pragma once

#include "core/editing/reshaping.h"
#include "widgets/models/document.h"

namespace polku {

/// A rectangle of the map. Once it is moved or pasted it floats: until another edit, what it covers comes back when it
/// moves on.
class Selection : public QObject {
    Q_OBJECT

public:
    explicit Selection(Document& document) : m_document(document) {}

    /// After each change of it.
    void followDocument();

    /// While it floats, it may reach outside the map.
    [[nodiscard]] std::optional<Box> box() const { return m_box; }
    void select(std::optional<Box> box);

    /// Without a selection, it is the whole scene that is flipped or turned.
    void transform(const QString& name, const std::function<Isometry(const Box&)>& howOf,
                   Document::Gesture gesture = Document::Gesture::None);
    void erase(const QString& name);
    void crop();

    /// The selection, or else the whole scene: in a form of our own, and as a sketch.
    void copy() const;
    /// At the corner. A patch larger than the map enlarges that. Throws an Error for text that is not a sketch.
    void paste(Cell corner);

signals:
    void changed();

private:
    struct Floating {
        std::function<Scene(const Isometry&)> placed;
        Box source;
        Isometry how{};
    };

    void place(const QString& name, const Floating& floating, Document::Gesture gesture);
    [[nodiscard]] Box part() const;

    Document& m_document;
    std::optional<Box> m_box;
    std::optional<Floating> m_floating;
    bool m_isPlacing = false;
};

} // namespace polku
