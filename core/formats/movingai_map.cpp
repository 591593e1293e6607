#include "core/formats/movingai_map.h"

#include "core/text.h"

#include <QRegularExpression>

#include <optional>

namespace polku {
namespace {

/// The keyword of a header line, and its value.
QRegularExpressionMatch matchHeader(QStringView line) {
    static const QRegularExpression header(R"(^(type|height|width|map)(?:[\s:=,;]+([^\s,;]*))?[\s,;]*$)",
                                           QRegularExpression::CaseInsensitiveOption);
    return header.match(line.left(200).toString());
}

struct Header {
    qint64 width = -1;
    qint64 height = -1;
};

qint64 sideOf(const Lines& lines, const QString& keyword, const QString& value) {
    bool isNumber = false;
    const qint64 side = value.toLongLong(&isNumber);
    if (!isNumber || side < 1) {
        throw lines.error(Tr::tr("the %1 must be a whole number above 0, not %2").arg(keyword, quoted(value)));
    }
    if (side > kLongestSide) {
        throw lines.error(Tr::tr("the %1 is %2; the limit is %3").arg(keyword).arg(side).arg(kLongestSide));
    }
    return side;
}

/// By keyword, up to the line `map`. Whatever stands before the first keyword is a title.
Header readHeader(Lines& lines) {
    Header header;
    for (bool hasBegun = false; !lines.atEnd(); lines.advance()) {
        const QRegularExpressionMatch match = matchHeader(lines.line());
        const QString keyword = match.captured(1).toLower();
        const QString value = match.captured(2);
        if (!match.hasMatch() || (keyword == "map" && !value.isEmpty())) {
            if (hasBegun) {
                throw lines.error(Tr::tr("expected type, height, width or map, not %1").arg(quoted(lines.line())));
            }
            continue;
        }
        hasBegun = true;
        if (keyword == "map") {
            if (header.width < 0 || header.height < 0) {
                throw lines.error(Tr::tr("the header must give both height and width before “map”"));
            }
            return header;
        }
        if (keyword != "type") {
            (keyword == "width" ? header.width : header.height) = sideOf(lines, keyword, value);
        } else if (value.compare("octile", Qt::CaseInsensitive) != 0) {
            throw lines.error(Tr::tr("maps of type %1 are not supported, only “octile”").arg(quoted(value)));
        }
    }
    throw lines.error(Tr::tr("this is not a Moving AI map: it has no header of height, width and “map”"));
}

std::optional<Terrain> terrainOf(QChar letter) {
    // Swamp (S) costs the same as ground, and water (W) cannot be entered from land. E is a warehouse station.
    constexpr QStringView kFree = u".GSEgse";
    constexpr QStringView kBlocked = u"@OTWotw#";
    static const auto terrains = [&] {
        std::array<std::optional<Terrain>, 128> table;
        for (const QChar free : kFree) {
            table.at(free.unicode()) = Terrain::Ground;
        }
        for (const QChar blocked : kBlocked) {
            table.at(blocked.unicode()) = Terrain::Wall;
        }
        return table;
    }();
    return letter.unicode() < terrains.size() ? terrains[letter.unicode()] : std::nullopt;
}

Grid::Row readRow(const Lines& lines, qint64 width) {
    const QStringView line = lines.line();
    if (line.size() != width) {
        throw lines.error(Tr::tr("this row has %n cell(s), but the width is %1", nullptr, int(line.size())).arg(width));
    }
    Grid::Row row(width);
    Terrain* cells = row.data();
    for (qsizetype x = 0; x < width; ++x) {
        const std::optional<Terrain> terrain = terrainOf(line[x]);
        if (!terrain) {
            throw lines.error(
                Tr::tr("column %1: %2 is not a terrain; . G S and E are free, and @ O T and W are blocked")
                    .arg(QString::number(lines.columnOf(x)), quoted(line.sliced(x, 1))));
        }
        cells[x] = *terrain;
    }
    return row;
}

} // namespace

bool looksLikeMovingAiMap(const Source& source) {
    const QString keyword = matchHeader(Lines(source).line()).captured(1).toLower();
    return !keyword.isEmpty() && keyword != "map";
}

Grid readMovingAiMap(const Source& source) {
    Lines lines(source);
    const Header header = readHeader(lines);
    QList<Grid::Row> rows;
    for (lines.advance(); !lines.atEnd(); lines.advance()) {
        if (rows.size() == header.height) {
            throw lines.error(Tr::tr("there are more rows than the height of %1").arg(header.height));
        }
        rows.append(readRow(lines, header.width));
    }
    if (rows.size() < header.height) {
        throw lines.error(Tr::tr("the file ends after %n row(s), but the height is %1", nullptr, int(rows.size()))
                              .arg(header.height));
    }
    return Grid(std::move(rows));
}

QByteArray writeMovingAiMap(const Grid& grid) {
    QByteArray text =
        QStringLiteral("type octile\nheight %1\nwidth %2\nmap\n").arg(grid.height()).arg(grid.width()).toLatin1();
    for (int y = 0; y < grid.height(); ++y) {
        for (const Terrain terrain : grid.row(y)) {
            text += terrain == Terrain::Wall ? '@' : '.';
        }
        text += '\n';
    }
    return text;
}

} // namespace polku
