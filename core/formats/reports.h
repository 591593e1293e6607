#pragma once

#include "core/experiment/batch.h"

#include <QJsonArray>
#include <QJsonObject>

// What other programs read. Keys and numbers never follow the user's language.
namespace polku {

QJsonObject jsonOfAlgorithm(const Algorithm& algorithm);
/// One line, which `write` gets in parts: a crowd's paths may be far too long to hold as JSON values.
void writeJsonOfRun(const Setup& setup, const Result& result, const std::optional<PathCost>& optimum,
                    const Trace& trace, const std::function<void(const QByteArray&)>& write);
/// A line for each row.
QByteArray csvOf(const Results& results);

} // namespace polku
