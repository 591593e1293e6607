#pragma once

#include "core/reporting/runs_report.h"
#include "widgets/render/drawing.h"

namespace polku {

/// Runs on one scene, as panels under their titles with one legend beneath them all.
struct Figure {
    QString title{};
    /// At least one. Each is a row or a panel.
    QList<Contender> runs{};
    FigureOptions options{};
    const Theme* theme = &themes().first();
    /// For each run, the layers that it hides besides those of the options.
    QList<QStringList> hidden{};

    /// Of runs that are yet to be made.
    static Figure of(const Scene& scene, const QList<Setup>& setups);
    /// Those that the options ask for. Throws an Error if there is no such pane.
    [[nodiscard]] Figure withChosenRuns() const;
};

/// By id, the labels of what a figure of these runs can hide, and of the numbers that its cells can show.
QMap<QString, QString> layersOf(const QList<Contender>& runs);
QMap<QString, QString> numbersOf(const QList<Contender>& runs);

/// Completes the runs first. It may be made and painted on any thread, and means nothing once it has been stopped.
/// Throws an Error.
Drawing drawingOf(const Figure& figure, const std::stop_token& stop = {});

} // namespace polku
