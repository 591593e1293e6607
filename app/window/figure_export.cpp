#include "app/window/figure_export.h"

#include "app/window/view_menus.h"
#include "widgets/charts/chart_painter.h"
#include "widgets/dialogs/theme_dialog.h"
#include "widgets/exporting/figure_dialog.h"
#include "widgets/render/own_themes.h"
#include "widgets/render/thumbnail.h"

#include <QDir>

namespace polku {

namespace {

ThemeSample sampleOf(const Workbench& workbench) {
    return [&workbench](const Theme& theme, QSize size, double pixelRatio) {
        const Picture shown = workbench.pictureOf(workbench.activePane());
        return thumbnailOf({.scene = shown.scene, .theme = theme, .frame = shown.frame}, size, pixelRatio);
    };
}

QList<FigureSource::Subject> subjectsOf(Workbench& workbench) {
    const QList<Contender> runs = workbench.comparison().contenders();
    const Alignment& alignment = workbench.playback().extent().alignment;
    QList<FigureSource::Subject> subjects{
        {workbench.paneCount() > 1 ? Tr::tr("All panes") : Tr::tr("The map"), 0, {}, alignment.lastStep()}};
    for (int pane = 0; pane < workbench.paneCount() && workbench.paneCount() > 1; ++pane) {
        const auto& trace = runs[pane].trace;
        subjects.append({Tr::tr("One pane: %1").arg(runs[pane].title), pane + 1, {}, trace ? trace->lastStep() : 0});
        if (Step& shortest = subjects.first().lastStep; trace) {
            shortest = std::min(shortest, alignment.sharedStepOf(*trace, trace->lastStep()));
        }
    }
    subjects.append({Tr::tr("The table of runs"), 0, "table"});
    subjects.append({Tr::tr("The table without times"), 0, "counts"});
    for (const RunChart& chart : chartsOfRuns(runs)) {
        subjects.append({Tr::tr("Chart: %1").arg(chart.title), 0, chart.id});
    }
    return subjects;
}

/// The last export's, but for what the window shows now.
FigureOptions initialOptionsOf(Workbench& workbench, const FigureSource::Map& map) {
    const OptionTexts remembered = workbench.lastFigure();
    FigureOptions options = FigureOptions::of(remembered.isEmpty() ? usualPreset().texts : remembered);
    if (options.steps.size() < 2) {
        options.steps = workbench.playback().isAtEnd() ? QList<Position>() : QList{workbench.playback().position()};
    }
    options.theme = remembered.isEmpty() ? workbench.theme().id : options.theme;
    if (!map.selection.isNull() || !map.view.isNull()) {
        options.region = map.selection.isNull() ? map.view : map.selection;
    }
    options.hidden += workbench.hiddenLayers(workbench.activePane());
    options.hasContours = workbench.showsContours();
    const bool showsDifference = workbench.comparison().showsDifference() && workbench.paneCount() == 2;
    options.overlay = showsDifference ? QString(layer::kDifference) : idOf(workbench.insight());
    return options;
}

FigureSource::Command commandOf(Workbench& workbench, const FileCommands& files, const FigureOptions& options,
                                const QString& output) {
    QStringList setups;
    std::ranges::transform(workbench.setups(), std::back_inserter(setups), &Setup::text);
    const bool namesLanguage = currentLanguage() != "en" || !chosenLanguage().isEmpty();
    const bool isSaved = !files.savePath().isEmpty();
    const QString scene = isSaved ? QDir::toNativeSeparators(files.savePath()) : "./" + files.stem() + ".polku";
    const QStringList words = QStringList{"polku figure", shellWord(scene), "-a", shellWord(setups.join(','))} +
                              (namesLanguage ? QStringList{"--lang", currentLanguage()} : QStringList()) +
                              commandWordsOf(options.texts()) + QStringList{"-o", shellWord(output)};
    return {words.join(' '),
            isSaved && !files.hasUnsavedWork() ? QString() : Tr::tr("Save the scene before you use the command.")};
}

} // namespace

QString exportFigure(Workbench& workbench, const FileCommands& files, const QRect& view, QWidget& window) {
    workbench.playback().setPlaying(false);
    // Runs that the first preview has to make serve the later ones.
    const auto figure = std::make_shared<Figure>(workbench.figure());
    const Grid& grid = workbench.scene().grid;
    const Box selection = workbench.selection().box().value_or(Box{{0, 0}, {-1, -1}});
    const FigureSource::Map map{
        .view = view == QRect(0, 0, grid.width(), grid.height()) ? QRect() : view,
        .selection = {selection.first.x, selection.first.y, selection.width(), selection.height()},
        .lastStep = workbench.playback().extent().lastStep(),
        .layers = layersOf(figure->runs),
        .numbers = numbersOf(figure->runs)};
    const auto draw = [&workbench, figure](const FigureOptions& options, const Theme& theme,
                                           const std::stop_token& stop) {
        if (!options.chart.isEmpty()) {
            Figure ofRuns{.runs = workbench.comparison().contenders(), .options = options, .theme = &theme};
            if (std::ranges::any_of(ofRuns.runs, [](const Contender& run) { return !run.state.isEmpty(); })) {
                throw Error(Tr::tr("A run is still under way. Choose this again once it has ended."));
            }
            return drawingOfChart(ofRuns);
        }
        for (Contender& run : figure->runs) {
            run.complete(false, stop);
        }
        return drawingOf({figure->title, figure->runs, options, &theme}, stop);
    };
    FigureDialog dialog({.stem = files.stem(),
                         .subjects = subjectsOf(workbench),
                         .map = map,
                         .inputs = files.importedPaths(),
                         .draw = draw,
                         .command = [&](const FigureOptions& options,
                                        const QString& output) { return commandOf(workbench, files, options, output); },
                         .sample = sampleOf(workbench)},
                        initialOptionsOf(workbench, map), window);
    const bool isExported = dialog.exec() == QDialog::Accepted;
    workbench.rememberFigure(dialog.options().texts(), isExported);
    // The theme in use may have been changed or deleted there.
    if (const Theme* now = findTheme(workbench.theme().id); now != &workbench.theme()) {
        workbench.setTheme(now != nullptr ? *now : themes().first());
    }
    emit workbench.lookChanged();
    return dialog.outcome();
}

void changeColours(Workbench& workbench, QWidget& window) {
    if (const Theme* theme = editTheme(workbench.theme(), sampleOf(workbench), window)) {
        workbench.setTheme(*theme);
    }
}

} // namespace polku
