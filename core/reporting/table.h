#pragma once

#include <QList>
#include <QString>

#include <optional>

namespace polku {

/// A table as data, for the window, the terminal and files alike.
struct Table {
    struct Column {
        /// Its key in CSV.
        QString id;
        QString label;
        QString help{};
        bool isText = false;

        friend bool operator==(const Column&, const Column&) = default;
    };

    struct Field {
        QString text;
        /// For sorting, and for CSV.
        std::optional<double> value{};
        bool isBest = false;
        /// What the text has no room for.
        QString note{};

        friend bool operator==(const Field&, const Field&) = default;
    };

    struct Row {
        /// The number of its run, for `Theme::colourOfRun`.
        int colour = 0;
        QList<Field> fields{};

        friend bool operator==(const Row&, const Row&) = default;
    };

    QString title{};
    QList<Column> columns{};
    QList<Row> rows{};

    friend bool operator==(const Table&, const Table&) = default;
};

} // namespace polku
