#include "app/window/main_window.h"
#include "core/formats/formats.h"
#include "tests/benchmarks/benchmarks.h"
#include "tests/benchmarks/timing.h"
#include "widgets/exporting/figure_dialog.h"
#include "widgets/teaching/tree_view.h"

#include <QApplication>
#include <QPushButton>
#include <QStandardPaths>
#include <QTemporaryDir>

namespace polku::bench {
namespace {

/// The time until it is done, and in brackets the longest that the window went without a turn meanwhile.
QString waitText(const Job& begin, const std::function<bool()>& isDone) {
    const Stopwatch whole;
    Stopwatch sinceTurn;
    Duration longest{};
    Duration spent{};
    QEventLoop loop;
    QTimer turns;
    QObject::connect(&turns, &QTimer::timeout, &loop, [&] {
        longest = std::max(longest, std::exchange(sinceTurn, {}).elapsed());
        if (isDone()) {
            spent = whole.elapsed();
            loop.quit();
            turns.stop();
        }
    });
    turns.start(1);
    QTimer::singleShot(0, &loop, begin);
    loop.exec();
    return millisecondsText(spent.count() / 1e6) + " (" + millisecondsText(longest.count() / 1e6) + ')';
}

bool closesOncePreviewed() {
    auto* dialog = qobject_cast<FigureDialog*>(QApplication::activeModalWidget());
    return dialog != nullptr && !dialog->isBusy() && dialog->close();
}

QStringList waitsOn(const Scene& scene) {
    const QTemporaryDir folder;
    const QString path = folder.filePath("map.polku");
    saveFile(path, {.scene = scene, .setups = {Setup::parse("dijkstra")}});
    std::optional<MainWindow> window;
    const auto isCurrent = [&] { return window && window->workbench().isCurrent(); };
    const auto settle = [&] { waitText([] {}, [&] { return window && window->workbench().isIdle(); }); };
    QStringList waits{waitText(
        [&] {
            window.emplace().resize(1400, 880);
            window->show();
        },
        isCurrent)};
    if (!window) {
        return waits;
    }
    Workbench& workbench = window->workbench();
    FileCommands& files = window->files();
    const auto add = [&](const Job& begin, const std::function<bool()>& isDone) {
        settle();
        waits << waitText(begin, isDone);
    };
    add([&] { files.open(path); }, [&] { return files.savePath() == path && isCurrent(); });
    add([&] { workbench.addPane(Setup::parse("astar")); }, isCurrent);
    add([&] { workbench.playback().jumpTo({.step = 0}); }, [&] { return workbench.isIdle(); });
    workbench.playback().jumpTo(kEnd);
    add([&] { files.save(); }, [&] { return !files.hasUnsavedWork(); });
    add([&] { window->findChild<QPushButton*>("export")->click(); }, closesOncePreviewed);
    workbench.activatePane(0);
    TreeView tree(workbench);
    tree.resize(600, 600);
    add([&] { tree.show(); }, [&] { return !tree.dots().empty(); });
    return waits;
}

} // namespace

void benchWaiting() {
    printHeading("The window on braided mazes: the time to the result, and the longest that it did not answer",
                 {"Map", "Start", "Open, with Dijkstra", "Add A* and the charts", "Seek to the start", "Save",
                  "A figure's preview", "The search tree"});
    QStandardPaths::setTestModeEnabled(true);
    for (const int side : {32, 512, kLongestSide}) {
        printRow(QStringList{QString::number(side) + "²"} + waitsOn(braidOf(side)));
    }
}

} // namespace polku::bench
