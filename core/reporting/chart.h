#pragma once

#include "core/quantity.h"

#include <QList>
#include <QStringList>

#include <vector>

namespace polku {

/// A chart as data, for the window and for files alike.
struct Chart {
    /// For bars and boxes a series is a row, and its values are its points' x.
    enum class Form : std::uint8_t { Bars, Boxes, Dots, Lines };

    struct Axis {
        QString title{};
        Quantity quantity = Quantity::Count;
        /// For a count. Other quantities know theirs.
        QString unit{};
        bool isLog = false;
        bool startsAtZero = true;
        /// The few values that it has are its ticks.
        bool ticksItsValues = false;
        /// If there are any, the values are indices into them.
        QStringList names{};

        [[nodiscard]] QString textOf(double value) const {
            return names.isEmpty() ? polku::textOf(value, quantity) : names.value(qRound(value));
        }
        friend bool operator==(const Axis&, const Axis&) = default;
    };

    struct Point {
        double x = 0;
        double y = 0;
        /// What it stands for, to whoever made the chart.
        qsizetype tag = 0;
        bool hasFailed = false;

        friend bool operator==(const Point&, const Point&) = default;
    };

    struct Series {
        QString name;
        /// The number of its run, for `Theme::colourOfRun`.
        int colour = 0;
        std::vector<Point> points{};

        friend bool operator==(const Series&, const Series&) = default;
    };

    QString title{};
    Form form = Form::Bars;
    Axis across{};
    Axis upwards{};
    QList<Series> series{};

    [[nodiscard]] bool hasRows() const { return form == Form::Bars || form == Form::Boxes; }
    friend bool operator==(const Chart&, const Chart&) = default;
};

} // namespace polku
