#pragma once

#include "core/reporting/table.h"

#include <QJsonDocument>
#include <QStringList>

namespace polku {

/// Results go to standard output. Throws an Error if they cannot be written.
void print(const QString& text);
void print(const QByteArray& bytes);
void print(const QJsonDocument& json);

/// A line on standard error.
void printNote(const QString& note);

/// Overwrites itself, and only on a terminal. An empty text clears it.
void printProgress(const QString& text);

/// While it lives, Ctrl+C only asks the work to stop. A second one ends the program.
class Interruption {
public:
    Interruption();
    /// Clears the progress too.
    ~Interruption();
    Q_DISABLE_COPY_MOVE(Interruption)

    static bool hasCome();
};

/// Columns lined up: the first `leftColumns` to the left, and the rest, which hold numbers, to the right.
QString tableText(const QList<QStringList>& rows, qsizetype leftColumns);
QString tableText(const Table& table);

} // namespace polku
