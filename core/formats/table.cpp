#include "core/formats/table.h"

#include "core/text.h"

#include <cmath>

namespace polku {
namespace {

using Fields = QList<QStringView>;

QStringView unquoted(QStringView field) {
    field = field.trimmed();
    return field.size() >= 2 && field.startsWith('"') && field.endsWith('"')
               ? field.sliced(1, field.size() - 2).trimmed()
               : field;
}

/// Stops a little past the widest map.
Fields fieldsOf(QStringView line, QChar separator) {
    Fields fields;
    bool isQuoted = false;
    qsizetype begin = 0;
    for (qsizetype index = 0; index <= line.size() && fields.size() <= kLongestSide + 2; ++index) {
        if (index == line.size() || (line[index] == separator && !isQuoted)) {
            fields.append(unquoted(line.sliced(begin, index - begin)));
            begin = index + 1;
        } else if (line[index] == '"') {
            isQuoted = !isQuoted;
        }
    }
    return fields;
}

bool isAnyOf(QStringView field, std::initializer_list<QStringView> words) {
    return std::ranges::any_of(words, [&](QStringView word) { return field.compare(word, Qt::CaseInsensitive) == 0; });
}

constexpr int kOfWall = -1;

/// A cost, 0, or `kOfWall`. Nothing for what is not a cell.
std::optional<int> valueOf(QStringView field) {
    if (field.size() == 1 && field[0] >= '0' && field[0] <= '9') {
        return field[0].digitValue();
    }
    if (field.isEmpty() || isAnyOf(field, {u".", u"s", u"g"})) {
        return 1;
    }
    if (isAnyOf(field, {u"#", u"x", u"wall", u"inf"})) {
        return kOfWall;
    }
    bool isNumber = false;
    const double number =
        field.contains(',') ? field.toString().replace(',', '.').toDouble(&isNumber) : field.toDouble(&isNumber);
    const bool isCost = isNumber && number >= kOfWall && number <= kHighestCost && number == std::floor(number);
    return isCost ? std::optional(static_cast<int>(number)) : std::nullopt;
}

/// Names that differ, most of which are not cells. A row with a slip in it is not one: that must be reported.
bool isHeading(Fields fields) {
    fields.removeAll(QStringView());
    const auto isWord = [](QStringView field) {
        return !valueOf(field) && std::ranges::any_of(field, [](QChar any) { return any.isLetter(); });
    };
    const auto isOfMap = [](QStringView field) { return field[0].isDigit() || field == u"#"; };
    std::ranges::sort(fields);
    return 2 * std::ranges::count_if(fields, isWord) > fields.size() && std::ranges::none_of(fields, isOfMap) &&
           std::ranges::adjacent_find(fields) == fields.end();
}

/// From 0 or from 1.
bool countsUp(const Fields& fields) {
    int next = fields.value(0) == u"0" ? 0 : 1;
    return fields.size() >= 2 &&
           std::ranges::all_of(fields, [&](QStringView field) { return field == QString::number(next++); });
}

class TableReader {
public:
    TableReader(const Source& source, const ImportOptions& options) : m_source(source), m_options(options) {}

    OpenedFile read() {
        splitIntoRows();
        dropLabels();
        const qsizetype width = trimMargins();
        requireSize(width);
        OpenedFile file{.project = {}, .mapPath = m_source.name, .options = m_options};
        Scene& scene = file.project.scene;
        Fields fields;
        scene.grid = Grid::of({static_cast<int>(width), static_cast<int>(m_rows.size())}, [&](Cell cell) {
            fields = cell.x == 0 ? cellsOf(m_rows[cell.y]) : std::move(fields);
            return terrainAt(cell, std::as_const(fields)[cell.x], scene.units.first());
        });
        if (m_hasZero) {
            settleZeros(file);
        }
        return file;
    }

private:
    struct Row {
        QStringView text;
        qsizetype line = 0;
    };

    void splitIntoRows() {
        // Not `Lines`, which would trim the tabs of empty cells.
        const QChar lineEnd = m_source.text.contains('\n') ? '\n' : '\r';
        qsizetype number = 0;
        for (const QStringView line : QStringTokenizer(m_source.text, lineEnd)) {
            if (++number;
                (line.contains('\t') || !line.trimmed().isEmpty()) && m_rows.size() < 2 * qsizetype{kLongestSide}) {
                m_rows.append({line, number});
            }
        }
        const QStringView last = m_rows.isEmpty() ? QStringView() : m_rows.last().text;
        const std::array<QChar, 3> separators{'\t', ';', ','};
        const auto* used = std::ranges::find_if(separators, [&](QChar any) { return last.contains(any); });
        m_separator = used == separators.end() ? ',' : *used;
    }

    [[nodiscard]] Fields cellsOf(const Row& row) const { return fieldsOf(row.text, m_separator).mid(m_firstColumn); }

    /// A title, the columns' names or numbers, and the rows' numbers.
    void dropLabels() {
        bool hasCorner = false;
        while (!m_rows.isEmpty() && isHeading(cellsOf(m_rows.first()))) {
            hasCorner = isAnyOf(cellsOf(m_rows.takeFirst()).first(), {u"", u"row", u"y", u"index"});
        }
        if (m_rows.isEmpty()) {
            return;
        }
        const Fields top = cellsOf(m_rows.first());
        Fields firsts;
        for (const Row& row : std::as_const(m_rows)) {
            firsts.append(unquoted(*QStringTokenizer(row.text, m_separator).begin()));
        }
        if (firsts.first().isEmpty() && countsUp(top.mid(1)) && countsUp(firsts.mid(1))) {
            m_rows.removeFirst();
            m_firstColumn = 1;
        } else if (hasCorner && countsUp(firsts)) {
            m_firstColumn = 1;
        } else if (top.size() > 3 && top.first() == u"0" && countsUp(top)) {
            m_rows.removeFirst();
        }
    }

