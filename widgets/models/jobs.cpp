#include "widgets/models/jobs.h"

namespace polku {

void Jobs::add(Work work, OnError onError) {
    ++m_unfinished;
    m_worker.post([this, work = std::move(work), onError = std::move(onError), stop = m_stop.get_token()] {
        const auto failing = [&](const QString& message) {
            return onError ? Then([onError, message] { onError(message); }) : Then();
        };
        Then then;
        try {
            then = work(stop);
        } catch (const Error& error) {
            then = failing(error.message());
        } catch (const std::bad_alloc&) {
            then = failing(Tr::tr("there is not enough memory"));
        }
        m_worker.reply([this, then = std::move(then), stop] {
            m_unfinished -= int{!stop.stop_requested()};
            if (then && !stop.stop_requested()) {
                then();
            }
        });
    });
}

void Jobs::finish() {
    m_worker.finish();
    QCoreApplication::sendPostedEvents(&m_worker);
}

void Jobs::cancel() {
    m_worker.dropWaiting();
    std::exchange(m_stop, {}).request_stop();
    m_unfinished = 0;
}

} // namespace polku
