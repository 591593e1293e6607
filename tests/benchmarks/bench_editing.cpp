#include "core/formats/formats.h"
#include "core/generators/generator.h"
#include "tests/benchmarks/benchmarks.h"
#include "tests/benchmarks/timing.h"
#include "widgets/canvas/stroke.h"
#include "widgets/models/document.h"
#include "widgets/render/frame_painter.h"

#include <QImage>
#include <QPainter>
#include <QTemporaryDir>

#include <map>

namespace polku::bench {
namespace {

/// Forty moves of the pointer, each an edit of the document.
void strokeIn(Document& document, const Job& afterMove) {
    const Document::Gesture gesture = document.newGesture();
    Stroke stroke(document.scene(), {.terrain = terrainOfCost(7), .brushSize = 3}, {5, 5});
    for (int move = 0; move < 40; ++move) {
        stroke.moveTo({5 + move, 5 + (move / 2)});
        document.editScene(stroke.name(), stroke.scene(), gesture);
        afterMove();
    }
    document.history().undo();
}

} // namespace

void benchEditing() {
    const QTemporaryDir folder;
    QImage view(900, 600, QImage::Format_RGB32);
    QStringList names;
    std::map<QString, std::vector<double>> seconds;
    for (const int side : {64, 512, 4096}) {
        const auto time = [&](const QString& name, const Job& job) {
            names.append(name);
            seconds[name].push_back(medianSeconds({job}, side < 4096 ? 9 : 3).front());
        };
        Document document;
        Recipe recipe = Recipe::parse("caves");
        recipe.size = {side, side};
        document.reset(recipe.scene(), document.setups());
        time("A stroke, painted at each move", [&] {
            strokeIn(document, [&] {
                QPainter painter(&view);
                paintPicture(painter, {.scene = document.scene(), .theme = themes().first()}, {{}, 16, view.rect()});
            });
        });
        time("The same stroke, unpainted", [&] { strokeIn(document, [] {}); });
        time("Filling the cave", [&] {
            document.history().undo();
            document.editScene({}, Stroke(document.scene(), {.tool = Tool::Fill, .terrain = terrainOfCost(3)},
                                          document.scene().start())
                                       .scene());
        });
        time("Undo and redo of that", [&] {
            document.history().undo();
            document.history().redo();
        });
        for (const QString suffix : {".polku", ".tmx", ".csv", ".png"}) {
            time("Saving " + suffix, [&] { saveFile(folder.filePath("map" + suffix), {.scene = document.scene()}); });
            time("Opening " + suffix, [&] { openFile(folder.filePath("map" + suffix)); });
        }
    }
    printHeading("Editing caves. The largest has 64 times the cells of the one before.",
                 {"What", "64²", "512²", "4096²", "4096² ÷ 64²", "4096² ÷ 512²"});
    names.removeDuplicates();
    for (const QString& name : std::as_const(names)) {
        const std::vector<double>& own = seconds[name];
        printRow({name, millisecondsText(own[0]), millisecondsText(own[1]), millisecondsText(own[2]),
                  ratioText(own[2] / own[0]), ratioText(own[2] / own[1])});
    }
}

} // namespace polku::bench
