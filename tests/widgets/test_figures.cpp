#include "core/algorithms/catalogue.h"
#include "core/formats/polku_file.h"
#include "core/io/files.h"
#include "tests/support/scenes.h"
#include "widgets/charts/chart_painter.h"
#include "widgets/render/drawing_files.h"
#include "widgets/render/note_painter.h"
#include "widgets/render/own_themes.h"

#include <QImageReader>
#include <QStandardPaths>
#include <QSvgRenderer>
#include <QTemporaryDir>
#include <QTest>
#include <QXmlStreamReader>

using namespace polku;
using namespace polku::test;

namespace {

Figure figureOf(const Scene& scene, const QString& setups, const OptionTexts& options = {}) {
    QList<Setup> parsed;
    std::ranges::transform(setups.split(','), std::back_inserter(parsed), Setup::parse);
    Figure figure = Figure::of(scene, parsed);
    figure.options = FigureOptions::of(options);
    figure.theme = &themeById(figure.options.theme);
    return figure;
}

/// Empty unless it is well-formed.
QStringList textsOf(const Drawing& drawing) {
    QStringList texts;
    QXmlStreamReader xml(svgOf(drawing));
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

Scene smallScene() {
    return sketch("S..#..../.3.#.##./.3...#G.");
}

} // namespace

class TestFigures : public QObject {
    Q_OBJECT

    QTemporaryDir m_folder;

    [[nodiscard]] QString saved(const QString& name, Figure figure, const PageProgress& goesOn = {}) const {
        QString path = m_folder.filePath(name);
        figure.options = figure.options.forFile(path);
        saveDrawing(path, drawingOf(figure), figure.options, goesOn);
        return path;
    }

private slots:
    void initTestCase() { qputenv("XDG_DATA_HOME", m_folder.path().toLocal8Bit()); }

    static void cellsShowTheNumbersThatFitOrTheOneAskedFor() {
        const auto textsWith = [](const OptionTexts& options) {
            return textsOf(drawingOf(figureOf(sketch("S./.G"), "astar", options)));
        };
        const QStringList all = textsWith({});
        QVERIFY2(all.contains("g 1") && all.contains("h 1") && all.contains("f 2"), qPrintable(all.join('|')));
        QCOMPARE(textsWith({{"numbers", "f"}}).count("2"), 2);
        const Figure tight = figureOf(sketch("S............................G"), "dijkstra:goal-test=generated",
                                      {{"width", "85mm"}, {"numbers", "g"}, {"hide", "path"}});
        QVERIFY(!textsOf(drawingOf(tight)).contains("12"));
        QVERIFY(errorOf([&] { textsWith({{"numbers", "x"}}); }).contains("f, g, h"));
        QVERIFY(errorOf([&] { textsWith({{"hide", "colsed"}}); }).contains("closed"));
    }

    static void labelsKeepClearOfEachOtherOnASmallMap() {
        Scene scene{.grid = Grid(30, 20)};
        scene.notes = {{{27, 1}, "A long label at the top right"}, {{27, 3}, "A short one"}};
        const Viewport viewport{.origin = {}, .cellSize = 5, .window = {0, 0, 150, 100}};
        const QList<QRectF> labels = labelRectsOf(scene, figureFont(), viewport);
        QVERIFY(!labels[0].intersects(labels[1]));
        QVERIFY(viewport.window.contains(labels[0] | labels[1]));
    }

    static void contoursAreLabelledInMoves() {
        const QStringList texts =
            textsOf(drawingOf(figureOf(sketch("S....../......./......./......G", Moves::Four), "bfs",
                                       {{"contours", "on"},
                                        {"hide", "numbers"},
                                        {"no-legend", "on"},
                                        {"no-titles", "on"},
                                        {"no-verdicts", "on"}})));
        QVERIFY2(texts.contains("3") && texts.filter("00").isEmpty(), qPrintable(texts.join(' ')));
    }

    static void framesAreNotMixedWithOlderOnes() {
        const QTemporaryDir folder;
        const auto saveUpTo = [&](const QString& last) {
            const Figure figure = figureOf(smallScene(), "bfs", {{"frames", "on"}, {"range", "0-" + last}});
            return errorOf([&] { saveDrawing(folder.filePath("a.svg"), drawingOf(figure), figure.options); });
        };
        QCOMPARE(saveUpTo("3"), "");
        QCOMPARE(saveUpTo("3"), "");
        QVERIFY(saveUpTo("1").contains("a-003.svg"));
    }

