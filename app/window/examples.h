#pragma once

#include "core/formats/project.h"

namespace polku {

/// A scene that is built into the program.
struct Example {
    QString file;
    QString title;
    QString caption;

    [[nodiscard]] Project load() const;
};

/// The first is what a first start shows.
QList<Example> examples();

} // namespace polku
