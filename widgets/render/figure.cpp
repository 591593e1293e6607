#include "widgets/render/figure.h"

#include "core/error.h"
#include "core/experiment/verdict.h"
#include "core/text.h"
#include "core/trace/alignment.h"
#include "widgets/render/contour_painter.h"
#include "widgets/render/figure_layout.h"
#include "widgets/render/frame_painter.h"
#include "widgets/render/gif.h"

namespace polku {

namespace {

using Sequence = FigureOptions::Sequence;

QList<Position> stepsOfSequence(const FigureOptions& options, Step lastOfRuns) {
    constexpr Step kMostPages = 2000;
    if (!options.steps.isEmpty()) {
        return options.steps;
    }
    if (options.firstStep > lastOfRuns) {
        throw Error(Tr::tr("the range begins after the last step, %1").arg(countText(lastOfRuns)));
    }
    const Step last = std::min(options.lastStep, lastOfRuns);
    const Step first = std::min(options.firstStep, last);
    const Step strides = (last - first + options.stride - 1) / options.stride;
    const bool isAnimation = options.sequence == Sequence::Animation;
    if (!isAnimation && strides >= kMostPages) {
        throw Error(Tr::tr("that would be %1 pages, and the limit is %2; take a range, or only every so many steps")
                        .arg(countText(strides + 1), countText(kMostPages)));
    }
    const Step gaps = isAnimation
                          ? std::min<Step>(strides, std::max(qRound(options.seconds * kMostFramesPerSecond) - 1, 1))
                          : strides;
    QList<Position> steps{{first}};
    for (Step gap = 1; gap <= gaps; ++gap) {
        steps.append(Position{std::min(first + (strides * gap / gaps * options.stride), last)});
    }
    return steps;
}

QString letterOf(qsizetype panel) {
    constexpr int kLetters = 26;
    return '(' + QString((panel / kLetters) + 1, QChar(u'a' + static_cast<int>(panel % kLetters))) + ')';
}

class FigurePainter {
public:
    FigurePainter(Figure figure, const std::stop_token& stop)
        : m_figure(std::move(figure)), m_options(m_figure.options), m_scene(m_figure.runs.first().scene) {
        constexpr qsizetype kMostPanels = 64;
        const bool isSequence = m_options.sequence != Sequence::None;
        m_stepsAcross = isSequence ? 1 : std::max<qsizetype>(m_options.steps.size(), 1);
        if (panelCount() > kMostPanels) {
            throw Error(Tr::tr("a figure can have at most %1 panels: algorithms times steps").arg(kMostPanels));
        }
        const QRect map(0, 0, m_scene.grid.width(), m_scene.grid.height());
        m_region = m_options.region.isNull() ? map : m_options.region & map;
        if (m_region.isEmpty()) {
            throw Error(Tr::tr("the region lies outside the map of %1 × %2 cells").arg(map.width()).arg(map.height()));
        }
        std::vector<std::shared_ptr<const Trace>> traces;
        for (Contender& run : m_figure.runs) {
            run.complete(false, stop);
            traces.push_back(run.trace);
            m_frames.push_back(run.trace ? std::make_unique<Frame>(run.trace) : nullptr);
        }
        m_alignment = Alignment(traces);
        m_steps = isSequence ? stepsOfSequence(m_options, m_alignment.lastStep()) : m_options.steps;
        m_steps = m_steps.isEmpty() ? QList{kEnd} : m_steps;
        prepareOverlay(stop);
        requireKnownNames();
    }

    [[nodiscard]] int pageCount() const { return static_cast<int>(m_steps.size() / m_stepsAcross); }

    FigureLayout layout() {
        const bool isSheet = m_stepsAcross > 1 && m_figure.runs.size() > 1;
        FigureLayout::Parts parts{.region = m_region,
                                  .across = m_options.across == 0 && isSheet ? static_cast<int>(m_stepsAcross)
                                                                             : m_options.across};
        for (qsizetype panel = 0; panel < panelCount(); ++panel) {
            // Pages all have room for the longest.
            QStringList notes{noteOf(panel, 0), noteOf(panel, std::max(pageCount() - 2, 0)),
                              noteOf(panel, pageCount() - 1)};
            parts.headers.append({titleOf(panel), std::ranges::max(notes, {}, &QString::size)});
        }
        parts.legendAt = [this](double cellSize, double smallestType) {
            m_smallestType = smallestType;
            return m_options.hasLegend ? legendAt(cellSize) : QList<LegendEntry>();
        };
        return {parts, m_options, *m_figure.theme};
    }

