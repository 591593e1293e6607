#include "widgets/canvas/note_edits.h"

namespace polku {

std::optional<qsizetype> noteAt(const Scene& scene, Cell cell) {
    for (qsizetype index = scene.notes.size(); index-- > 0;) {
        if (scene.notes[index].at == cell || scene.notes[index].to == cell) {
            return index;
        }
    }
    return std::nullopt;
}

void dragNote(Scene& scene, Cell from, Cell to) {
    if (const std::optional<qsizetype> index = noteAt(scene, from)) {
        Note& note = scene.notes[*index];
        if (note.at == from) {
            note.at = to;
        } else {
            note.to = to;
        }
    } else if (scene.grid.contains(from) && scene.notes.size() < kMostNotes) {
        scene.notes.append({.at = from, .to = to == from ? std::nullopt : std::optional(to)});
    }
}

void retextNote(Scene& scene, qsizetype note, const QString& text) {
    scene.notes[note].text = text.trimmed().left(kLongestNote);
    if (scene.notes[note].text.isEmpty() && !scene.notes[note].to) {
        scene.notes.removeAt(note);
    }
}

} // namespace polku
