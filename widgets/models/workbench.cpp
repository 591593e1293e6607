#include "widgets/models/workbench.h"

#include "core/experiment/verdict.h"
#include "core/search/walking/journey.h"
#include "core/text.h"
#include "widgets/render/own_themes.h"

namespace polku {

Workbench::Workbench() {
    connect(&m_document, &Document::changed, this, &Workbench::followDocument);
    connect(&m_playback, &Playback::moved, this, &Workbench::seekAll);
    followDocument();
}

void Workbench::open(Project project) {
    placeMissingEnds(project.scene);
    if (project.setups.isEmpty()) {
        project.setups = {defaultSetup()};
    }
    m_title = project.title;
    m_caption = project.caption;
    m_figure = project.figure;
    m_lastFigure = project.figure;
    m_askedCell.reset();
    m_hovered.reset();
    m_activePane = 0;
    m_overlay.reset();
    m_selection.select(std::nullopt);

    m_selectedGroup = project.scene.units.first().group;
    m_playback.restore({.step = project.view.step});

    // New runs, so that nothing of the old map is ever shown on the new one.
    m_panes.clear();
    while (paneCount() < project.setups.size()) {
        m_panes.push_back(newPane());
    }
    m_shownSetups.clear();
    m_document.reset(std::move(project.scene), std::move(project.setups), std::move(project.lesson));
    showView(project.view);
    m_pins.set(contendersOf(project.pins));
    m_tutor.findStop();
    emit cellAsked();
}

Project Workbench::project() const {
    return {.scene = scene(),
            .setups = setups(),
            .view = view(),
            .title = m_title,
            .caption = m_caption,
            .figure = m_figure,
            .lesson = m_document.lesson(),
            .pins = m_pins.toSave()};
}

SavedView Workbench::view() const {
    SavedView view{.theme = m_theme == &themes().first() ? QString() : m_theme->id,
                   .step = m_playback.wanted().step,
                   .region = m_camera.region(),
                   .hasContours = m_showsContours};
    if (std::ranges::any_of(m_panes, [](const Pane& pane) { return !pane.hidden.isEmpty(); })) {
        std::ranges::transform(m_panes, std::back_inserter(view.hidden), &Pane::hidden);
    }
    return view;
}

void Workbench::showView(const SavedView& view) {
    m_playback.restore({.step = view.step});
    m_camera.setRegion(view.region);
    for (int pane = 0; pane < paneCount(); ++pane) {
        m_panes[pane].hidden = view.hidden.value(pane);
    }
    m_showsContours = view.hasContours;
    const Theme* own = findTheme(view.theme);
    m_theme = own != nullptr ? own : m_chosenTheme;
    emit lookChanged();
}

Workbench::Pane Workbench::newPane() {
    decltype(Pane::run) run(new LiveRun(this));
    run->seek(m_playback.wanted());
    connect(run.get(), &LiveRun::runChanged, this, [this] {
        updateExtent();
        emit runChanged();
    });
    connect(run.get(), &LiveRun::frameChanged, this, [this, own = run.get()] {
        const auto pane = std::ranges::find(m_panes, own, [](const Pane& other) { return other.run.get(); });
        emit frameChanged(static_cast<int>(pane - m_panes.begin()));
    });
    return {.run = std::move(run)};
}

void Workbench::followSize() {
    if (std::exchange(m_size, scene().grid.size()) != scene().grid.size()) {
        m_overlay.reset();
        m_hovered.reset();
        m_askedCell.reset();
        m_camera.fit();
    }
}

void Workbench::setInsight(Insight insight) {
    m_insight = insight;
    m_overlay.reset();
    requestOverlay();
    emit lookChanged();
}

void Workbench::requestOverlay() {
    m_overlayJob.cancel();
    if (m_insight != Insight::None) {
        m_overlayJob.start([this, insight = m_insight, scene = scene()](const std::stop_token& stop) {
            return [this, overlay = std::make_shared<const Overlay>(overlayOf(insight, scene, stop))] {
                m_overlay = overlay;
                emit lookChanged();
            };
        });
    }
}

void Workbench::followDocument() {
    m_sight.reset();
    followSize();
    requestOverlay();
    // A pane comes or goes where the setups first differ, so the others keep their runs and their hidden layers.
    const qsizetype firstChange = std::ranges::mismatch(std::as_const(m_shownSetups), setups()).in2 - setups().begin();
    const qsizetype place = std::exchange(m_closingPane, std::nullopt).value_or(firstChange);
    while (paneCount() < setups().size()) {
        m_panes.insert(m_panes.begin() + place, newPane());
    }
    if (paneCount() > setups().size()) {
        m_panes.erase(m_panes.begin() + place, m_panes.begin() + place + (paneCount() - setups().size()));
        m_activePane -= int{m_activePane > place};
    }
    m_activePane = std::min(m_activePane, paneCount() - 1);
    if (std::exchange(m_shownSetups, setups()) != setups()) {
        emit panesChanged();
        updateExtent();
        emit runChanged();
    }
    // Moving a label is no reason to run again.
    Scene toRun = scene();
    toRun.notes.clear();
    for (int pane = 0; pane < paneCount(); ++pane) {
        m_panes[pane].run->request(toRun, setups()[pane]);
    }
    // Last, since their views look at the panes.
    m_selection.followDocument();
    emit m_tutor.changed();
}

void Workbench::updateExtent() {
    std::vector<std::shared_ptr<const Trace>> traces;
    bool isGrowing = false;
    for (const Pane& pane : m_panes) {
        traces.push_back(pane.run->trace());
        isGrowing = isGrowing || !pane.run->report();
    }
    m_playback.setExtent({.guide = run(m_activePane).trace(), .alignment = Alignment(traces), .isGrowing = isGrowing});
    if (const auto guide = run(m_activePane).trace(); m_tickToKeep && isCurrent()) {
        const Tick tick = std::exchange(m_tickToKeep, std::nullopt).value_or(0);
        if (guide && guide->walks()) {
            m_playback.jumpTo({.step = m_playback.extent().alignment.sharedStepOf(
                                   *guide, guide->stepOfTick(std::min(tick, guide->lastTick())))});
        }
    }
    seekAll();
}

void Workbench::seekAll() {
    if (!scene().edits.isEmpty()) {
        m_sight.reset();
    }
    for (const Pane& pane : m_panes) {
        const auto trace = pane.run->trace();
        pane.run->seek(trace ? m_playback.extent().alignment.within(*trace, m_playback.wanted()) : m_playback.wanted());
    }
}

Grid Workbench::mapOf(int pane) const {
    const Frame* frame = run(pane).frame();
    return gridAt(scene().grid, scene().edits, frame != nullptr ? tickOfMap(*frame) : 0);
}

Picture Workbench::pictureOf(int pane) const {
    const Frame* frame = run(pane).frame();
    if (!m_sight && m_showsSight && m_hovered && mapOf(m_activePane).isFree(*m_hovered)) {
        m_sight.emplace(mapOf(m_activePane), *m_hovered);
    }
    return {.scene = scene(),
            .theme = *m_theme,
            .frame = frame != nullptr && frame->trace().fits(scene().grid) ? frame : nullptr,
            .hidden = hiddenLayers(pane),
            .hovered = m_hovered,
            .sight = m_sight ? &*m_sight : nullptr,
            .glide = m_playback.glide(),
            .selectedGroup = m_showsSelection ? std::optional(m_selectedGroup) : std::nullopt,
            .overlay = m_overlay.get(),
            .difference = m_comparison.differenceIn(pane),
            .hasContours = m_showsContours};
}

bool Workbench::isCurrent() const {
    return std::ranges::all_of(m_panes, [](const Pane& pane) { return pane.run->isCurrent(); });
}

bool Workbench::isIdle() const {
    return !m_overlayJob.isBusy() && !m_comparison.isBusy() && !m_pins.isBusy() &&
           std::ranges::all_of(m_panes, [](const Pane& pane) { return pane.run->isIdle(); });
}

void Workbench::addPane(const Setup& setup) {
    if (paneCount() < kMostPanes) {
        m_document.editSetups(Tr::tr("Add %1").arg(setup.algorithm().name), setups() + QList{setup});
        activatePane(paneCount() - 1);
    }
}

void Workbench::closePane(int pane) {
    if (paneCount() == 1) {
        return;
    }
    QList<Setup> remaining = setups();
    const Setup closed = remaining.takeAt(pane);
    m_closingPane = pane;
    m_document.editSetups(Tr::tr("Close %1").arg(closed.algorithm().name), remaining);
}

void Workbench::setSetup(int pane, const Setup& setup) {
    QList<Setup> changed = setups();
    const bool isSameAlgorithm = &std::exchange(changed[pane], setup).algorithm() == &setup.algorithm();
    m_document.editSetups(isSameAlgorithm ? Tr::tr("Change Parameters") : Tr::tr("Change Algorithm"), changed);
}

void Workbench::watchUnit(std::size_t unit) {
    QList<Setup> changed = setups();
    for (Setup& setup : changed) {
        if (const ParameterSpec* spec = setup.algorithm().findParameter(kWatchedUnit.key)) {
            setup.set(*spec, static_cast<double>(unit + 1));
        }
    }
    if (const Frame* frame = run(m_activePane).frame();
        frame != nullptr && changed != setups() && !m_playback.isAtEnd()) {
        m_playback.setPlaying(false);
        m_tickToKeep = frame->tick();
    }
    m_document.editSetups(Tr::tr("Show Unit %1").arg(unit + 1), changed);
}

void Workbench::activatePane(int pane) {
    if (std::exchange(m_activePane, pane) != pane) {
        emit panesChanged();
        updateExtent();
    }
}

void Workbench::jumpTo(Position position) {
    if (const auto trace = run(m_activePane).trace()) {
        m_playback.jumpTo({m_playback.extent().alignment.sharedStepOf(*trace, position.step), position.detail});
    }
}

void Workbench::setShowsContours(bool showsContours) {
    m_showsContours = showsContours;
    emit lookChanged();
}

void Workbench::askAbout(Cell cell) {
    if (scene().grid.contains(cell)) {
        m_askedCell = cell;
        emit cellAsked();
    }
}

void Workbench::toggleLayer(int pane, const QString& layer) {
    if (QStringList& hidden = m_panes.at(pane).hidden; hidden.removeAll(layer) == 0) {
        hidden.append(layer);
    }
    emit lookChanged();
}

void Workbench::setTheme(const Theme& theme) {
    m_chosenTheme = &theme;
    if (std::exchange(m_theme, &theme) != &theme) {
        emit lookChanged();
    }
}

void Workbench::setHovered(std::optional<Cell> cell) {
    if (cell && !scene().grid.contains(*cell)) {
        cell.reset();
    }
    if (std::exchange(m_hovered, cell) != cell) {
        m_sight.reset();
        emit hoverChanged();
    }
}

void Workbench::setShowsSight(bool showsSight) {
    m_showsSight = showsSight;
    m_sight.reset();
    emit hoverChanged();
}

void Workbench::selectGroup(int group) {
    if (std::exchange(m_selectedGroup, group) != group) {
        emit selectionChanged();
    }
}

void Workbench::setShowsSelection(bool showsSelection) {
    m_showsSelection = showsSelection;
    emit selectionChanged();
}

Figure Workbench::figure() const {
    Figure figure{.title = m_title, .runs = m_comparison.contenders().first(paneCount()), .theme = m_theme};
    for (int pane = 0; pane < paneCount(); ++pane) {
        figure.runs[pane].state = run(pane).isCurrent() ? QString() : Tr::tr("running…");
    }
    return figure;
}

void Workbench::rememberFigure(const OptionTexts& texts, bool isExported) {
    m_lastFigure = texts;
    if (isExported && std::exchange(m_figure, texts) != texts) {
        m_document.history().resetClean();
    }
}

} // namespace polku
