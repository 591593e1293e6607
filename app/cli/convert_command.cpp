#include "app/cli/command.h"
#include "app/cli/output.h"
#include "core/error.h"
#include "core/formats/formats.h"
#include "core/text.h"

#include <QFileInfo>

namespace polku {
namespace {

void convert(const QCommandLineParser& parser) {
    const QStringList paths = parser.positionalArguments();
    if (paths.size() != 2) {
        throw Error(Tr::tr("convert takes two files: the one to read and the one to write"));
    }
    const QString& output = paths.last();
    const OpenedFile file = openFile(paths.first());
    if (!file.isNative && QFileInfo::exists(output) && QFileInfo(file.mapPath) == QFileInfo(output)) {
        throw Error(Tr::tr("%1: this is an input too, and would be overwritten").arg(output));
    }
    QStringList losses = lossesOf(output, file.project);
    if (file.queries.size() > 1) {
        losses.append(Tr::tr("the queries after the first"));
    }
    saveFile(output, file.project);
    if (!losses.isEmpty()) {
        printNote(Tr::tr("%1 leaves out %2").arg(output, losses.join("; ")));
    }
}

} // namespace

Command convertCommand() {
    return {.name = "convert",
            .summary = Tr::tr("Saves a map in another format: .polku, .txt or .map."),
            .arguments = "IN OUT",
            .options = {},
            .run = convert};
}

} // namespace polku
