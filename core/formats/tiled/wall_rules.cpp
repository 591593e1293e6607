#include "core/formats/tiled/wall_rules.h"

#include "core/text.h"

#include <QRegularExpression>
#include <QSet>

namespace polku::tiled {
namespace {

QRegularExpression wordsLike(const QString& pattern) {
    return QRegularExpression(pattern, QRegularExpression::CaseInsensitiveOption);
}

QString quotedList(const QStringList& names) {
    QStringList texts;
    std::ranges::transform(names, std::back_inserter(texts), [](const QString& name) { return quoted(name); });
    return texts.join(", ");
}

QSet<Gid> tilesInUse(const Layer& layer) {
    QSet<Gid> used;
    for (const Chunk& chunk : layer.chunks) {
        for (Gid latest = 0; const Gid gid : chunk.gids) {
            if (gid != std::exchange(latest, gid)) {
                used.insert(gid);
            }
        }
    }
    for (const Object& object : layer.objects) {
        used.insert(object.gid);
    }
    return used;
}

/// 0 if its tileset has gone.
Gid renumbered(Gid gid, const QMap<Gid, QString>& before, const QMap<Gid, QString>& now) {
    const auto next = before.upperBound(gid);
    if (next == before.begin()) {
        return gid;
    }
    const auto own = std::prev(next);
    // Tilesets may share a name.
    const Gid first = now.keys(own.value()).value(before.keys(own.value()).indexOf(own.key()));
    return first == 0 ? 0 : first + (gid - own.key());
}

} // namespace

bool marksWall(const Properties& properties, const QString& name) {
    const QString value = properties.value(name).trimmed().toLower();
    static const QRegularExpression negated("(no|not|non|un|im)[ _-]?(colli|solid|block|walkable|passable)");
    const bool isOfGround = (name.contains("walkable") || name.contains("passable")) != name.contains(negated);
    return isOfGround ? value == "false" || value == "0" || value == "no"
                      : value == "true" || value == "1" || value == "yes";
}

WallCandidates candidatesIn(const Level& level) {
    WallCandidates candidates;
    const auto consider = [&](const Properties& properties) {
        for (const QString& name : properties.keys()) {
            if (name != "cost" && marksWall(properties, name)) {
                candidates.properties.append(name);
            }
        }
    };
    for (const Layer& layer : level.layers) {
        candidates.layers.append(layer.name);
        consider(layer.properties);
        for (const Gid gid : tilesInUse(layer)) {
            consider(level.tiles.value(gid).properties);
            candidates.hasShapes = candidates.hasShapes || level.tiles.value(gid).hasShapes;
            candidates.tiles.insert(gid, level.pictureOf(gid));
        }
        for (const Object& object : layer.objects) {
            consider(object.properties);
        }
    }
    candidates.tiles.remove(0);
    candidates.layers.removeDuplicates();
    candidates.groundLayers =
        candidates.layers.filter(wordsLike(R"(^(?!.*(?<![a-z])(above|(over|overhead|roofs?)(?![a-z])|canopy)))"));
    for (const auto& [first, sheet] : level.sheets) {
        candidates.tilesets.insert(first, sheet.tileset);
    }
    candidates.properties.removeDuplicates();
    candidates.properties.sort();
    return candidates;
}

std::optional<WallRule> obviousRuleOf(const WallCandidates& candidates) {
    if (const QStringList layers = candidates.layers.filter(
            wordsLike(R"((^|/)\W*colli(sion|der|de)s?([ _-]?(layer|map|tiles|objects))?[ _-]?\d*(/|$))"));
        !layers.isEmpty()) {
        return WallRule{.layers = layers};
    }
    if (const QStringList properties =
            candidates.properties.filter(wordsLike("colli[ds]|solid|^(is_?)?wall$|block|obstacle|walkable|passable"));
        !properties.isEmpty()) {
        return properties.size() == 1 ? std::optional(WallRule{WallRule::Kind::Property, properties.first()})
                                      : std::nullopt;
    }
    if (const QStringList layers =
            candidates.layers.filter(wordsLike(R"((^|/)(walls?|obstacles?|solids?|blocked|blockers?)[ _-]?\d*(/|$))"));
        !layers.isEmpty()) {
        return WallRule{.layers = layers};
    }
    return candidates.hasShapes ? std::optional(WallRule{WallRule::Kind::Shapes}) : std::nullopt;
}

WallRule completed(WallRule rule, const WallCandidates& candidates) {
    rule.property = rule.property.toLower();
    if (rule.kind == WallRule::Kind::Property && !candidates.properties.contains(rule.property)) {
        throw Error(Tr::tr("nothing on the map is marked by the property %1; choose %2")
                        .arg(quoted(rule.property), choicesText(candidates)));
    }
    if (!rule.tilesets.isEmpty()) {
        std::ranges::transform(rule.tiles, rule.tiles.begin(),
                               [&](Gid gid) { return renumbered(gid, rule.tilesets, candidates.tilesets); });
    } else if (!rule.tiles.isEmpty() &&
               std::ranges::none_of(rule.tiles, [&](Gid gid) { return candidates.tiles.contains(gid); })) {
        throw Error(Tr::tr("none of those tiles is on the map"));
    }
    if (rule.kind == WallRule::Kind::Tiles) {
        rule.tilesets = candidates.tilesets;
    }
    for (const QString& name : std::exchange(rule.layers, {})) {
        // A layer's own name will do, and a group's stands for all in it.
        const QStringList meant =
            candidates.layers.contains(name)
                ? QStringList{name}
                : candidates.layers.filter(wordsLike("(^|/)" + QRegularExpression::escape(name) + "(/|$)"));
        if (meant.isEmpty()) {
            throw Error(Tr::tr("there is no layer %1; choose %2").arg(quoted(name), choicesText(candidates)));
        }
        rule.layers += meant;
    }
    if (rule.kind != WallRule::Kind::Layers && rule.layers.isEmpty()) {
        rule.layers = candidates.groundLayers;
    }
    return rule;
}

QString choicesText(const WallCandidates& candidates) {
    QStringList choices;
    if (!candidates.layers.isEmpty()) {
        choices.append(Tr::tr("--walls-layer with one of %1").arg(quotedList(candidates.layers)));
    }
    if (!candidates.properties.isEmpty()) {
        choices.append(Tr::tr("--walls-property with one of %1").arg(quotedList(candidates.properties)));
    }
    if (candidates.hasShapes) {
        choices.append("--walls-shapes");
    }
    if (!candidates.tiles.isEmpty()) {
        choices.append(Tr::tr("--walls-tiles with the tiles' numbers"));
    }
    return (choices << "--no-walls").join("; ");
}

} // namespace polku::tiled
