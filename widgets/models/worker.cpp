#include "widgets/models/worker.h"

#include <QCoreApplication>

namespace polku {
namespace {

Worker::Call takeFirstOf(std::deque<Worker::Call>& calls) {
    Worker::Call first = std::move(calls.front());
    calls.pop_front();
    return first;
}

} // namespace

void Worker::post(Call call) {
    if (!m_thread.joinable()) {
        m_thread = std::jthread([this](const std::stop_token& stop) {
            while (const Call next = nextPosted(stop)) {
                next();
            }
        });
    }
    const std::scoped_lock lock(m_mutex);
    m_posted.push_back(std::move(call));
    m_hasWork.notify_one();
}

Worker::Call Worker::nextPosted(const std::stop_token& stop) {
    std::unique_lock lock(m_mutex);
    return m_hasWork.wait(lock, stop, [this] { return !m_posted.empty(); }) ? takeFirstOf(m_posted) : Call();
}

void Worker::dropWaiting() {
    const std::scoped_lock lock(m_mutex);
    m_posted.clear();
}

void Worker::reply(Call call) {
    const std::scoped_lock lock(m_mutex);
    m_replies.push_back(std::move(call));
    QCoreApplication::postEvent(this, new QEvent(QEvent::User));
}

void Worker::customEvent(QEvent* /*event*/) {
    std::unique_lock lock(m_mutex);
    const Call call = takeFirstOf(m_replies);
    lock.unlock();
    call();
}

} // namespace polku
