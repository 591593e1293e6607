#include "app/cli/command.h"
#include "app/cli/import_options.h"
#include "app/cli/inputs.h"
#include "core/error.h"
#include "core/generators/generator.h"
#include "core/text.h"

namespace polku {
namespace {

void generate(const QCommandLineParser& parser) {
    if (parser.positionalArguments().size() != 1 || !parser.isSet("output")) {
        throw Error(Tr::tr("generate takes a kind of map and -o OUT; see polku generate --help"));
    }
    Recipe recipe = Recipe::parse(parser.positionalArguments().constFirst());
    recipe.size = parser.isSet("size") ? parseMapSize(parser.value("size")) : recipe.size;
    recipe.seed = seedOption(parser, 0);
    exportFile(parser.value("output"), {.scene = recipe.scene()});
}

QString kindsText() {
    QString text;
    for (const Generator& generator : generators()) {
        text += "\n  " + generator.id;
        for (const Knob& knob : generator.knobs) {
            text += QStringLiteral(":%1=%2").arg(knob.key).arg(knob.initial);
        }
    }
    return text;
}

} // namespace

Command generateCommand() {
    return {.name = "generate",
            .summary = Tr::tr("Makes a map from a seed."),
            .arguments = "KIND [--size WxH] [--seed N] -o OUT",
            .options = {{"size", Tr::tr("In cells; 64x40 by default."), "WxH"},
                        {"seed", Tr::tr("The same seed gives the same map; 0 by default."), "N"},
                        {{"o", "output"}, Tr::tr("The file to write, in any format that convert writes."), "OUT"}},
            .run = generate,
            .details = Tr::tr("The kinds, with their parameters at their defaults:%1").arg(kindsText())};
}

} // namespace polku
