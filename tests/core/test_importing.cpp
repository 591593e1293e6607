#include "core/algorithms/catalogue.h"
#include "core/formats/formats.h"
#include "core/formats/sketch.h"
#include "core/io/files.h"
#include "tests/support/oracle.h"
#include "tests/support/scenes.h"

#include <QDirIterator>
#include <QImage>
#include <QJsonArray>
#include <QJsonDocument>
#include <QTemporaryDir>
#include <QTest>

using namespace polku;
using namespace polku::test;

namespace {

QByteArray tmxOf(const QByteArray& inside, const QByteArray& attributes = R"(orientation="orthogonal")") {
    return R"(<map width="4" height="3" tilewidth="10" tileheight="10" )" + attributes + '>' + inside + "</map>";
}

QByteArray tmxOfObjects(const QByteArray& objects) {
    return tmxOf(R"(<objectgroup name="Collisions">)" + objects + "</objectgroup>");
}

Grid publishedGrid(const QString& name, const ImportOptions& options = {}) {
    return openFile(dataFolder() + '/' + name, options).project.scene.grid;
}

} // namespace

class TestImporting : public QObject {
    Q_OBJECT

    QTemporaryDir m_folder;

    [[nodiscard]] QString fileOf(const QString& name, const QByteArray& content) const {
        writeAtomically(m_folder.filePath(name), content);
        return m_folder.filePath(name);
    }

    /// The map as a sketch, or the message that refuses it.
    [[nodiscard]] QString read(const QString& name, const QByteArray& content,
                               const ImportOptions& options = {}) const {
        QString rows;
        const QString error =
            errorOf([&] { rows = writeSketch(openFile(fileOf(name, content), options).project.scene); });
        return error + rows.trimmed().replace('\n', '/');
    }

private slots:
    void eachFormatReadsBackAllThatItDoesNotSayItLeavesOut() {
        Random random(1);
        for (int round = 0; round < 60; ++round) {
            Scene scene = randomScene(random, algorithmById("astar"));
            scene.moves = Moves::Eight;
            scene.palette = random.chance(50) ? Palette{{"<Mud> & “slush”", terrainOfCost(3), 0x806040}} : Palette();
            for (const char* suffix : {"polku", "tmx", "csv", "tsv", "png", "map", "scen"}) {
                const QString path = m_folder.filePath(QString("%1 %2.%2").arg(round).arg(suffix));
                const QString losses = lossesOf(path, {.scene = scene}).join(';');
                Scene kept = scene;
                kept.grid = Grid::of(scene.grid.size(), [&](Cell cell) {
                    return losses.contains("the costs") ? std::min(scene.grid.at(cell), Terrain::Ground)
                                                        : scene.grid.at(cell);
                });
                kept.units = losses.contains("the start") ? QList<Unit>(1) : kept.units;
                kept.palette = losses.contains("names") ? Palette() : kept.palette;
                saveFile(path, {.scene = scene});
                QVERIFY2(openFile(path).project.scene == kept, suffix + caseText(scene, defaultSetup()));
            }
        }
    }

    void aScenarioNeverReplacesAnotherMap() {
        const QByteArray other = "height 1\nwidth 1\nmap\n.\n";
        const QString map = fileOf("taken.map", other);
        QVERIFY(errorOf([&] { saveFile(map + ".scen", {.scene = sketch("S#G")}); }).contains("another map"));
        QCOMPARE(readBytes(map), other);
    }

    void theEnginesFlowFieldLeadsToTheGoalAtItsDistance() {
        const Scene scene = sketch("S.9#./.#.../3...G");
        saveFile(m_folder.filePath("out.json"), {.scene = scene});
        const QJsonDocument json = QJsonDocument::fromJson(readBytes(m_folder.filePath("out.json")));
        Path path{scene.start()};
        for (int way = json["flow"][0][0].toInt(-1); way >= 0;
             way = json["flow"][path.back().y][path.back().x].toInt(-1)) {
            path.push_back(path.back() + Cell{json["directions"][way][0].toInt(), json["directions"][way][1].toInt()});
        }
        for (const double cost : {costOfWalking(scene, path).value_or(-1), json["distances"][0][0].toDouble(),
                                  json["paths"][0]["cost"].toDouble()}) {
            QVERIFY(isNear(cost, bestOf(scene).value_or(0)));
        }
    }

