#include "widgets/models/live_run.h"

#include "core/experiment/verdict.h"
#include "core/text.h"

namespace polku {
namespace {

using namespace std::chrono_literals;

/// A run may finish this long after it began although a newer one waits. Otherwise a drag, which asks for a run every
/// few milliseconds, would cancel each in turn and show none.
constexpr auto kGrace = 200ms;
constexpr auto kSlice = 8ms;
/// Few, since replaying into memory that is touched for the first time is ten times slower.
constexpr std::size_t kEventsAtATime = 100'000;

/// Giving a gigabyte back takes a while, which the window must not wait for.
void dropElsewhere(std::shared_ptr<Frame> frame) {
    static Worker bin;
    bin.post([dropped = std::move(frame)] {});
}

} // namespace

LiveRun::LiveRun(QObject* parent) : QObject(parent) {
    m_grace.setSingleShot(true);
    m_slice.setSingleShot(true);
    m_expiry.setSingleShot(true);
    connect(&m_expiry, &QTimer::timeout, this, [this] {
        m_report.reset();
        emit runChanged();
    });
    connect(&m_grace, &QTimer::timeout, this, &LiveRun::cancelIfOutdated);
    connect(&m_slice, &QTimer::timeout, this, &LiveRun::seekSlice);
}

LiveRun::~LiveRun() {
    m_stop.request_stop();
    m_worker.finish();
    dropElsewhere(std::move(m_frame));
}

void LiveRun::Retirer::operator()(LiveRun* run) const {
    run->disconnect();
    run->m_stop.request_stop();
    run->m_isWaiting = false;
    dropElsewhere(std::move(run->m_frame));
    run->m_worker.post([run] {
        run->m_workspace = {};
        run->m_worker.reply([run] { run->deleteLater(); });
    });
}

QString LiveRun::verdict() const {
    if (m_report && m_latest) {
        return verdictOf(*m_report, m_latest->scene);
    }
    return m_prepared ? Tr::tr("preprocessing… %1%").arg(qRound(*m_prepared * 100)) : Tr::tr("running…");
}

void LiveRun::request(const Scene& scene, const Setup& setup) {
    if (m_latest && m_latest->setup == setup && m_latest->scene == scene) {
        return;
    }
    const bool isOtherAlgorithm = m_latest && &m_latest->setup.algorithm() != &setup.algorithm();
    m_latest = {.scene = scene, .setup = setup};
    m_isWaiting = true;
    if (isOtherAlgorithm) {
        m_stop.request_stop();
        m_report.reset();
        show(nullptr);
    }
    if (!m_expiry.isActive()) {
        m_expiry.start(kGrace);
    }
    if (m_isWorking) {
        cancelIfOutdated();
    } else {
        startLatest();
    }
}

void LiveRun::cancelOrResume() {
    const std::optional<Job> job = m_latest;
    if (job && isCancelled()) {
        m_latest.reset();
        m_report.reset();
        request(job->scene, job->setup);
        emit runChanged();
    } else if (job) {
        m_stop.request_stop();
        m_isWaiting = false;
        show(nullptr);
        showReport({.setup = job->setup, .result = {.status = Status::Cancelled}});
    }
}

void LiveRun::cancelIfOutdated() {
    if (m_isWaiting && (m_hasDelivered || !m_grace.isActive())) {
        m_stop.request_stop();
    }
}

void LiveRun::startLatest() {
    m_isWorking = m_isWaiting;
    if (!std::exchange(m_isWaiting, false) || !m_latest) {
        return;
    }
    m_hasDelivered = false;
    m_prepared.reset();
    m_stop = {};
    m_grace.start(kGrace);
    m_worker.post([this, job = *m_latest, position = m_position, stop = m_stop.get_token()] {
        try {
            work(job, position, stop);
        } catch (const std::bad_alloc&) {
            // What it was making is half made.
            m_workspace = {};
            deliver(stop, [this, setup = job.setup] {
                Run report{.setup = setup};
                report.result.reason = Tr::tr("there is not enough memory");
                show(nullptr);
                showReport(report);
            });
        }
        m_worker.reply([this] { startLatest(); });
    });
}

void LiveRun::work(const Job& job, Position position, const std::stop_token& stop) {
    bool isOnShow = false;
    const auto showProgress = [&](const std::shared_ptr<const Trace>& soFar) {
        if (std::exchange(isOnShow, true)) {
            deliver(stop, [this, soFar] { showLonger(soFar); });
        } else {
            deliver(stop, [this, frame = std::make_shared<Frame>(soFar)] { show(frame); });
        }
    };
    const auto showPreparing = [&](double share) {
        deliver(stop, [this, share] {
            m_prepared = share;
            emit runChanged();
        });
    };
    Recording recording =
        record(job.scene, job.setup, m_workspace, stop, {.onProgress = showProgress, .onPreparing = showPreparing});
    if (isOnShow) {
        deliver(stop, [this, trace = std::move(recording.trace)] { showLonger(trace); });
    } else {
        auto frame = recording.trace ? std::make_shared<Frame>(std::move(recording.trace)) : nullptr;
        while (frame && !stop.stop_requested() && !frame->seekTowards(position, kEventsAtATime)) {
        }
        deliver(stop, [this, frame = std::move(frame)] { show(frame); });
    }

    // The picture has gone first, since judging a quick search can take far longer than making it.
    Run report{.setup = job.setup, .result = std::move(recording.result)};
    report.result.forgetPath();
    const bool isOfSameMap = m_lastPrepared && m_lastPrepared->first.setup == job.setup &&
                             m_lastPrepared->first.scene.moves == job.scene.moves &&
                             m_lastPrepared->first.scene.seed == job.scene.seed &&
                             m_lastPrepared->first.scene.grid == job.scene.grid;
    report.result.preparing = std::max(report.result.preparing, isOfSameMap ? m_lastPrepared->second : Duration());
    m_lastPrepared = {job, report.result.preparing};
    if (report.result.status == Status::Found) {
        report.optimum = yardstickOf(report.result, job.scene, m_workspace, stop);
    }
    deliver(stop, [this, report] { showReport(report); });
    if (report.result.status != Status::Invalid && report.result.fault != Fault::OfProgram && !stop.stop_requested()) {
        report.result.searching = measure(job.scene, job.setup, m_workspace, kTimingBudget, stop).searching;
        report.isTimed = true;
        deliver(stop, [this, report] { showReport(report); });
    }
}

void LiveRun::showReport(const Run& report) {
    m_report = report;
    m_hasDelivered = true;
    if (m_isWaiting) {
        m_expiry.start(kGrace);
    } else {
        m_expiry.stop();
    }
    cancelIfOutdated();
    emit runChanged();
}

void LiveRun::deliver(const std::stop_token& stop, std::function<void()> delivery) {
    m_worker.reply([stop, delivery = std::move(delivery)] {
        if (!stop.stop_requested()) {
            delivery();
        }
    });
}

void LiveRun::show(std::shared_ptr<Frame> frame) {
    m_prepared.reset();
    dropElsewhere(std::exchange(m_frame, std::move(frame)));
    seekSlice();
    emit runChanged();
}

void LiveRun::showLonger(std::shared_ptr<const Trace> trace) {
    m_frame->extend(std::move(trace));
    seekSlice();
    emit runChanged();
}

void LiveRun::seek(Position position) {
    if (std::exchange(m_position, position) != position) {
        seekSlice();
    }
}

void LiveRun::seekSlice() {
    m_slice.stop();
    for (const Stopwatch watch; m_frame && !m_frame->seekTowards(m_position, kEventsAtATime);) {
        if (watch.elapsed() > kSlice) {
            m_slice.start(0);
            break;
        }
    }
    emit frameChanged();
}

} // namespace polku
