#include "app/cli/command.h"
#include "app/cli/import_options.h"
#include "core/error.h"
#include "core/io/files.h"
#include "core/text.h"

namespace polku {
namespace {

void convert(const QCommandLineParser& parser) {
    const QStringList paths = parser.positionalArguments() + parser.values("output");
    if (paths.size() != 2) {
        throw Error(Tr::tr("convert takes two files: the one to read and the one to write"));
    }
    const QString& output = paths.last();
    OpenedFile file = importFile(paths.first(), parser);
    if (!file.isNative) {
        requireOtherThan(file.sourcesWith(paths.first()), output);
    }
    const bool keepsQueries = output.endsWith(".scen", Qt::CaseInsensitive);
    if (keepsQueries && !file.queries.isEmpty()) {
        file.project.scene.units = file.queries;
    }
    if (keepsQueries || output.endsWith(".json", Qt::CaseInsensitive)) {
        placeMissingEnds(file.project.scene);
    }
    exportFile(output, file.project,
               file.queries.size() > 1 && !keepsQueries ? QStringList{Tr::tr("the queries after the first")}
                                                        : QStringList());
}

} // namespace

Command convertCommand() {
    return {.name = "convert",
            .summary =
                Tr::tr("Saves a map in another format: .polku, .tmx, .txt, .map, .scen, .csv, .tsv, .png or .json."),
            .arguments = "IN OUT",
            .options =
                QList<QCommandLineOption>{{{"o", "output"}, Tr::tr("Another way to name the file to write."), "OUT"}} +
                importOptions(),
            .run = convert};
}

} // namespace polku