    static void anSvgIsWellFormedWhateverItsTextsHold() {
        const QString text = QString("<b>&\"Ä\"]]><path d=\"M1,1\"/>") + QChar(1) + QChar(0xFFFF) + QChar(0xD800);
        Scene scene = smallScene();
        scene.notes = {{{4, 0}, text, Cell{0, 2}}};
        scene.palette = {{text, terrainOfCost(3), 0x336699}};
        Figure figure = figureOf(scene, "flow-field", {{"caption", text}});
        figure.title = text;
        const Drawing drawing = drawingOf(figure);
        QVERIFY(textsOf(drawing).filter("<b>&\"Ä\"]]>").size() >= 4);
        QVERIFY(!svgOf(drawing).contains("<image"));
        const Chart chart{.title = text, .series = {{text, 0, {{1}}}}};
        QVERIFY(!textsOf(drawingOf(chart, figure.options, *figure.theme)).filter("<b>&").isEmpty());
    }

    static void anSvgLooksLikeThePng() {
        for (const OptionTexts& options : {OptionTexts{{"region", "1,0,6,3"}},
                                           {{"theme", "print"}, {"coordinates", "on"}},
                                           {{"width", "60mm"}, {"step", "3,last"}}}) {
            const Drawing drawing = drawingOf(figureOf(smallScene(), "astar", options));
            const QImage png = drawing.image();
            QImage svg(png.size(), QImage::Format_RGB32);
            QPainter painter(&svg);
            QSvgRenderer(svgOf(drawing)).render(&painter);
            QVERIFY2(differenceOf(png, svg) < 6, qPrintable(QString::number(differenceOf(png, svg))));
            QCOMPARE(drawingOf(figureOf(smallScene(), "astar", options)).image(), png);
        }
    }

    void aFigureHasTheSizeAskedFor() {
        const auto with = [](const OptionTexts& options) { return figureOf(smallScene(), "astar,bfs", options); };
        QCOMPARE(drawingOf(with({{"width", "1200px"}})).image().width(), 1200);
        QCOMPARE(drawingOf(with({{"width", "85 MM"}})).image().width(), 1004);
        QCOMPARE(drawingOf(with({{"width", "3in"}, {"dpi", "600"}})).image().width(), 1800);
        QCOMPARE(drawingOf(with(figurePresets().last().texts)).image().size(), QSize(1920, 1080));
        const QByteArray pdf = readBytes(saved("column.pdf", with({{"width", "85mm"}, {"height", "5in"}})));
        QVERIFY(pdf.contains("/MediaBox [0 0 241.000000 360.000000]") && pdf.contains("/FontFile2"));
        // Text is 12 units high, so at 8 points 85 mm are 361 units.
        const QByteArray svg = svgOf(drawingOf(with({{"width", "85mm"}, {"type", "8"}})));
        QVERIFY(svg.contains("width=\"85mm\"") && svg.contains("viewBox=\"0 0 361.4") &&
                svg.contains("font-size=\"12\""));
        QCOMPARE(qAlpha(drawingOf(with({{"transparent", "on"}})).image().pixel(0, 0)), 0);
        QVERIFY(errorOf([] { Length::parse("85"); }).contains("85mm"));
        QVERIFY(errorOf([] { Length::parse("20000px"); }).contains("16384"));
    }

    static void aSheetHasALetterForEachPanel() {
        const QStringList texts = textsOf(drawingOf(figureOf(smallScene(), "astar,dijkstra", {{"step", "1,2,last"}})));
        QVERIFY2(texts.contains("(c) A*") && texts.contains("(d) Dijkstra"), qPrintable(texts.join('|')));
        QCOMPARE(texts.filter("step 2 of").size(), 2);
    }

    void aGifHasItsFramesAndItsTime() {
        const Figure figure = figureOf(smallScene(), "astar", {{"range", "2-7"}, {"duration", "3"}, {"pause", "1.5"}});
        QImageReader gif(saved("run.gif", figure));
        QCOMPARE(gif.imageCount(), 6);
        int milliseconds = 0;
        QImage last;
        for (int frame = 0; frame < 6; ++frame) {
            last = gif.read();
            milliseconds += gif.nextImageDelay();
        }
        QCOMPARE(milliseconds, 4500);
        Figure again = figure;
        again.options = figure.options.forFile("a.gif");
        QVERIFY(differenceOf(last, drawingOf(again).image(5)) < 0.5);
        QCOMPARE(
            QImageReader(saved("quick.gif", figureOf(smallScene(), "dijkstra", {{"duration", "0.2"}}))).imageCount(),
            5);
    }