    void tablesReadAsSpreadsheetsSaveThem() {
        for (const char* text : {"1,3,#\n2,1,1",
                                 "\xEF\xBB\xBF"
                                 "1;3,0;X\r\n2;;1\r\n\r\n",
                                 "My level,,\n\"1\",\"3\",\"#\"\n2, 1, 1", "\t3\t-1\n2\t\t1\n", "sep=;\n1;3;#;\n2;1;1;",
                                 "Map,,\n,,\n1,3,#\n2,1,1\n,,\n", "row,A,B,C\n1,1,3,#\n2,2,1,1",
                                 ",0,1,2\n0,1,3.0,#\n1,2,1,1", "A,B,C\r1,3,wall\r2,1,1", ",A,B,C\n1,1,3,#\n2,2,1,1"}) {
            QCOMPARE(read("a.csv", text), ".3#/2..");
        }
        QCOMPARE(read("a.tsv", "s\t2\tg"), "S2G");
        QCOMPARE(read("a.csv", "S,x,\n,x,\nG,,\n,,"), "S#./.#./G../...");
        QVERIFY(read("a.csv", "S,,water\n,x,G").contains("“water”"));
        QVERIFY(read("a.csv", "1,2\n1").contains("this row has 1"));
        QVERIFY(read("a.csv", "1,2\n1,1.5").contains("column 2: “1.5”"));
    }

    void aZeroIsNotGuessed() {
        QVERIFY(read("a.csv", "0,1,0").contains("--zero"));
        QCOMPARE(read("a.csv", "0,1,0", {.zero = Zero::Ground}), ".#.");
        QCOMPARE(read("a.csv", "0,1,0", {.zero = Zero::Wall}), "#.#");
        QCOMPARE(read("a.csv", "0,1,5", {.zero = Zero::Ground}), "..5");
    }

    void brightnessBecomesWallsAndCosts() {
        const QByteArray picture = "P2 4 1 255 255 192 128 127 ";
        QCOMPARE(read("a.pgm", picture), ".59#");
        QCOMPARE(read("a.pgm", picture, {.inverts = true, .highestCost = 1}), "###.");
        QCOMPARE(read("a.pgm", picture, {.pixelsPerCell = 2}), "5#");
        QImage clear(2, 1, QImage::Format_ARGB32);
        clear.fill(Qt::transparent);
        clear.setPixel(1, 0, qRgb(0, 0, 0));
        clear.save(m_folder.filePath("clear.png"));
        QCOMPARE(read("a.png", readBytes(m_folder.filePath("clear.png"))), ".#");
        QVERIFY(read("a.pgm", "P5 20000 20000 255 ").contains("the limit"));
        QVERIFY(read("a.pgm", "P5 5000 1 255 " + QByteArray(5000, 'z')).contains("--pixels 2"));
        QVERIFY(read("a.png", "text").contains("damaged"));
    }

    void anOccupancyMapGoesByItsOwnThresholds() {
        const QString picture = fileOf("floor.pgm", "P2 3 1 255 0 205 254 ");
        const QByteArray head = "image: floor.pgm\noccupied_thresh: 0.65\n";
        QCOMPARE(read("a.yaml", head + "free_thresh: 0.196"), "##.");
        QCOMPARE(read("a.yaml", head + "free_thresh: 0.196", {.unknownIsFree = true}), "#..");
        QCOMPARE(read("a.yaml", head + "free_thresh: 0.25"), "#..");
        QCOMPARE(read("a.yaml", head + "free_thresh: 0.25\nnegate: 1"), ".##");
        QVERIFY(read("a.yaml", head + "free_thresh: 0,25").contains("must be a number"));
        QFile::remove(picture);
        QVERIFY(read("a.yaml", head + "free_thresh: 0.25").contains("floor.pgm, is not there"));
    }

