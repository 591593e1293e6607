#include "app/cli/figure_options.h"

#include "app/cli/output.h"
#include "core/error.h"
#include "core/text.h"
#include "widgets/render/drawing_files.h"

namespace polku {

namespace {

QList<FigureOption> specsIn(OptionScope scope) {
    QList<FigureOption> specs = figureOptionSpecs();
    specs.removeIf([scope](const FigureOption& spec) { return scope == OptionScope::Page && !spec.isOfPage; });
    return specs;
}

OptionTexts presetNamed(const QString& name) {
    QStringList ids;
    for (const FigurePreset& preset : figurePresets()) {
        if (preset.id == name.trimmed().toLower()) {
            return preset.texts;
        }
        ids.append(preset.id);
    }
    throw Error(Tr::tr("“%1” is not a preset; they are %2").arg(name, ids.join(", ")));
}

} // namespace

QList<QCommandLineOption> figureOptions(OptionScope scope) {
    QList<QCommandLineOption> options;
    for (const FigureOption& spec : specsIn(scope)) {
        if (spec.name == "width") {
            options.append(
                {"preset", Tr::tr("The size and the text for a column, a page or a slide."), "column|page|slide"});
        }
        options.append({spec.name, spec.help, spec.valueName});
    }
    return options;
}

FigureOptions readFigureOptions(const QCommandLineParser& parser, OptionScope scope, const OptionTexts& base) {
    OptionTexts texts = base;
    if (parser.isSet("preset")) {
        texts.remove("height");
        texts.insert(presetNamed(parser.value("preset")));
    }
    for (const FigureOption& spec : specsIn(scope)) {
        if (parser.isSet(spec.name)) {
            const bool isList = spec.valueName.endsWith("...]");
            const QString value = isList ? parser.values(spec.name).join(',')
                                         : parser.values(spec.name).value(parser.values(spec.name).size() - 1);
            texts[spec.name] = spec.valueName.isEmpty() ? "on" : value;
        }
    }
    return FigureOptions::of(texts);
}

void saveInTerminal(const QString& path, const Drawing& drawing, const FigureOptions& options) {
    const Interruption interruption;
    saveDrawing(path, drawing, options, [](int done, int all) {
        printProgress(all > 1 ? Tr::tr("Picture %1 of %2").arg(done + 1).arg(all) : QString());
        return !Interruption::hasCome();
    });
}

} // namespace polku
