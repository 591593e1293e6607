#pragma once

#include "core/formats/project.h"

namespace polku {

/// A scene that is built into the program.
struct Example {
    QString file;
    QString title;
    QString caption;

    /// With the title and the caption in the user's language.
    [[nodiscard]] Project load() const;
};

/// The first is what a first start shows.
QList<Example> examples();

} // namespace polku
