#include "core/io/json_reader.h"

#include "core/text.h"

namespace polku {

/// Qt's parser keeps no positions, so the place is found again: the key, and then the element's own text.
qsizetype JsonReader::lineOfPlace() const {
    const QString& all = m_source.text;
    qsizetype offset = m_item < 0 ? 0 : all.indexOf('"' + m_list + '"');
    for (qsizetype item = 0; item <= m_item; ++item) {
        offset = all.indexOf('{', offset + 1);
    }
    offset = std::max<qsizetype>(all.indexOf('"' + m_key + '"', offset), 0);
    if (!m_element.isEmpty()) {
        offset = std::max(offset, all.indexOf('"' + m_element + '"', offset));
    }
    return QStringView(all).first(offset).count('\n') + 1;
}

void JsonReader::pointAtKey(const QString& key) {
    m_key = key;
    m_element.clear();
}

QJsonValue JsonReader::member(const QJsonObject& object, const QString& key, QJsonValue::Type type) {
    QJsonValue value = object[key];
    if (value.isUndefined() || value.isNull()) {
        return QJsonValue::Undefined;
    }
    pointAtKey(key);
    if (value.type() != type) {
        const std::map<QJsonValue::Type, QString> names{{QJsonValue::Bool, Tr::tr("true or false")},
                                                        {QJsonValue::Double, Tr::tr("a number")},
                                                        {QJsonValue::String, Tr::tr("a text in quotes")},
                                                        {QJsonValue::Array, Tr::tr("a list in [ ]")},
                                                        {QJsonValue::Object, Tr::tr("an object in { }")}};
        throw Error(Tr::tr("“%1” must be %2").arg(key, names.at(type)));
    }
    return value;
}

qint64 JsonReader::whole(const QJsonObject& object, const QString& key, qint64 least, qint64 most, qint64 otherwise) {
    const QJsonValue value = member(object, key, QJsonValue::Double);
    const qint64 number = value.isUndefined() ? otherwise : value.toInteger(least - 1);
    if (number < least || number > most) {
        throw Error(Tr::tr("“%1” must be a whole number from %2 to %3").arg(key).arg(least).arg(most));
    }
    return number;
}

void JsonReader::requireOnly(const QJsonObject& object, const QStringList& known) {
    for (const QString& key : object.keys()) {
        if (!known.contains(key)) {
            pointAtKey(key);
            throw Error(Tr::tr("%1 is not a key here; they are %2").arg(quoted(key), known.join(", ")));
        }
    }
}

void JsonReader::forEachObject(const QJsonArray& items, const QString& list, const QStringList& keys,
                               const std::function<void(const QJsonObject&)>& readItem) {
    m_list = list;
    for (qsizetype index = 0; index < items.size(); ++index) {
        if (!items[index].isObject()) {
            throw Error(Tr::tr("each of “%1” must be an object in { }, with the keys %2").arg(list, keys.join(", ")));
        }
        m_item = index;
        requireOnly(items[index].toObject(), keys);
        readItem(items[index].toObject());
    }
    m_item = -1;
}

} // namespace polku
