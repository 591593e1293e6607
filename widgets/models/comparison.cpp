#include "widgets/models/comparison.h"

#include "widgets/models/workbench.h"

namespace polku {

Comparison::Comparison(Workbench& workbench) : m_workbench(workbench) {
    connect(&workbench, &Workbench::runChanged, this, &Comparison::followRuns);
    connect(&workbench, &Workbench::panesChanged, this, &Comparison::followRuns);
}

QList<Contender> Comparison::contenders() const {
    QList<Contender> all;
    const QStringList titles = titlesOf(m_workbench.setups());
    for (int pane = 0; pane < m_workbench.paneCount(); ++pane) {
        const LiveRun& run = m_workbench.run(pane);
        all.append({.title = titles[pane],
                    .colour = pane,
                    .scene = m_workbench.scene(),
                    .run = run.report().value_or(Run{m_workbench.setups()[pane]}),
                    .state = run.report() ? QString() : run.verdict(),
                    .trace = run.trace()});
    }
    return all + m_pins;
}

void Comparison::pin(int pane) {
    const LiveRun& run = m_workbench.run(pane);
    const std::optional<Run>& report = run.report();
    if (m_pins.size() == kMostPins || !run.isCurrent() || !report || !report->isTimed) {
        emit noted(m_pins.size() == kMostPins ? Tr::tr("Unpin a run first")
                                              : Tr::tr("A run can be pinned once it has ended and been timed."));
        return;
    }
    Contender pinned = contenders().at(pane);
    pinned.title = titleForPin(pinned.title);
    // A recording can take gigabytes, and reopening makes it anew.
    pinned.trace.reset();
    pinned.colour = kMostPanes;
    while (std::ranges::find(m_pins, pinned.colour, &Contender::colour) != m_pins.end()) {
        ++pinned.colour;
    }
    m_pins.append(pinned);
    emit changed();
}

QString Comparison::titleForPin(const QString& ofRun) {
    const auto titleOfLatest = [this](const QString& title) { return Tr::tr("Pin %1: %2").arg(m_pinsMade).arg(title); };
    // Those from a file have their numbers already.
    do {
        ++m_pinsMade;
    } while (
        std::ranges::any_of(m_pins, [&](const Contender& pin) { return pin.title.startsWith(titleOfLatest({})); }));
    return titleOfLatest(ofRun);
}

void Comparison::unpin(qsizetype pin) {
    setPins(m_pins.first(pin) + m_pins.sliced(pin + 1));
}

void Comparison::setPins(QList<Contender> pins) {
    m_pins = std::move(pins);
    runNextPin();
    emit changed();
}

void Comparison::runNextPin() {
    m_pinJob.cancel();
    const auto waiting = std::ranges::find_if(m_pins, [](const Contender& pin) { return !pin.state.isEmpty(); });
    if (waiting == m_pins.end()) {
        return;
    }
    m_pinJob.start([this, index = waiting - m_pins.begin(), pin = *waiting](const std::stop_token& stop) mutable {
        pin.complete(true, stop);
        pin.trace.reset();
        return [this, index, pin] {
            m_pins[index] = pin;
            setPins(m_pins);
        };
    });
}

QList<Stop> Comparison::pinsToSave() const {
    QList<Stop> stops;
    for (const Contender& pin : m_pins) {
        stops.append({pin.title, pin.scene, {pin.run.setup}});
    }
    return stops;
}

void Comparison::reopen(qsizetype pin) {
    const Contender pinned = m_pins[pin];
    QList<Setup> setups = m_workbench.setups();
    if (!setups.contains(pinned.run.setup)) {
        setups[m_workbench.activePane()] = pinned.run.setup;
    }
    if (pinned.scene != m_workbench.scene()) {
        emit noted(Tr::tr("This is the pinned run's map. Undo brings the other back."));
    }
    m_workbench.document().editAll(Tr::tr("Reopen a Pinned Run"), pinned.scene, setups);
}

std::optional<std::array<int, 2>> Comparison::rivals() const {
    return m_workbench.paneCount() < 2 ? std::nullopt
                                       : std::optional(std::array{0, std::max(m_workbench.activePane(), 1)});
}

void Comparison::setShowsDifference(bool showsDifference) {
    m_showsDifference = showsDifference;
    followRuns();
    emit changed();
    emit m_workbench.lookChanged();
}

const Difference* Comparison::currentDifference() const {
    const auto panes = rivals();
    const auto isCurrent = [&](std::size_t side) {
        return m_difference->trace(side) == m_workbench.run(panes->at(side)).trace();
    };
    return panes && m_difference && isCurrent(0) && isCurrent(1) ? m_difference.get() : nullptr;
}

std::optional<DifferenceView> Comparison::differenceIn(int pane) const {
    const auto panes = rivals();
    if (!m_showsDifference || !panes || !m_difference || std::ranges::count(*panes, pane) == 0 ||
        !m_difference->trace(0)->fits(m_workbench.scene().grid)) {
        return std::nullopt;
    }
    // Until the next has been worked out, an outdated one flickers less than none.
    const QStringList titles = titlesOf(m_workbench.setups());
    DifferenceView view{.difference = m_difference, .runs = *panes};
    for (const std::size_t side : {0, 1}) {
        const Frame* frame = m_workbench.run(panes->at(side)).frame();
        const bool isAtEnd = frame == nullptr || frame->position().step == frame->trace().lastStep();
        view.progress.at(side) = isAtEnd ? m_difference->trace(side)->eventCount() : frame->eventsApplied();
        view.titles.at(side) = titles[panes->at(side)];
    }
    return view;
}

void Comparison::goToFirstDifference() {
    m_seeksDifference = rivals().has_value();
    followRuns();
}

void Comparison::followRuns() {
    const auto panes = rivals();
    if (!panes || !(m_showsDifference || m_seeksDifference)) {
        m_job.cancel();
        m_difference.reset();
        m_seeksDifference = false;
        return;
    }
    if (const Difference* difference = currentDifference()) {
        const std::optional<Step> step = difference->firstStep();
        if (Playback& playback = m_workbench.playback(); std::exchange(m_seeksDifference, false)) {
            emit noted(step ? Tr::tr("Here the two runs part.") : Tr::tr("The two runs take the same steps."));
            playback.jumpTo(step ? Position{playback.extent().alignment.sharedStepOf(*difference->trace(0), *step)}
                                 : playback.wanted());
        }
        return;
    }
    const std::array traces{m_workbench.run(panes->front()).trace(), m_workbench.run(panes->back()).trace()};
    if (!std::ranges::all_of(traces,
                             [this](const auto& trace) { return trace && trace->fits(m_workbench.scene().grid); })) {
        m_difference.reset();
        if (std::exchange(m_seeksDifference, false)) {
            emit noted(Tr::tr("One of the two panes has no run to compare."));
        }
    } else if (!m_job.isBusy()) {
        m_job.start([this, traces](const std::stop_token& stop) {
            return [this, difference = std::make_shared<const Difference>(traces[0], traces[1], stop)] {
                m_difference = difference;
                followRuns();
                emit m_workbench.lookChanged();
            };
        });
    }
}

} // namespace polku
