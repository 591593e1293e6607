#pragma once

#include "widgets/render/drawing.h"
#include "widgets/render/picture.h"

namespace polku {

struct FigurePanel {
    QString title;
    QString verdict;
    /// Null for the bare map.
    std::shared_ptr<const Trace> trace;
    Position position = kEnd;
    QStringList hidden{};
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
    /// What the figure is sized by when it has no width. 0 for a size that suits the map.
    double cellSize = 0;
    FigureWidth width{};
};

/// It holds all that it needs, so it may be painted later and on any thread.
Drawing drawingOf(Figure figure);

} // namespace polku
