#include "core/formats/sketch.h"

#include "core/text.h"

#include <QSet>

#include <algorithm>

namespace polku {
namespace {

bool isSeparator(QChar character) {
    return character == ' ' || character == '\t' || character == ',' || character == ';';
}

bool isSymbol(QChar character) {
    const char16_t code = character.unicode();
    return code == '.' || code == '#' || (code >= '1' && code <= '9') || QStringView(u"SsGg").contains(character);
}

/// A line of words. A row with a slip in it is not one: that must be reported, not dropped.
bool isTitle(QStringView line) {
    QSet<QChar> letters;
    qsizetype foreign = 0;
    qsizetype terrain = 0;
    for (const QChar character : line) {
        terrain += qsizetype{character == '.' || character == '#'};
        if (character.isLetter() && !isSymbol(character)) {
            letters.insert(character.toLower());
            ++foreign;
        }
    }
    return letters.size() >= 2 && foreign > terrain;
}

class SketchReader {
public:
    explicit SketchReader(const Source& source) : m_lines(source) {}

    Scene read() {
        while (isAtTitle()) {
            m_lines.advance();
        }
        for (; !m_lines.atEnd(); m_lines.advance()) {
            readRow();
        }
        if (m_rows.isEmpty()) {
            throw m_lines.error(Tr::tr("there is no map here; a sketch has a line such as S..#..G for each row"));
        }
        return {.grid = Grid(std::move(m_rows)), .units = {m_unit}};
    }

private:
    /// One word as wide as the map may be a row in letters that a sketch does not have.
    [[nodiscard]] bool isAtTitle() const {
        Lines next = m_lines;
        next.advance();
        return isTitle(m_lines.line()) && (m_lines.line().contains(' ') || next.line().size() != m_lines.line().size());
    }

    void readRow() {
        QStringView line = m_lines.line();
        while (!line.isEmpty() && isSeparator(line.back())) {
            line.chop(1);
        }
        if (line.isEmpty()) {
            return;
        }
        // Separators stand between all of a row's cells or none; anything else could be read in two ways.
        const bool isSeparated = line.size() > 1 && isSeparator(line[1]);
        Grid::Row row;
        row.reserve(m_rows.isEmpty() ? 0 : m_rows.constFirst().size());
        for (qsizetype index = 0; index < line.size() && row.size() <= kLongestSide; ++index) {
            row.append(terrainAt(index, {static_cast<int>(row.size()), static_cast<int>(m_rows.size())}));
            if (isSeparated && ++index < line.size()) {
                index = endOfSeparator(index);
            }
        }
        if (row.size() > kLongestSide || m_rows.size() == kLongestSide) {
            throw m_lines.error(Tr::tr("the map is larger than the limit of %1 × %1 cells").arg(kLongestSide));
        }
        if (!m_rows.isEmpty() && row.size() != m_rows.constFirst().size()) {
            throw m_lines.error(Tr::tr("this row has %n cell(s), but the first has %1", nullptr, int(row.size()))
                                    .arg(m_rows.constFirst().size()));
        }
        m_rows.append(row);
    }

    /// One separator, and a space after a comma or a semicolon.
    [[nodiscard]] qsizetype endOfSeparator(qsizetype index) const {
        const QStringView line = m_lines.line();
        if (!isSeparator(line[index])) {
            throw m_lines.error(Tr::tr("column %1: this row has separators between some cells but not all; a cell is "
                                       "one character, so costs go up to 9, and ground is a full stop")
                                    .arg(m_lines.columnOf(index)));
        }
        return index + qsizetype{!line[index].isSpace() && line[index + 1] == ' '};
    }

    Terrain terrainAt(qsizetype index, Cell cell) {
        const QChar symbol = m_lines.line()[index];
        if (!isSymbol(symbol)) {
            throw m_lines.error(
                Tr::tr("column %1: %2 is not a cell; use . for ground, # for a wall, 1-9 for a cost, S and G")
                    .arg(QString::number(m_lines.columnOf(index)), quoted(QString(symbol))));
        }
        if (symbol == '.' || symbol == '#') {
            return symbol == '#' ? Terrain::Wall : Terrain::Ground;
        }
        if (symbol.isDigit()) {
            return terrainOfCost(symbol.digitValue());
        }
        Cell& end = symbol.toUpper() == 'S' ? m_unit.start : m_unit.goal;
        if (end != kNowhere) {
            throw m_lines.error(Tr::tr("column %1: a second %2; the first is at %3")
                                    .arg(QString::number(m_lines.columnOf(index)), symbol.toUpper(), cellText(end)));
        }
        end = cell;
        return Terrain::Ground;
    }

    Lines m_lines;
    QList<Grid::Row> m_rows;
    Unit m_unit;
};

} // namespace

char symbolOf(Terrain terrain) {
    return "#.23456789"[std::min(costOf(terrain), kHighestDigit)];
}

Scene readSketch(const Source& source) {
    return SketchReader(source).read();
}

QByteArray writeSketch(const Scene& scene) {
    const Grid& grid = scene.grid;
    QByteArray text;
    for (int y = 0; y < grid.height(); ++y) {
        for (const Terrain terrain : grid.row(y)) {
            text += symbolOf(terrain);
        }
        text += '\n';
    }
    for (const auto& [end, symbol] : {std::pair(scene.goal(), 'G'), std::pair(scene.start(), 'S')}) {
        if (grid.isFree(end)) {
            text[(qsizetype{end.y} * (grid.width() + 1)) + end.x] = symbol;
        }
    }
    return text;
}

QStringList lossesOfSketch(const Scene& scene) {
    const Grid& grid = scene.grid;
    QStringList losses;
    if (grid.highestCost() > kHighestDigit) {
        losses.append(Tr::tr("costs above 9, which become 9"));
    }
    if (costOf(grid.at(scene.start())) > 1 || costOf(grid.at(scene.goal())) > 1) {
        losses.append(Tr::tr("the cost under the start or the goal"));
    }
    const auto isLost = [&](Cell end) { return end != kNowhere && !grid.isFree(end); };
    if (isLost(scene.start()) || isLost(scene.goal())) {
        losses.append(Tr::tr("a start or goal that is on a wall"));
    } else if (scene.goal() != kNowhere && scene.goal() == scene.start()) {
        losses.append(Tr::tr("the goal, which is on the start"));
    }
    return losses;
}

} // namespace polku
