#pragma once

#include "core/reporting/table.h"

#include <QStringList>

// A report's table for other programs. Whatever its texts hold stays text.

namespace polku {

/// In quotes if need be. A spreadsheet would run a field that begins like a formula, so that one gets an apostrophe.
QString csvField(QString text);

/// Keys and numbers never follow the user's language.
QString csvOf(const Table& table);
QString markdownOf(const Table& table);
/// A `tabular` with the rules of the package booktabs.
QString latexOf(const Table& table);

/// Throws an Error unless the name ends in `.csv`, `.md` or `.tex`.
void requireTableFormat(const QString& path);
QStringList filtersForTables();
/// In the format that the name asks for. Throws an Error.
void saveTable(const QString& path, const Table& table);

} // namespace polku
