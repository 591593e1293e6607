#include "core/editing/shapes.h"
#include "core/formats/tiled/tiled.h"
#include "core/formats/tiled/wall_rules.h"
#include "core/scene/path.h"
#include "core/text.h"

#include <QColor>
#include <QRegularExpression>

#include <cmath>

namespace polku {
namespace tiled {
namespace {

/// Lays a level's costs on a grid, layer upon layer, and then its walls.
class Surveyor {
public:
    Surveyor(const Level& level, OpenedFile& file) : m_level(level), m_file(file), m_scene(file.project.scene) {
        m_scene.grid = Grid(level.bounds.width(), level.bounds.height());
    }

    void layCosts() {
        for (const Layer& layer : m_level.layers) {
            lay(layer, [&](Gid gid, const Properties& own) {
                const Tile tile = m_level.tiles.value(gid);
                const QString cost = own.value("cost", tile.properties.value("cost", layer.properties.value("cost")));
                return terrainOf(cost);
            });
        }
    }

    void layWalls(const WallRule& rule) {
        for (const Layer& layer : m_level.layers) {
            if (!rule.layers.contains(layer.name, Qt::CaseInsensitive)) {
                continue;
            }
            lay(layer, [&](Gid gid, const Properties& own) {
                return isWall(rule, layer, gid, own) ? std::optional(Terrain::Wall) : std::nullopt;
            });
        }
    }

    /// A tile with a cost and a colour names its terrain by its class.
    void findTerrains() {
        QList<Gid> gids = m_level.tiles.keys();
        std::ranges::sort(gids);
        for (const Gid gid : std::as_const(gids)) {
            const Tile tile = m_level.tiles.value(gid);
            const QColor colour = QColor::fromString(tile.properties.value("colour", tile.properties.value("color")));
            const std::optional<Terrain> terrain =
                colour.isValid() ? terrainOf(tile.properties.value("cost")) : std::nullopt;
            if (terrain && findIn(m_scene.palette, *terrain) == nullptr) {
                m_scene.palette.append({tile.type, *terrain, colour.rgb() & RGB_MASK});
            }
        }
    }

    void findEnds() {
        Unit& unit = m_scene.units.first();
        // An area that spawns is for monsters.
        unit.start = placeNamed("start").value_or(placeNamed("spawn", true).value_or(kNowhere));
        unit.goal = placeNamed("goal").value_or(kNowhere);
    }

private:
    using TerrainOf = std::function<std::optional<Terrain>(Gid, const Properties& own)>;

    [[nodiscard]] bool isWall(const WallRule& rule, const Layer& layer, Gid gid, const Properties& own) const {
        const Tile tile = m_level.tiles.value(gid);
        Properties all = layer.properties;
        all.insert(tile.properties);
        all.insert(own);
        switch (rule.kind) {
        case WallRule::Kind::Layers: return true;
        case WallRule::Kind::Property: return marksWall(all, rule.property);
        case WallRule::Kind::Shapes: return tile.hasShapes;
        case WallRule::Kind::Tiles: return gid != 0 && rule.tiles.contains(gid);
        }
        Q_UNREACHABLE();
    }

    [[nodiscard]] Cell cellOf(Point point) const {
        return Cell{static_cast<int>(std::floor(point.x + 0.5)), static_cast<int>(std::floor(point.y + 0.5))} -
               m_level.bounds.first;
    }

    /// Of the first object on a free cell that has the word, as in `player_start` or `StartPoint`.
    [[nodiscard]] std::optional<Cell> placeNamed(const QString& word, bool isPoint = false) const {
        static const QRegularExpression betweenWords("[^A-Za-z]+|(?<=[a-z])(?=[A-Z])");
        for (const Layer& layer : m_level.layers) {
            for (const Object& object : layer.objects) {
                const Cell cell = cellOf((object.outline.front() + object.outline[object.outline.size() / 2]) * 0.5);
                if (m_scene.grid.isFree(cell) && (!isPoint || object.outline.size() == 1) &&
                    (object.name + ' ' + object.type).split(betweenWords).contains(word, Qt::CaseInsensitive)) {
                    return cell;
                }
            }
        }
        return std::nullopt;
    }

