#include "app/cli/command.h"
#include "app/cli/output.h"
#include "core/algorithms/catalogue.h"
#include "core/formats/reports.h"
#include "core/text.h"

namespace polku {
namespace {

void printCatalogue() {
    QList<QStringList> rows{{Tr::tr("Id"), Tr::tr("Name"), Tr::tr("Moves"), Tr::tr("Parameters")}};
    for (const Algorithm* any : allAlgorithms()) {
        const Algorithm& algorithm = *any;
        QStringList parameters;
        std::ranges::transform(algorithm.parameters, std::back_inserter(parameters), &ParameterSpec::id);
        rows.append({algorithm.id, algorithm.name, idsOf(algorithm.moves).join(' '), parameters.join(' ')});
    }
    print(tableText(rows, 4));
}

void printAlgorithm(const Algorithm& algorithm) {
    QList<QStringList> rows{{Tr::tr("Parameter"), Tr::tr("Default"), Tr::tr("Values")}};
    for (const ParameterSpec& spec : algorithm.parameters) {
        rows.append({spec.id(), spec.textOf(spec.initial), spec.range()});
    }
    print(QStringLiteral("%1 (%2)\n%3\n\n%4")
              .arg(algorithm.name, algorithm.origin, algorithm.summary, tableText(rows, 3)));
}

void list(const QCommandLineParser& parser) {
    const QStringList ids = parser.positionalArguments();
    if (parser.isSet("json")) {
        QJsonArray algorithms;
        for (const Algorithm* any : allAlgorithms()) {
            const Algorithm& algorithm = *any;
            const auto isThis = [&](const QString& id) { return &algorithmById(id) == &algorithm; };
            if (ids.isEmpty() || std::ranges::any_of(ids, isThis)) {
                algorithms.append(jsonOfAlgorithm(algorithm));
            }
        }
        print(QJsonDocument(algorithms));
    } else if (ids.isEmpty()) {
        printCatalogue();
    } else {
        std::ranges::for_each(ids, printAlgorithm, algorithmById);
    }
}

} // namespace

Command listCommand() {
    return {.name = "list",
            .summary = Tr::tr("Lists the algorithms, or the parameters of one."),
            .arguments = "[ID] [--json]",
            .options = {{"json", Tr::tr("Prints the descriptions as JSON.")}},
            .run = list};
}

} // namespace polku
