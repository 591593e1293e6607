#include "widgets/render/figure.h"

#include "core/experiment/verdict.h"
#include "core/text.h"
#include "core/trace/alignment.h"
#include "widgets/render/frame_painter.h"
#include "widgets/render/legend.h"

namespace polku {
namespace {

class FigureLayout {
public:
    explicit FigureLayout(Figure figure) : m_figure(std::move(figure)) {
        const Grid& grid = m_figure.scene.grid;
        const auto count = static_cast<int>(m_figure.panels.size());
        m_region = m_figure.region.isEmpty() ? QRect(0, 0, grid.width(), grid.height()) : m_figure.region;
        m_columns = m_figure.columns > 0 ? m_figure.columns : std::min(count, count == 4 ? 2 : 3);
        m_rows = (count + m_columns - 1) / m_columns;

        const double naturalPanel = std::max(naturalCellSize() * m_region.width(), kNarrowestPanel);
        std::tie(m_width, m_pixelRatio) =
            m_figure.width.resolve((naturalPanel * m_columns) + (kGap * (m_columns - 1)) + (2 * kMargin));
        m_panelWidth = std::max((m_width - (2 * kMargin) - (kGap * (m_columns - 1))) / m_columns, 1.0);
        m_cellSize = std::min(m_panelWidth / m_region.width(), naturalCellSize() * m_panelWidth / naturalPanel);
        m_type = std::clamp(std::floor(m_panelWidth / 24), 9.0, 13.0);

        const bool fitsOneLine = std::ranges::all_of(m_figure.panels, [this](const FigurePanel& panel) {
            return QFontMetricsF(titleFont()).horizontalAdvance(panel.title) + m_type +
                       QFontMetricsF(noteFont()).horizontalAdvance(noteOf(panel)) <=
                   m_cellSize * m_region.width();
        });
        m_headerLines = fitsOneLine ? 1 : 2;
        m_legend = Legend(legendEntries(), noteFont(), m_width - (2 * kMargin));
    }

    [[nodiscard]] QSizeF size() const { return {m_width, std::ceil(legendTop() + m_legend.height() + (kMargin / 2))}; }
    [[nodiscard]] double pixelRatio() const { return m_pixelRatio; }
    [[nodiscard]] const Figure& figure() const { return m_figure; }

    void paint(QPainter& painter) const {
        for (int index = 0; index < m_figure.panels.size(); ++index) {
            const int row = index / m_columns;
            paintPanel(painter, m_figure.panels[index],
                       {kMargin + ((index % m_columns) * (m_panelWidth + kGap)), kMargin + (row * rowPitch())});
        }
        painter.translate(kMargin, legendTop());
        m_legend.paint(painter, *m_figure.theme);
    }

private:
    static constexpr double kMargin = 8;
    static constexpr double kGap = 18;
    static constexpr double kNarrowestPanel = 260;

    [[nodiscard]] double naturalCellSize() const {
        const double fitting = 720.0 / std::max(m_region.width(), m_region.height());
        const double largest = m_region.width() < 8 ? 60 : 36;
        return std::max(m_figure.cellSize, fitting < 2 ? fitting : std::min(std::floor(fitting), largest));
    }

    [[nodiscard]] QFont titleFont() const { return figureFont(m_type, QFont::Bold); }
    [[nodiscard]] QFont noteFont() const { return figureFont(m_type - 1); }
    [[nodiscard]] double headerHeight() const { return std::round(m_type * (0.4 + (1.3 * m_headerLines))); }
    [[nodiscard]] double rowPitch() const { return headerHeight() + (m_cellSize * m_region.height()) + m_type; }
    [[nodiscard]] double legendTop() const { return std::round(kMargin + (m_rows * rowPitch()) - (m_type / 2)); }

    /// The verdict belongs to a run that has ended; before that, the step says more.
    static QString noteOf(const FigurePanel& panel) {
        if (!panel.trace || panel.position.step >= panel.trace->lastStep()) {
            return panel.verdict;
        }
        if (const Tick tick = panel.trace->tickAt(panel.position.step); tick > 0) {
            return Tr::tr("tick %1 of %2").arg(countText(tick), countText(panel.trace->lastTick()));
        }
        return Tr::tr("step %1 of %2").arg(countText(panel.position.step), countText(panel.trace->lastStep()));
    }

