#include "core/generators/generator.h"

#include "core/error.h"
#include "core/text.h"

#include <QRegularExpression>

namespace polku {
namespace {

template <class Item>
const Item& named(const std::vector<Item>& items, QString Item::* key, const QString& name, const QString& complaint) {
    QStringList known;
    for (const Item& item : items) {
        if (item.*key == name.trimmed().toLower()) {
            return item;
        }
        known.append(item.*key);
    }
    throw Error(complaint.arg(name, known.join(", ")));
}

} // namespace

const std::vector<Generator>& generators() {
    static const std::vector all{scatterGenerator(), mazeGenerator(), roomsGenerator(), cavesGenerator(),
                                 terrainGenerator()};
    return all;
}

Cell parseMapSize(const QString& text) {
    static const QRegularExpression form(R"(^(\d{1,9})(?:\s*[xX×,]\s*(\d{1,9}))?$)");
    const QRegularExpressionMatch match = form.match(text);
    if (!match.hasMatch()) {
        throw Error(Tr::tr("--size takes a width and a height, as in 64x40"));
    }
    const Cell size{match.captured(1).toInt(), match.captured(match.lastCapturedIndex()).toInt()};
    requireMapSize(size.x, size.y);
    return size;
}

Recipe Recipe::parse(const QString& text) {
    QStringList parts = text.split(':');
    const Generator& kind =
        named(generators(), &Generator::id, parts.takeFirst(), Tr::tr("“%1” is not a kind of map; they are %2"));
    Recipe recipe{&kind};
    std::ranges::transform(kind.knobs, std::back_inserter(recipe.values), &Knob::initial);
    for (const QString& part : std::as_const(parts)) {
        const Knob& knob =
            named(kind.knobs, &Knob::key, part.section('=', 0, 0), Tr::tr("“%1” is not a parameter here; they are %2"));
        bool isWhole = false;
        const int value = part.section('=', 1).toInt(&isWhole);
        if (!isWhole || value < knob.least || value > knob.most) {
            throw Error(Tr::tr("%1 takes a whole number from %2 to %3").arg(knob.key).arg(knob.least).arg(knob.most));
        }
        recipe.values[static_cast<std::size_t>(&knob - kind.knobs.data())] = value;
    }
    return recipe;
}

QString Recipe::text() const {
    QString text = generator->id;
    for (auto value = values.begin(); const Knob& knob : generator->knobs) {
        text += *value == knob.initial ? QString() : QStringLiteral(":%1=%2").arg(knob.key).arg(*value);
        ++value;
    }
    return text;
}

bool Recipe::trySet(const QString& key, int value) {
    const auto knob = std::ranges::find(generator->knobs, key, &Knob::key);
    if (knob == generator->knobs.end()) {
        return false;
    }
    values[static_cast<std::size_t>(knob - generator->knobs.begin())] = std::clamp(value, knob->least, knob->most);
    return true;
}

Scene Recipe::scene() const {
    requireMapSize(size.x, size.y);
    Random random(seed);
    Scene result{.grid = generator->make(size, values, random), .palette = generator->palette};
    if (result.grid.count(Terrain::Wall) == size.x * size.y) {
        result.grid.set({size.x / 2, size.y / 2}, Terrain::Ground);
    }
    placeMissingEnds(result);
    return result;
}

} // namespace polku
