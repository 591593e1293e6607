#pragma once

#include "core/experiment/batch.h"

#include <QJsonArray>
#include <QJsonObject>

// What other programs read. Keys and numbers never follow the user's language.
namespace polku {

QJsonObject jsonOfAlgorithm(const Algorithm& algorithm);
QJsonObject jsonOfRun(const Setup& setup, const Result& result, const std::optional<PathCost>& optimum, Step steps);
QByteArray csvOf(const std::vector<BatchRow>& rows);

} // namespace polku