    /// Only what can be seen: no hidden layers, no roles that no panel has, and no arrows or numbers in cells too small
    /// for them.
    [[nodiscard]] QList<LegendEntry> legendEntries() const {
        QList<LegendEntry> entries;
        if (m_figure.overlay) {
            entries.append(legendOf(*m_figure.overlay, *m_figure.theme));
        }
        const Box region{{m_region.left(), m_region.top()}, {m_region.right(), m_region.bottom()}};
        for (const FigurePanel& panel : m_figure.panels) {
            const std::set<Role> roles =
                panel.trace ? rolesIn(Frame(panel.trace, panel.position), region) : std::set{Role::None};
            for (const LegendEntry& entry : legendOf(m_figure.scene, *m_figure.theme,
                                                     m_figure.overlay ? nullptr : panel.trace.get(), m_cellSize)) {
                if (!panel.hidden.contains(entry.layer) && entry.isVisible &&
                    (roles.contains(entry.role) || (entry.role == Role::Guard && !m_figure.scene.guards.isEmpty())) &&
                    std::ranges::find(entries, entry.label, &LegendEntry::label) == entries.end()) {
                    entries.append(entry);
                }
            }
        }
        std::ranges::stable_partition(entries, [](const LegendEntry& entry) {
            return entry.layer != layer::kCosts && entry.layer != layer::kWalls;
        });
        return entries;
    }

    void paintPanel(QPainter& painter, const FigurePanel& panel, QPointF corner) const {
        const Theme& theme = *m_figure.theme;
        const auto write = [&](const QString& text, const QFont& font, const QColor& colour, int line, double share) {
            const QFontMetricsF metrics(font);
            const QString fitted = metrics.elidedText(text, Qt::ElideRight, m_panelWidth + 1);
            painter.setFont(font);
            painter.setPen(colour);
            painter.drawText(corner +
                                 QPointF(((m_cellSize * m_region.width()) - metrics.horizontalAdvance(fitted)) * share,
                                         m_type * (1 + (1.3 * line))),
                             fitted);
        };
        write(panel.title, titleFont(), theme.text, 0, 0);
        write(noteOf(panel), noteFont(), theme.mutedText, m_headerLines - 1, m_headerLines == 1 ? 1 : 0);

        const QRectF window(corner + QPointF(0, headerHeight()), QSizeF(m_region.size()) * m_cellSize);
        const auto frame = panel.trace ? std::make_unique<Frame>(panel.trace, panel.position) : nullptr;
        paintPicture(painter,
                     {.scene = m_figure.scene,
                      .theme = theme,
                      .frame = frame.get(),
                      .hidden = panel.hidden,
                      .overlay = m_figure.overlay.get()},
                     {.origin = window.topLeft() - (QPointF(m_region.topLeft()) * m_cellSize),
                      .cellSize = m_cellSize,
                      .window = window});
    }

    Figure m_figure;
    QRect m_region;
    int m_columns = 1;
    int m_rows = 1;
    int m_headerLines = 1;
    double m_width = 0;
    double m_pixelRatio = 1;
    double m_panelWidth = 0;
    double m_cellSize = 0;
    double m_type = 0;
    Legend m_legend;
};

} // namespace

void FigurePanel::run(const Scene& scene, Workspace& workspace) {
    const Recording recording = record(scene, setup, workspace);
    trace = recording.trace;
    verdict = briefVerdictOf({setup, recording.result, yardstickOf(recording.result, scene, workspace)}, scene);
}

Drawing drawingOf(Figure figure) {
    Workspace workspace;
    for (FigurePanel& panel : figure.panels) {
        if (panel.verdict.isEmpty()) {
            panel.run(figure.scene, workspace);
        }
    }
    std::vector<std::shared_ptr<const Trace>> traces;
    std::ranges::transform(figure.panels, std::back_inserter(traces), &FigurePanel::trace);
    const Alignment alignment(traces);
    for (FigurePanel& panel : figure.panels) {
        panel.position = panel.trace ? alignment.within(*panel.trace, panel.position) : panel.position;
    }
    const auto layout = std::make_shared<const FigureLayout>(std::move(figure));
    return {.size = layout->size(),
            .pixelRatio = layout->pixelRatio(),
            .paper = layout->figure().theme->paper,
            .title = layout->figure().title,
            .paint = [layout](QPainter& painter) { layout->paint(painter); }};
}

} // namespace polku