    void pagesAndFramesHaveOneStepEach() {
        const QByteArray pdf = readBytes(
            saved("slides.pdf", figureOf(smallScene(), "astar", {{"pages", "on"}, {"range", "0-5"}, {"every", "2"}})));
        QCOMPARE(pdf.count("/Type /Page\n"), 4);
        std::ignore = saved("f.svg", figureOf(smallScene(), "astar", {{"frames", "on"}, {"step", "3,4"}}));
        QCOMPARE(QDir(m_folder.path()).entryList({"f*.svg"}), (QStringList{"f-001.svg", "f-002.svg"}));
        QVERIFY(readText(m_folder.filePath("f-002.svg")).contains("step 4 of"));
    }

    void aCancelledExportLeavesNothing() {
        writeAtomically(m_folder.filePath("old.gif"), "old");
        const QStringList before = QDir(m_folder.path()).entryList(QDir::AllEntries | QDir::Hidden);
        for (const auto& [name, option] :
             {std::pair("old.gif", "no-legend"), {"new.pdf", "pages"}, {"new.png", "frames"}}) {
            const Figure figure = figureOf(smallScene(), "astar", {{option, "on"}});
            QVERIFY(errorOf([&, path = name] {
                        std::ignore = saved(path, figure, [](int done, int) { return done < 3; });
                    }).contains("cancelled"));
        }
        QCOMPARE(QDir(m_folder.path()).entryList(QDir::AllEntries | QDir::Hidden), before);
        QCOMPARE(readBytes(m_folder.filePath("old.gif")), "old");
    }

    static void printHasNoColour() {
        Scene scene = smallScene();
        scene.threats = {{{{1, 0}, {2, 1}}, 3}};
        scene.palette = {{"water", terrainOfCost(3), 0x3366FF}};
        for (const Algorithm& algorithm : catalogue()) {
            QVERIFY2(
                drawingOf(figureOf(scene, algorithm.id, {{"theme", "print"}, {"step", "4,last"}, {"width", "500px"}}))
                    .image()
                    .allGray(),
                qPrintable(algorithm.id));
        }
        for (const QString chart : {"table", "by-step", "expanded", "work-against-cost"}) {
            QVERIFY(
                drawingOfChart(figureOf(scene, "astar,bfs", {{"theme", "print"}, {"chart", chart}})).image().allGray());
        }
    }

    static void everyAlgorithmHasAFigureOnOneCell() {
        const Scene scene{.grid = Grid(1, 1), .units = {{{0, 0}, {0, 0}}}};
        for (const Algorithm& algorithm : catalogue()) {
            QVERIFY(textsOf(drawingOf(figureOf(scene, algorithm.id))).contains("cost 0 · optimal"));
        }
    }

    void anOwnThemeReadsBack() {
        Theme mine = themeById("sets");
        mine.label = "Mine / ../ Ä";
        mine.roles[indexOf(Role::Open)].fill = Qt::magenta;
        QCOMPARE(saveOwnTheme(mine).id, "mine-ä");
        QVERIFY(findTheme("Mine-Ä") != nullptr);
        const Theme& read = themeById(QStandardPaths::locate(QStandardPaths::AppDataLocation, "themes/mine-ä.theme"));
        QVERIFY(read.pathFillsCells && read.of(Role::Open).fill == Qt::magenta && read.label == mine.label);
        writeAtomically(m_folder.filePath("bad.theme"), "{\"theme\": 1, \"colours\": {\n\"wall\": \"bleu\"}}");
        QVERIFY(errorOf([this] { themeById(m_folder.filePath("bad.theme")); }).contains(":2: “wall” must be a colour"));
    }

    static void aSceneKeepsItsNotesAndItsFigure() {
        Project project{.scene = smallScene(),
                        .figure = {{"caption", "it's \"x\""}, {"step", "2.1,last"}, {"no-legend", "on"}}};
        project.scene.notes = {{{1, 1}, "here", Cell{4, 2}}, {{0, 2}, "there"}};
        QVERIFY(readPolkuFile({"a", QString::fromUtf8(writePolkuFile(project))}) == project);
        QCOMPARE(commandWordsOf(project.figure).join(' '), "--step 2.1,last --no-legend --caption 'it'\\''s \"x\"'");
    }
};

QTEST_MAIN(TestFigures)
#include "test_figures.moc"
