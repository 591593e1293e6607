#pragma once

#include "widgets/render/theme.h"

// Users' own themes: a built-in one with other colours, in a `.theme` file. Use these on the main thread only. No theme
// is ever deleted or changed, so a pointer to one stays good on any thread.

namespace polku {

struct ThemeColour {
    /// Its key in the file.
    QString id;
    /// Empty for one that only the file can change.
    QString label;
    QColor* value = nullptr;
};

/// All that it has.
QList<ThemeColour> coloursOf(Theme& theme);

/// The built-in ones, and then those in the user's folder.
QList<const Theme*> allThemes();
/// Null if there is none.
const Theme* findTheme(const QString& id);
/// Takes the path of a file too, and gives the default for an empty id. Throws an Error that lists the ids.
const Theme& themeById(const QString& id);

/// Into the user's folder, in place of an own one with the same id. Throws an Error.
const Theme& saveOwnTheme(Theme theme);
void removeOwnTheme(const Theme& theme);

} // namespace polku
