#include "core/formats/movingai_scenario.h"

#include "core/experiment/run.h"
#include "core/text.h"

#include <QDir>
#include <QFileInfo>
#include <QRegularExpression>

#include <algorithm>

namespace polku {
namespace {

constexpr qsizetype kFields = 9;

QStringList fieldsOf(QStringView line) {
    QChar separator = ' ';
    for (const QChar candidate : {u',', u';', u'\t'}) {
        separator = line.count(candidate) >= kFields - 1 ? candidate : separator;
    }
    QStringList fields = (separator == ' ' ? line.toString().simplified() : line.toString()).split(separator);
    for (QString& field : fields) {
        field = field.remove('"').trimmed();
    }
    fields.removeAll(QString());
    return fields;
}

QRegularExpressionMatch matchVersion(QStringView line) {
    static const QRegularExpression version(R"(^"?version[\s,;"]+([^\s;"]*[^\s,;"])[\s,;"]*$)",
                                            QRegularExpression::CaseInsensitiveOption);
    return version.match(line.left(200).toString());
}

ScenarioQuery readQuery(const Lines& lines, const QStringList& fields) {
    if (fields.size() < kFields) {
        throw lines.error(Tr::tr("a query has 9 fields (bucket, map, width, height, start x and y, goal x and y, "
                                 "length), but this line has %1")
                              .arg(fields.size()));
    }
    // From the end, since a map's name may have spaces in it.
    const qsizetype firstNumber = fields.size() - 7;
    const auto whole = [&](qsizetype offset) {
        bool isNumber = false;
        const int number = fields[firstNumber + offset].toInt(&isNumber);
        if (!isNumber || number < 0) {
            throw lines.error(Tr::tr("%1 is not a whole number from 0 up").arg(quoted(fields[firstNumber + offset])));
        }
        return number;
    };
    bool hasLength = false;
    const ScenarioQuery query{.map = fields.sliced(1, firstNumber - 1).join(' ').replace('\\', '/').section('/', -1),
                              .width = whole(0),
                              .height = whole(1),
                              .ends = {.start = {whole(2), whole(3)}, .goal = {whole(4), whole(5)}},
                              .length = QString(fields.last()).replace(',', '.').toDouble(&hasLength),
                              .line = lines.number()};
    if (!hasLength) {
        throw lines.error(Tr::tr("the length %1 is not a number").arg(quoted(fields.last())));
    }
    if (std::min(query.width, query.height) < 1 || std::max(query.width, query.height) > kLongestSide) {
        throw lines.error(Tr::tr("a map's width and height must be from 1 to %1").arg(kLongestSide));
    }
    return query;
}

bool isSameMap(const QString& a, const QString& b) {
    return QFileInfo(a).completeBaseName().compare(QFileInfo(b).completeBaseName(), Qt::CaseInsensitive) == 0;
}

Error errorAt(const Scenario& scenario, const ScenarioQuery& query, const QString& cause) {
    return Source{.name = scenario.path, .text = {}}.errorAt(query.line, cause);
}

void requireOneMap(const Scenario& scenario) {
    const ScenarioQuery& first = scenario.queries.first();
    for (const ScenarioQuery& query : scenario.queries) {
        if (query.map != first.map) {
            throw errorAt(scenario, query,
                          Tr::tr("the scenario is about both %1 and %2; give one of them as the map, and the scenario "
                                 "with --scen")
                              .arg(quoted(first.map), quoted(query.map)));
        }
    }
}

} // namespace

bool looksLikeScenario(const Source& source) {
    const Lines lines(source);
    return matchVersion(lines.line()).hasMatch() && source.text.contains(".map", Qt::CaseInsensitive);
}

Scenario readScenario(const Source& source) {
    Scenario scenario{.path = source.name, .queries = {}};
    for (Lines lines(source); !lines.atEnd(); lines.advance()) {
        if (const QRegularExpressionMatch version = matchVersion(lines.line()); version.hasMatch()) {
            if (version.captured(1).replace(',', '.').toDouble() != 1) {
                throw lines.error(Tr::tr("only version 1 is supported, not %1").arg(quoted(version.captured(1))));
            }
            continue;
        }
        const QStringList fields = fieldsOf(lines.line());
        const bool isTitle = !fields.isEmpty() && scenario.queries.isEmpty() && !fields.first().front().isDigit();
        if (!fields.isEmpty() && !isTitle) {
            scenario.queries.append(readQuery(lines, fields));
        }
    }
    if (scenario.queries.isEmpty()) {
        throw source.errorAt(1, Tr::tr("there are no queries here; a scenario has a line of 9 fields for each"));
    }
    return scenario;
}

QString mapPathOf(const Scenario& scenario) {
    requireOneMap(scenario);
    const ScenarioQuery& first = scenario.queries.first();
    const QDir folder = QFileInfo(scenario.path).dir();
    const QStringList files = folder.entryList(QDir::Files);
    for (const Qt::CaseSensitivity sensitivity : {Qt::CaseSensitive, Qt::CaseInsensitive}) {
        for (const QString& file : files) {
            if (file.compare(first.map, sensitivity) == 0) {
                return QDir::cleanPath(folder.filePath(file));
            }
        }
    }
    throw errorAt(scenario, first, Tr::tr("its map %1 is not in the same folder").arg(quoted(first.map)));
}

QList<Unit> applyScenario(const Scenario& scenario, const QString& mapPath, Grid& grid) {
    QList<ScenarioQuery> queries = scenario.queries;
    queries.removeIf([&](const ScenarioQuery& query) { return !isSameMap(query.map, mapPath); });
    const bool namesThisMap = !queries.isEmpty();
    if (!namesThisMap) {
        // A renamed or converted map is fine, as long as its size shows that it can be the one.
        requireOneMap(scenario);
        queries = scenario.queries;
    }
    if (const ScenarioQuery& first = queries.constFirst();
        namesThisMap && (first.width != grid.width() || first.height != grid.height())) {
        grid = grid.scaled(first.width, first.height);
    }
    QList<Unit> units;
    for (const ScenarioQuery& query : std::as_const(queries)) {
        if (query.width != grid.width() || query.height != grid.height()) {
            const auto sizeText = [](int width, int height) {
                return QStringLiteral("%1 × %2").arg(width).arg(height);
            };
            throw errorAt(scenario, query,
                          Tr::tr("this query is for %1, of %2 cells, but %3 has %4")
                              .arg(quoted(query.map), sizeText(query.width, query.height), mapPath,
                                   sizeText(grid.width(), grid.height())));
        }
        units.append(query.ends);
    }
    return units;
}

QByteArray writeScenario(const QString& mapName, const Grid& grid, const QList<Unit>& units) {
    QByteArray text = "version 1\n";
    Workspace workspace;
    for (const Unit& unit : units) {
        const double length = optimumOf({.grid = grid, .units = {unit}}, workspace).value_or(PathCost()).value();
        text += QByteArray::number(static_cast<int>(length / 4)) + '\t' + mapName.toUtf8();
        for (const int number : {grid.width(), grid.height(), unit.start.x, unit.start.y, unit.goal.x, unit.goal.y}) {
            text += '\t' + QByteArray::number(number);
        }
        text += '\t' + QByteArray::number(length, 'f', 8) + '\n';
    }
    return text;
}

} // namespace polku
