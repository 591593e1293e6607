#include "core/algorithms/catalogue.h"
#include "core/formats/files.h"
#include "tests/support/scenes.h"
#include "widgets/render/figure.h"
#include "widgets/render/frame_painter.h"
#include "widgets/render/legend.h"

#include <QSvgRenderer>
#include <QTemporaryDir>
#include <QTest>
#include <QXmlStreamReader>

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

Figure figureOf(const Scene& scene, const QString& setup) {
    return {.scene = scene, .panels = {{.title = setup, .setup = Setup::parse(setup)}}};
}

/// Empty unless the file is well-formed.
QStringList textsOfSvg(const QString& path) {
    QStringList texts;
    QXmlStreamReader xml(readText(path));
    while (!xml.atEnd()) {
        if (xml.readNext() == QXmlStreamReader::Characters && !xml.isWhitespace()) {
            texts.append(xml.text().toString());
        }
    }
    return xml.hasError() ? QStringList() : texts;
}

/// The mean difference of the colour channels, out of 255.
double differenceOf(const QImage& a, const QImage& b) {
    double sum = 0;
    for (int index = 0; index < a.width() * a.height(); ++index) {
        const QPoint point(index % a.width(), index / a.width());
        sum += std::abs(qRed(a.pixel(point)) - qRed(b.pixel(point))) +
               std::abs(qBlue(a.pixel(point)) - qBlue(b.pixel(point)));
    }
    return sum / (2.0 * a.width() * a.height());
}

QStringList labelsOf(const QList<LegendEntry>& entries) {
    QStringList labels;
    std::ranges::transform(entries, std::back_inserter(labels), &LegendEntry::label);
    return labels;
}

} // namespace

class TestRender : public QObject {
    Q_OBJECT

    QTemporaryDir m_folder;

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

    void zoomedInCellsShowGHAndF() {
        Figure figure = figureOf(sketch("S./.G"), "astar");
        figure.cellSize = 100;
        saveDrawing(m_folder.filePath("numbers.svg"), drawingOf(figure));
        const QStringList texts = textsOfSvg(m_folder.filePath("numbers.svg"));
        QVERIFY2(texts.contains("g 1") && texts.contains("h 1") && texts.contains("f 2"), qPrintable(texts.join('|')));
    }

    void anSvgIsVectorsAndKeepsItsTitleAsText() {
        Figure figure = figureOf(sketch("S3../.#.G"), "flow-field");
        figure.title = "<b> & \"Ä\"\x01";
        const QString path = m_folder.filePath("title.svg");
        saveDrawing(path, drawingOf(figure));
        QVERIFY(textsOfSvg(path).contains("<b> & \"Ä\" "));
        QVERIFY(!readText(path).contains("<image"));
    }

    void anSvgLooksLikeThePng() {
        Figure figure = figureOf(sketch("S..#..../.3.#.##./.3...#G."), "astar");
        figure.region = QRect(1, 0, 6, 3);
        const Drawing drawing = drawingOf(figure);
        saveDrawing(m_folder.filePath("same.svg"), drawing);
        saveDrawing(m_folder.filePath("same.png"), drawing);
        const QImage png(m_folder.filePath("same.png"));
        QImage svg(png.size(), QImage::Format_RGB32);
        QPainter painter(&svg);
        QSvgRenderer(m_folder.filePath("same.svg")).render(&painter);
        QVERIFY2(differenceOf(png, svg) < 4, qPrintable(QString::number(differenceOf(png, svg))));
    }

    void aFigureHasTheWidthAskedFor() {
        Figure figure = figureOf(sketch("S../..G"), "astar");
        figure.width = FigureWidth::parse("1200px");
        QCOMPARE(imageOf(drawingOf(figure)).width(), 1200);
        figure.width = FigureWidth::parse("85 MM");
        QCOMPARE(imageOf(drawingOf(figure)).width(), 1004);
        saveDrawing(m_folder.filePath("column.pdf"), drawingOf(figure));
        QVERIFY(readText(m_folder.filePath("column.pdf")).contains("/MediaBox [0 0 241"));
        QVERIFY(errorOf([] { FigureWidth::parse("85"); }).contains("85mm"));
        QVERIFY(errorOf([] { FigureWidth::parse("20000px"); }).contains("16384"));
    }

    void figuresAndChartsWorkOnOneCell() {
        const Scene scene{.grid = Grid(1, 1), .units = {{.start = {0, 0}, .goal = {0, 0}}}};
        const QString path = m_folder.filePath("one.svg");
        for (const Algorithm& algorithm : catalogue()) {
            saveDrawing(path, drawingOf(figureOf(scene, algorithm.id)));
            QVERIFY(textsOfSvg(path).contains("cost 0 · optimal"));
        }
    }
};

QTEST_MAIN(TestRender)
#include "test_render.moc"
