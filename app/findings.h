#pragma once

#include "core/experiment/experiment.h"

namespace polku {

/// A built-in experiment, which puts a claim of one of the theses to the test.
struct Finding {
    QString id;
    QString title;
    QString claim;

    [[nodiscard]] Experiment load() const;
};

QList<Finding> findings();
/// Throws an Error that lists the ids.
Finding findingById(const QString& id);

} // namespace polku
