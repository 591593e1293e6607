#include "app/cli/import_options.h"

#include "app/cli/inputs.h"
#include "app/cli/output.h"
#include "core/error.h"
#include "core/formats/formats.h"
#include "core/text.h"

namespace polku {
namespace {

QList<quint32> tilesOf(const QCommandLineParser& parser) {
    constexpr int kMostTiles = 1 << 28;
    QList<quint32> tiles;
    for (const QString& number : listOption(parser, "walls-tiles")) {
        tiles.append(static_cast<quint32>(wholeNumber("walls-tiles", number.trimmed(), 1, kMostTiles)));
    }
    return tiles;
}

std::optional<WallRule> wallRuleOf(const QCommandLineParser& parser) {
    const QStringList layers = parser.values("walls-layer");
    const QStringList kinds{"walls-property", "walls-shapes", "walls-tiles", "no-walls"};
    if (std::ranges::count_if(kinds, [&](const QString& kind) { return parser.isSet(kind); }) > 1 ||
        (parser.isSet("no-walls") && !layers.isEmpty())) {
        throw Error(Tr::tr("the options for walls contradict each other"));
    }
    if (parser.isSet("walls-tiles")) {
        return WallRule{.kind = WallRule::Kind::Tiles, .layers = layers, .tiles = tilesOf(parser)};
    }
    if (parser.isSet("walls-property") || parser.isSet("walls-shapes")) {
        return WallRule{parser.isSet("walls-shapes") ? WallRule::Kind::Shapes : WallRule::Kind::Property,
                        parser.value("walls-property"), layers};
    }
    return parser.isSet("no-walls") || !layers.isEmpty() ? std::optional(WallRule{.layers = layers}) : std::nullopt;
}

/// Nothing if it is not given.
std::optional<bool> meansWall(const QCommandLineParser& parser, const QString& option) {
    const QString value = parser.value(option).toLower();
    if (parser.isSet(option) && value != "wall" && value != "ground") {
        throw Error(Tr::tr("--%1 takes wall or ground").arg(option));
    }
    return parser.isSet(option) ? std::optional(value == "wall") : std::nullopt;
}

} // namespace

QList<QCommandLineOption> importOptions() {
    return {{"walls-layer", Tr::tr("Tiled: all on this layer is wall. May be repeated."), "NAME"},
            {"walls-property", Tr::tr("Tiled: tiles and objects with this property are walls."), "NAME"},
            {"walls-shapes", Tr::tr("Tiled: tiles with collision shapes are walls.")},
            {"walls-tiles", Tr::tr("Tiled: the tiles with these numbers are walls."), "N[,N...]"},
            {"no-walls", Tr::tr("Tiled: nothing is a wall.")},
            {"zero", Tr::tr("Tables: what 0 is."), "wall|ground"},
            {"threshold", Tr::tr("Pictures: what is less bright is wall; 50 by default."), "PERCENT"},
            {"invert", Tr::tr("Pictures: bright is wall.")},
            {"highest-cost", Tr::tr("Pictures: the cost of the darkest ground; 9 by default."), "N"},
            {"pixels", Tr::tr("Pictures and ROS maps: the side of a cell; 1 by default."), "N"},
            {"unknown", Tr::tr("ROS maps: what unknown cells are; wall by default."), "wall|ground"}};
}

OpenedFile importFile(const QString& path, const QCommandLineParser& parser) {
    ImportOptions options{.walls = wallRuleOf(parser),
                          .inverts = parser.isSet("invert"),
                          .unknownIsFree = meansWall(parser, "unknown") == false};
    if (const std::optional<bool> isWall = meansWall(parser, "zero")) {
        options.zero = *isWall ? Zero::Wall : Zero::Ground;
    }
    const auto take = [&](const QString& option, int least, int most, int& value) {
        value = parser.isSet(option) ? static_cast<int>(wholeNumber(option, parser.value(option), least, most)) : value;
    };
    take("threshold", 0, 100, options.threshold);
    take("highest-cost", 1, kHighestCost, options.highestCost);
    take("pixels", 1, ImportOptions::kMostPixelsPerCell, options.pixelsPerCell);
    OpenedFile file = openFile(path, options);
    for (const QString& note : std::as_const(file.notes)) {
        printNote(Tr::tr("%1: %2").arg(path, note));
    }
    return file;
}

void exportFile(const QString& path, const Project& project, QStringList losses) {
    losses = lossesOf(path, project) + losses;
    saveFile(path, project);
    if (!losses.isEmpty()) {
        printNote(Tr::tr("%1 leaves out %2").arg(path, losses.join("; ")));
    }
}

} // namespace polku