    void objectsBlockTheCellsThatTheyCover() {
        QCOMPARE(read("a.tmx", tmxOfObjects(R"(<object x="10" y="0" width="21" height="10"/>)")), ".##./..../....");
        QCOMPARE(read("a.tmx", tmxOfObjects(R"(<object x="20" y="0" width="2" height="30"/>)")), "..#./..#./..#.");
        QCOMPARE(read("a.tmx", tmxOfObjects(R"(<object x="10" y="0" width="30" height="10" rotation="90"/>)")),
                 "#.../#.../#...");
        QCOMPARE(read("a.tmx", tmxOfObjects(R"(<object gid="1" x="0" y="30" width="10" height="10"/>)")),
                 "..../..../#...");
        QCOMPARE(read("a.tmx", tmxOfObjects(R"(<object x="0" y="0"><polygon points="0,0 32,0 0,32"/></object>)")),
                 "###./##../#...");
        QCOMPARE(read("a.tmx", tmxOfObjects(R"(<object name="Start" x="15" y="25"><point/></object>)")),
                 "..../..../.S..");
    }

    void costsAndWallsComeThroughGroupsFlipsAndExternalTilesets() {
        const QString tileset = fileOf("set.tsj", R"({"tiles": [{"id": 0, "properties": [{"name": "Cost", "value": 4}]},
            {"id": 1, "properties": [{"name": "collides", "value": true}]}, {"id": 2, "properties": [{"name": "collides", "value": false}]}]})");
        const QByteArray map = tmxOf(R"(<tileset firstgid="5" source="set.tsj"/><group offsetx="10">
            <layer name="World" width="3" height="1"><data encoding="csv">5,2147483654,7</data></layer></group>
            <layer name="Above Player" width="1" height="1"><data><tile gid="6"/></data></layer>)");
        QCOMPARE(read("a.tmx", map), ".4#./..../....");
        QCOMPARE(openFile(m_folder.filePath("a.tmx")).parts, QStringList{tileset});
        QFile::remove(tileset);
        QVERIFY(openOrGuess(m_folder.filePath("a.tmx")).notes.value(0).startsWith("set.tsj is missing"));
    }

    void wallsCanBeChosenTileByTile() {
        const QByteArray level =
            tmxOf("<tileset firstgid='3' tilewidth='10' tileheight='8' margin='1' spacing='2'>"
                  "<image source='art/set.png' width='36' height='40'/></tileset>"
                  "<layer name='All' width='4' height='3'><data encoding='csv'>3,4,7,3,0,7,7,3,3,3,4,3</data></layer>");
        const auto walls = [](const QList<quint32>& tiles) {
            return ImportOptions{.walls = WallRule{.kind = WallRule::Kind::Tiles, .tiles = tiles}};
        };
        QVERIFY(read("one.tmx", level).contains("--walls-tiles"));
        QCOMPARE(read("one.tmx", level, walls({7})), "..#./.##./....");
        QCOMPARE(read("one.tmx", level, walls({4, 7})), ".##./.##./..#.");
        QVERIFY(read("one.tmx", level, walls({5})).contains("none of those tiles"));
        // A reload follows the tiles when Tiled has renumbered them.
        const ImportOptions applied = openFile(fileOf("one.tmx", level), walls({7})).options;
        QCOMPARE(read("one.tmx",
                      QByteArray(level)
                          .replace("firstgid='3'", "firstgid='6'")
                          .replace("3,4,7,3,0,7,7,3,3,3,4,3", "6,7,10,6,0,10,10,6,6,6,7,6"),
                      applied),
                 "..#./.##./....");
        const auto tiles = openOrGuess(fileOf("one.tmx", level), {}).candidates.tiles;
        QCOMPARE(tiles.keys(), (QList<quint32>{3, 4, 7}));
        QCOMPARE(tiles[7].path, m_folder.filePath("art/set.png"));
        QCOMPARE(tiles[7].part, QRect(13, 11, 10, 8));
    }

    void groupsAndTemplatesSpeakForWhatIsInThem() {
        QCOMPARE(
            read(
                "a.tmx",
                tmxOf(
                    R"(<group name="Collision"><layer name="a" width="1" height="1"><data encoding="csv">1</data></layer></group>)")),
            "#.../..../....");
        const QString tileset = fileOf(
            "rocks.tsx",
            R"(<tileset><tile id="1"><properties><property name="solid" value="true"/></properties></tile></tileset>)");
        const QString model = fileOf(
            "rock.tx",
            R"(<template><tileset firstgid="1" source="rocks.tsx"/><object gid="2" width="10" height="10"/></template>)");
        QCOMPARE(
            read(
                "a.tmx",
                tmxOf(
                    R"(<tileset firstgid="9" source="rocks.tsx"/><objectgroup><object template="rock.tx" x="10" y="10"/>
            <object name="Enemy Spawn" x="5" y="25"/><object name="player_start" x="35" y="25"/></objectgroup>)")),
            ".#../..../...S");
        QCOMPARE(openFile(m_folder.filePath("a.tmx")).parts, (QStringList{tileset, model}));
    }

    void anInfiniteMapIsAsLargeAsItsChunks() {
        QCOMPARE(
            read("a.tmx",
                 tmxOf(R"(<layer name="Walls"><data encoding="csv"><chunk x="-2" y="-1" width="2" height="1">1,0</chunk>
            <chunk x="0" y="0" width="1" height="1">1</chunk></data></layer>)",
                       R"(orientation="isometric" infinite="1")")),
            "#../..#");
    }

    void bombsAreRefusedBeforeTheyGoOff() {
        const QByteArray data = R"(<data encoding="base64" compression="zlib">)" +
                                qCompress(QByteArray(64 << 20, 0)).sliced(4).toBase64() + "</data></layer>";
        QVERIFY(read("a.tmx", tmxOf(R"(<layer width="4" height="3">)" + data)).contains("not the 12"));
        QVERIFY(read("a.tmx", tmxOf(QByteArray(R"(<layer width="4096" height="4096">)" + data).repeated(5)))
                    .contains("256 MB"));
        QVERIFY(read("a.tmx", tmxOf(QByteArray("<group>").repeated(5000))).contains("deep"));
        QVERIFY(read("a.tmx", R"(<!DOCTYPE map [<!ENTITY a "aa">]>)" + tmxOf("&a;")).contains("entities"));
        QVERIFY(read("a.tmx", tmxOfObjects(R"(<object><polyline points="0,0 1e9,1e9 0,0"/></object>)"))
                    .contains("the limit"));
    }

    static void everyPublishedTiledFileOpensOrSaysWhyNot() {
        if (dataFolder().isEmpty()) {
            QSKIP("POLKU_TEST_DATA is not set");
        }
        const QMap<QString, QString> refusals{{"hexagonal-mini.tmx", "“hexagonal”"},
                                              {"isometric_staggered_grass_and_water.tmx", "“staggered”"},
                                              {"tileset.json", "a tileset"}};
        int count = 0;
        for (QDirIterator files(dataFolder() + "/tiled", {"*.tmx", "*.tmj", "*.json"}, QDir::Files,
                                QDirIterator::Subdirectories);
             files.hasNext(); ++count) {
            const QString error = errorOf([path = files.next()] { openOrGuess(path); });
            QVERIFY2(refusals.contains(files.fileName()) ? error.contains(refusals[files.fileName()]) : error.isEmpty(),
                     qPrintable(files.fileName() + error));
        }
        QVERIFY(count > 25);
    }

    static void publishedLevelsHaveTheirWalls() {
        if (dataFolder().isEmpty()) {
            QSKIP("POLKU_TEST_DATA is not set");
        }
        QCOMPARE(publishedGrid("tiled/manaworld/maps/009-1.tmx").count(Terrain::Wall), 7377);
        const QString town = "tiled/phaser-tutorial/post-1/assets/tilemaps/tuxemon-town.";
        QVERIFY(publishedGrid(town + "tmx") == publishedGrid(town + "json") &&
                publishedGrid(town + "tmx").count(Terrain::Wall) > 0);
        const ImportOptions firstLayer{.walls = WallRule{.layers = {"Tile Layer 1"}}};
        const Grid plain = publishedGrid("tiled/rs-tiled/tiled_csv.tmx", firstLayer);
        QVERIFY(plain.count(Terrain::Wall) > 0 && plain.count(Terrain::Ground) > 0);
        for (const QString variant : {"", "_external", "_gzip", "_zlib", "_zstandard"}) {
            QVERIFY(publishedGrid("tiled/rs-tiled/tiled_base64" + variant + ".tmx", firstLayer) == plain);
        }
        const ImportOptions trusting{.unknownIsFree = true};
        QVERIFY(publishedGrid("ros/depot.yaml") == publishedGrid("ros/depot.yaml", trusting));
        QVERIFY(publishedGrid("ros/tb3_sandbox.yaml") != publishedGrid("ros/tb3_sandbox.yaml", trusting));
    }
};

QTEST_GUILESS_MAIN(TestImporting)
#include "test_importing.moc"
