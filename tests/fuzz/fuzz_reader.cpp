#include "core/error.h"
#include "core/formats/formats.h"
#include "core/formats/polku_file.h"
#include "core/io/files.h"

#include <QFile>
#include <QTemporaryDir>

using namespace polku;

/// Any file either opens, as a scene that can be saved and read back, or is refused with an Error.
extern "C" int LLVMFuzzerTestOneInput(const char* data, std::size_t size) { // NOLINT(readability-identifier-naming)
    static const QTemporaryDir folder;
    static const bool hasNeighbours = [] {
        writeAtomically(folder.filePath("a.map"), "height 2\nwidth 3\nmap\n.@.\n...\n");
        writeAtomically(folder.filePath("a.pgm"), "P2 3 1 255 0 205 254 ");
        return true;
    }();
    QFile file(folder.filePath("input." POLKU_SUFFIX));
    if (!hasNeighbours || !file.open(QIODevice::WriteOnly)) {
        std::abort();
    }
    file.write(data, static_cast<qint64>(size));
    file.close();
    Project project;
    try {
        project = openOrGuess(file.fileName()).project;
    } catch (const Error&) {
        return 0;
    }
    const Grid& grid = project.scene.grid;
    if (grid.width() * grid.height() < 1000 &&
        readPolkuFile(
            {"saved", QString::fromUtf8(writePolkuFile({.scene = {.grid = grid, .palette = project.scene.palette}}))})
                .scene.grid != grid) {
        std::abort();
    }
    return 0;
}
