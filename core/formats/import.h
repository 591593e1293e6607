#pragma once

#include "core/formats/project.h"

namespace polku {

/// What makes a cell of a Tiled map a wall.
struct WallRule {
    enum class Kind : std::uint8_t { Layers, Property, Shapes, Tiles };

    Kind kind = Kind::Layers;
    QString property{};
    /// The layers that count. For the other kinds, none means all that are not overhead.
    QStringList layers{};
    /// By the numbers that the map's layers hold.
    QList<quint32> tiles{};
    /// The first number of each tileset when they were chosen, since Tiled renumbers as tilesets grow.
    QMap<quint32, QString> tilesets{};

    friend bool operator==(const WallRule&, const WallRule&) = default;
};

/// What 0 means in a table.
enum class Zero : std::uint8_t { Wall, Ground };

/// What the formats that were not made for pathfinding leave open.
struct ImportOptions {
    static constexpr int kMostPixelsPerCell = 256;

    /// Without one, the obvious.
    std::optional<WallRule> walls{};
    std::optional<Zero> zero{};
    /// Of a picture: a cell that is less bright is a wall. In per cent.
    int threshold = 50;
    bool inverts = false;
    /// Of the darkest ground that is not a wall.
    int highestCost = 9;
    int pixelsPerCell = 1;
    /// Of an occupancy map.
    bool unknownIsFree = false;
    /// For a trace that has no map of its own, and none beside it.
    std::optional<Scene> openScene{};
};

enum class Origin : std::uint8_t { Plain, Tiled, Table, Picture, Occupancy };

/// Where a tile's picture is. A null part is the whole file.
struct TilePicture {
    QString path;
    QRect part{};
};

/// The ways in which a Tiled map could have walls.
struct WallCandidates {
    QStringList layers;
    QStringList properties;
    bool hasShapes = false;
    /// Those in use, by their numbers.
    QMap<quint32, TilePicture> tiles;
    QMap<quint32, QString> tilesets;
    /// The layers that are not roofs or treetops, which one walks under.
    QStringList groundLayers;
};

struct OpenedFile {
    Project project;
    /// The map's own file, which for a scenario is another one.
    QString mapPath;
    /// Those of a scenario.
    QList<Unit> queries{};
    /// Saving to the same file would lose nothing.
    bool isNative = false;

    /// Which of the options matter.
    Origin origin = Origin::Plain;
    /// As they were applied.
    ImportOptions options{};
    WallCandidates candidates{};
    /// If there is one, the map is a guess that the user must confirm. It says what to choose, and how.
    QString question{};
    /// What could not be taken as it was.
    QStringList notes{};
    /// The other files that it was made from.
    QStringList parts{};

    /// All the files that it was read from, which no output may replace.
    [[nodiscard]] QStringList sourcesWith(const QString& path) const { return QStringList{path, mapPath} + parts; }
};

} // namespace polku
