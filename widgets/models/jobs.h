#pragma once

#include "core/error.h"
#include "core/text.h"

#include <QObject>
#include <QThreadPool>

#include <functional>
#include <stop_token>

namespace polku {

/// Runs jobs on a thread of its own, one after the other.
class Jobs : public QObject {
public:
    using Then = std::function<void()>;
    using Work = std::function<Then(const std::stop_token&)>;
    using OnError = std::function<void(const QString&)>;

    Jobs() { m_thread.setMaxThreadCount(1); }
    Q_DISABLE_COPY_MOVE(Jobs)
    /// Waits for the one that is under way.
    ~Jobs() override = default;

    /// What `work` returns is called on this thread, and so is `onError` with the message of what it throws.
    void add(Work work, OnError onError = {});
    /// Nothing more is heard of those that have been added.
    void cancel();
    [[nodiscard]] bool isBusy() const { return m_unfinished > 0; }

private:
    std::stop_source m_stop;
    int m_unfinished = 0;
    QThreadPool m_thread;
};

/// For jobs that each make those before them obsolete.
class LatestJob : public Jobs {
public:
    LatestJob() = default;
    Q_DISABLE_COPY_MOVE(LatestJob)
    ~LatestJob() override { cancel(); }

    void start(Work work, OnError onError = {}) {
        cancel();
        add(std::move(work), std::move(onError));
    }
};

} // namespace polku
