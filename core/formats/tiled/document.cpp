#include "core/formats/tiled/document.h"

#include "core/text.h"

#include <QJsonArray>
#include <QXmlStreamReader>

#include <map>

namespace polku::tiled {
namespace {

class XmlConverter {
public:
    explicit XmlConverter(const Source& source) : m_source(source), m_xml(source.text) {}

    QJsonObject convert() {
        // Entities could swell a small file without end. Tiled's own old files only name a DTD.
        while (!m_xml.atEnd() && m_xml.readNext() != QXmlStreamReader::StartElement) {
            if (m_xml.isDTD() && !m_xml.entityDeclarations().isEmpty()) {
                m_xml.raiseError(Tr::tr("it declares entities"));
            }
        }
        const QString name = m_xml.name().toString();
        QJsonObject root = element(0);
        if (m_xml.hasError()) {
            throw m_source.errorAt(m_xml.lineNumber(), Tr::tr("this is not valid XML: %1").arg(m_xml.errorString()));
        }
        root["type"] = name;
        return root;
    }

private:
    using Lists = std::map<QString, QJsonArray>;

    // NOLINTNEXTLINE(misc-no-recursion): its depth is limited
    QJsonObject element(int depth) {
        constexpr int kDeepest = 100;
        if (depth > kDeepest) {
            m_xml.raiseError(Tr::tr("its elements are more than %1 deep").arg(kDeepest));
        }
        const QString name = m_xml.name().toString();
        QJsonObject object;
        for (const QXmlStreamAttribute& attribute : m_xml.attributes()) {
            object[attribute.name()] = attribute.value().toString();
        }
        Lists lists;
        QString text;
        while (!m_xml.atEnd() && m_xml.readNext() != QXmlStreamReader::EndElement) {
            if (m_xml.isCharacters()) {
                text += m_xml.text();
            } else if (m_xml.isStartElement() && m_xml.name() == u"tile" && (name == "data" || name == "chunk")) {
                text += QString::number(m_xml.attributes().value("gid").toUInt()) + ',';
                m_xml.skipCurrentElement();
            } else if (m_xml.isStartElement()) {
                const QString childName = m_xml.name().toString();
                adopt(childName, element(depth + 1), name, object, lists);
            }
        }
        for (const auto& [key, list] : lists) {
            object[key] = list;
        }
        if (name == "data" || name == "chunk" || (name == "property" && !object.contains("value"))) {
            object[name == "property" ? "value" : "data"] = text;
        }
        return object;
    }

    static void adopt(const QString& name, QJsonObject child, const QString& parentName, QJsonObject& parent,
                      Lists& lists) {
        if (name == "layer" || name == "group" || (name == "objectgroup" && parentName != "tile")) {
            child["type"] = name == "layer" ? "tilelayer" : name;
            lists["layers"].append(child);
        } else if (name == "data" || name == "properties") {
            for (auto member = child.constBegin(); member != child.constEnd(); ++member) {
                parent[member.key()] = member.value();
            }
        } else if (name == "polygon" || name == "polyline") {
            QJsonArray points;
            for (const QString& pair : child["points"].toString().simplified().split(' ', Qt::SkipEmptyParts)) {
                points.append(QJsonObject{{"x", pair.section(',', 0, 0)}, {"y", pair.section(',', 1)}});
            }
            parent[name] = points;
        } else if (name == "property") {
            lists["properties"].append(child);
        } else if (parentName != "template" && QStringList{"tileset", "tile", "object", "chunk"}.contains(name)) {
            lists[name + 's'].append(child);
        } else {
            parent[name] = child;
        }
    }

    const Source& m_source;
    QXmlStreamReader m_xml;
};

} // namespace

QJsonObject documentOf(const Source& source) {
    return QStringView(source.text).trimmed().startsWith('<') ? XmlConverter(source).convert() : jsonObjectOf(source);
}

} // namespace polku::tiled
