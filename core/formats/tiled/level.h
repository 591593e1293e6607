#pragma once

#include "core/formats/import.h"
#include "core/formats/tiled/cells.h"
#include "core/io/lines.h"
#include "core/scene/polyline.h"

#include <QMap>

namespace polku::tiled {

/// With their names in lower case.
using Properties = QMap<QString, QString>;

struct Tile {
    QString type;
    Properties properties;
    bool hasShapes = false;
    /// The file, for a tile that is on no sheet.
    QString picture;
};

struct Object {
    QString name;
    QString type;
    Properties properties;
    /// In the cells of the level. One point for what covers nothing.
    Polyline outline;
    /// Else it is a line, which is also what a shape thinner than a cell becomes.
    bool isClosed = false;
    Gid gid = 0;
};

struct Chunk {
    Box box;
    /// Row by row.
    std::vector<Gid> gids;
};

/// Of tiles or of objects.
struct Layer {
    /// After those of its groups, with slashes between.
    QString name;
    Properties properties;
    std::vector<Chunk> chunks{};
    std::vector<Object> objects{};
};

/// The one picture that a tileset's tiles are cut from.
struct TileSheet {
    QString tileset;
    QString path;
    Cell tile;
    int columns = 1;
    int margin = 0;
    int spacing = 0;
};

/// What of a Tiled map bears on walking. Groups are flattened, and templates and tilesets are looked up.
struct Level {
    Box bounds;
    /// The lowest first.
    std::vector<Layer> layers;
    /// Those that have anything to say.
    QHash<Gid, Tile> tiles;
    /// The tilesets and templates that it names.
    QStringList parts;
    QStringList missingParts;
    /// By each tileset's first tile.
    std::map<Gid, TileSheet> sheets;

    [[nodiscard]] TilePicture pictureOf(Gid gid) const;
};

Level readLevel(const Source& source);

} // namespace polku::tiled
