#include "app/window/examples.h"
#include "tests/app/window_test.h"
#include "widgets/charts/chart_painter.h"
#include "widgets/charts/chart_view.h"
#include "widgets/experiments/experiment_window.h"
#include "widgets/experiments/results_panel.h"
#include "widgets/panels/report_table.h"

#include <QAction>
#include <QHeaderView>
#include <QListWidget>
#include <QPushButton>

using namespace polku;
using namespace polku::test;

class TestWindowComparing : public WindowTest {
    Q_OBJECT

    [[nodiscard]] ReportTable& runs() const { return *child<ReportTable>("runs"); }
    [[nodiscard]] QString runsText(int row, int column) const {
        return runs().model()->index(row, column).data().toString();
    }

    static ExperimentWindow* experimentWindow() {
        for (QWidget* widget : QApplication::topLevelWidgets()) {
            if (auto* window = qobject_cast<ExperimentWindow*>(widget)) {
                return window;
            }
        }
        return nullptr;
    }

    static Chart chartOfPoints(Chart::Form form, int count, bool isLog) {
        Chart chart{"Title", form, {.title = "<b>x", .isLog = isLog}, {.title = "y", .isLog = isLog}, {{"a & b"}}};
        for (int index = 0; index < count; ++index) {
            chart.series[0].points.push_back({1.0 * index, 1.0 * ((index * 7919) % 1000), index});
        }
        return chart;
    }

private slots:
    void pinsAreWorkThatIsSaved() {
        begin("S...G/.....");
        press(Qt::Key_P, Qt::ControlModifier);
        drag({2, 0}, {2, 0});
        workbench().document().history().setClean();
        QVERIFY(m_window->files().hasUnsavedWork());
        const QString path = m_folder.filePath("pinned.polku");
        const Answers answers{pressing(QMessageBox::Save), typing(path)};
        m_window->files().openExample(examples().first());
        QVERIFY(workbench().pins().all().isEmpty());

        openWindow();
        m_window->files().open(path);
        QTRY_COMPARE(runsText(0, 2) + ' ' + runsText(1, 2), "4.83 4.00");
        settle();
        QVERIFY(!m_window->files().hasUnsavedWork());
        press(Qt::Key_P, Qt::ControlModifier);
        QTRY_COMPARE(runsText(1, 0) + ' ' + runsText(2, 0), "Pin 1: A* Pin 2: A*");
        QVERIFY(m_window->isWindowModified());

        // What was read before the save is not taken back.
        const Answers saving{pressing(QMessageBox::Save)};
        m_window->files().open(path);
        QTRY_VERIFY(saving.areGiven() && !m_window->isWindowModified());
        QCOMPARE(workbench().pins().all().size(), 2);
        workbench().pins().rename(0, " Before ");
        QTRY_COMPARE(runsText(1, 0), "Before");
        QVERIFY(m_window->isWindowModified());
    }

