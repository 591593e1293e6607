#include "tests/benchmarks/timing.h"

#include <QTextStream>

#include <algorithm>
#include <chrono>
#include <cmath>

namespace polku::bench {

double secondsOf(const Job& job) {
    const auto began = std::chrono::steady_clock::now();
    job();
    return std::chrono::duration<double>(std::chrono::steady_clock::now() - began).count();
}

std::vector<double> medianSeconds(const std::vector<Job>& jobs, int rounds) {
    std::vector<std::vector<double>> times(jobs.size());
    for (int round = 0; round < rounds; ++round) {
        for (std::size_t job = 0; job < jobs.size(); ++job) {
            times[job].push_back(secondsOf(jobs[job]));
        }
    }
    std::vector<double> medians;
    for (std::vector<double>& own : times) {
        std::ranges::sort(own);
        medians.push_back(own[own.size() / 2]);
    }
    return medians;
}

double geometricMean(const std::vector<double>& values) {
    double logarithms = 0;
    for (const double value : values) {
        logarithms += std::log(value);
    }
    return std::exp(logarithms / static_cast<double>(values.size()));
}

QString ratioText(double ratio) {
    return QString::number(ratio, 'f', int{ratio < 20} + int{ratio < 2}) + u'×';
}

QString millisecondsText(double seconds) {
    return QString::number(seconds * 1e3, 'f', int{seconds < 0.1} + int{seconds < 0.01} + int{seconds < 0.001}) + " ms";
}

void printHeading(const QString& title, const QStringList& columns) {
    QTextStream(stdout) << "\n### " << title << "\n\n";
    printRow(columns);
    QTextStream(stdout) << "|---|" << QString("--:|").repeated(columns.size() - 1) << '\n';
}

void printRow(const QStringList& cells) {
    QTextStream(stdout) << "| " << cells.join(" | ") << " |\n";
}

} // namespace polku::bench
