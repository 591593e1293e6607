#include "core/algorithms/catalogue.h"
#include "tests/support/scenes.h"
#include "widgets/render/frame_painter.h"
#include "widgets/render/legend.h"
#include "widgets/render/own_themes.h"

#include <QTest>

using namespace polku;
using namespace polku::test;

namespace {

constexpr int kCell = 40;

QImage painted(const Picture& picture, double cellSize = kCell) {
    const Grid& grid = picture.scene.grid;
    QImage image(qCeil(grid.width() * cellSize), qCeil(grid.height() * cellSize), QImage::Format_RGB32);
    image.fill(Qt::magenta);
    QPainter painter(&image);
    paintPicture(painter, picture, {.origin = {}, .cellSize = cellSize, .window = image.rect()});
    return image;
}

/// Clear of a cell's lines, arrow and number.
QColor colourOf(const QImage& image, Cell cell) {
    return image.pixelColor((cell.x * kCell) + 12, (cell.y * kCell) + 5);
}

QStringList labelsOf(const QList<LegendEntry>& entries) {
    QStringList labels;
    std::ranges::transform(entries, std::back_inserter(labels), &LegendEntry::label);
    return labels;
}

} // namespace

class TestRender : public QObject {
    Q_OBJECT

private slots:
    static void cellsTakeTheColoursOfTheirRoles() {
        const Scene scene = sketch("#S...G", Moves::Four);
        const Frame frame(traceOf(scene, "astar"), {.step = 3});
        for (const Theme* theme : {&themeById("polku"), &themeById("dark")}) {
            const QImage image = painted({.scene = scene, .theme = *theme, .frame = &frame});
            QCOMPARE(colourOf(image, {0, 0}), theme->wall);
            QCOMPARE(colourOf(image, {2, 0}), theme->of(Role::Closed).fill);
            QCOMPARE(colourOf(image, {4, 0}), theme->of(Role::Open).fill);
            QCOMPARE(image.pixelColor((2 * kCell) + 5, kCell / 2), theme->of(Role::Route).fill);

            const QImage without =
                painted({.scene = scene, .theme = *theme, .frame = &frame, .hidden = {"closed", "path"}});
            QCOMPARE(colourOf(without, {2, 0}), theme->ground);
            QCOMPARE(without.pixelColor((2 * kCell) + 5, kCell / 2), theme->ground);
        }
    }

    static void theThesesThemesFollowTheirCaptions() {
        const Scene scene = sketch("S......G", Moves::Four);
        const Frame frame(traceOf(scene, "bfs"), kEnd);
        const QImage order = painted({.scene = scene, .theme = themeById("order"), .frame = &frame});
        QCOMPARE(colourOf(order, scene.goal()), QColor(Qt::black));
        QVERIFY(colourOf(order, {1, 0}).red() > colourOf(order, {1, 0}).green());
        QVERIFY(colourOf(order, {6, 0}).red() < colourOf(order, {6, 0}).green());

        const Theme& sets = themeById("sets");
        const QImage image = painted({.scene = scene, .theme = sets, .frame = &frame});
        QCOMPARE(colourOf(image, {3, 0}), sets.of(Role::Route).fill);
        QCOMPARE(colourOf(image, scene.start()), colourOf(image, scene.goal()));
    }

    static void aFlowFieldShowsTheRouteFromTheHoveredCell() {
        const Scene scene = sketch("S..G..", Moves::Four);
        const Frame frame(traceOf(scene, "flow-field"), kEnd);
        Picture picture{.scene = scene, .theme = themes().first(), .frame = &frame};
        const QPoint onRoute((4 * kCell) + 3, kCell / 2);
        QVERIFY(painted(picture).pixelColor(onRoute) != picture.theme.accent);
        picture.hovered = {5, 0};
        QCOMPARE(painted(picture).pixelColor(onRoute), picture.theme.accent);
    }

    static void everyAlgorithmCoversItsMapInEveryThemeAtEveryZoom() {
        Random random(1);
        for (const Algorithm& algorithm : catalogue()) {
            const Scene scene = randomScene(random, algorithm, 12);
            const auto trace = traceOf(scene, algorithm.id);
            for (const Theme& theme : themes()) {
                for (const double cellSize : {1.0, 3.0, 9.0, 21.0, 60.0}) {
                    const Frame frame(trace, {.step = random.between(0, static_cast<int>(trace->lastStep()))});
                    const QImage image = painted({.scene = scene, .theme = theme, .frame = &frame}, cellSize);
                    QVERIFY(image.createMaskFromColor(QColor(Qt::magenta).rgb()) ==
                            image.createMaskFromColor(0x123456));
                }
            }
        }
    }

    static void theLegendListsWhatTheTraceHas() {
        const Scene scene = sketch("S3G/.#.");
        const auto legendFor = [&](const QString& id) {
            return labelsOf(legendOf(scene, themes().first(), traceOf(scene, id).get()));
        };
        QCOMPARE(legendFor("astar"), (QStringList{"Open", "Closed", "Path", "Parent", "f, g, h", "Cost 3", "Wall"}));
        QCOMPARE(legendFor("flow-field"),
                 (QStringList{"Open", "Cost to goal, 0–5", "Flow", "Path", "D", "Cost 3", "Wall"}));
    }
};

QTEST_MAIN(TestRender)
#include "test_render.moc"
