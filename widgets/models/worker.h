#pragma once

#include <QObject>

#include <condition_variable>
#include <deque>
#include <functional>
#include <mutex>
#include <thread>

namespace polku {

/// A thread that makes the calls that it is given in turn, and a way back from it. They pass under a standard lock,
/// since the thread sanitizer cannot see Qt's.
class Worker : public QObject {
public:
    using Call = std::function<void()>;

    void post(Call call);
    /// From any thread. The call is made on this object's own, unless the object has gone by then.
    void reply(Call call);
    /// Those that have been posted and not yet begun.
    void dropWaiting();
    /// Waits for all that have been posted, as the destructor does.
    void finish() { m_thread = {}; }

protected:
    void customEvent(QEvent* event) override;

private:
    Call nextPosted(const std::stop_token& stop);

    std::mutex m_mutex;
    std::condition_variable_any m_hasWork;
    std::deque<Call> m_posted;
    std::deque<Call> m_replies;
    std::jthread m_thread;
};

} // namespace polku
