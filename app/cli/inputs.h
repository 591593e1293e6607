#pragma once

#include "core/experiment/batch.h"
#include "core/experiment/run.h"
#include "core/formats/project.h"

#include <QCommandLineParser>

// The options that `run`, `compare` and `figure` share. All of it throws Errors.
namespace polku {

QList<QCommandLineOption> inputOptions();

struct Input {
    QString path;
    /// With the options applied, and at least one setup. Its scene has the first of the queries.
    Project project;
    /// Those of a scenario, unless the options chose among them.
    QList<Unit> queries;
    /// The files that it was made from, which no output may replace.
    QStringList sources;
};

/// At least one.
QStringList inputFiles(const QCommandLineParser& parser);

Input readInput(const QString& path, const QCommandLineParser& parser);

/// For a command that takes one file and one query.
Input readSingleInput(const QCommandLineParser& parser);

/// Refuses a scene on which no search could begin.
void requireEnds(const Input& input);
/// Refuses the result of a user's program that failed, with what it wrote to standard error.
void requireSound(const Setup& setup, const Result& result);

qint64 wholeNumber(const QString& option, const QString& text, qint64 least, qint64 most);
/// Its values, which commas separate.
QStringList listOption(const QCommandLineParser& parser, const QString& option);
quint32 seedOption(const QCommandLineParser& parser, quint32 otherwise);
/// Empty without `-a`.
QList<Setup> algorithmsOption(const QCommandLineParser& parser);

} // namespace polku
