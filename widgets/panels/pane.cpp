#include "widgets/panels/pane.h"

#include "core/experiment/verdict.h"
#include "core/text.h"
#include "widgets/look/parts.h"
#include "widgets/panels/algorithm_picker.h"
#include "widgets/render/contour_painter.h"

#include <QPushButton>
#include <QStyleOptionButton>
#include <QStylePainter>
#include <QVBoxLayout>

namespace polku {

/// The run's colour, its title, and an arrow. A long title is cut short rather than push the verdict out.
class AlgorithmButton : public QPushButton {
public:
    AlgorithmButton() {
        setFocusPolicy(Qt::TabFocus);
        setSizePolicy(QSizePolicy::Maximum, QSizePolicy::Fixed);
    }

    /// An invalid colour for none.
    void showRun(const QString& title, const QColor& colour) {
        setText(title);
        m_colour = colour;
        updateGeometry();
        update();
    }

    [[nodiscard]] QSize sizeHint() const override {
        return {textLeft() + fontMetrics().horizontalAdvance(text()) + kArrowWidth + 2,
                QPushButton::sizeHint().height()};
    }
    [[nodiscard]] QSize minimumSizeHint() const override { return sizeHint().boundedTo({96, QWIDGETSIZE_MAX}); }

protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        QStylePainter painter(this);
        QStyleOptionButton option;
        initStyleOption(&option);
        painter.drawControl(QStyle::CE_PushButtonBevel, option);
        const QRect room = rect().adjusted(textLeft(), 0, -kArrowWidth, 0);
        painter.drawText(room, Qt::AlignVCenter, fontMetrics().elidedText(text(), Qt::ElideRight, room.width()));
        m_arrow.paint(&painter, width() - 18, (height() - 11) / 2, 11, 11);
        if (m_colour.isValid()) {
            painter.setRenderHint(QPainter::Antialiasing);
            painter.setPen(Qt::NoPen);
            painter.setBrush(m_colour);
            painter.drawRoundedRect(QRect(10, (height() - 10) / 2, 10, 10), 2.5, 2.5);
        }
    }

private:
    static constexpr int kArrowWidth = 26;

    [[nodiscard]] int textLeft() const { return m_colour.isValid() ? 27 : 11; }

    QColor m_colour;
    QIcon m_arrow{":/icons/down.svg"};
};

Pane::Pane(Workbench& workbench, const Toolbox& toolbox, int index)
    : m_workbench(workbench),
      m_index(index),
      m_header(new QGridLayout),
      m_algorithm(new AlgorithmButton),
      m_verdict(new ElidedLabel),
      m_cancel(new QPushButton),
      m_close(newCloseButton(Tr::tr("Close this pane"))),
      m_view(new GridView(workbench, toolbox, index)),
      m_legend(new LegendBar(workbench, index)) {
    makeCard(*this);
    m_algorithm->setObjectName("algorithm");
    m_algorithm->setAccessibleDescription(Tr::tr("Choose the algorithm"));
    m_verdict->setObjectName("verdict");

    m_header->setVerticalSpacing(3);
    m_header->addWidget(m_algorithm, 0, 0);
    m_cancel->setObjectName("cancel");
    m_cancel->setFocusPolicy(Qt::TabFocus);
    m_header->addWidget(m_cancel, 0, 3);
    m_header->addWidget(m_close, 0, 4);
    m_header->addWidget(m_verdict, 0, 2);
    m_header->setColumnStretch(1, 1);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(9, 7, 9, 5);
    layout->setSpacing(6);
    layout->addLayout(m_header);
    layout->addWidget(m_view, 1);
    layout->addWidget(m_legend);

    connect(m_algorithm, &QPushButton::clicked, this, &Pane::pickAlgorithm);
    connect(m_cancel, &QPushButton::clicked, this, [this] {
        if (const Setup& setup = m_workbench.setups()[m_index]; setup.awaitsConsent()) {
            m_workbench.setSetup(m_index, setup.withConsent());
        } else {
            m_workbench.toggleRun(m_index);
        }
    });
    // Queued, since closing a pane deletes one.
    connect(m_close, &QToolButton::clicked, this, [this] { m_workbench.closePane(m_index); }, Qt::QueuedConnection);
    for (const auto signal : {&Workbench::panesChanged, &Workbench::runChanged, &Workbench::lookChanged}) {
        connect(&workbench, signal, this, &Pane::refresh);
    }
    refresh();
}

