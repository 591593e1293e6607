#pragma once

#include "core/io/lines.h"

#include <QJsonArray>
#include <QJsonObject>

namespace polku {

/// Reads the members of one of Polku's own JSON files strictly, and remembers where it is, for the line of a message.
class JsonReader {
public:
    explicit JsonReader(const Source& source) : m_source(source) {}

    /// An Error that `readRoot` throws gets the file's name and a line.
    auto read(const auto& readRoot) {
        const QJsonObject root = jsonObjectOf(m_source);
        try {
            return readRoot(root);
        } catch (const Error& error) {
            throw m_source.errorAt(lineOfPlace(), error.message());
        }
    }

    /// A member of the given type; undefined when it is left out.
    QJsonValue member(const QJsonObject& object, const QString& key, QJsonValue::Type type);
    qint64 whole(const QJsonObject& object, const QString& key, qint64 least, qint64 most, qint64 otherwise);
    QString text(const QJsonObject& object, const QString& key) {
        return member(object, key, QJsonValue::String).toString();
    }
    /// Of an element of the list that was last asked for.
    QString textOf(const QJsonValue& element) { return m_element = element.toString(); }
    /// A misspelt key would change the answer unnoticed, and be gone after the next save.
    void requireOnly(const QJsonObject& object, const QStringList& known);
    void forEachObject(const QJsonArray& items, const QString& list, const QStringList& keys,
                       const std::function<void(const QJsonObject&)>& readItem);
    void pointAtKey(const QString& key);

private:
    [[nodiscard]] qsizetype lineOfPlace() const;

    const Source& m_source;
    QString m_key;
    QString m_element;
    QString m_list;
    qsizetype m_item = -1;
};

} // namespace polku
