#include "widgets/render/svg_paths.h"

#include <QList>
#include <QPoint>

namespace polku {

namespace {

/// Empty unless the data is all moves and level or upright lines between whole points, as in `M1,2 L4,2`.
QByteArray shortened(const QByteArray& data) {
    QByteArray text;
    QPoint start;
    QPoint pen;
    for (const QByteArray& command : data.trimmed().split(' ')) {
        const qsizetype comma = command.indexOf(',');
        bool hasX = false;
        bool hasY = false;
        const QPoint to(command.mid(1, comma - 1).toInt(&hasX), command.mid(comma + 1).toInt(&hasY));
        const QPoint way = to - std::exchange(pen, to);
        if (!hasX || !hasY || (command[0] != 'M' && (command[0] != 'L' || (way.x() != 0 && way.y() != 0)))) {
            return {};
        }
        if (command[0] == 'M') {
            start = to;
            text += 'm' + QByteArray::number(way.x()) + ' ' + QByteArray::number(way.y());
        } else if (to == start) {
            text += 'z';
        } else {
            text += way.y() == 0 ? 'h' + QByteArray::number(way.x()) : 'v' + QByteArray::number(way.y());
        }
    }
    return text;
}

} // namespace

QByteArray withShortPaths(const QByteArray& svg) {
    // Users' text has its angle brackets escaped, so this is always an element.
    const QByteArray element = "<path ";
    const QByteArray attribute = " d=\"";
    QByteArray result;
    qsizetype done = 0;
    for (qsizetype found = svg.indexOf(element); found >= 0; found = svg.indexOf(element, done)) {
        const qsizetype first = svg.indexOf(attribute, found) + attribute.size();
        const qsizetype end = svg.indexOf('"', first);
        const QByteArray data = svg.sliced(first, end - first);
        const QByteArray shorter = shortened(data);
        result += svg.sliced(done, first - done) + (shorter.isEmpty() ? data : shorter);
        done = end;
    }
    return result + svg.sliced(done);
}

} // namespace polku