void Pane::resizeEvent(QResizeEvent* /*event*/) {
    m_header->removeWidget(m_verdict);
    const bool isNarrow = width() < std::max(kNarrow, 60 * m_verdict->fontMetrics().horizontalAdvance('0'));
    if (isNarrow) {
        m_header->addWidget(m_verdict, 1, 0, 1, 5);
    } else {
        m_header->addWidget(m_verdict, 0, 2);
    }
    m_verdict->setAlignment((isNarrow ? Qt::AlignLeft : Qt::AlignRight) | Qt::AlignVCenter);
    // Later, since a resize can come while the workbench is changing its panes.
    QTimer::singleShot(0, this, &Pane::refresh);
}

void Pane::mousePressEvent(QMouseEvent* /*event*/) {
    m_workbench.activatePane(m_index);
}

void Pane::pickAlgorithm() {
    m_workbench.activatePane(m_index);
    const Setup current = m_workbench.setups()[m_index];
    const auto* picker = new AlgorithmPicker(*m_algorithm, m_workbench.scene().moves, &current.algorithm());
    connect(picker, &AlgorithmPicker::picked, this, [this, current](const Algorithm& algorithm) {
        m_workbench.setSetup(m_index, current.carriedTo(algorithm).withConsent());
    });
}

void Pane::refresh() {
    const bool isOneOfMany = m_workbench.paneCount() > 1;
    const Theme& theme = m_workbench.theme();
    const LiveRun& run = m_workbench.run(m_index);
    const QString title = titlesOf(m_workbench.setups())[m_index];
    m_algorithm->showRun(title, isOneOfMany ? theme.colourOfRun(m_index) : QColor());
    m_algorithm->setToolTip(toolTipOf(title + '\n' + m_workbench.setups()[m_index].algorithm().summary));
    const std::optional<Run>& report = run.report();
    const bool isRefused = refusalOf(m_workbench.setups()[m_index].algorithm(), m_workbench.scene().moves).has_value();
    QStringList verdict{report && isRefused ? Tr::tr("needs other moves") : run.verdict()};
    // A presentation hides the table that has this.
    if (window()->isFullScreen() && report && report->result.hasRun()) {
        verdict.append(Tr::tr("%1 expanded").arg(countText(report->result.work.expanded)));
    }
    m_verdict->setText(verdict.join(" · "));
    const Setup& setup = m_workbench.setups()[m_index];
    const QString toggle = run.isCancelled() ? Tr::tr("Resume") : Tr::tr("Cancel");
    m_cancel->setText(setup.awaitsConsent() ? Tr::tr("Start the program") : toggle);
    m_cancel->setToolTip(setup.awaitsConsent() ? toolTipOf(setup.algorithm().origin) : QString());
    m_cancel->setVisible(setup.awaitsConsent() || run.isCancelled() ||
                         (!report && (run.isPreparing() || setup.algorithm().startsProgram)));
    m_close->setVisible(isOneOfMany);
    const Overlay* overlay = m_workbench.overlay().get();
    const std::optional<DifferenceView> difference = m_workbench.comparison().differenceIn(m_index);
    const QList<LegendEntry> entries =
        legendOf(m_workbench.scene(), theme, overlay != nullptr ? nullptr : run.trace().get()) +
        legendOfContours(m_workbench.pictureOf(m_index));
    if (overlay != nullptr) {
        m_legend->setEntries(QList{legendOf(*overlay, theme)} + entries);
    } else {
        m_legend->setEntries(difference ? withDifference(entries, *difference, theme) : entries);
    }

    if (const bool isActive = isOneOfMany && m_workbench.activePane() == m_index; property("active") != isActive) {
        setProperty("active", isActive);
        style()->polish(this);
        update();
    }
}

} // namespace polku
