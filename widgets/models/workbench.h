#pragma once

#include "widgets/models/camera.h"
#include "widgets/models/comparison.h"
#include "widgets/models/document.h"
#include "widgets/models/jobs.h"
#include "widgets/models/live_run.h"
#include "widgets/models/pins.h"
#include "widgets/models/playback.h"
#include "widgets/models/selection.h"
#include "widgets/models/tutor.h"
#include "widgets/render/figure.h"

namespace polku {

/// What all the views of a window share: the document, a run for each of its algorithms, and how they are looked at.
class Workbench : public QObject {
    Q_OBJECT

public:
    Workbench();

    [[nodiscard]] Document& document() { return m_document; }
    [[nodiscard]] const Scene& scene() const { return m_document.scene(); }
    [[nodiscard]] const QList<Setup>& setups() const { return m_document.setups(); }
    [[nodiscard]] Playback& playback() { return m_playback; }
    [[nodiscard]] Camera& camera() { return m_camera; }
    [[nodiscard]] Selection& selection() { return m_selection; }
    [[nodiscard]] Comparison& comparison() { return m_comparison; }
    [[nodiscard]] Pins& pins() { return m_pins; }
    [[nodiscard]] Tutor& tutor() { return m_tutor; }

    /// Fills in what the project leaves open: the ends, and an algorithm.
    void open(Project project);
    [[nodiscard]] Project project() const;
    [[nodiscard]] SavedView view() const;
    void showView(const SavedView& view);
    [[nodiscard]] const QString& caption() const { return m_caption; }

    [[nodiscard]] int paneCount() const { return static_cast<int>(m_panes.size()); }
    [[nodiscard]] const LiveRun& run(int pane) const { return *m_panes.at(pane).run; }
    [[nodiscard]] Picture pictureOf(int pane) const;
    /// As it is at the pane's tick.
    [[nodiscard]] Grid mapOf(int pane) const;
    /// Every pane shows a whole run of the present scene.
    [[nodiscard]] bool isCurrent() const;
    /// No run is under way, and every frame is where the timeline is.
    [[nodiscard]] bool isIdle() const;

    void addPane(const Setup& setup);
    void closePane(int pane);
    void setSetup(int pane, const Setup& setup);
    /// In each pane that can show one unit's search. The timeline stays at its tick.
    void watchUnit(std::size_t unit);
    /// Stops a run that is taking long, or starts a stopped one again.
    void toggleRun(int pane) { m_panes.at(pane).run->cancelOrResume(); }

    /// The pane that is explained, and whose details and phases are stepped through.
    [[nodiscard]] int activePane() const { return m_activePane; }
    void activatePane(int pane);
    /// To a position of the active pane's own run.
    void jumpTo(Position position);

    [[nodiscard]] const QStringList& hiddenLayers(int pane) const { return m_panes.at(pane).hidden; }
    void toggleLayer(int pane, const QString& layer);

    [[nodiscard]] const Theme& theme() const { return *m_theme; }
    /// The user's own choice, which every scene without a theme is shown in.
    [[nodiscard]] const Theme& chosenTheme() const { return *m_chosenTheme; }
    void setTheme(const Theme& theme);

    [[nodiscard]] std::optional<Cell> hovered() const { return m_hovered; }
    void setHovered(std::optional<Cell> cell);

    /// Whether what the hovered cell does not see is shaded.
    void setShowsSight(bool showsSight);

    [[nodiscard]] bool showsContours() const { return m_showsContours; }
    void setShowsContours(bool showsContours);

    /// The one whose history is told.
    [[nodiscard]] std::optional<Cell> askedCell() const { return m_askedCell; }
    void askAbout(Cell cell);

    [[nodiscard]] Insight insight() const { return m_insight; }
    void setInsight(Insight insight);
    /// Null until the first has been worked out. After an edit it lags a little.
    [[nodiscard]] std::shared_ptr<const Overlay> overlay() const { return m_overlay; }

    /// The group of units that the tools work on. It may have none yet.
    [[nodiscard]] int selectedGroup() const { return m_selectedGroup; }
    void selectGroup(int group);
    void setShowsSelection(bool showsSelection);

    /// Of all panes, with the default options. One that is still running is left for the figure to run.
    [[nodiscard]] Figure figure() const;
    /// Those of an export go into the scene's file. Those of a cancelled one last only while the scene is open.
    void rememberFigure(const OptionTexts& texts, bool isExported);
    [[nodiscard]] const OptionTexts& lastFigure() const { return m_lastFigure; }

signals:
    /// Their number, their setups, or which is active.
    void panesChanged();
    void runChanged();
    void frameChanged(int pane);
    /// The theme or the hidden layers.
    void lookChanged();
    void hoverChanged();
    /// By the picker tool.
    void terrainPicked(Terrain terrain);
    void cellAsked();
    /// As the next to be expanded.
    void cellGuessed(polku::Cell cell);
    void selectionChanged();

private:
    struct Pane {
        std::unique_ptr<LiveRun, LiveRun::Retirer> run;
        QStringList hidden{};
    };

    void followDocument();
    void followSize();
    void requestOverlay();
    Pane newPane();
    void updateExtent();
    void seekAll();

    Document m_document;
    Selection m_selection{m_document};
    Playback m_playback;
    Camera m_camera;
    std::vector<Pane> m_panes;
    QList<Setup> m_shownSetups;
    /// The setups alone cannot tell which of two like panes is the one.
    std::optional<qsizetype> m_closingPane;
    int m_activePane = 0;
    /// Where to go once the runs that are under way have come.
    std::optional<Tick> m_tickToKeep;
    const Theme* m_theme = &themes().first();
    const Theme* m_chosenTheme = m_theme;
    std::optional<Cell> m_hovered;
    int m_selectedGroup = 0;
    bool m_showsSelection = false;
    bool m_showsSight = false;
    bool m_showsContours = false;
    std::optional<Cell> m_askedCell;
    /// Worked out when it is first painted, since the pointer moves more often than that.
    mutable std::optional<SightRegion> m_sight;
    QString m_title;
    QString m_caption;
    OptionTexts m_figure;
    OptionTexts m_lastFigure;
    Cell m_size;
    Insight m_insight = Insight::None;
    std::shared_ptr<const Overlay> m_overlay;
    LatestJob m_overlayJob;
    Pins m_pins{*this};
    Comparison m_comparison{*this};
    Tutor m_tutor{*this};
};

} // namespace polku
