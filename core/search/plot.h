#pragma once

#include "core/search/parameters.h"

#include <optional>

namespace polku {

/// Points of a run that are worth a chart of their own.
struct Plot {
    enum class Form : std::uint8_t { Line, Dots };

    struct Dot {
        double x = 0;
        double y = 0;
        /// The step of the trace that it is about.
        std::int64_t step = 0;
        /// Where it is one of several answers: those with which the algorithm chooses this one.
        std::optional<Parameters> pickedBy{};

        friend bool operator==(const Dot&, const Dot&) = default;
    };

    /// Its key in JSON.
    QString id;
    QString title;
    QString xTitle;
    QString yTitle;
    Form form = Form::Line;
    std::vector<Dot> dots{};
    /// The one that the algorithm chose, if it had a choice.
    std::optional<std::size_t> chosen{};
    /// It is shown from this step on, until a later plot takes its place.
    std::int64_t firstStep = 0;

    friend bool operator==(const Plot&, const Plot&) = default;
};

} // namespace polku
