#pragma once

#include "core/experiment/run.h"
#include "core/trace/frame.h"
#include "widgets/models/worker.h"

#include <QTimer>

namespace polku {

/// One pane's run. It is made on a thread of its own, and the last one stays on show until the next is ready.
class LiveRun : public QObject {
    Q_OBJECT

public:
    explicit LiveRun(QObject* parent = nullptr);
    ~LiveRun() override;
    Q_DISABLE_COPY_MOVE(LiveRun)

    /// Ends a run without waiting for its thread, which on a large map can take a second. It then deletes itself,
    /// unless its parent goes first.
    struct Retirer {
        void operator()(LiveRun* run) const;
    };

    /// Reruns, unless this is what was last asked for.
    void request(const Scene& scene, const Setup& setup);
    /// Whether a preprocessing is under way that takes a while, or has been cancelled.
    [[nodiscard]] bool isPreparing() const { return m_prepared.has_value(); }
    [[nodiscard]] bool isCancelled() const { return m_report && m_report->result.status == Status::Cancelled; }
    void cancelOrResume();

    /// A long jump is made in slices, so that the window can paint between them.
    void seek(Position position);

    /// Null before the first run, and for a run that could not begin.
    [[nodiscard]] const Frame* frame() const { return m_frame.get(); }
    [[nodiscard]] std::shared_ptr<const Trace> trace() const { return m_frame ? m_frame->sharedTrace() : nullptr; }
    /// Empty while a run that takes a while is under way. Its time comes last, and its preprocessing is that of the run
    /// which did it.
    [[nodiscard]] const std::optional<Run>& report() const { return m_report; }
    [[nodiscard]] QString verdict() const;

    /// What is on show belongs to the latest request, and is whole.
    [[nodiscard]] bool isCurrent() const { return m_report && !isCancelled() && !m_isWaiting && m_hasDelivered; }
    [[nodiscard]] bool isIdle() const { return !m_isWorking && !m_slice.isActive(); }

signals:
    /// The trace or the report.
    void runChanged();
    void frameChanged();

private:
    struct Job {
        Scene scene;
        Setup setup;
    };

    void startLatest();
    void cancelIfOutdated();
    void work(const Job& job, Position position, const std::stop_token& stop);
    /// Runs on the window's thread, unless the job has been cancelled by then.
    void deliver(const std::stop_token& stop, std::function<void()> delivery);
    void show(std::shared_ptr<Frame> frame);
    void showLonger(std::shared_ptr<const Trace> trace);
    void showReport(const Run& report);
    void seekSlice();

    std::optional<Job> m_latest;
    bool m_isWorking = false;
    /// `m_latest` has not been started.
    bool m_isWaiting = false;
    bool m_hasDelivered = false;
    std::stop_source m_stop;
    QTimer m_grace;

    std::shared_ptr<Frame> m_frame;
    std::optional<Run> m_report;
    /// The share of a long preprocessing that is done.
    std::optional<double> m_prepared;
    /// An outdated report stays for a moment, so that it does not flicker during a drag.
    QTimer m_expiry;
    Position m_position;
    QTimer m_slice;

    Workspace m_workspace;
    /// The worker's own: the job before, and what its preprocessing took.
    std::optional<std::pair<Job, Duration>> m_lastPrepared;
    Worker m_worker;
};

} // namespace polku