    void paint(QPainter& painter, const FigureLayout& layout, int page) {
        for (qsizetype panel = 0; panel < panelCount(); ++panel) {
            Viewport viewport = layout.viewportOf(panel);
            viewport.smallestType = std::max(viewport.smallestType, m_smallestType);
            paintPicture(painter, pictureOf(panel, page, viewport.cellSize), viewport);
            layout.paintAround(painter, panel, {titleOf(panel), noteOf(panel, page)});
        }
        layout.paintLegend(painter);
    }

private:
    [[nodiscard]] qsizetype panelCount() const { return m_figure.runs.size() * m_stepsAcross; }

    [[nodiscard]] Position positionOf(qsizetype run, qsizetype step) const {
        const std::shared_ptr<const Trace>& trace = m_figure.runs[run].trace;
        return trace ? m_alignment.within(*trace, m_steps[step]) : kEnd;
    }

    [[nodiscard]] qsizetype stepOf(qsizetype panel, int page) const {
        return (page * m_stepsAcross) + (panel % m_stepsAcross);
    }

    [[nodiscard]] QString titleOf(qsizetype panel) const {
        const bool hasLetter = m_options.hasLetters && panelCount() > 1 && m_options.sequence == Sequence::None;
        const QString name = m_options.hasTitles ? m_figure.runs[panel / m_stepsAcross].title : QString();
        return ((hasLetter ? letterOf(panel) : QString()) + ' ' + name).trimmed();
    }

    /// The verdict belongs to a run that has ended; before that, the step says more.
    [[nodiscard]] QString noteOf(qsizetype panel, int page) const {
        const Contender& run = m_figure.runs[panel / m_stepsAcross];
        const Step step = positionOf(panel / m_stepsAcross, stepOf(panel, page)).step;
        if (!m_options.hasVerdicts) {
            return {};
        }
        if (!run.trace || step >= run.trace->lastStep()) {
            return briefVerdictOf(run.run, m_scene);
        }
        if (const Tick tick = run.trace->tickAt(step); tick > 0) {
            return Tr::tr("tick %1 of %2").arg(countText(tick), countText(run.trace->lastTick()));
        }
        return Tr::tr("step %1 of %2").arg(countText(step), countText(run.trace->lastStep()));
    }

    void prepareOverlay(const std::stop_token& stop) {
        const QString name = m_options.overlay.trimmed().toLower();
        const QList<Contender>& runs = m_figure.runs;
        if (name == layer::kDifference && (runs.size() != 2 || !runs[0].trace || !runs[1].trace)) {
            throw Error(Tr::tr("a difference needs exactly two algorithms"));
        }
        if (name == layer::kDifference) {
            m_difference = std::make_shared<const Difference>(runs[0].trace, runs[1].trace, stop);
        } else if (const auto* insight = std::ranges::find(kAllInsights, name, [](Insight any) { return idOf(any); });
                   insight == kAllInsights.end()) {
            throw Error(Tr::tr("“%1” is not an overlay; they are cut-off, distance, traffic and difference").arg(name));
        } else if (*insight != Insight::None) {
            m_overlay = overlayOf(*insight, m_scene, stop);
        }
    }

    /// A misspelt one would do nothing, unnoticed.
    void requireKnownNames() const {
        for (const QString& name : m_options.hidden) {
            if (!layer::isKnown(name)) {
                throw Error(Tr::tr("“%1” is not a layer; this figure has %2")
                                .arg(name, layersOf(m_figure.runs).keys().join(", ")));
            }
        }
        if (const QStringList keys = numbersOf(m_figure.runs).keys();
            !m_options.numbers.isEmpty() && !keys.contains(m_options.numbers)) {
            throw Error(
                Tr::tr("these algorithms have no number “%1”; they have %2").arg(m_options.numbers, keys.join(", ")));
        }
    }

    const Frame* frameOf(qsizetype run, qsizetype step) {
        Frame* frame = m_frames[run].get();
        if (frame != nullptr) {
            frame->seek(positionOf(run, step));
        }
        return frame;
    }

    Picture pictureOf(qsizetype panel, int page, double cellSize) {
        const qsizetype run = panel / m_stepsAcross;
        Picture picture{.scene = m_scene,
                        .theme = *m_figure.theme,
                        .frame = frameOf(run, stepOf(panel, page)),
                        .hidden = m_options.hidden + m_figure.hidden.value(run),
                        .overlay = m_overlay ? &*m_overlay : nullptr,
                        .numbers = m_options.numbers,
                        .hasContours = m_options.hasContours};
        if (!hasRoomForNumbers(cellSize, m_smallestType)) {
            picture.hidden.append(layer::kNumbers);
        }
        if (m_difference) {
            picture.difference = {
                m_difference,
                {m_figure.runs[0].colour, m_figure.runs[1].colour},
                {frameOf(0, stepOf(panel, page))->eventsApplied(), frameOf(1, stepOf(panel, page))->eventsApplied()},
                {m_figure.runs[0].title, m_figure.runs[1].title}};
        }
        return picture;
    }

