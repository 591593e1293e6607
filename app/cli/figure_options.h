#pragma once

#include "widgets/render/drawing.h"

#include <QCommandLineParser>

namespace polku {

/// Of a figure's options: all, or only those that charts and tables have too.
enum class OptionScope : std::uint8_t { All, Page };

QList<QCommandLineOption> figureOptions(OptionScope scope);
/// Over those of `base`. Throws an Error.
FigureOptions readFigureOptions(const QCommandLineParser& parser, OptionScope scope, const OptionTexts& base = {});

/// With progress, and a Ctrl+C that leaves no file. Throws an Error.
void saveInTerminal(const QString& path, const Drawing& drawing, const FigureOptions& options);

} // namespace polku