    std::optional<Terrain> terrainOf(const QString& cost) {
        if (cost.isEmpty()) {
            return std::nullopt;
        }
        bool isNumber = false;
        const double number = cost.toDouble(&isNumber);
        const double nearest =
            isNumber && !std::isnan(number) ? std::round(std::clamp<double>(number, 1, kHighestCost)) : 1;
        if (const QString note = Tr::tr("the cost %1 became %2, since costs are whole numbers from 1 to 255")
                                     .arg(quoted(cost), decimalText(nearest));
            nearest != number && !m_file.notes.contains(note) && m_file.notes.size() < 5) {
            m_file.notes.append(note);
        }
        return terrainOfCost(static_cast<int>(nearest));
    }

    void lay(const Layer& layer, const TerrainOf& terrainOfThing) {
        QHash<Gid, std::optional<Terrain>> known{{0, std::nullopt}};
        for (const Chunk& chunk : layer.chunks) {
            for (auto like = chunk.gids.begin(); like != chunk.gids.end();) {
                const auto [row, column] = std::div(static_cast<int>(like - chunk.gids.begin()), chunk.box.width());
                const auto other =
                    std::find_if(like, like + chunk.box.width() - column, [&](Gid next) { return next != *like; });
                const auto found =
                    known.contains(*like) ? known.find(*like) : known.insert(*like, terrainOfThing(*like, {}));
                if (const std::optional<Terrain> terrain = *found) {
                    const Cell first = chunk.box.first + Cell{column, row} - m_level.bounds.first;
                    m_scene.grid.fill({first.y, first.x, first.x + static_cast<int>(other - like) - 1}, *terrain);
                }
                like = other;
            }
        }
        for (const Object& object : layer.objects) {
            if (const auto terrain =
                    object.outline.size() > 1 ? terrainOfThing(object.gid, object.properties) : std::nullopt) {
                cover(object, *terrain);
            }
        }
    }

    void cover(const Object& object, Terrain terrain) {
        constexpr double kMostCells = 2e7;
        for (std::size_t index = 1; index < object.outline.size(); ++index) {
            m_outlined += distanceBetween(object.outline[index - 1], object.outline[index]) + 1;
        }
        if (m_outlined > kMostCells) {
            throw Error(Tr::tr("its objects' outlines are longer than the limit of %1 cells")
                            .arg(countText(static_cast<qint64>(kMostCells))));
        }
        const Cell origin = m_level.bounds.first;
        for (const RowRun& run : runsOfPolygon(object.isClosed ? object.outline : Polyline(), m_level.bounds)) {
            m_scene.grid.fill({run.y - origin.y, run.first - origin.x, run.last - origin.x}, terrain);
        }
        for (std::size_t index = 1; !object.isClosed && index < object.outline.size(); ++index) {
            for (const Cell cell : lineOfCells(cellOf(object.outline[index - 1]), cellOf(object.outline[index]))) {
                m_scene.grid.set(cell, terrain);
            }
        }
    }

    const Level& m_level;
    OpenedFile& m_file;
    Scene& m_scene;
    double m_outlined = 0;
};

} // namespace
} // namespace tiled

OpenedFile readTiledMap(const Source& source, const ImportOptions& options) {
    const tiled::Level level = tiled::readLevel(source);
    OpenedFile file{.project = {},
                    .mapPath = source.name,
                    .origin = Origin::Tiled,
                    .options = options,
                    .candidates = candidatesIn(level),
                    .parts = level.parts};
    for (const QString& name : level.missingParts) {
        file.notes.append(Tr::tr("%1 is missing, so what it says of walls and costs is not known").arg(name));
    }
    const std::optional<WallRule> given = options.walls ? options.walls : tiled::obviousRuleOf(file.candidates);
    if (!given) {
        file.question = Tr::tr("%1: it is not obvious what the walls are; choose %2")
                            .arg(source.name, tiled::choicesText(file.candidates));
    }
    try {
        const WallRule& rule =
            file.options.walls.emplace(tiled::completed(given.value_or(WallRule()), file.candidates));
        tiled::Surveyor surveyor(level, file);
        surveyor.layCosts();
        surveyor.layWalls(rule);
        surveyor.findEnds();
        surveyor.findTerrains();
    } catch (const Error& error) {
        throw Error(Tr::tr("%1: %2").arg(source.name, error.message()));
    }
    return file;
}

} // namespace polku
