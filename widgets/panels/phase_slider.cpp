#include "widgets/panels/phase_slider.h"

#include "core/text.h"
#include "core/trace/narration.h"
#include "widgets/look/chrome.h"
#include "widgets/look/parts.h"

#include <QMouseEvent>
#include <QToolTip>

namespace polku {
namespace {

constexpr double kKnobRadius = 7;
constexpr double kInset = kKnobRadius + 2;

} // namespace

PhaseSlider::PhaseSlider(Workbench& workbench)
    : m_workbench(workbench),
      m_marks(workbench, *this, {[this](Step step) { return xOf(step); }, [this](double x) { return stepAt(x); }}) {
    setMouseTracking(true);
    setAccessibleName(Tr::tr("Timeline"));
    setOrientation(Qt::Horizontal);
    setFocusPolicy(Qt::NoFocus);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
    Playback& playback = workbench.playback();
    connect(&playback, &Playback::moved, this, &PhaseSlider::followPlayback);
    connect(&playback, &Playback::extentChanged, this, &PhaseSlider::followPlayback);
    connect(this, &QAbstractSlider::valueChanged, &playback,
            [&playback](int step) { playback.jumpTo({.step = step}); });
}

void PhaseSlider::followPlayback() {
    const QSignalBlocker blocker(this);
    const Playback& playback = m_workbench.playback();
    setMaximum(static_cast<int>(playback.extent().lastStep()));
    setValue(static_cast<int>(playback.position().step));
    update();
}

int PhaseSlider::bandHeight() const {
    return smallFontOf(*this).pixelSize() + 6;
}

QSize PhaseSlider::sizeHint() const {
    return {300, bandHeight() + static_cast<int>(2 * kInset) + 1};
}

double PhaseSlider::xOf(Step step) const {
    return kInset + ((width() - (2 * kInset)) * static_cast<double>(step) / std::max(maximum(), 1));
}

Step PhaseSlider::stepAt(double x) const {
    return std::llround(std::clamp((x - kInset) / (width() - (2 * kInset)), 0.0, 1.0) * maximum());
}

bool PhaseSlider::event(QEvent* event) {
    const auto* help = event->type() == QEvent::ToolTip ? dynamic_cast<QHelpEvent*>(event) : nullptr;
    if (const std::optional<Tick> mark = help != nullptr ? m_marks.markAt(help->pos(), tipOfMarks()) : std::nullopt) {
        QToolTip::showText(help->globalPos(), m_marks.toolTipOf(*mark), this);
        return true;
    }
    if (const auto& trace = m_workbench.playback().extent().guide; help != nullptr && trace) {
        const Step step = stepAt(help->x());
        const Step own = m_workbench.playback().extent().alignment.within(*trace, {.step = step}).step;
        const QString phase =
            own <= trace->lastStep() ? labelOfPhase(*trace, trace->phaseOfStep(own)) : Tr::tr("Ended");
        QToolTip::showText(help->globalPos(), Tr::tr("Step %1 · %2").arg(countText(step), phase), this);
        return true;
    }
    return QAbstractSlider::event(event);
}

void PhaseSlider::paintEvent(QPaintEvent* /*event*/) {
    const Chrome chrome = chromeOf(m_workbench.theme());
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    if (const auto& trace = m_workbench.playback().extent().guide) {
        paintBands(painter, *trace);
        paintCurrentLabel(painter, *trace);
    }
    const QPointF knob(xOf(value()), height() - kInset);
    painter.setPen(QPen(chrome.border, 4, Qt::SolidLine, Qt::RoundCap));
    painter.drawLine(QPointF(kInset, knob.y()), QPointF(width() - kInset, knob.y()));
    painter.setPen(QPen(chrome.accent, 4, Qt::SolidLine, Qt::RoundCap));
    painter.drawLine(QPointF(kInset, knob.y()), knob);
    painter.setPen(QPen(chrome.accent, 2));
    painter.setBrush(chrome.card);
    painter.drawEllipse(knob, kKnobRadius, kKnobRadius);
    m_marks.paint(painter, tipOfMarks());
}

double PhaseSlider::xOf(const Trace& trace, Step own) const {
    return xOf(m_workbench.playback().extent().alignment.sharedStepOf(trace, own));
}

void PhaseSlider::paintBands(QPainter& painter, const Trace& trace) const {
    constexpr double kNarrowest = 3;
    const Theme& theme = m_workbench.theme();
    painter.setFont(smallFontOf(*this));
    double left = kInset;
    for (std::size_t phase = 0, band = 0; phase < trace.phases().size(); ++phase) {
        const double right = xOf(trace, trace.lastStepOfPhase(phase));
        if (right - left < kNarrowest) {
            // It joins the next one, like all that end within a pixel of it: there may be a million.
            const Step further =
                m_workbench.playback().extent().alignment.within(trace, {.step = stepAt(right + 1)}).step;
            phase = std::max(phase + 1, trace.phaseOfStep(further)) - 1;
            continue;
        }
        const QRectF rect(left, 0, right - left - 1, bandHeight());
        painter.setPen(Qt::NoPen);
        painter.setBrush(mixed(theme.paper, theme.colourOfRun(band++ % 2 == 0 ? 0 : 2), theme.isDark ? 0.25 : 0.14));
        painter.drawRoundedRect(rect, 3, 3);
        const QString label = labelOfPhase(trace, phase);
        if (painter.fontMetrics().horizontalAdvance(label) + 8 <= rect.width()) {
            painter.setPen(mixed(theme.mutedText, theme.text, 0.3));
            painter.drawText(rect.adjusted(5, 0, 0, 0), Qt::AlignVCenter, label);
        }
        left = right;
    }
}

/// A band that is too narrow for its label gets it while the knob is in it.
void PhaseSlider::paintCurrentLabel(QPainter& painter, const Trace& trace) const {
    const Step own = m_workbench.playback().extent().alignment.within(trace, {.step = value()}).step;
    if (own >= trace.lastStep()) {
        return;
    }
    const std::size_t phase = trace.phaseOfStep(own);
    const QString label = labelOfPhase(trace, phase);
    QRectF tag(0, 0, painter.fontMetrics().horizontalAdvance(label) + 10, bandHeight());
    if (xOf(trace, trace.lastStepOfPhase(phase)) - xOf(trace, trace.phases()[phase].firstStep) >= tag.width()) {
        return;
    }
    tag.moveLeft(std::max(std::min(xOf(value()) - (tag.width() / 2), width() - tag.width()), 0.0));
    const Chrome chrome = chromeOf(m_workbench.theme());
    painter.setPen(Qt::NoPen);
    painter.setBrush(chrome.accent);
    painter.drawRoundedRect(tag, 3, 3);
    painter.setPen(chrome.card);
    painter.drawText(tag, Qt::AlignCenter, label);
}

double PhaseSlider::tipOfMarks() const {
    return height() - kInset - 2;
}

void PhaseSlider::mousePressEvent(QMouseEvent* event) {
    const std::optional<Tick> mark = m_marks.markAt(event->position(), tipOfMarks());
    if (mark && event->button() == Qt::RightButton) {
        m_marks.showMenu(*mark, event->globalPosition().toPoint());
    } else if (mark) {
        m_marks.beginDrag(*mark, event->position().x());
    } else {
        mouseMoveEvent(event);
    }
}

void PhaseSlider::mouseMoveEvent(QMouseEvent* event) {
    if (m_marks.isDragging()) {
        m_marks.dragTo(event->position().x());
    } else if (event->buttons().testFlag(Qt::LeftButton)) {
        m_workbench.playback().jumpTo({.step = stepAt(event->position().x())});
    } else {
        setCursor(m_marks.markAt(event->position(), tipOfMarks()) ? Qt::SizeHorCursor : Qt::ArrowCursor);
    }
}

void PhaseSlider::mouseReleaseEvent(QMouseEvent* /*event*/) {
    m_marks.drop();
}

} // namespace polku
