#pragma once

#include <QElapsedTimer>
#include <QTimer>

#include <functional>

namespace polku {

/// Keeps a panel's refreshing to a fifth of the window's time. A cheap refresh follows every request; a costly one,
/// such as sorting a huge open list, follows less often, and always the last request.
class Throttle {
public:
    explicit Throttle(std::function<void()> refresh) : m_refresh(std::move(refresh)) {
        m_timer.setSingleShot(true);
        QObject::connect(&m_timer, &QTimer::timeout, &m_timer, [this] {
            m_sinceRefresh.start();
            m_refresh();
            m_rest = 4 * m_sinceRefresh.restart();
        });
        m_sinceRefresh.start();
    }

    void request() {
        if (!m_timer.isActive()) {
            m_timer.start(static_cast<int>(std::max<qint64>(m_rest - m_sinceRefresh.elapsed(), 0)));
        }
    }

private:
    std::function<void()> m_refresh;
    QTimer m_timer;
    QElapsedTimer m_sinceRefresh;
    qint64 m_rest = 0;
};

} // namespace polku
