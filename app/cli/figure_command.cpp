#include "app/cli/command.h"
#include "app/cli/figure_options.h"
#include "app/cli/inputs.h"
#include "app/cli/output.h"
#include "core/error.h"
#include "core/io/files.h"
#include "core/text.h"
#include "widgets/charts/chart_painter.h"
#include "widgets/models/pins.h"
#include "widgets/render/drawing_files.h"
#include "widgets/render/own_themes.h"

#include <QFileInfo>

namespace polku {

namespace {

/// A scene may name a theme that only its author has.
const Theme& themeFor(const FigureOptions& options, const SavedView& view) {
    if (options.theme.isEmpty() && !view.theme.isEmpty() && findTheme(view.theme) == nullptr) {
        printNote(Tr::tr("the scene's theme “%1” is not on this machine, so the default is used").arg(view.theme));
        return themes().first();
    }
    return themeById(options.theme.isEmpty() ? view.theme : options.theme);
}

/// But for those that the file's name or the other options contradict.
OptionTexts savedOptions(const QCommandLineParser& parser, const Project& project) {
    OptionTexts texts = parser.isSet("saved") ? project.figure : OptionTexts();
    const QString suffix = QFileInfo(parser.value("output")).suffix().toLower();
    if (parser.isSet("pages") || parser.isSet("frames") || suffix == "gif") {
        texts.remove("step");
        texts.remove("frames");
    }
    if (parser.isSet("frames") || suffix != "pdf") {
        texts.remove("pages");
    }
    return texts;
}

void noteIdleOptions(const QCommandLineParser& parser, const FigureOptions& options) {
    const QString suffix = QFileInfo(parser.value("output")).suffix().toLower();
    for (const FigureOption& spec : figureOptionSpecs()) {
        if (parser.isSet(spec.name) && spec.name != "pane" && !options.heeds(spec.name, suffix)) {
            printNote(Tr::tr("--%1 changes nothing in this kind of figure").arg(spec.name));
        }
    }
}

void figure(const QCommandLineParser& parser) {
    const QString output = parser.value("output");
    if (output.isEmpty()) {
        throw Error(Tr::tr("name the figure's file, as in -o figure.svg"));
    }
    if (parser.isSet("pages") && parser.isSet("frames")) {
        throw Error(Tr::tr("--pages and --frames cannot be used together"));
    }
    const Input input = readSingleInput(parser);
    const Project& project = input.project;
    if (parser.isSet("saved") && project.figure.isEmpty()) {
        throw Error(Tr::tr("%1: it holds no settings of a figure; export one from the window, and save the scene")
                        .arg(input.path));
    }
    Figure figure = Figure::of(project.scene, project.setups);
    figure.title = project.title;
    figure.options = readFigureOptions(parser, OptionScope::All, savedOptions(parser, project)).forFile(output);
    noteIdleOptions(parser, figure.options);
    figure.theme = &themeFor(figure.options, project.view);
    if (!parser.isSet("algorithms") && !parser.isSet("saved")) {
        figure.hidden = project.view.hidden;
    }
    requireWritable(output, input.sources);
    for (const QString& frame :
         figure.options.sequence == FigureOptions::Sequence::Frames ? framesAt(output) : QStringList()) {
        requireOtherThan(input.sources, frame);
    }

    figure = figure.withChosenRuns();
    for (Contender& run : figure.runs) {
        run.complete(!figure.options.chart.isEmpty());
        requireSound(run.run.setup, run.run.result);
        if (run.trace && run.trace->unrecordedSteps() > 0) {
            printNote(Tr::tr("%1: the memory for recordings ran out, so its cells are shown only up to step %2")
                          .arg(run.title, countText(run.trace->lastStep() - 1)));
        }
    }
    for (Contender pin : figure.options.chart.isEmpty() ? QList<Contender>() : contendersOf(project.pins)) {
        pin.run = timedRunOf(pin.scene, pin.run.setup);
        pin.state.clear();
        figure.runs.append(pin);
    }
    saveInTerminal(output, figure.options.chart.isEmpty() ? drawingOf(figure) : drawingOfChart(figure), figure.options);
}

} // namespace

Command figureCommand() {
    return {
        .name = "figure",
        .summary = Tr::tr("Draws searches, charts or tables as SVG, PDF or PNG, or animates them as a GIF."),
        .arguments = "FILE -a ID[,ID...] [--step N[,N...]] -o OUT",
        .options =
            QList<QCommandLineOption>{{{"o", "output"}, Tr::tr("The file to write: .svg, .pdf, .png or .gif."), "OUT"},
                                      {"saved", Tr::tr("Begins with the settings of the scene's last export.")}} +
            figureOptions(OptionScope::All) + inputOptions(),
        .run = figure};
}

} // namespace polku
