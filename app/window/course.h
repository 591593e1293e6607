#pragma once

#include "core/formats/project.h"

namespace polku {

/// A lesson that is built into the program, on the maps of the examples.
struct CourseLesson {
    struct Moment {
        /// An example's file, without its suffix.
        QString map;
        /// As `-a` takes them. Empty for the example's own, with the layers that it hides.
        QString setups;
        Step step = 0;
        QString caption;
        bool hasContours = false;
    };

    QString title;
    QList<Moment> moments;

    /// At its first stop.
    [[nodiscard]] Project load() const;
};

QList<CourseLesson> course();

} // namespace polku
