#include "widgets/panels/timeline.h"

#include "core/text.h"
#include "widgets/look/parts.h"
#include "widgets/panels/phase_slider.h"

#include <QHBoxLayout>

namespace polku {
namespace {

QComboBox* newStepSizeBox(Playback& playback) {
    QComboBox* box = newComboBox(Tr::tr("Step size"));
    box->setToolTip(
        toolTipOf(Tr::tr("The size of a step: a detail is one neighbour, a node is one expansion or one tick, and a "
                         "phase is one band of the slider.")));
    box->addItems({Tr::tr("Detail"), Tr::tr("Node"), Tr::tr("Phase")});
    box->setCurrentIndex(static_cast<int>(playback.stepSize()));
    QObject::connect(box, &QComboBox::currentIndexChanged, &playback,
                     [&playback](int index) { playback.setStepSize(static_cast<StepSize>(index)); });
    return box;
}

QComboBox* newSpeedBox(Playback& playback) {
    QComboBox* box = newComboBox(Tr::tr("Speed"));
    box->setToolTip(toolTipOf(Tr::tr("The speed of playing, in steps a second. Auto suits it to the run's length. Real "
                                     "time is the same, but units that walk take four ticks a second.")));
    QList<Speed> speeds{Speed{}, Speed{.isRealTime = true}};
    box->addItems({Tr::tr("Auto speed"), Tr::tr("Real time", "a speed")});
    for (const double rate : {0.5, 1.0, 2.0, 5.0, 20.0, 100.0, 1000.0}) {
        speeds.append(Speed{.stepsPerSecond = rate});
        box->addItem(Tr::tr("%1 / s").arg(decimalText(rate)));
    }
    for (const int seconds : {30, 10, 2}) {
        speeds.append(Speed{.secondsPerRun = static_cast<double>(seconds)});
        box->addItem(Tr::tr("All in %1 s").arg(seconds));
    }
    QObject::connect(box, &QComboBox::currentIndexChanged, &playback,
                     [&playback, speeds](int index) { playback.setSpeed(speeds[index]); });
    return box;
}

QString positionText(Step step, Step lastStep) {
    return Tr::tr("Step %1 of %2").arg(countText(step), countText(lastStep));
}

QString tickText(Tick tick) {
    return Tr::tr("tick %1 · %2 s").arg(countText(tick), QLocale().toString(secondsOf(tick), 'f', 2));
}

QString endedText(Step lastStep) {
    return Tr::tr("pane ended at %1").arg(countText(lastStep));
}

} // namespace

Timeline::Timeline(Workbench& workbench, const TransportActions& actions)
    : m_workbench(workbench),
      m_position(newLabel()),
      m_slider(new PhaseSlider(workbench)),
      m_rows(new QVBoxLayout(this)),
      m_row(new QHBoxLayout) {
    makeCard(*this);
    m_position->setObjectName("position");
    m_position->setAlignment(Qt::AlignCenter);
    m_rows->setContentsMargins(8, 6, 9, 6);
    m_rows->setSpacing(2);
    m_rows->addLayout(m_row);
    for (QAction* action : {actions.first, actions.back, actions.play, actions.forward, actions.last}) {
        QToolButton* button = newToolButton(action);
        button->setAutoRepeat(action == actions.back || action == actions.forward);
        if (action == actions.play) {
            button->setObjectName("play");
            button->setFixedSize(34, 34);
        }
        m_row->addWidget(button);
    }
    Playback& playback = workbench.playback();
    for (QWidget* widget :
         std::initializer_list<QWidget*>{m_slider, m_position, newStepSizeBox(playback), newSpeedBox(playback)}) {
        m_row->addSpacing(4);
        m_row->addWidget(widget);
    }
    m_placeOfSlider = m_row->indexOf(m_slider);

    connect(&playback, &Playback::moved, this, &Timeline::showPosition);
    connect(&playback, &Playback::extentChanged, this, &Timeline::showPosition);
    showPosition();
}

void Timeline::resizeEvent(QResizeEvent* /*event*/) {
    const bool isNarrow = width() < 82 * fontMetrics().horizontalAdvance('0');
    if (isNarrow && m_row->indexOf(m_slider) >= 0) {
        m_row->removeWidget(m_slider);
        m_row->insertStretch(m_placeOfSlider);
        m_rows->insertWidget(0, m_slider);
    } else if (!isNarrow && m_row->indexOf(m_slider) < 0) {
        m_rows->removeWidget(m_slider);
        delete m_row->takeAt(m_placeOfSlider);
        m_row->insertWidget(m_placeOfSlider, m_slider);
    }
}

void Timeline::showPosition() {
    const Playback& playback = m_workbench.playback();
    const auto& [trace, alignment, isGrowing] = playback.extent();
    const Step lastStep = alignment.lastStep();
    const Position position = trace ? alignment.within(*trace, playback.position()) : playback.position();
    QString note;
    if (trace && position.detail != Position::kWhole && position.step <= trace->lastStep()) {
        const auto details = static_cast<int>(trace->detailsOf(position.step).size());
        note = Tr::tr("detail %1 of %2").arg(std::min(position.detail + 1, details)).arg(details);
    } else if (trace && trace->unrecordedSteps() > 0) {
        note = Tr::tr("recording ends at %1").arg(countText(trace->lastStep() - 1));
    } else if (trace && !isGrowing && position.step > trace->lastStep()) {
        note = endedText(alignment.sharedStepOf(*trace, trace->lastStep()));
    } else if (trace && trace->tickAt(position.step) > 0) {
        note = tickText(trace->tickAt(position.step));
    } else if (isGrowing) {
        note = Tr::tr("still running");
    }
    m_position->setText((positionText(playback.position().step, lastStep) + '\n' + note).trimmed());
    m_position->setToolTip(trace && trace->unrecordedSteps() > 0
                               ? toolTipOf(Tr::tr("The memory for recordings ran out, so %1 steps are left out before "
                                                  "the last one. The result is that of the whole run.")
                                               .arg(countText(trace->unrecordedSteps())))
                               : QString());
    // As wide as it will get, so that the slider does not change length under the pointer.
    const QFontMetrics metrics = fontMetrics();
    int widest = metrics.horizontalAdvance(note);
    for (const QString& text : {positionText(lastStep, lastStep), positionText(999, 999),
                                endedText(trace ? trace->lastStep() : 0), tickText(alignment.lastTick() | 1)}) {
        widest = std::max(widest, metrics.horizontalAdvance(text));
    }
    m_position->setFixedWidth(widest + 6);
}

} // namespace polku
