#pragma once

#include "widgets/render/theme.h"

namespace polku {

/// The colours of the window around the map.
struct Chrome {
    QColor window;
    QColor card;
    QColor border;
    QColor text;
    QColor muted;
    QColor accent;
    /// Behind what is chosen.
    QColor tint;
    /// Behind what is pointed at, and every other row.
    QColor shade;
    /// Behind the current line of pseudocode.
    QColor lit;
};

Chrome chromeOf(const Theme& theme);

/// Gives the whole application the light or the dark look.
void applyChrome(const Theme& theme);

} // namespace polku
