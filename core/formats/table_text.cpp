#include "core/formats/table_text.h"

#include "core/error.h"
#include "core/io/files.h"
#include "core/text.h"

#include <QFileInfo>
#include <QRegularExpression>

namespace polku {

namespace {

QString markdownField(const QString& text, bool isBold = false) {
    static const QRegularExpression markup(R"(([\\`*_\[\]<>|~&$]))");
    const QString plain = text.simplified().replace(markup, R"(\\1)");
    return isBold ? "**" + plain + "**" : plain;
}

QString latexField(const QString& text, bool isBold = false) {
    // With those that pdfLaTeX's usual fonts lack, or set as something else.
    static const QHash<QChar, QString> spellings{{'\\', R"(\textbackslash{})"},
                                                 {'~', R"(\textasciitilde{})"},
                                                 {'^', R"(\textasciicircum{})"},
                                                 {'<', R"(\textless{})"},
                                                 {'>', R"(\textgreater{})"},
                                                 {'|', R"(\textbar{})"},
                                                 {'[', "{[}"},
                                                 {'*', "{*}"},
                                                 {u'µ', R"($\mu$)"},
                                                 {u'×', R"($\times$)"},
                                                 {u'·', R"($\cdot$)"},
                                                 {u'–', "--"},
                                                 {u'−', "$-$"},
                                                 {u'\u00A0', R"(\,)"},
                                                 {u'\u202F', R"(\,)"},
                                                 {'\n', " "},
                                                 {'\r', " "}};
    QString plain;
    for (const QChar character : text) {
        plain += QStringView(u"#$%&_{}").contains(character) ? QString('\\') + character
                                                             : spellings.value(character, character);
    }
    return isBold ? R"(\textbf{)" + plain + '}' : plain;
}

/// The headings, and then each row.
QList<QStringList> linesOf(const Table& table, QString (*fieldOf)(const QString&, bool)) {
    QList<QStringList> lines(1);
    for (const Table::Column& column : table.columns) {
        lines.last().append(fieldOf(column.label, false));
    }
    for (const Table::Row& row : table.rows) {
        lines.emplace_back();
        for (const Table::Field& field : row.fields) {
            lines.last().append(fieldOf(field.text, field.isBest));
        }
    }
    return lines;
}

using TableWriter = QString (*)(const Table&);

TableWriter tableWriterOf(const QString& path) {
    const QHash<QString, TableWriter> writers{{"csv", csvOf}, {"md", markdownOf}, {"tex", latexOf}};
    if (const TableWriter writer = writers.value(QFileInfo(path).suffix().toLower())) {
        return writer;
    }
    throw Error(Tr::tr("%1: a table's name must end in .csv, .md or .tex").arg(path));
}

} // namespace

QString csvField(QString text) {
    if (!text.isEmpty() && QStringView(u"=+-@\t\r").contains(text.front())) {
        text.prepend('\'');
    }
    if (std::ranges::any_of(text, [](QChar character) { return QStringView(u",\"\r\n").contains(character); })) {
        return '"' + text.replace('"', "\"\"") + '"';
    }
    return text;
}

QString csvOf(const Table& table) {
    QStringList fields;
    std::ranges::transform(table.columns, std::back_inserter(fields), &Table::Column::id);
    QString csv = fields.join(',') + '\n';
    for (const Table::Row& row : table.rows) {
        for (qsizetype column = 0; column < fields.size(); ++column) {
            const Table::Field& field = row.fields[column];
            const QString text = field.text == u"–" ? QString() : csvField(field.text);
            fields[column] =
                field.value && !table.columns[column].isText ? QString::number(*field.value, 'g', 12) : text;
        }
        csv += fields.join(',') + '\n';
    }
    return csv;
}

QString markdownOf(const Table& table) {
    QString rule = "|";
    for (const Table::Column& column : table.columns) {
        rule += column.isText ? "---|" : "--:|";
    }
    QStringList lines;
    for (const QStringList& fields : linesOf(table, markdownField)) {
        lines.append("| " + fields.join(" | ") + " |");
    }
    lines.insert(1, rule);
    return lines.join('\n') + '\n';
}

QString latexOf(const Table& table) {
    QString alignments;
    for (const Table::Column& column : table.columns) {
        alignments += column.isText ? 'l' : 'r';
    }
    QStringList lines;
    for (const QStringList& fields : linesOf(table, latexField)) {
        lines.append("  " + fields.join(" & ") + R"( \\)");
    }
    lines.insert(1, R"(  \midrule)");
    return "% \\usepackage{booktabs}\n\\begin{tabular}{" + alignments + "}\n  \\toprule\n" + lines.join('\n') +
           "\n  \\bottomrule\n\\end{tabular}\n";
}

void requireTableFormat(const QString& path) {
    tableWriterOf(path);
}

QStringList filtersForTables() {
    return {Tr::tr("Table as CSV (*.csv)"), Tr::tr("Table as Markdown (*.md)"), Tr::tr("Table as LaTeX (*.tex)")};
}

void saveTable(const QString& path, const Table& table) {
    writeAtomically(path, tableWriterOf(path)(table).toUtf8());
}

} // namespace polku
