#pragma once

#include "core/algorithms/algorithm.h"

namespace polku {

/// A user's own algorithm: a program that reads a scene as JSON, and writes Posthoc's events as JSON lines.
struct Program {
    QString name;
    /// The program and its arguments. No shell sees them.
    QStringList command;
    /// Where it runs.
    QString folder;
    bool isAnyAngle = false;

    /// `own-` and its name.
    [[nodiscard]] QString id() const;
};

inline constexpr QLatin1StringView kOwnPrefix("own-");

Algorithm algorithmOf(const Program& program);

} // namespace polku
