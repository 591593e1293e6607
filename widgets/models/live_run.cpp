#include "widgets/models/live_run.h"

#include "core/experiment/verdict.h"
#include "core/text.h"

namespace polku {
namespace {

using namespace std::chrono_literals;

/// A run may finish this long after it began although a newer one waits. Otherwise a drag, which asks for a run every
/// few milliseconds, would cancel each in turn and show none.
constexpr auto kGrace = 200ms;
constexpr auto kTimingBudget = 30ms;
/// Some 8 ms of replay.
constexpr std::size_t kEventsPerSlice = 3'000'000;

} // namespace

LiveRun::LiveRun() {
    m_thread.setMaxThreadCount(1);
    m_thread.setThreadPriority(QThread::LowPriority);
    m_grace.setSingleShot(true);
    m_slice.setSingleShot(true);
    connect(&m_grace, &QTimer::timeout, this, &LiveRun::cancelIfOutdated);
    connect(&m_slice, &QTimer::timeout, this, &LiveRun::seekSlice);
}

LiveRun::~LiveRun() {
    m_stop.request_stop();
    m_thread.waitForDone();
}

QString LiveRun::verdict() const {
    return m_report ? verdictOf(m_report->result, m_report->optimum) : Tr::tr("running…");
}

void LiveRun::request(const Scene& scene, const Setup& setup) {
    if (m_latest && m_latest->setup == setup && m_latest->scene == scene) {
        return;
    }
    if (!m_latest || m_latest->setup != setup) {
        m_grace.stop();
    }
    m_latest = {.scene = scene, .setup = setup};
    m_isWaiting = true;
    if (m_isWorking) {
        cancelIfOutdated();
    } else {
        startLatest();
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
    m_stop = {};
    m_grace.start(kGrace);
    m_thread.start([this, job = *m_latest, position = m_position, stop = m_stop.get_token()] {
        try {
            work(job, position, stop);
        } catch (const std::bad_alloc&) {
            deliver(stop, [this, setup = job.setup] {
                m_report = Report{.setup = setup};
                m_report->result.reason = Tr::tr("there is not enough memory");
                m_hasDelivered = true;
                show(nullptr);
            });
        }
        QMetaObject::invokeMethod(this, &LiveRun::startLatest, Qt::QueuedConnection);
    });
}

void LiveRun::work(const Job& job, Position position, const std::stop_token& stop) {
    bool isOnShow = false;
    const auto showProgress = [&](std::shared_ptr<const Trace> soFar) {
        deliver(stop, [this, soFar = std::move(soFar), isFirst = !std::exchange(isOnShow, true)] {
            m_report.reset();
            showLonger(soFar, isFirst);
        });
    };
    Recording recording = record(job.scene, job.setup, m_workspace, stop, {.onProgress = showProgress});
    Report report{.setup = job.setup, .result = std::move(recording.result)};
    report.result.path = Path();
    if (report.result.status == Status::Found) {
        report.optimum = optimumOf(job.scene, m_workspace, stop);
    }

    std::shared_ptr<Frame> frame;
    if (recording.trace && !isOnShow) {
        frame = std::make_shared<Frame>(recording.trace);
        while (!stop.stop_requested() && !frame->seekTowards(position, kEventsPerSlice)) {
        }
    }
    deliver(stop, [this, report, isOnShow, frame = std::move(frame), trace = std::move(recording.trace)] {
        m_report = report;
        m_hasDelivered = true;
        cancelIfOutdated();
        if (isOnShow) {
            showLonger(trace, false);
        } else {
            show(frame);
        }
    });

    if (report.result.status != Status::Invalid && !stop.stop_requested()) {
        report.time = measure(job.scene, job.setup, m_workspace, kTimingBudget, stop).searching;
        deliver(stop, [this, report] {
            m_report = report;
            emit runChanged();
        });
    }
}

void LiveRun::deliver(const std::stop_token& stop, std::function<void()> delivery) {
    QMetaObject::invokeMethod(
        this,
        [stop, delivery = std::move(delivery)] {
            if (!stop.stop_requested()) {
                delivery();
            }
        },
        Qt::QueuedConnection);
}

void LiveRun::show(std::shared_ptr<Frame> frame) {
    // Giving a gigabyte back takes a while, so the old frame is dropped on another thread.
    QThreadPool::globalInstance()->start([old = std::exchange(m_frame, std::move(frame))] {});
    seekSlice();
    emit runChanged();
}

void LiveRun::showLonger(std::shared_ptr<const Trace> trace, bool isFirst) {
    if (isFirst) {
        show(std::make_shared<Frame>(std::move(trace)));
        return;
    }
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
    if (m_frame && !m_frame->seekTowards(m_position, kEventsPerSlice)) {
        m_slice.start(0);
    }
    emit frameChanged();
}

} // namespace polku