    /// Drops the empty rows around the map, and returns its width without an empty last column. Where the map has
    /// empty cells of its own, these are ground like those.
    qsizetype trimMargins() {
        const auto isBlank = [this](const Row& row) {
            return std::ranges::all_of(cellsOf(row), &QStringView::isEmpty);
        };
        const auto first = std::ranges::find_if_not(std::as_const(m_rows), isBlank) - m_rows.cbegin();
        const auto last = std::find_if_not(m_rows.crbegin(), m_rows.crend() - first, isBlank).base() - m_rows.cbegin();
        const QList<Row> inner = m_rows.mid(first, last - first);
        const bool endsEmpty =
            std::ranges::all_of(inner, [this](const Row& row) { return cellsOf(row).endsWith(QStringView()); });
        const bool hasEmptyCells = std::ranges::any_of(
            inner, [&](const Row& row) { return cellsOf(row).count(QStringView()) > qsizetype{endsEmpty}; });
        m_rows = hasEmptyCells ? m_rows : inner;
        const qsizetype width = m_rows.isEmpty() ? 0 : cellsOf(m_rows.first()).size();
        for (const Row& row : std::as_const(m_rows)) {
            if (const qsizetype own = cellsOf(row).size(); own != width) {
                throw m_source.errorAt(
                    row.line, Tr::tr("this row has %n cell(s), but the first has %1", nullptr, int(own)).arg(width));
            }
        }
        return width - qsizetype{width > 0 && endsEmpty && !hasEmptyCells};
    }

    void requireSize(qsizetype width) const {
        if (width == 0) {
            throw m_source.errorAt(1, Tr::tr("there is no map here; a table has a line such as 1,1,#,3 for each row"));
        }
        if (width > kLongestSide || m_rows.size() > kLongestSide) {
            throw m_source.errorAt(m_rows.last().line,
                                   Tr::tr("the map is larger than the limit of %1 × %1 cells").arg(kLongestSide));
        }
    }

    /// Zeros are walls until it is known what they are.
    Terrain terrainAt(Cell cell, QStringView field, Unit& unit) {
        const auto error = [&](const QString& cause) {
            return m_source.errorAt(m_rows[cell.y].line,
                                    cause.arg(QString::number(cell.x + m_firstColumn + 1), quoted(field)));
        };
        const std::optional<int> value = valueOf(field);
        if (!value) {
            throw error(Tr::tr("column %1: %2 is not a cell; use a whole cost from 1 to 255, # for a wall, S and G"));
        }
        if (*value == 1 && !field.isEmpty() && field[0].isLetter()) {
            Cell& end = field[0].toUpper() == 'S' ? unit.start : unit.goal;
            if (std::exchange(end, cell) != kNowhere) {
                throw error(Tr::tr("column %1: a second %2"));
            }
        }
        m_hasZero = m_hasZero || *value == 0;
        m_isBinary = m_isBinary && *value >= 0 && *value <= 1;
        return terrainOfCost(std::max(*value, 0));
    }

    void settleZeros(OpenedFile& file) const {
        file.origin = Origin::Table;
        file.options.zero = m_options.zero.value_or(m_isBinary ? Zero::Ground : Zero::Wall);
        if (!m_options.zero) {
            file.question = Tr::tr("%1: 0 could be a wall or plain ground; choose with --zero wall or --zero ground")
                                .arg(m_source.name);
        }
        Grid& grid = file.project.scene.grid;
        for (int y = 0; file.options.zero == Zero::Ground && y < grid.height(); ++y) {
            const Fields fields = cellsOf(m_rows[y]);
            for (int x = 0; x < grid.width(); ++x) {
                if (valueOf(fields[x]) == 0) {
                    grid.set({x, y}, Terrain::Ground);
                } else if (m_isBinary && fields[x].startsWith('1')) {
                    grid.set({x, y}, Terrain::Wall);
                }
            }
        }
    }

    const Source& m_source;
    const ImportOptions& m_options;
    QList<Row> m_rows;
    QChar m_separator;
    qsizetype m_firstColumn = 0;
    bool m_hasZero = false;
    /// It has only zeros and ones, so if 0 is ground, 1 is a wall.
    bool m_isBinary = true;
};

} // namespace

OpenedFile readTable(const Source& source, const ImportOptions& options) {
    return TableReader(source, options).read();
}

QByteArray writeTable(const Grid& grid, char separator) {
    std::array<QByteArray, kHighestCost + 1> texts;
    for (int cost = 0; cost <= kHighestCost; ++cost) {
        texts.at(static_cast<std::size_t>(cost)) = (cost == 0 ? "#" : QByteArray::number(cost)) + separator;
    }
    QByteArray text;
    for (int y = 0; y < grid.height(); ++y) {
        for (const Terrain terrain : grid.row(y)) {
            text += texts.at(static_cast<std::size_t>(terrain));
        }
        text.back() = '\n';
    }
    return text;
}

} // namespace polku
