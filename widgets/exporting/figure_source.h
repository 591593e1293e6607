#pragma once

#include "widgets/render/drawing.h"

#include <stop_token>

namespace polku {

/// What an export dialog can make figures of.
struct FigureSource {
    struct Subject {
        QString label;
        /// As in `FigureOptions`.
        int pane = 0;
        QString chart{};
        /// Of its shortest run, so that steps spread up to it show each of them under way.
        Step lastStep = 0;
    };

    /// What there is to choose of a map.
    struct Map {
        QRect view{};
        /// Null if there is none.
        QRect selection{};
        Step lastStep = 0;
        /// By id, their labels.
        QMap<QString, QString> layers{};
        QMap<QString, QString> numbers{};
    };

    struct Command {
        QString line;
        /// What must be done before it works, or how its figure will differ. May be empty.
        QString caveat{};
    };

    /// What file dialogs suggest as a name.
    QString stem;
    QList<Subject> subjects;
    std::optional<Map> map{};
    /// Files that must not be overwritten.
    QStringList inputs{};
    /// It is called on the main thread for a chart, and on one other thread for a map. It may throw an Error.
    std::function<Drawing(const FigureOptions&, const Theme&, const std::stop_token&)> draw{};
    std::function<Command(const FigureOptions&, const QString& output)> command{};
    /// For trying colours. May be empty.
    std::function<QImage(const Theme&, QSize, double pixelRatio)> sample{};
};

} // namespace polku
