#include "app/cli/command.h"
#include "app/cli/inputs.h"
#include "app/cli/output.h"
#include "core/error.h"
#include "core/text.h"
#include "widgets/render/figure.h"

namespace polku {
namespace {

constexpr qsizetype kMostPanels = 64;

QList<Position> positionsOf(const QCommandLineParser& parser) {
    QList<Position> positions;
    for (const QString& text : parser.values("step").join(',').split(',', Qt::SkipEmptyParts)) {
        const bool isLast = text.trimmed().compare("last", Qt::CaseInsensitive) == 0;
        positions.append(isLast ? kEnd
                                : Position{.step = wholeNumber("step", text, 0, std::numeric_limits<int>::max())});
    }
    return positions.isEmpty() ? QList{kEnd} : positions;
}

void figure(const QCommandLineParser& parser) {
    if (!parser.isSet("output")) {
        throw Error(Tr::tr("name the figure's file, as in -o figure.svg"));
    }
    requireDrawingFormat(parser.value("output"));
    const QList<Position> positions = positionsOf(parser);
    const Project project = readSingleInput(parser).project;
    if (positions.size() * project.setups.size() > kMostPanels) {
        throw Error(Tr::tr("a figure can have at most %1 panels: algorithms times steps").arg(kMostPanels));
    }
    const bool isSheet = positions.size() > 1 && project.setups.size() > 1;
    Figure figure{.scene = project.scene,
                  .theme = &themeById(parser.isSet("theme") ? parser.value("theme") : project.view.theme),
                  .title = project.title,
                  .columns = isSheet ? static_cast<int>(positions.size()) : 0,
                  .width = parser.isSet("width") ? FigureWidth::parse(parser.value("width")) : FigureWidth{}};

    const QStringList titles = titlesOf(project.setups);
    Workspace workspace;
    for (qsizetype index = 0; index < project.setups.size(); ++index) {
        FigurePanel panel{.title = titles[index],
                          .setup = project.setups[index],
                          .hidden = parser.isSet("algorithms") ? QStringList() : project.view.hidden.value(index)};
        panel.run(project.scene, workspace);
        if (panel.trace->unrecordedSteps() > 0) {
            printNote(Tr::tr("%1: the memory for recordings ran out, so its cells are shown only up to step %2")
                          .arg(panel.title, countText(panel.trace->lastStep() - 1)));
        }
        for (const Position position : positions) {
            panel.position = position;
            figure.panels.append(panel);
        }
    }
    saveDrawing(parser.value("output"), drawingOf(figure));
}

} // namespace

Command figureCommand() {
    return {.name = "figure",
            .summary = Tr::tr("Draws searches at chosen steps, as SVG, PDF or PNG."),
            .arguments = "FILE -a ID[,ID...] [--step N[,N...]] -o OUT",
            .options = inputOptions() +
                       QList<QCommandLineOption>{
                           {"step", Tr::tr("A panel for each step: a number, or last (the default)."), "N[,N...]"},
                           {"theme", Tr::tr("polku, dark, order, sight or sets. Default: the scene's own."), "NAME"},
                           {"width", Tr::tr("Such as 85mm, 3.3in or 1200px."), "WIDTH"},
                           {{"o", "output"}, Tr::tr("The file to write: .svg, .pdf or .png."), "OUT"}},
            .run = figure};
}

} // namespace polku