    /// Only what can be seen: no hidden layers, no roles that no panel has, and no arrows or numbers in cells too small
    /// for them. A sequence has all that any of its pages might.
    QList<LegendEntry> legendAt(double cellSize) {
        const Box region{{m_region.left(), m_region.top()}, {m_region.right(), m_region.bottom()}};
        QList<LegendEntry> entries = m_overlay ? QList{legendOf(*m_overlay, *m_figure.theme)} : QList<LegendEntry>();
        for (qsizetype panel = 0; panel < panelCount(); ++panel) {
            const Picture picture = pictureOf(panel, 0, cellSize);
            const Trace* trace = picture.frame != nullptr && !m_overlay ? &picture.frame->trace() : nullptr;
            const std::set<Role> roles = trace != nullptr ? rolesIn(*picture.frame, region) : std::set{Role::None};
            const QList<LegendEntry> own =
                legendOf(m_scene, picture.theme, trace, cellSize, picture.numbers) + legendOfContours(picture);
            for (const LegendEntry& entry :
                 picture.difference ? withDifference(own, *picture.difference, picture.theme) : own) {
                const bool isThere = pageCount() > 1 || roles.contains(entry.role) ||
                                     (entry.role == Role::Guard && !m_scene.guards.isEmpty());
                if (!picture.hidden.contains(entry.layer) && entry.isVisible && isThere &&
                    std::ranges::find(entries, entry.label, &LegendEntry::label) == entries.end()) {
                    entries.append(entry);
                }
            }
        }
        // As one panel has them: the roles, then what stands in cells, and the map itself last.
        std::ranges::stable_sort(entries, {}, [](const LegendEntry& entry) {
            return QStringList{layer::kParents, layer::kNumbers, layer::kCosts, layer::kWalls}.indexOf(entry.layer);
        });
        return entries;
    }

    Figure m_figure;
    const FigureOptions& m_options;
    Scene m_scene;
    QRect m_region;
    Alignment m_alignment;
    /// Those of the first page, then of the second, and so on.
    QList<Position> m_steps;
    qsizetype m_stepsAcross = 1;
    /// By run. They are kept, so that each page costs only the steps since the last.
    std::vector<std::unique_ptr<Frame>> m_frames;
    std::optional<Overlay> m_overlay;
    std::shared_ptr<const Difference> m_difference;
    double m_smallestType = 0;
};

} // namespace

Figure Figure::of(const Scene& scene, const QList<Setup>& setups) {
    const QStringList titles = titlesOf(setups);
    Figure figure;
    for (int index = 0; index < setups.size(); ++index) {
        figure.runs.append(Contender::toRun(titles[index], index, scene, setups[index]));
    }
    return figure;
}

Figure Figure::withChosenRuns() const {
    if (options.pane > runs.size()) {
        throw Error(Tr::tr("there is no pane %1").arg(options.pane));
    }
    Figure chosen = *this;
    if (const int pane = std::exchange(chosen.options.pane, 0); pane > 0) {
        chosen.runs = runs.mid(pane - 1, 1);
        chosen.hidden = hidden.mid(pane - 1, 1);
    }
    return chosen;
}

QMap<QString, QString> layersOf(const QList<Contender>& runs) {
    QMap<QString, QString> layers;
    for (const Contender& run : runs) {
        for (const LegendEntry& entry : legendOf(run.scene, themes().first(), run.trace.get())) {
            layers.insert(entry.layer, entry.layer == layer::kNumbers ? Tr::tr("Numbers") : entry.label);
        }
        layers.insert(layer::kFocus, Tr::tr("The current cell's ring"));
        if (layers.contains(layer::kCosts)) {
            layers.insert(layer::kCosts, Tr::tr("Costs"));
        }
        if (!run.scene.notes.isEmpty()) {
            layers.insert(layer::kNotes, Tr::tr("Labels and arrows"));
        }
    }
    return layers;
}

QMap<QString, QString> numbersOf(const QList<Contender>& runs) {
    QMap<QString, QString> numbers;
    for (const Contender& run : runs) {
        for (const Sheet& sheet : run.trace ? run.trace->script().sheets : std::vector<Sheet>()) {
            for (const Column& column : sheet.sites ? std::vector<Column>() : sheet.columns) {
                numbers.insert(column.key, column.label);
            }
        }
    }
    return numbers;
}

Drawing drawingOf(const Figure& figure, const std::stop_token& stop) {
    const auto painter = std::make_shared<FigurePainter>(figure.withChosenRuns(), stop);
    const FigureLayout layout = painter->layout();
    return layout.page().around(
        layout.size(), figure.title, painter->pageCount(),
        [painter, layout](QPainter& device, int page) { painter->paint(device, layout, page); });
}

} // namespace polku
