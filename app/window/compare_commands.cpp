#include "app/window/compare_commands.h"

#include "app/findings.h"
#include "app/window/menu_parts.h"
#include "widgets/experiments/advice_dialog.h"
#include "widgets/experiments/experiment_form.h"
#include "widgets/experiments/experiment_window.h"

#include <QMenu>

namespace polku {

CompareCommands::CompareCommands(Workbench& workbench, FileCommands& files, QWidget& window)
    : m_workbench(workbench), m_files(files), m_window(window) {
    connect(&files, &FileCommands::aboutToOpen, this, [this] { m_latest.clear(); });
    connect(&workbench.document(), &Document::changed, this, [this] {
        if (!m_latest.isNull()) {
            m_latest->compareWith(openMap());
        }
    });
    connect(&files, &FileCommands::experimentOpened, this, [this](const Experiment& experiment) {
        ExperimentWindow& opened = open(experiment);
        // Opening a file never starts a program.
        if (std::ranges::none_of(experiment.setups, &Setup::awaitsConsent)) {
            opened.run();
        }
    });
}

void CompareCommands::addTo(QMenu& menu) {
    addDifferenceActions(menu);
    menu.addSeparator();
    addPinActions(menu);
    menu.addSeparator();
    QAction* experiment =
        menu.addAction(Tr::tr("&Experiment…"), Qt::CTRL | Qt::Key_M, this, &CompareCommands::proposeExperiment);
    experiment->setIconText(Tr::tr("Experiment…"));
    experiment->setToolTip(Tr::tr("Measure any number of algorithms over many queries and maps"));
    m_buttons.append(experiment);
    menu.addAction(Tr::tr("Which &Algorithm?…"), this, &CompareCommands::advise);
    QMenu* builtIn = menu.addMenu(Tr::tr("Test the Theses' &Claims"));
    for (const Finding& finding : findings()) {
        builtIn->addAction(finding.title, this, [this, finding] { open(finding.load(), finding.claim).run(); });
    }
}

void CompareCommands::addDifferenceActions(QMenu& menu) {
    Comparison& comparison = m_workbench.comparison();
    QAction* shows = menu.addAction(Tr::tr("Show the &Difference"), Qt::CTRL | Qt::Key_D, &comparison,
                                    &Comparison::setShowsDifference);
    shows->setCheckable(true);
    shows->setIconText(Tr::tr("Difference"));
    QAction* first = menu.addAction(Tr::tr("Go to the &First Difference"), Qt::CTRL | Qt::SHIFT | Qt::Key_D,
                                    &comparison, &Comparison::goToFirstDifference);
    first->setIconText(Tr::tr("First difference"));
    connect(&m_workbench, &Workbench::panesChanged, shows, [&comparison, shows, first] {
        const bool hasRivals = comparison.rivals().has_value();
        const QString needsPane = Tr::tr("This needs a second pane");
        shows->setEnabled(hasRivals);
        first->setEnabled(hasRivals);
        shows->setToolTip(hasRivals
                              ? Tr::tr("Colour the cells that the first pane, the active one or both have examined")
                              : needsPane);
        first->setToolTip(hasRivals ? Tr::tr("Go to the step at which the first pane and the active one part")
                                    : needsPane);
    });
    m_buttons += {shows, first};
}

void CompareCommands::addPinActions(QMenu& menu) {
    Pins& pins = m_workbench.pins();
    QAction* pin = menu.addAction(Tr::tr("&Pin This Run"), Qt::CTRL | Qt::Key_P, this,
                                  [this, &pins] { pins.pin(m_workbench.activePane()); });
    pin->setIconText(Tr::tr("Pin"));
    m_buttons.append(pin);
    const auto follow = [&pins, pin] {
        const bool hasRoom = pins.all().size() < kMostPins;
        pin->setEnabled(hasRoom);
        pin->setToolTip(hasRoom ? Tr::tr("Keep the active pane's figures, to compare with after an edit")
                                : Tr::tr("Unpin a run first"));
    };
    follow();
    connect(&pins, &Pins::changed, pin, follow);
    addLiveMenu(menu, Tr::tr("&Reopen a Pinned Run"), [&pins](QMenu& list) {
        for (qsizetype index = 0; index < pins.all().size(); ++index) {
            addItem(list, pins.all()[index].title, [&pins, index] { pins.reopen(index); });
        }
        if (!list.isEmpty()) {
            list.addSeparator();
            addItem(list, Tr::tr("Unpin All"), [&pins] { pins.set({}); });
        }
    });
}

ExperimentMap CompareCommands::openMap() const {
    ExperimentMap map{.name = m_files.name(), .scene = m_workbench.scene(), .queries = m_files.queries()};
    map.scene.units = map.scene.units == m_unitsOfQuery ? m_ownUnits : map.scene.units;
    return map;
}

void CompareCommands::proposeExperiment() {
    constexpr int kUsualQueries = 100;
    if (!m_latest.isNull()) {
        m_latest->showNormal();
        m_latest->raise();
        m_latest->activateWindow();
        return;
    }
    // A scenario's queries, or a crowd that has been placed by hand, are what the user wants measured.
    const bool hasOwnQueries = m_files.queries().size() > 1 || m_workbench.scene().units.size() > 1;
    QList<Setup> setups;
    std::ranges::copy_if(m_workbench.setups(), std::back_inserter(setups),
                         [&](const Setup& setup) { return !setups.contains(setup); });
    m_latest = &open({.setups = setups, .maps = {openMap()}, .randomQueries = hasOwnQueries ? 0 : kUsualQueries});
    m_latest->form().followOpenMap();
}

void CompareCommands::advise() {
    if (AdviceDialog dialog(m_workbench.scene(), m_window); dialog.exec() == QDialog::Accepted) {
        ExperimentWindow& window =
            open(experimentFor(dialog.needs(), {.name = m_files.name(), .scene = m_workbench.scene()}),
                 untestedOf(dialog.needs(), m_workbench.scene()).join(' '));
        window.form().followOpenMap();
        window.run();
    }
}

ExperimentWindow& CompareCommands::open(const Experiment& experiment, const QString& claim) {
    auto* window = new ExperimentWindow(experiment, claim, [this] { return openMap(); }, m_workbench.theme());
    connect(&m_files, &FileCommands::aboutToOpen, &window->form(), &ExperimentForm::letGoOfOpenMap);
    connect(window, &ExperimentWindow::queryChosen, this,
            [this, window](const Scene& scene, const QList<Setup>& setups, int pane, const QString& name) {
                m_window.raise();
                m_window.activateWindow();
                const QList<Unit> own = openMap().scene.units;
                m_latest = window;
                m_files.openQuery(scene, setups, name);
                m_unitsOfQuery = m_latest.isNull() ? QList<Unit>() : scene.units;
                m_ownUnits = own;
                m_latest = window;
                m_workbench.activatePane(std::min(pane, m_workbench.paneCount() - 1));
            });
    // With a parent it would always cover the panes that its points open in. It still goes when the main window does.

    window->setAttribute(Qt::WA_QuitOnClose, false);
    connect(this, &QObject::destroyed, window, [window] { delete window; });
    window->show();
    return *window;
}

} // namespace polku
