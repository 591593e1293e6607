#pragma once

#include "core/error.h"

#include <QJsonObject>
#include <QString>

namespace polku {

/// A file's text, and the name that messages call it by.
struct Source {
    QString name;
    QString text;

    [[nodiscard]] Error errorAt(qsizetype line, const QString& cause) const;
};

/// Goes through the lines that are not blank, trimmed, whatever their line ends.
class Lines {
public:
    explicit Lines(const Source& source);

    [[nodiscard]] bool atEnd() const { return m_line.isEmpty(); }
    [[nodiscard]] QStringView line() const { return m_line; }
    [[nodiscard]] qsizetype number() const { return m_number; }
    /// Of a character of `line()`, from 1.
    [[nodiscard]] qsizetype columnOf(qsizetype index) const { return m_indent + index + 1; }
    void advance();

    /// About the current line, or the last one when there are no more.
    [[nodiscard]] Error error(const QString& cause) const { return m_source.errorAt(m_number, cause); }

private:
    const Source& m_source;
    QStringView m_rest;
    QStringView m_line;
    qsizetype m_number = 0;
    qsizetype m_indent = 0;
    QChar m_lineEnd;
};

/// A piece of the user's file for a message: in quotes, short and printable.
QString quoted(QStringView text);

/// Throws an Error with the line of a fault.
QJsonObject jsonObjectOf(const Source& source);

} // namespace polku
