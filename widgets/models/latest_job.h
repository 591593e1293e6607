#pragma once

#include "core/error.h"
#include "core/text.h"

#include <QThreadPool>

#include <stop_token>

namespace polku {

/// Runs jobs on a thread of its own, where each makes those before it obsolete.
class LatestJob : public QObject {
public:
    using Then = std::function<void()>;

    LatestJob() { m_thread.setMaxThreadCount(1); }
    Q_DISABLE_COPY_MOVE(LatestJob)
    ~LatestJob() override { cancel(); }

    /// What `work` returns is called on this thread, and so is `onError` with the message of what it throws.
    void start(std::function<Then(const std::stop_token&)> work, std::function<void(const QString&)> onError = {}) {
        cancel();
        m_isBusy = true;
        m_thread.start([this, work = std::move(work), onError = std::move(onError), stop = m_stop.get_token()] {
            Then then;
            try {
                then = work(stop);
            } catch (const Error& error) {
                then = onError ? Then([onError, message = error.message()] { onError(message); }) : Then();
            } catch (const std::bad_alloc&) {
                then = onError ? Then([onError] { onError(Tr::tr("there is not enough memory")); }) : Then();
            }
            QMetaObject::invokeMethod(this, [this, then, stop] { finish(then, stop); }, Qt::QueuedConnection);
        });
    }

    void cancel() {
        m_thread.clear();
        std::exchange(m_stop, {}).request_stop();
        m_isBusy = false;
    }

    [[nodiscard]] bool isBusy() const { return m_isBusy; }

private:
    void finish(const Then& then, const std::stop_token& stop) {
        m_isBusy = m_isBusy && stop.stop_requested();
        if (then && !stop.stop_requested()) {
            then();
        }
    }

    std::stop_source m_stop;
    bool m_isBusy = false;
    QThreadPool m_thread;
};

} // namespace polku
