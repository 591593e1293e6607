#include "core/formats/occupancy.h"

#include "core/formats/picture.h"
#include "core/io/files.h"
#include "core/text.h"

#include <QFileInfo>

#include <yaml-cpp/yaml.h>

namespace polku {
namespace {

struct Description {
    QString image;
    QString mode;
    bool isNegated = false;
    double occupiedAbove = 0;
    double freeBelow = 0;
};

Description descriptionOf(const Source& source) {
    constexpr qsizetype kLongest = 1 << 20;
    const auto notOne = [&] {
        return source.errorAt(1,
                              Tr::tr("this is not a ROS map, which has “image”, “occupied_thresh” and “free_thresh”"));
    };
    if (source.text.size() > kLongest) {
        throw notOne();
    }
    try {
        const YAML::Node root = YAML::Load(source.text.toStdString());
        if (!root.IsMap() || !root["image"] || !root["occupied_thresh"] || !root["free_thresh"]) {
            throw notOne();
        }
        const auto textOf = [&](const char* key) { return QString::fromStdString(root[key].as<std::string>("")); };
        return {textOf("image"), textOf("mode").toLower(),
                textOf("negate") == "1" || textOf("negate").toLower() == "true", root["occupied_thresh"].as<double>(),
                root["free_thresh"].as<double>()};
    } catch (const YAML::BadConversion& error) {
        throw source.errorAt(error.mark.line + 1, Tr::tr("a threshold must be a number such as 0.65"));
    } catch (const YAML::Exception& error) {
        throw source.errorAt(std::max(error.mark.line, 0) + 1,
                             Tr::tr("this is not valid YAML (%1)").arg(QString::fromStdString(error.msg)));
    }
}

} // namespace

OpenedFile readOccupancyMap(const Source& source, const ImportOptions& options) {
    const Description map = descriptionOf(source);
    if (!QStringList{"", "trinary", "scale", "raw"}.contains(map.mode)) {
        throw source.errorAt(1, Tr::tr("%1 is not a mode; they are trinary, scale and raw").arg(quoted(map.mode)));
    }
    if (const bool areSound = map.freeBelow >= 0 && map.freeBelow <= map.occupiedAbove && map.occupiedAbove <= 1;
        !areSound) {
        throw source.errorAt(1, Tr::tr("the thresholds must lie from 0 to 1, with “free_thresh” the lower"));
    }
    const QString image = pathBeside(source.name, map.image);
    if (!QFileInfo(image).isFile()) {
        throw source.errorAt(1, Tr::tr("its picture, %1, is not there").arg(image));
    }
    const Terrain unknown = options.unknownIsFree ? Terrain::Ground : Terrain::Wall;
    const auto terrainOf = [&](int grey) {
        const double occupancy = map.mode == "raw" ? grey / 100.0 : (map.isNegated ? grey : 255 - grey) / 255.0;
        if (occupancy <= 1 && (occupancy > map.occupiedAbove || occupancy < map.freeBelow)) {
            return occupancy < map.freeBelow ? Terrain::Ground : Terrain::Wall;
        }
        const bool isGraded = occupancy <= 1 && (map.mode == "scale" || map.mode == "raw");
        return isGraded ? terrainAlong((occupancy - map.freeBelow) / std::max(map.occupiedAbove - map.freeBelow, 1e-9),
                                       options.highestCost)
                        : unknown;
    };
    OpenedFile file{
        .project = {}, .mapPath = source.name, .origin = Origin::Occupancy, .options = options, .parts = {image}};
    layPicture(image, terrainOf, file);
    return file;
}

} // namespace polku
