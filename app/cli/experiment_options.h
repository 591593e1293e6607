#pragma once

#include "core/experiment/experiment.h"

#include <QCommandLineParser>

namespace polku {

QList<QCommandLineOption> experimentOptions();

/// From maps, an `.experiment` file or a built-in one, with the options applied. Adds the files that it was made from
/// to `sources`. Throws an Error.
Experiment readExperimentInput(const QCommandLineParser& parser, QStringList& sources);

} // namespace polku
