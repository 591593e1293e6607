#include "app/window/main_window.h"

#include "app/window/edit_menus.h"
#include "app/window/figure_export.h"
#include "app/window/gallery.h"
#include "app/window/help.h"
#include "app/window/menu_parts.h"
#include "app/window/run_actions.h"
#include "app/window/top_bar.h"
#include "app/window/view_menus.h"
#include "core/text.h"
#include "widgets/look/chrome.h"
#include "widgets/panels/compare_panel.h"
#include "widgets/panels/dock.h"
#include "widgets/panels/explain_panel.h"
#include "widgets/panels/guard_bar.h"
#include "widgets/panels/pane_grid.h"
#include "widgets/panels/parameter_form.h"
#include "widgets/panels/query_panel.h"
#include "widgets/panels/status_bar.h"
#include "widgets/panels/threat_bar.h"
#include "widgets/panels/tool_strip.h"
#include "widgets/panels/unit_bar.h"
#include "widgets/render/own_themes.h"
#include "widgets/teaching/predict_bar.h"

#include <QApplication>
#include <QBoxLayout>
#include <QCloseEvent>
#include <QDir>
#include <QMenuBar>
#include <QMimeData>
#include <QScreen>
#include <QSettings>
#include <QUndoView>

namespace polku {
namespace {

constexpr int kGap = 6;

QString droppedFile(const QDropEvent& event) {
    const QList<QUrl> urls = event.mimeData()->urls();
    return urls.size() == 1 ? urls.first().toLocalFile() : QString();
}

} // namespace

MainWindow::MainWindow()
    : m_files(m_workbench, *this), m_comparing(m_workbench, m_files, *this), m_teaching(m_workbench, m_files, *this) {
    applyChrome(m_workbench.theme());
    QApplication::setWindowIcon(QIcon(":/icons/polku.svg"));
    QApplication::setDesktopFileName("org.polku.Polku");
    setAcceptDrops(true);
    setContextMenuPolicy(Qt::NoContextMenu);
    m_panes = new PaneGrid(m_workbench, m_toolbox);
    m_tools = new ToolStrip(m_workbench, m_toolbox);
    m_topBar = new TopBar(m_workbench);
    addToolBar(m_topBar);
    m_status = new StatusBar(m_workbench, m_toolbox);
    setStatusBar(m_status);
    addDocks();

    addFileMenu();
    addEditMenu();
    addMapMenu();
    const TransportActions transport = addRunActions(*menuBar()->addMenu(Tr::tr("&Run")), m_workbench.playback());
    addCompareMenu();
    m_teaching.addTo(*menuBar()->addMenu(Tr::tr("&Teach")), *m_tools, *m_explain, *m_lesson);
    addViewMenu();
    addHelpMenu();

    setCentralWidget(newCentre(transport));
    setContentsMargins(kGap, 0, kGap, 0);

    connect(m_topBar, &TopBar::exportRequested, this, &MainWindow::exportFigure);
    connect(&m_files, &FileCommands::noted, m_topBar, &TopBar::showNote);
    connect(&m_workbench.comparison(), &Comparison::noted, m_topBar, &TopBar::showNote);
    connect(&m_workbench.pins(), &Pins::noted, m_topBar, &TopBar::showNote);
    connect(&m_workbench.pins(), &Pins::changed, this, &MainWindow::followRunCount);
    connect(&m_files, &FileCommands::changed, this, &MainWindow::showTitle);
    connect(&m_workbench, &Workbench::lookChanged, this, [this] { applyChrome(m_workbench.theme()); });
    connect(&m_workbench, &Workbench::panesChanged, this, &MainWindow::followRunCount);

    m_files.openExample(examples().first());
    restoreLayout();
    m_panes->pane(0).view().setFocus();
}

MainWindow::~MainWindow() {
    // The views refer to the workbench, which as a member would otherwise go before them.
    m_files.disconnect();
    for (QWidget* view : std::initializer_list<QWidget*>{centralWidget(), m_topBar, m_status, m_explain, m_compare,
                                                         m_history, m_queries, m_lesson}) {
        delete view;
    }
}

QWidget* MainWindow::newCentre(const TransportActions& transport) {
    auto* centre = new QWidget;
    auto* row = new QHBoxLayout(centre);
    row->setContentsMargins({});
    row->setSpacing(kGap);
    auto* unitBar = new UnitBar(m_workbench, m_toolbox);
    auto* threatBar = new ThreatBar(m_toolbox);
    auto* guardBar = new GuardBar(m_toolbox);
    auto* predictBar = new PredictBar(m_workbench);
    auto* column = new QVBoxLayout;
    column->addWidget(new LessonBar(m_workbench.tutor(), m_teaching.lessonActions()));
    for (QWidget* bar : std::initializer_list<QWidget*>{unitBar, threatBar, guardBar, predictBar}) {
        column->addWidget(bar);
    }
    column->addWidget(m_panes, 1);
    column->addWidget(new Timeline(m_workbench, transport));
    row->addWidget(m_tools);
    row->addLayout(column, 1);

    connect(m_tools, &ToolStrip::toolChanged, this, [=, this] {
        unitBar->followTool();
        threatBar->followTool();
        guardBar->followTool();
        predictBar->setPredicting(m_toolbox.tool == Tool::Guess);
        m_explanation->setHidesQueue(m_toolbox.tool == Tool::Guess);
        if (m_toolbox.tool != Tool::Select) {
            m_workbench.selection().select(std::nullopt);
        }
    });
    return centre;
}

void MainWindow::addDocks() {
    setCorner(Qt::BottomRightCorner, Qt::RightDockWidgetArea);
    m_explain = new Dock("explain", Tr::tr("Explain and Parameters"));
    m_explanation = new ExplainPanel(m_workbench);
    m_explain->addPage(Tr::tr("Explain"), m_explanation);
    m_explain->addPage(Tr::tr("Parameters"), new ParameterForm(m_workbench));
    m_explain->widget()->setMinimumWidth(fontMetrics().horizontalAdvance('0') * 37);
    m_explain->setAllowedAreas(Qt::LeftDockWidgetArea | Qt::RightDockWidgetArea);
    addDockWidget(Qt::RightDockWidgetArea, m_explain);

    m_compare = new Dock("comparison", Tr::tr("Compare"));
    m_compare->addPage(Tr::tr("Compare"), new ComparePanel(m_workbench));
    m_compare->setAllowedAreas(Qt::TopDockWidgetArea | Qt::BottomDockWidgetArea);
    addDockWidget(Qt::BottomDockWidgetArea, m_compare);
    m_compare->hide();

    auto* history = new QUndoView(&m_workbench.document().history());
    history->setEmptyLabel(Tr::tr("As opened"));
    history->setFocusPolicy(Qt::TabFocus);
    m_history = addSideDock("history", Tr::tr("History"), Qt::RightDockWidgetArea);
    m_history->addPage(m_history->windowTitle(), history);
    m_lesson = addSideDock("lesson", Tr::tr("Lesson"), Qt::LeftDockWidgetArea);
    auto* queries = new QueryPanel(m_workbench);
    m_queries = addSideDock("scenario", Tr::tr("Queries"), Qt::RightDockWidgetArea);
    m_queries->addPage(m_queries->windowTitle(), queries);
    connect(&m_files, &FileCommands::queriesChanged, this, [this, queries] {
        const QList<Unit>& all = m_files.queries();
        m_queries->setVisible(all.size() > 1);
        m_queries->toggleViewAction()->setEnabled(all.size() > 1);
        queries->setQueries(all);
    });
}

Dock* MainWindow::addSideDock(const QString& id, const QString& title, Qt::DockWidgetArea side) {
    auto* dock = new Dock(id, title);

    dock->setAllowedAreas(Qt::LeftDockWidgetArea | Qt::RightDockWidgetArea);
    addDockWidget(side, dock);
    dock->hide();
    return dock;
}

void MainWindow::addFileMenu() {
    QMenu* menu = menuBar()->addMenu(Tr::tr("&File"));
    menu->addAction(Tr::tr("&New Map…"), QKeySequence::New, &m_files, &FileCommands::newMap);
    menu->addAction(Tr::tr("&Generate a Map…"), Qt::CTRL | Qt::Key_G, &m_files, &FileCommands::generateMap);
    menu->addAction(Tr::tr("&Open…"), QKeySequence::Open, &m_files, &FileCommands::chooseAndOpen);
    addLiveMenu(*menu, Tr::tr("Open &Recent"), [this](QMenu& list) {
        for (const QString& path : FileCommands::recentFiles()) {
            addItem(list, QDir::toNativeSeparators(path), [this, path] { m_files.open(path); });
        }
    });
    menu->addAction(Tr::tr("Open E&xample…"), Qt::CTRL | Qt::SHIFT | Qt::Key_O, this, [this] {
        if (const std::optional<Example> example = chooseExample(m_workbench.theme(), *this)) {
            m_files.openExample(*example);
        }
    });
    menu->addSeparator();
    menu->addAction(Tr::tr("&Save"), QKeySequence::Save, &m_files, &FileCommands::save);
    menu->addAction(Tr::tr("Save &As…"), Qt::CTRL | Qt::SHIFT | Qt::Key_S, &m_files, &FileCommands::saveAs);
    menu->addSeparator();
    menu->addAction(Tr::tr("Export &Figure…"), Qt::CTRL | Qt::Key_E, this, &MainWindow::exportFigure);
    menu->addAction(Tr::tr("Export &Map…"), this, [this] { m_export.exportMap(); });
    menu->addAction(Tr::tr("Export &Trace…"), this, [this] { m_export.exportTrace(); });
    menu->addSeparator();
    menu->addAction(Tr::tr("&Quit"), Qt::CTRL | Qt::Key_Q, this, &QWidget::close);
}

void MainWindow::addEditMenu() {
    QMenu* menu = menuBar()->addMenu(Tr::tr("&Edit"));
    const QUndoStack& history = m_workbench.document().history();
    QAction* undo = history.createUndoAction(this, Tr::tr("&Undo"));
    QAction* redo = history.createRedoAction(this, Tr::tr("&Redo"));
    undo->setShortcuts(QKeySequence::Undo);
    QList<QKeySequence> redoKeys = QKeySequence::keyBindings(QKeySequence::Redo);
    if (const QKeySequence common(Qt::CTRL | Qt::Key_Y); !redoKeys.contains(common)) {
        redoKeys.append(common);
    }
    redo->setShortcuts(redoKeys);
    menu->addActions({undo, redo});
    menu->addSeparator();
    addSelectionActions(*menu, m_workbench, *m_tools, [this](const QString& note) { m_topBar->showNote(note); });
    menu->addSeparator();
    QMenu* tools = menu->addMenu(Tr::tr("Too&ls"));
    tools->addActions(m_tools->toolActions());
    tools->addSeparator();
    tools->addAction(Tr::tr("Larger Brush"), Qt::Key_BracketRight, this, [this] { m_status->growBrush(1); });
    tools->addAction(Tr::tr("Smaller Brush"), Qt::Key_BracketLeft, this, [this] { m_status->growBrush(-1); });
    menu->addMenu(Tr::tr("Paint &With"))->addActions(m_tools->terrainActions());
    menu->addAction(m_tools->paletteAction());
    menu->addAction(Tr::tr("Draw with the &Keyboard"), Qt::Key_K, this,
                    [this] { m_panes->pane(m_workbench.activePane()).view().drawWithKeyboard(); });
}

void MainWindow::addMapMenu() {
    QMenu* menu = menuBar()->addMenu(Tr::tr("&Map"));
    addLiveMenu(*menu, Tr::tr("&Moves"), [this](QMenu& list) {
        for (const Moves moves : kAllMoves) {
            addTicked(list, labelOf(moves), moves == m_workbench.scene().moves,
                      [this, moves] { changeMoves(m_workbench, moves); });
        }
    });
    addMapActions(*menu, m_workbench, *this);
}

void MainWindow::addViewMenu() {
    constexpr double kZoomStep = 1.5;
    QMenu* menu = menuBar()->addMenu(Tr::tr("&View"));
    const auto zoomBy = [this](double factor) {
        return [this, factor] { m_panes->pane(0).view().zoomAtCentre(factor); };
    };
    menu->addAction(Tr::tr("Zoom &In"), this, zoomBy(kZoomStep))
        ->setShortcuts({Qt::CTRL | Qt::Key_Plus, Qt::CTRL | Qt::Key_Equal});
    menu->addAction(Tr::tr("Zoom &Out"), QKeySequence::ZoomOut, this, zoomBy(1 / kZoomStep));
    menu->addAction(Tr::tr("&Fit the Map"), Qt::CTRL | Qt::Key_0, &m_workbench.camera(), &Camera::fit);
    menu->addAction(m_tools->sightAction());
    addLayerMenu(*menu, m_workbench);
    addOverlayMenu(*menu, m_workbench);
    menu->addSeparator();
    addThemeMenu(*menu, m_workbench, *this);
    addLanguageMenu(*menu, m_files, *this);
    menu->addActions({m_explain->toggleViewAction(), m_compare->toggleViewAction(), m_history->toggleViewAction(),
                      m_queries->toggleViewAction(), m_lesson->toggleViewAction()});
    menu->addAction(Tr::tr("Reset the &Layout"), this, [this] {
        restoreState(m_firstLayout);
        m_runCount = 1;
        followRunCount();
    });
    menu->addAction(Tr::tr("Full &Screen"), Qt::Key_F11, this,
                    [this] { setWindowState(windowState() ^ Qt::WindowFullScreen); });
}

void MainWindow::addCompareMenu() {
    QMenu* menu = menuBar()->addMenu(Tr::tr("&Compare"));
    QAction* compare =
        menu->addAction(Tr::tr("Compare &With…"), Qt::CTRL | Qt::Key_T, m_topBar, &TopBar::pickAlgorithmToCompare);
    QAction* closePane = menu->addAction(Tr::tr("C&lose Pane"), Qt::CTRL | Qt::Key_W, this,
                                         [this] { m_workbench.closePane(m_workbench.activePane()); });
    connect(&m_workbench, &Workbench::panesChanged, this, [this, compare, closePane] {
        compare->setEnabled(m_workbench.paneCount() < kMostPanes);
        closePane->setEnabled(m_workbench.paneCount() > 1);
    });
    menu->addAction(Tr::tr("&Next Pane"), Qt::Key_F6, this,
                    [this] { m_workbench.activatePane((m_workbench.activePane() + 1) % m_workbench.paneCount()); });
    menu->addSeparator();
    m_comparing.addTo(*menu);
    m_compare->addButtons(m_comparing.buttons());
}

void MainWindow::addHelpMenu() {
    QMenu* menu = menuBar()->addMenu(Tr::tr("&Help"));
    menu->addAction(Tr::tr("&Keys and Mouse"), QKeySequence::HelpContents, this, [this] { showKeys(*menuBar()); });
    menu->addAction(Tr::tr("&About Polku"), this, [this] { showAbout(*this); });
}

void MainWindow::restoreLayout() {
    const QSettings settings;
    if (!restoreGeometry(settings.value("geometry").toByteArray())) {
        resize(QSize(1400, 880).boundedTo(screen()->availableSize() * 0.94).expandedTo({1000, 620}));
    }
    m_firstLayout = saveState();
    restoreState(settings.value("layout").toByteArray());
    m_queries->hide();
    if (const Theme* theme = findTheme(settings.value("theme").toString())) {
        m_workbench.setTheme(*theme);
    }
}

void MainWindow::exportFigure() {
    const QRect view = m_panes->pane(0).view().viewport().visibleCells(m_workbench.scene().grid);
    m_topBar->showNote(polku::exportFigure(m_workbench, m_files, view, *this));
}

void MainWindow::showTitle() {
    // Qt takes "[*]" for the place of the mark of unsaved changes, unless it is doubled.
    setWindowTitle(QString(m_files.name()).replace("[*]", "[*][*]") + "[*] – Polku");
    setWindowModified(m_files.hasUnsavedWork());
    m_topBar->showCaption(m_files.caption());
}

void MainWindow::followRunCount() {
    const int runs = m_workbench.paneCount() + static_cast<int>(m_workbench.pins().all().size());
    if (std::exchange(m_runCount, runs) == 1 && runs > 1 && m_compare->isHidden() &&
        !m_teaching.presentation().isOn() && m_workbench.tutor().lesson().isEmpty()) {
        m_hasCompareOpenedItself = true;
        m_compare->show();
    } else if (m_runCount == 1 && std::exchange(m_hasCompareOpenedItself, false)) {
        m_compare->hide();
    }
    if (const int needed = m_compare->sizeHint().height();
        m_compare->isVisible() && runs > kMostPanes && m_compare->height() < needed) {
        resizeDocks({m_compare}, {needed}, Qt::Vertical);
    }
}

void MainWindow::closeEvent(QCloseEvent* event) {
    if (!m_files.mayDiscard()) {
        event->ignore();
        return;
    }
    m_teaching.presentation().end();
    if (m_hasCompareOpenedItself) {
        m_compare->hide();
    }
    QSettings settings;
    settings.setValue("geometry", saveGeometry());
    settings.setValue("layout", saveState());
    settings.setValue("theme", m_workbench.chosenTheme().id);
}

void MainWindow::dragEnterEvent(QDragEnterEvent* event) {
    event->setAccepted(!droppedFile(*event).isEmpty());
}

void MainWindow::dropEvent(QDropEvent* event) {
    m_files.open(droppedFile(*event));
}

} // namespace polku
