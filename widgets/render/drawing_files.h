#pragma once

#include "widgets/render/drawing.h"

namespace polku {

/// Is told how many pages are done. If it returns false, the saving ends in an Error.
using PageProgress = std::function<bool(int done, int all)>;

/// In the format that the name asks for, whole or not at all. Throws an Error.
void saveDrawing(const QString& path, const Drawing& drawing, const FigureOptions& options = {},
                 const PageProgress& goesOn = {});

QByteArray svgOf(const Drawing& drawing, int page = 0);
/// `figure-001.png` for the first of a few hundred.
QString pathOfFrame(const QString& path, int page, int pages);
/// Those that are there already.
QStringList framesAt(const QString& path);

} // namespace polku
