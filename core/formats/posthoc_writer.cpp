#include "core/formats/posthoc_writer.h"

#include "core/error.h"
#include "core/formats/polku_file.h"
#include "core/io/files.h"
#include "core/text.h"
#include "core/trace/frame.h"

#include <QIODevice>

namespace polku {

namespace {

const char* const kPosthocPreamble =
    "{\"version\": \"1.4.0\",\n"
    "\"views\": {\"main\": [{\"$\": \"rect\", \"x\": \"${{ $.x }}\", \"y\": \"${{ $.y }}\", \"width\": 1, \"height\": "
    "1, "
    "\"fill\": \"${{ color[$.type] }}\", \"$if\": \"${{ 'x' in $ }}\"}]},\n"
    "\"pivot\": {\"x\": \"${{ $.x + 0.5 }}\", \"y\": \"${{ $.y + 0.5 }}\", \"scale\": 1},\n";

class PosthocWriter {
public:
    PosthocWriter(QIODevice& file, const Scene& scene, const std::shared_ptr<const Trace>& trace)
        : m_file(file), m_scene(scene), m_trace(*trace), m_frame(trace, {0, 0}) {}

    void write() {
        m_file.write(kPosthocPreamble + ("\"polku\": " + writePolkuFile({.scene = m_scene})) + ",\n\"events\": [\n");
        m_file.write("{\"type\":\"source\"," + fieldsOf(m_scene.start()) + '}');
        writeEvent("destination", fieldsOf(m_scene.goal()));
        for (std::size_t index = 0; index < m_trace.eventCount(); ++index) {
            writeEventsOf(index);
        }
        m_file.write("\n]}\n");
    }

private:
    static QByteArray numberText(double value) { return QByteArray::number(value, 'g', 9); }
    static QByteArray placeFields(Point place) {
        return "\"x\":" + numberText(place.x) + ",\"y\":" + numberText(place.y);
    }

    /// Never 0, which Posthoc takes for no parent.
    [[nodiscard]] QByteArray idOf(Cell cell) const {
        return QByteArray::number((cell.y * m_scene.grid.width()) + cell.x + 1);
    }
    [[nodiscard]] QByteArray fieldsOf(Cell cell) const {
        return "\"id\":" + idOf(cell) + ',' + placeFields(centreOf(cell));
    }

    [[nodiscard]] QByteArray idOf(std::size_t sheet, Node node) const {
        const bool isPlain = sheet == 0 && !m_trace.script().sheets[sheet].sites;
        return isPlain
                   ? idOf(m_trace.layout().cellOf(node))
                   : '"' + QByteArray::number(qint64(sheet)) + ':' + QByteArray::number(qint64(indexOf(node))) + '"';
    }

    [[nodiscard]] QByteArray fieldsOf(std::size_t sheet, const Entry& entry) const {
        QByteArray fields = "\"id\":" + idOf(sheet, entry.node) + ',' + placeFields(entry.place);
        if (entry.targetNode != entry.node && m_frame.entryAt(sheet, entry.targetNode)) {
            fields += ",\"pId\":" + idOf(sheet, entry.targetNode);
        }
        const std::vector<Column>& columns = m_trace.script().sheets[sheet].columns;
        if (std::ranges::count(columns, "g", &Column::key) == 0) {
            fields += ",\"g\":" + numberText(inCells(entry.value));
        }
        for (const Column& column : columns) {
            fields += ",\"" + column.key.toUtf8() + "\":" + numberText(inCells(column.valueOf(entry)));
        }
        return fields;
    }

    void writeEvent(const char* type, const QByteArray& fields) {
        m_file.write(",\n{\"type\":\"" + QByteArray(type) + '"' + (fields.isEmpty() ? "" : ",") + fields + '}');
    }

    void writeEventsOf(std::size_t index) {
        const Event& event = m_trace.event(index);
        const Meaning& meaning = m_trace.meaningOf(event);
        if (event.rank() == Rank::Step && !m_expanding.isEmpty()) {
            writeEvent("closing", std::exchange(m_expanding, {}));
        }
        if (event.verb() == Verb::Found) {
            writeEnd(index);
        } else if (meaning.effect == Effect::Clear && meaning.sheet == 0) {
            writeEvent("clear", {});
        } else if (meaning.effect == Effect::Mark && (isQueued(meaning.role) || isExamined(meaning.role))) {
            m_frame.replayUpTo(index);
            const bool isNew = index == 0 || !m_frame.entryAt(meaning.sheet, event.node());
            m_frame.replayUpTo(index + 1);
            const QByteArray fields =
                fieldsOf(meaning.sheet, m_frame.entryAt(meaning.sheet, event.node()).value_or(Entry()));
            const char* ofQueued = isNew ? "generating" : "updating";
            writeEvent(isQueued(meaning.role) ? ofQueued : "expanding", fields);
            m_expanding = isExamined(meaning.role) && event.rank() == Rank::Step ? fields : m_expanding;
        }
    }

    void writeEnd(std::size_t index) {
        QByteArrayList corners;
        for (const Point corner : m_trace.shapeOf(index)) {
            corners.append('[' + numberText(corner.x) + ',' + numberText(corner.y) + ']');
        }
        writeEvent("end", fieldsOf(m_scene.goal()) + ",\"g\":" + numberText(inCells(m_trace.event(index).value())) +
                              ",\"path\":[" + corners.join(',') + ']');
    }

    QIODevice& m_file;
    const Scene& m_scene;
    const Trace& m_trace;
    Frame m_frame;
    /// The fields of the node that is closed when its step ends.
    QByteArray m_expanding;
};

} // namespace

void savePosthocTrace(const QString& path, const Scene& scene, const std::shared_ptr<const Trace>& trace) {
    if (!path.endsWith(".trace.json", Qt::CaseInsensitive)) {
        throw Error(Tr::tr("%1: a trace's name must end in .trace.json").arg(path));
    }
    if (trace->unrecordedSteps() > 0) {
        throw Error(Tr::tr("%1: not written, since the run is too long to be recorded in full").arg(path));
    }
    const auto expands = [&](const auto& verb) {
        return verb.second.effect == Effect::Mark && isExamined(verb.second.role) && trace->mayHave(verb.first);
    };
    if (trace->walks() && std::ranges::none_of(trace->script().verbs, expands)) {
        throw Error(Tr::tr("%1: not written, since a trace holds expansions, and this run shows none").arg(path));
    }
    writeAtomically(path, [&](QIODevice& file) { PosthocWriter(file, scene, trace).write(); });
}

} // namespace polku
