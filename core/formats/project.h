#pragma once

#include "core/algorithms/setup.h"
#include "core/formats/figure_options.h"
#include "core/scene/scene.h"
#include "core/trace/trace.h"

#include <QRectF>
#include <QStringList>

namespace polku {

inline constexpr int kMostPanes = 4;

/// How a scene was being looked at.
struct SavedView {
    /// Empty for the default.
    QString theme{};
    Step step = kEnd.step;
    /// In cells. Null for the whole map.
    QRectF region{};
    /// For each pane, the ids of its hidden layers.
    QList<QStringList> hidden{};
    bool hasContours = false;

    friend bool operator==(const SavedView&, const SavedView&) = default;
};

/// A moment of a lesson.
struct Stop {
    QString caption;
    /// Each has its own, since a teacher draws between one and the next.
    Scene scene;
    /// At least one.
    QList<Setup> setups;
    SavedView view{};

    friend bool operator==(const Stop&, const Stop&) = default;
};

using Lesson = QList<Stop>;
inline constexpr int kMostStops = 500;
inline constexpr int kMostPins = 6;

/// What a file can hold.
struct Project {
    Scene scene;
    /// The algorithms that are open on the scene.
    QList<Setup> setups{};
    SavedView view{};
    QString title{};
    QString caption{};
    /// What its figure was last exported with.
    OptionTexts figure{};
    Lesson lesson{};
    /// The runs that are kept to compare with, each with its title and its one algorithm.
    QList<Stop> pins{};

    friend bool operator==(const Project&, const Project&) = default;
};

} // namespace polku
