#include "app/cli/command.h"
#include "app/cli/output.h"
#include "core/error.h"
#include "core/formats/files.h"
#include "core/formats/formats.h"
#include "core/text.h"

namespace polku {
namespace {

void convert(const QCommandLineParser& parser) {
    const QStringList paths = parser.positionalArguments() + parser.values("output");
    if (paths.size() != 2) {
        throw Error(Tr::tr("convert takes two files: the one to read and the one to write"));
    }
    const QString& output = paths.last();
    const OpenedFile file = openFile(paths.first());
    if (!file.isNative) {
        requireOtherThan({paths.first(), file.mapPath}, output);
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
            .options = {{{"o", "output"}, Tr::tr("Another way to name the file to write."), "OUT"}},
            .run = convert};
}

} // namespace polku
