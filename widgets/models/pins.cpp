#include "widgets/models/pins.h"

#include "widgets/models/workbench.h"

namespace polku {

QList<Contender> contendersOf(const QList<Stop>& pins) {
    QList<Contender> runs;
    for (int colour = kMostPanes; const Stop& pin : pins) {
        runs.append(Contender::toRun(pin.caption, colour++, pin.scene, pin.setups.first()));
    }
    return runs;
}

void Pins::pin(int pane) {
    const LiveRun& run = m_workbench.run(pane);
    const std::optional<Run>& report = run.report();
    if (m_pins.size() == kMostPins || !run.isCurrent() || !report || !report->isTimed) {
        emit noted(m_pins.size() == kMostPins ? Tr::tr("Unpin a run first")
                                              : Tr::tr("A run can be pinned once it has ended and been timed."));
        return;
    }
    Contender pinned = m_workbench.comparison().contenders().at(pane);
    pinned.title = titleFor(pinned.title);
    // A recording can take gigabytes, and reopening makes it anew.
    pinned.trace.reset();
    pinned.colour = kMostPanes;
    while (std::ranges::find(m_pins, pinned.colour, &Contender::colour) != m_pins.end()) {
        ++pinned.colour;
    }
    m_pins.append(pinned);
    emit changed();
}

QString Pins::titleFor(const QString& ofRun) {
    const auto titleOfLatest = [this](const QString& title) { return Tr::tr("Pin %1: %2").arg(m_pinsMade).arg(title); };
    // Those from a file have their numbers already.
    do {
        ++m_pinsMade;
    } while (
        std::ranges::any_of(m_pins, [&](const Contender& pin) { return pin.title.startsWith(titleOfLatest({})); }));
    return titleOfLatest(ofRun);
}

void Pins::unpin(qsizetype pin) {
    set(m_pins.first(pin) + m_pins.sliced(pin + 1));
}

void Pins::rename(qsizetype pin, const QString& title) {
    if (!title.trimmed().isEmpty() && pin < m_pins.size()) {
        m_pins[pin].title = title.simplified();
        emit changed();
    }
}

void Pins::set(QList<Contender> pins) {
    m_pins = std::move(pins);
    runNext();
    emit changed();
}

void Pins::runNext() {
    m_job.cancel();
    const auto waiting = std::ranges::find_if(m_pins, [](const Contender& pin) { return !pin.state.isEmpty(); });
    if (waiting == m_pins.end()) {
        return;
    }
    const qsizetype index = waiting - m_pins.begin();
    const auto keep = [this, index](const Run& run) {
        m_pins[index].run = run;
        m_pins[index].state.clear();
        set(m_pins);
    };
    m_job.start(
        [keep, pin = *waiting](const std::stop_token& stop) {
            return std::bind_front(keep, timedRunOf(pin.scene, pin.run.setup, stop));
        },
        [keep, run = waiting->run](const QString& cause) mutable {
            run.result.reason = cause;
            keep(run);
        });
}

QList<Stop> Pins::toSave() const {
    QList<Stop> stops;
    for (const Contender& pin : m_pins) {
        stops.append({pin.title, pin.scene, {pin.run.setup}});
    }
    return stops;
}

void Pins::reopen(qsizetype pin) {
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

} // namespace polku
