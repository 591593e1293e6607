#pragma once

#include "core/experiment/experiment.h"
#include "core/formats/import.h"

// `.experiment` files: versioned JSON that reruns an experiment. All of it throws Errors.

namespace polku {

bool isExperimentFile(const QString& path);
Experiment readExperiment(const QString& path);
/// A map that its own file still gives is named, relative to `path`. Any other is written out in full.
void saveExperiment(const QString& path, const Experiment& experiment);

ExperimentMap experimentMapOf(const QString& path, const OpenedFile& file);

} // namespace polku
