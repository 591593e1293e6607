#include "core/formats/tiled/level.h"

#include "core/formats/tiled/document.h"
#include "core/io/files.h"
#include "core/scene/grid.h"
#include "core/text.h"

#include <QFileInfo>
#include <QJsonArray>
#include <QTransform>

#include <cmath>
#include <map>
#include <numbers>

namespace polku::tiled {
namespace {

/// Bounded, so that no sum or product of a few overflows.
double numberOf(const QJsonValue& value) {
    constexpr double kLargest = 1e8;
    const double number = value.isString() ? value.toString().toDouble() : value.toDouble(value.toBool() ? 1 : 0);
    return std::isfinite(number) ? std::clamp(number, -kLargest, kLargest) : 0;
}

QPointF pairOf(const QJsonObject& object, const QString& x, const QString& y) {
    return {numberOf(object[x]), numberOf(object[y])};
}

Cell cellOfPair(QPointF pair) {
    return {qRound(pair.x()), qRound(pair.y())};
}

/// A list of names and values or, from before Tiled 1.2, an object.
void addProperties(const QJsonValue& given, Properties& properties) {
    for (const QJsonValue property : given.toArray()) {
        properties[property["name"].toString().toLower()] = property["value"].toVariant().toString();
    }
    const QJsonObject old = given.toObject();
    for (const QString& name : old.keys()) {
        properties[name.toLower()] = old[name].toVariant().toString();
    }
}

QString classOf(const QJsonObject& object) {
    return object["class"].toString(object["type"].toString());
}

/// Of a tileset or a tile in the file `owner`. XML has an element for it, and JSON only its name.
QString pictureIn(const QJsonValue& given, const QString& owner) {
    const QString name = given["image"].toString(given["image"]["source"].toString());
    return name.isEmpty() ? name : pathBeside(owner, name);
}

TileSheet sheetOf(const QJsonObject& tileset, const QString& owner) {
    const auto bounded = [](const QJsonValue& value) { return std::clamp(qRound(numberOf(value)), 0, 10'000); };
    TileSheet sheet{.tileset = tileset["name"].toString(),
                    .path = pictureIn(tileset, owner),
                    .tile = {bounded(tileset["tilewidth"]), bounded(tileset["tileheight"])},
                    .margin = bounded(tileset["margin"]),
                    .spacing = bounded(tileset["spacing"])};
    const int width = qRound(std::max(numberOf(tileset["imagewidth"]), numberOf(tileset["image"]["width"])));
    sheet.columns = std::max((width - sheet.margin + sheet.spacing) / std::max(sheet.tile.x + sheet.spacing, 1), 1);
    return sheet;
}

/// The share of a tile object's size by which its place lies from its top left corner.
QPointF anchorOf(const QString& alignment) {
    const double x = alignment.endsWith("right") ? 1 : 0.5;
    const double y = alignment.startsWith("top") ? 0 : 0.5;
    const bool isUsual = alignment.isEmpty() || alignment == "unspecified";
    return {isUsual || alignment.endsWith("left") ? 0 : x, isUsual || alignment.startsWith("bottom") ? 1 : y};
}

/// In pixels from the object's place.
QPolygonF outlineOfObject(const QJsonObject& object, QPointF anchor) {
    QPolygonF outline;
    for (const QJsonValue point : object["polygon"].toArray(object["polyline"].toArray())) {
        outline.append(pairOf(point.toObject(), "x", "y"));
    }
    const QPointF size = pairOf(object, "width", "height");
    const auto has = [&](const char* mark) { return object[mark].isObject() || object[mark].toBool(); };
    if (!outline.isEmpty() || has("point") || has("text") || size.isNull()) {
        return outline.isEmpty() ? QPolygonF{QPointF()} : outline;
    }
    const QRectF box(-anchor.x() * size.x(), -anchor.y() * size.y(), size.x(), size.y());
    if (!has("ellipse") && !has("capsule")) {
        return box;
    }
    // A capsule is a circle whose quarters are pulled apart.
    constexpr int kCorners = 32;
    const double least = std::min(size.x(), size.y());
    const QPointF radii = (has("capsule") ? QPointF(least, least) : size) / 2;
    for (int corner = 0; corner < kCorners; ++corner) {
        const double x = std::cos((corner + 0.5) * 2 * std::numbers::pi / kCorners);
        const double y = std::sin((corner + 0.5) * 2 * std::numbers::pi / kCorners);
        outline.append(box.center() + QPointF(std::copysign((size.x() / 2) - radii.x(), x) + (x * radii.x()),
                                              std::copysign((size.y() / 2) - radii.y(), y) + (y * radii.y())));
    }
    return outline;
}

class LevelReader {
public:
    explicit LevelReader(const Source& source) : m_source(source) {}

    Level read() {
        const QJsonObject map = documentOf(m_source);
        try {
            readMap(map);
        } catch (const Error& error) {
            throw Error(Tr::tr("%1: %2").arg(m_source.name, error.message()));
        }
        return std::move(m_level);
    }

private:
    void readMap(const QJsonObject& map) {
        const QString orientation = map["orientation"].toString();
        if (map["type"].toString("map") != "map" || orientation.isEmpty()) {
            throw Error(map["type"] == "tileset" ? Tr::tr("this is a tileset; open a map that uses it")
                                                 : Tr::tr("this is not a Tiled map"));
        }
        if (orientation != "orthogonal" && orientation != "isometric" && orientation != "oblique") {
            throw Error(Tr::tr("the map is %1; only orthogonal and isometric maps have a square grid")
                            .arg(quoted(orientation)));
        }
        m_isIsometric = orientation == "isometric";
        m_tile = pairOf(map, "tilewidth", "tileheight");
        if (m_tile.x() < 1 || m_tile.y() < 1) {
            throw Error(Tr::tr("its tiles have no size"));
        }
        const bool isInfinite = numberOf(map["infinite"]) != 0;
        const Cell size = cellOfPair(pairOf(map, "width", "height"));
        if (!isInfinite) {
            requireMapSize(size.x, size.y);
        }
        for (const QJsonValue tileset : map["tilesets"].toArray()) {
            readTileset(tileset.toObject());
        }
        readLayers(map, {}, {});
        m_level.bounds = isInfinite && m_covered ? *m_covered : Box{{0, 0}, size - Cell{1, 1}};
        requireMapSize(m_level.bounds.width(), m_level.bounds.height());
    }

    /// Empty if it is missing.
    const QJsonObject& partNamed(const QString& name) {
        const QString path = pathBeside(m_source.name, name);
        const auto [part, isNew] = m_parts.try_emplace(path);
        if (isNew && QFileInfo(path).isFile()) {
            part->second = documentOf({.name = path, .text = readText(path)});
            m_level.parts.append(path);
        } else if (isNew) {
            m_level.missingParts.append(name);
        }
        return part->second;
    }

    void readTileset(const QJsonObject& reference) {
        const auto first = static_cast<Gid>(std::abs(numberOf(reference["firstgid"])));
        const QJsonObject tileset =
            reference.contains("source") ? partNamed(reference["source"].toString()) : reference;
        const QString owner =
            reference.contains("source") ? pathBeside(m_source.name, reference["source"].toString()) : m_source.name;
        m_level.sheets[first] = sheetOf(tileset, owner);
        m_anchors[first] = anchorOf(tileset["objectalignment"].toString());
        m_firstTiles[pathBeside(m_source.name, reference["source"].toString())] = first;
        // A tileset that has grown since the map was saved must not speak for the next one's tiles.
        m_level.tiles.removeIf([&](const auto& known) { return known.key() >= first && first > m_latestFirst; });
        m_latestFirst = first;
        for (const QJsonValue given : tileset["tiles"].toArray()) {
            Tile& tile = m_level.tiles[first + static_cast<Gid>(std::abs(numberOf(given["id"])))];
            tile.type = classOf(given.toObject());
            tile.picture = pictureIn(given, owner);
            tile.hasShapes = !given["objectgroup"]["objects"].toArray().isEmpty();
            addProperties(given["properties"], tile.properties);
        }
        const QJsonObject old = tileset["tileproperties"].toObject();
        for (const QString& id : old.keys()) {
            addProperties(old[id], m_level.tiles[first + id.toUInt()].properties);
        }
    }

    // NOLINTNEXTLINE(misc-no-recursion): the documents' readers limit the depth
    void readLayers(const QJsonObject& group, QPointF groupOffset, const Layer& parent) {
        for (const QJsonValue value : group["layers"].toArray()) {
            const QJsonObject given = value.toObject();
            const QPointF offset = groupOffset + pairOf(given, "offsetx", "offsety");
            Layer layer{(parent.name.isEmpty() ? QString() : parent.name + '/') + given["name"].toString().left(100),
                        parent.properties};
            addProperties(given["properties"], layer.properties);
            if (given["type"] == "group") {
                readLayers(given, offset, layer);
            } else if (given["type"] == "tilelayer") {
                readChunks(given, cellOfPair(inCellsOfMap(offset)), layer);
                m_level.layers.push_back(std::move(layer));
            } else if (given["type"] == "objectgroup") {
                for (const QJsonValue object : given["objects"].toArray()) {
                    layer.objects.push_back(objectOf(object.toObject(), inCellsOfMap(offset)));
                }
                m_level.layers.push_back(std::move(layer));
            }
        }
    }

    /// A layer's offset is in pixels on the screen.
    [[nodiscard]] QPointF inCellsOfMap(QPointF offset) const {
        const double x = numberOf(offset.x() / m_tile.x());
        const double y = numberOf(offset.y() / m_tile.y());
        return m_isIsometric ? QPointF(y + x, y - x) : QPointF(x, y);
    }

    void readChunks(const QJsonObject& given, Cell offset, Layer& layer) {
        const bool isChunked = given.contains("chunks");
        if (!isChunked && given["data"].isString() && given["data"].toString().trimmed().isEmpty()) {
            return;
        }
        for (const QJsonValue value : isChunked ? given["chunks"].toArray() : QJsonArray{given}) {
            const Cell corner = offset + (isChunked ? cellOfPair(pairOf(value.toObject(), "x", "y")) : Cell());
            const Cell size = cellOfPair(pairOf(value.toObject(), "width", "height"));
            try {
                requireMapSize(size.x, size.y);
                const std::size_t count = static_cast<std::size_t>(size.x) * static_cast<std::size_t>(size.y);
                if (m_bytes += count * sizeof(Gid); m_bytes > kMostBytes) {
                    throw Error(Tr::tr("the layers are larger than the limit of %1 MB once they are unpacked")
                                    .arg(kMostMegabytes));
                }
                const Box box{corner, corner + size - Cell{1, 1}};
                layer.chunks.push_back({box, decodeCells(value["data"], given["encoding"].toString(),
                                                         given["compression"].toString(), count)});
                m_covered = m_covered.value_or(box).including(box.first).including(box.last);
            } catch (const Error& error) {
                throw Error(Tr::tr("layer %1: %2").arg(quoted(layer.name), error.message()));
            }
        }
    }

    /// A template numbers its tile by its own tileset. 0 if the map lacks that.
    Gid tileOfTemplate(const QString& name) {
        const QJsonObject& model = partNamed(name);
        const auto first =
            m_firstTiles.find(pathBeside(pathBeside(m_source.name, name), model["tileset"]["source"].toString()));
        const Gid own = model["object"]["gid"].toVariant().toUInt() & kWithoutFlips;
        return first == m_firstTiles.end() || own == 0
                   ? 0
                   : first->second + own - model["tileset"]["firstgid"].toVariant().toUInt();
    }

    Object objectOf(QJsonObject given, QPointF offset) {
        Object object;
        object.gid = given.value("gid").toVariant().toUInt() & kWithoutFlips;
        if (given.contains("template")) {
            const QJsonObject model = partNamed(given["template"].toString())["object"].toObject();
            object.gid = object.gid != 0 ? object.gid : tileOfTemplate(given["template"].toString());
            addProperties(model["properties"], object.properties);
            for (const QString& key : model.keys()) {
                given.insert(key, given.contains(key) ? given.value(key) : model[key]);
            }
        }
        addProperties(given.value("properties"), object.properties);
        object.name = given.value("name").toString();
        object.type = classOf(given);

        const auto tileset = m_anchors.upper_bound(object.gid);
        const QPointF anchorOfTile = tileset == m_anchors.begin() ? anchorOf({}) : std::prev(tileset)->second;
        const QPointF cell = m_isIsometric ? QPointF(m_tile.y(), m_tile.y()) : m_tile;
        const bool isTile = given.contains("gid");
        // On an isometric map a tile stands upright, on the one cell behind its place.
        QPolygonF outline = isTile && m_isIsometric ? QPolygonF(QRectF(-cell, QPointF()))
                                                    : outlineOfObject(given, isTile ? anchorOfTile : QPointF());
        object.isClosed = outline.size() > 2 && !given.contains("polyline");
        if (const QRectF box = outline.boundingRect();
            object.isClosed && (box.width() < cell.x() || box.height() < cell.y())) {
            const QPointF reach(std::max(box.width() - cell.x(), 0.0) / 2, std::max(box.height() - cell.y(), 0.0) / 2);
            outline = {box.center() - reach, box.center() + reach};
            object.isClosed = false;
        }
        const QPointF place = pairOf(given, "x", "y");
        for (const QPointF point :
             QTransform().translate(place.x(), place.y()).rotate(numberOf(given.value("rotation"))).map(outline)) {
            object.outline.push_back({numberOf((point.x() / cell.x()) + offset.x() - 0.5),
                                      numberOf((point.y() / cell.y()) + offset.y() - 0.5)});
        }
        return object;
    }

    const Source& m_source;
    Level m_level;
    bool m_isIsometric = false;
    /// Its size in pixels.
    QPointF m_tile;
    std::map<QString, QJsonObject> m_parts;
    /// By each tileset's first tile.
    std::map<Gid, QPointF> m_anchors;
    Gid m_latestFirst = 0;
    /// By the path of each external tileset.
    std::map<QString, Gid> m_firstTiles;
    std::optional<Box> m_covered;
    std::size_t m_bytes = 0;
};

} // namespace

TilePicture Level::pictureOf(Gid gid) const {
    constexpr Gid kMostOnASheet = 100'000;
    const auto next = sheets.upper_bound(gid);
    if (const QString own = tiles.value(gid).picture; !own.isEmpty() || next == sheets.begin()) {
        return {own};
    }
    const auto& [first, sheet] = *std::prev(next);
    const auto [row, column] = std::div(static_cast<int>(std::min(gid - first, kMostOnASheet)), sheet.columns);
    return {sheet.path,
            {sheet.margin + (column * (sheet.tile.x + sheet.spacing)),
             sheet.margin + (row * (sheet.tile.y + sheet.spacing)), sheet.tile.x, sheet.tile.y}};
}

Level readLevel(const Source& source) {
    return LevelReader(source).read();
}

} // namespace polku::tiled
