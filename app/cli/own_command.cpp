#include "app/cli/command.h"
#include "app/cli/output.h"
#include "core/algorithms/own/own_algorithms.h"
#include "core/error.h"
#include "core/text.h"

#include <QDir>

namespace polku {

namespace {

void own(const QCommandLineParser& parser) {
    const QStringList words = parser.positionalArguments();
    if (words.size() > 2 && words.first() == "add") {
        const Program program{words[1].simplified(), words.mid(2), QDir::currentPath(), parser.isSet("any-angle")};
        print(addProgram(program).id + '\n');
    } else if (words.size() == 2 && words.first() == "remove") {
        removeProgram(words.last());
    } else if (words.isEmpty()) {
        QList<QStringList> rows{{Tr::tr("Id"), Tr::tr("Command"), Tr::tr("In the folder")}};
        for (const Program& program : ownPrograms()) {
            rows.append({program.id(), program.command.join(' '), QDir::toNativeSeparators(program.folder)});
        }
        print(tableText(rows, 3));
    } else {
        throw Error(
            Tr::tr("add one as in: polku own add mine -- python3 astar.py; remove it with: polku own remove own-mine"));
    }
}

} // namespace

Command ownCommand() {
    return {.name = "own",
            .summary = Tr::tr("Lists, adds or removes your own algorithms, which are programs in any language."),
            .arguments = "[add NAME -- COMMAND... | remove ID]",
            .options = {{"any-angle", Tr::tr("Its paths run at any angle")}},
            .run = own};
}

} // namespace polku