    void aPinnedRunReopensWithItsOwnMap() {
        begin("S...G/.....");
        press(Qt::Key_P, Qt::ControlModifier);
        drag({2, 0}, {2, 0});
        settle();
        QTRY_COMPARE(runsText(0, 2) + ' ' + runsText(1, 2), "4.83 4.00");
        QCOMPARE(runsText(1, 0), "Pin 1: A*");

        QHeaderView* header = runs().horizontalHeader();
        QTest::mouseClick(header->viewport(), Qt::LeftButton, {}, {header->sectionViewportPosition(2) + 20, 5});
        QCOMPARE(runsText(0, 0), "Pin 1: A*");
        QCOMPARE(child("comparison")->findChild<ChartView*>()->chart().series.first().colour, kMostPanes);

        emit runs().activated(runs().model() -> index(0, 0));
        QCOMPARE(map(), "S...G/.....");
        press(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(map(), "S.#.G/.....");
    }

    void theCursorAndTheTimelineMoveEachOther() {
        pick(child("compare"), "dijk");
        ChartView* lines = child("comparison")->findChildren<ChartView*>().last();
        QTRY_COMPARE(lines->chart().series.size(), 2);
        QTest::mouseClick(lines, Qt::LeftButton, {}, {qRound(lines->chartLayout().xOf(100)), 30});
        QVERIFY(std::abs(shown(1).step - 100) <= 2);
        const QImage before = lines->grab().toImage();
        press(Qt::Key_Home);
        QVERIFY(lines->grab().toImage() != before);
    }

    void theDifferenceShowsInBothPanes() {
        begin("....S...G");
        pick(child("compare"), "dijk");
        press(Qt::Key_D, Qt::ControlModifier);
        settle();
        const auto colourAt = [this](int pane, Cell cell) {
            return view(pane).grab().toImage().pixelColor(view(pane).viewport().rectOf(cell).topLeft().toPoint() +
                                                          QPoint(3, 3));
        };
        const DifferenceView colours{.difference = {}, .runs = {0, 1}};
        for (const int pane : {0, 1}) {
            QCOMPARE(colourAt(pane, {2, 0}), colours.colourOf(Difference::Examined::BySecond, workbench().theme()));
            QCOMPARE(colourAt(pane, {6, 0}), colours.colourOf(Difference::Examined::ByBoth, workbench().theme()));
        }
        press(Qt::Key_D, Qt::ControlModifier | Qt::ShiftModifier);
        QTRY_COMPARE(shown().step, 2);
    }

    void anExperimentsPointOpensItsQuery() {
        press(Qt::Key_M, Qt::ControlModifier);
        ExperimentWindow* window = experimentWindow();
        auto* list = window->findChild<QListWidget*>("algorithms");
        QTest::mouseClick(list->viewport(), Qt::LeftButton, {}, list->visualItemRect(list->item(3)).center());
        QTest::mouseClick(window->findChild<QPushButton*>("run"), Qt::LeftButton);
        QTRY_VERIFY(!window->isBusy());
        QCOMPARE(window->panel().results()->rows.size(), 200);

        auto* chart = window->findChild<ChartView*>();
        QTRY_VERIFY(chart->height() > 100);
        const Chart::Point slowest = std::ranges::max(chart->chart().series[1].points, {}, &Chart::Point::x);
        QTest::mouseClick(chart, Qt::LeftButton, {}, chart->chartLayout().placeOf(1, slowest).toPoint() + QPoint(3, 0));
        settle();
        const Results& results = *window->panel().results();
        QCOMPARE(workbench().scene().units, results.trials[0].queries[results.rows[slowest.tag].query]);
        QCOMPARE(workbench().setups().last().text(), "dijkstra");
        QVERIFY(!m_window->files().hasUnsavedWork());
    }

    void adviceIsMeasuredOnTheOpenMap() {
        const Answers answers{[](QWidget& dialog) {
            QVERIFY(dialog.findChild<QLabel*>("shortlist")->text().contains("save time"));
            dialog.findChild<QPushButton*>("accept")->click();
        }};
        for (QAction* action : m_window->findChildren<QAction*>()) {
            if (action->text().startsWith("Which")) {
                action->trigger();
            }
        }
        QVERIFY(QTest::qWaitFor([&] { return !experimentWindow()->isBusy(); }, 60'000));
        QVERIFY(experimentWindow()->findChild<QLabel*>("sentence")->text().startsWith("Time: best is"));
    }

    static void chartsHoldAnyNumberOfPoints() {
        for (const Chart::Form form : {Chart::Form::Bars, Chart::Form::Boxes, Chart::Form::Dots, Chart::Form::Lines}) {
            for (const int count : {0, 1, form == Chart::Form::Bars || form == Chart::Form::Lines ? 2 : 100'000}) {
                for (const bool isLog : {false, true}) {
                    const Chart chart = chartOfPoints(form, count, isLog);
                    const ChartLayout layout(chart, {}, {500, 300});
                    QVERIFY(std::ranges::all_of(chart.series[0].points, [&](const Chart::Point& point) {
                        return layout.frame().contains(layout.placeOf(0, point));
                    }));
                    // The first point is at zero, and its mark must be there to see.
                    const QImage image = drawingOf(chart, {}, themes().first()).image();
                    const QRgb colour = themes().first().colourOfRun(0).rgb();
                    const auto pixels = std::span(reinterpret_cast<const QRgb*>(image.constBits()),
                                                  std::size_t(image.sizeInBytes() / 4));
                    QVERIFY(count == 0 || std::ranges::count(pixels, colour) > 3);
                    QCOMPARE(layout.hitAt(layout.placeOf(0, {})).has_value(), count > 0);
                }
            }
        }
    }
};

QTEST_MAIN(TestWindowComparing)
#include "test_window_comparing.moc"
