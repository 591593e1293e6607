#pragma once

#include "core/scene/random.h"
#include "core/scene/scene.h"

namespace polku {

/// A generator's parameter: a whole number.
struct Knob {
    QString key;
    QString label;
    int initial = 0;
    int least = 0;
    int most = 100;
};

struct Generator {
    QString id;
    QString name;
    std::vector<Knob> knobs;
    /// It gets a value for each knob, in their order.
    Grid (*make)(Cell size, std::span<const int> values, Random& random) = nullptr;
    Palette palette{};
};

Generator scatterGenerator();
Generator mazeGenerator();
Generator roomsGenerator();
Generator cavesGenerator();
Generator terrainGenerator();

const std::vector<Generator>& generators();

/// Reads `64x40`, or `64` for a square. Throws an Error.
Cell parseMapSize(const QString& text);

/// All that decides a generated map.
struct Recipe {
    const Generator* generator = nullptr;
    std::vector<int> values{};
    Cell size{64, 40};
    quint32 seed = 0;

    /// As in `maze:width=2:loops=10`. Throws an Error.
    static Recipe parse(const QString& text);
    /// What `parse` reads. Defaults are left out.
    [[nodiscard]] QString text() const;
    /// To the nearest value that it allows. Returns whether the generator has such a parameter.
    bool trySet(const QString& key, int value);

    /// With its ends far apart, and joined by a path.
    [[nodiscard]] Scene scene() const;
};

} // namespace polku
