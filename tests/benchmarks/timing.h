#pragma once

#include <QStringList>

#include <functional>
#include <vector>

namespace polku::bench {

using Job = std::function<void()>;

double secondsOf(const Job& job);

/// Runs the jobs in turn, several times over, and gives each one's median time in seconds.
std::vector<double> medianSeconds(const std::vector<Job>& jobs, int rounds = 3);

double geometricMean(const std::vector<double>& values);

QString ratioText(double ratio);
QString millisecondsText(double seconds);

/// Tables are printed as Markdown, ready for the docs.
void printHeading(const QString& title, const QStringList& columns);
void printRow(const QStringList& cells);

} // namespace polku::bench
