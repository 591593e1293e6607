#include "app/cli/output.h"

#include "core/error.h"
#include "core/text.h"

#include <QTextStream>

#include <cstdio>

#ifdef Q_OS_UNIX
#include <unistd.h>

#include <csignal>
#endif

namespace polku {

void print(const QByteArray& bytes) {
    const auto size = static_cast<std::size_t>(bytes.size());
    if (std::fwrite(bytes.constData(), 1, size, stdout) != size || std::fflush(stdout) != 0) {
        throw Error(Tr::tr("the output cannot be written: %1").arg(qt_error_string()));
    }
}

void print(const QString& text) {
    print(text.toUtf8());
}

void print(const QJsonDocument& json) {
    print(json.toJson(QJsonDocument::Compact).append('\n'));
}

void printNote(const QString& note) {
    QTextStream(stderr) << "polku: " << note << '\n';
}

void printProgress([[maybe_unused]] const QString& text) {
#ifdef Q_OS_UNIX
    if (isatty(STDERR_FILENO) != 0) {
        QTextStream(stderr) << "\r\033[K" << text;
    }
#endif
}

namespace {

volatile std::sig_atomic_t isInterrupted = 0;

} // namespace

Interruption::Interruption() {
    isInterrupted = 0;
    std::ignore = std::signal(SIGINT, [](int) {
        isInterrupted = 1;
        std::ignore = std::signal(SIGINT, SIG_DFL);
    });
}

Interruption::~Interruption() {
    std::ignore = std::signal(SIGINT, SIG_DFL);
    printProgress({});
}

bool Interruption::hasCome() {
    return isInterrupted != 0;
}

QString tableText(const QList<QStringList>& rows, qsizetype leftColumns) {
    QList<qsizetype> widths;
    for (const QStringList& row : rows) {
        widths.resize(std::max(widths.size(), row.size()));
        for (qsizetype column = 0; column < row.size(); ++column) {
            widths[column] = std::max(widths[column], row[column].size());
        }
    }
    QString text;
    for (const QStringList& row : rows) {
        for (qsizetype column = 0; column < row.size(); ++column) {
            const qsizetype width = widths[column];
            text +=
                (column < leftColumns ? row[column].leftJustified(width) : row[column].rightJustified(width)) + "  ";
        }
        while (text.endsWith(' ')) {
            text.chop(1);
        }
        text += '\n';
    }
    return text;
}

QString tableText(const Table& table) {
    QList<QStringList> rows(table.rows.size() + 1);
    std::ranges::transform(table.columns, std::back_inserter(rows.first()), &Table::Column::label);
    for (qsizetype row = 0; row < table.rows.size(); ++row) {
        std::ranges::transform(table.rows[row].fields, std::back_inserter(rows[row + 1]), &Table::Field::text);
    }
    return tableText(rows, std::ranges::count_if(table.columns, &Table::Column::isText));
}

} // namespace polku
