#pragma once

#include "core/algorithms/setup.h"

namespace polku {

/// The one thing that an experiment varies, and the values that it takes.
struct Sweep {
    enum class Kind : std::uint8_t { None, Size, Density, Units, Parameter };

    /// `size`, `density`, `units`, or the id of a parameter. Empty for nothing.
    QString name{};
    /// As the command line spells them.
    QStringList values{};

    /// Reads `size=32,64,128`. Throws an Error.
    static Sweep parse(const QString& text);
    [[nodiscard]] QString text() const { return name + '=' + values.join(','); }
    [[nodiscard]] Kind kind() const;

    /// What it varies, as a parameter. Throws an Error if none of the setups has the one that it names.
    [[nodiscard]] ParameterSpec specAmong(const QList<Setup>& setups) const;
    /// All that could be varied for these setups.
    static QList<ParameterSpec> choicesAmong(const QList<Setup>& setups);

    friend bool operator==(const Sweep&, const Sweep&) = default;
};

} // namespace polku
