#pragma once

#include <QCommandLineParser>

#include <functional>

namespace polku {

/// A subcommand. It throws an Error for bad input or usage.
struct Command {
    QString name;
    QString summary;
    /// What follows the name in the usage line.
    QString arguments;
    QList<QCommandLineOption> options;
    std::function<void(const QCommandLineParser&)> run;
    /// For the end of its help.
    QString details{};
};

Command listCommand();
Command runCommand();
Command compareCommand();
Command figureCommand();
Command convertCommand();
Command generateCommand();
Command ownCommand();

} // namespace polku
