#include "core/formats/tiled/tiled.h"

#include <QBuffer>
#include <QImage>
#include <QVariant>
#include <QXmlStreamWriter>
#include <QtEndian>

namespace polku {
namespace {

class TmxWriter {
public:
    TmxWriter(const Scene& scene, QByteArray& text) : m_scene(scene), m_xml(&text) {
        for (int cost = 0; cost <= kHighestCost; ++cost) {
            const Terrain terrain = terrainOfCost(cost);
            if (cost <= 1 || scene.grid.count(terrain) > 0 || findIn(scene.palette, terrain) != nullptr) {
                m_terrains.append(terrain);
                m_gids.at(static_cast<std::size_t>(cost)) = static_cast<quint32>(m_terrains.size());
            }
        }
    }

    void write() {
        m_xml.setAutoFormatting(true);
        m_xml.setAutoFormattingIndent(1);
        m_xml.writeStartDocument();
        begin("map", {{"version", "1.8"},
                      {"orientation", "orthogonal"},
                      {"renderorder", "right-down"},
                      {"width", m_scene.grid.width()},
                      {"height", m_scene.grid.height()},
                      {"tilewidth", kTile},
                      {"tileheight", kTile},
                      {"infinite", 0},
                      {"nextlayerid", 4},
                      {"nextobjectid", 3}});
        writeTileset();
        writeLayer(1, "Ground", [this](Terrain terrain) { return gidOf(std::max(terrain, Terrain::Ground)); });
        writeLayer(2, "Collision", [this](Terrain terrain) { return terrain == Terrain::Wall ? gidOf(terrain) : 0; });
        begin("objectgroup", {{"id", 3}, {"name", "Ends"}});
        for (const auto& [id, name, cell] :
             {std::tuple(1, "start", m_scene.start()), std::tuple(2, "goal", m_scene.goal())}) {
            if (cell != kNowhere) {
                begin("object", {{"id", id},
                                 {"name", name},
                                 {"x", (cell.x * kTile) + (kTile / 2)},
                                 {"y", (cell.y * kTile) + (kTile / 2)}});
                m_xml.writeEmptyElement("point");
                m_xml.writeEndElement();
            }
        }
        m_xml.writeEndDocument();
    }

private:
    static constexpr int kTile = 16;

    [[nodiscard]] quint32 gidOf(Terrain terrain) const { return m_gids.at(static_cast<std::size_t>(terrain)); }

    void begin(const QString& element, std::initializer_list<std::pair<QString, QVariant>> attributes = {}) {
        m_xml.writeStartElement(element);
        for (const auto& [name, value] : attributes) {
            // XML cannot hold control characters.
            m_xml.writeAttribute(name, value.toString().removeIf([](QChar any) { return any < ' '; }));
        }
    }

    /// Ends the element that it is in, too.
    void writeData(const QByteArray& bytes, bool isPacked) {
        begin("data", {{"encoding", "base64"}});
        if (isPacked) {
            m_xml.writeAttribute("compression", "zlib");
        }
        // Qt puts the length before its zlib stream.
        m_xml.writeCharacters(QString::fromLatin1((isPacked ? qCompress(bytes).sliced(4) : bytes).toBase64()));
        m_xml.writeEndElement();
        m_xml.writeEndElement();
    }

    [[nodiscard]] QByteArray pictureOfTile(Terrain terrain) const {
        const int shade = 130 * (costOf(terrain) - 1) / (costOf(terrain) + 3);
        const QRgb plain =
            terrain == Terrain::Wall ? qRgb(57, 66, 78) : qRgb(250 - (shade / 2), 250 - (shade * 3 / 4), 245 - shade);
        const NamedTerrain* named = findIn(m_scene.palette, terrain);
        QImage image(kTile, kTile, QImage::Format_RGB32);
        image.fill(QColor(named != nullptr ? named->colour : plain));
        QBuffer buffer;
        image.save(&buffer, "PNG");
        return buffer.data();
    }

    void writeProperty(const QString& name, const QString& type, const QVariant& value) {
        begin("property", {{"name", name}, {"type", type}, {"value", value}});
        m_xml.writeEndElement();
    }

    /// Tiled shows an embedded picture only where each tile has its own.
    void writeTileset() {
        begin("tileset", {{"firstgid", 1},
                          {"name", "Polku"},
                          {"tilewidth", kTile},
                          {"tileheight", kTile},
                          {"tilecount", m_terrains.size()},
                          {"columns", 0}});
        for (const Terrain terrain : std::as_const(m_terrains)) {
            const NamedTerrain* named = findIn(m_scene.palette, terrain);
            begin("tile", {{"id", gidOf(terrain) - 1}, {"type", named != nullptr ? named->name : QString()}});
            begin("properties");
            if (terrain == Terrain::Wall) {
                writeProperty("collides", "bool", true);
            } else {
                writeProperty("cost", "int", costOf(terrain));
            }
            if (named != nullptr) {
                writeProperty("colour", "color", colourText(named->colour));
            }
            m_xml.writeEndElement();
            begin("image", {{"format", "png"}, {"width", kTile}, {"height", kTile}});
            writeData(pictureOfTile(terrain), false);
            m_xml.writeEndElement();
        }
        m_xml.writeEndElement();
    }

    void writeLayer(int id, const QString& name, const auto& gidOfTerrain) {
        const Grid& grid = m_scene.grid;
        begin("layer", {{"id", id}, {"name", name}, {"width", grid.width()}, {"height", grid.height()}});
        QByteArray bytes(qsizetype{4} * grid.width() * grid.height(), Qt::Uninitialized);
        char* next = bytes.data();
        grid.box().forEachCell(
            [&](Cell cell) { qToLittleEndian<quint32>(gidOfTerrain(grid.at(cell)), std::exchange(next, next + 4)); });
        writeData(bytes, true);
    }

    const Scene& m_scene;
    QXmlStreamWriter m_xml;
    /// By tile.
    QList<Terrain> m_terrains;
    std::array<quint32, kHighestCost + 1> m_gids{};
};

} // namespace

QByteArray writeTmx(const Scene& scene) {
    QByteArray text;
    TmxWriter(scene, text).write();
    return text;
}

} // namespace polku
