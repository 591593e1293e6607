#pragma once

#include "core/error.h"
#include "core/text.h"
#include "widgets/models/worker.h"

#include <functional>
#include <stop_token>

namespace polku {

/// Runs jobs on a thread of its own, one after the other.
class Jobs {
public:
    using Then = std::function<void()>;
    using Work = std::function<Then(const std::stop_token&)>;
    using OnError = std::function<void(const QString&)>;

    /// What `work` returns is called on this thread, and so is `onError` with the message of what it throws.
    void add(Work work, OnError onError = {});
    /// For a job that has news before it ends: `call` is made on this thread.
    void report(Then call) { m_worker.reply(std::move(call)); }
    /// No result or error is heard of those that have been added.
    void cancel();
    /// Waits for all that have been added, and hears of them.
    void finish();
    [[nodiscard]] bool isBusy() const { return m_unfinished > 0; }

private:
    std::stop_source m_stop;
    int m_unfinished = 0;
    /// When it goes, it waits for the jobs that have not been cancelled, and for the one under way.
    Worker m_worker;
};

/// For jobs that each make those before them obsolete.
class LatestJob : public Jobs {
public:
    LatestJob() = default;
    Q_DISABLE_COPY_MOVE(LatestJob)
    ~LatestJob() { cancel(); }

    void start(Work work, OnError onError = {}) {
        cancel();
        add(std::move(work), std::move(onError));
    }
};

} // namespace polku
