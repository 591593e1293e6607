#include "widgets/look/icons.h"

#include <QFile>
#include <QGuiApplication>
#include <QIconEngine>
#include <QPainter>
#include <QPixmapCache>
#include <QSvgRenderer>

namespace polku {
namespace {

class LineIconEngine : public QIconEngine {
public:
    LineIconEngine(QString name, QPalette::ColorRole colour) : m_name(std::move(name)), m_colour(colour) {}

    [[nodiscard]] QIconEngine* clone() const override { return new LineIconEngine(m_name, m_colour); }

    void paint(QPainter* painter, const QRect& rect, QIcon::Mode mode, QIcon::State state) override {
        painter->drawPixmap(rect, pixmap(rect.size() * painter->device()->devicePixelRatioF(), mode, state));
    }

    QPixmap pixmap(const QSize& size, QIcon::Mode mode, QIcon::State state) override {
        const QPalette::ColorRole role =
            state == QIcon::On && m_colour == QPalette::WindowText ? QPalette::Link : m_colour;
        const QColor colour =
            QGuiApplication::palette().color(mode == QIcon::Disabled ? QPalette::Disabled : QPalette::Active, role);
        const QString key = QStringLiteral("icon %1 %2 %3").arg(m_name, colour.name()).arg(size.width());
        QPixmap pixmap;
        if (QFile file(":/icons/" + m_name + ".svg");
            !QPixmapCache::find(key, &pixmap) && file.open(QIODevice::ReadOnly)) {
            pixmap = QPixmap(size);
            pixmap.fill(Qt::transparent);
            QPainter painter(&pixmap);
            QSvgRenderer(file.readAll().replace("currentColor", colour.name().toLatin1())).render(&painter);
            painter.end();
            QPixmapCache::insert(key, pixmap);
        }
        return pixmap;
    }

private:
    QString m_name;
    QPalette::ColorRole m_colour;
};

} // namespace

QIcon lineIcon(const QString& name, QPalette::ColorRole colour) {
    return QIcon(new LineIconEngine(name, colour));
}

} // namespace polku
