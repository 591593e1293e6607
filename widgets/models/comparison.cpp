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
    return all + m_workbench.pins().all();
}

std::optional<std::array<int, 2>> Comparison::rivals() const {
    return m_workbench.paneCount() < 2 ? std::nullopt
                                       : std::optional(std::array{0, std::max(m_workbench.activePane(), 1)});
}

void Comparison::setShowsDifference(bool showsDifference) {
    m_showsDifference = showsDifference;
    followRuns();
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
