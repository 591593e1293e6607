#pragma once

#include "core/algorithms/setup.h"
#include "widgets/render/drawing.h"
#include "widgets/render/picture.h"

namespace polku {

struct FigurePanel {
    QString title;
    Setup setup;
    /// On the timeline that the panels share.
    Position position = kEnd;
    QStringList hidden{};
    /// Empty until the setup has been run.
    QString verdict{};
    /// Null for a run that could not begin.
    std::shared_ptr<const Trace> trace{};

    void run(const Scene& scene, Workspace& workspace);
};

/// Panels of one scene, each under its title, with one legend beneath them all.
struct Figure {
    Scene scene;
    const Theme* theme = &themes().first();
    QString title{};
    QList<FigurePanel> panels{};
    /// 0 to have them arranged.
    int columns = 0;
    /// The cells to show. Null for all of them.
    QRect region{};
    /// A figure with no width has cells of a size that suits the map, and at least this.
    double cellSize = 0;
    FigureWidth width{};
    /// May be null.
    std::shared_ptr<const Overlay> overlay{};
};

/// Runs the panels that have not been run. The drawing holds all that it needs, so it may be painted later and on any
/// thread.
Drawing drawingOf(Figure figure);

} // namespace polku
