#pragma once

#include "core/algorithms/algorithm.h"

namespace polku {

/// An algorithm with values for its parameters.
class Setup {
public:
    explicit Setup(const Algorithm& algorithm) : m_algorithm(&algorithm), m_parameters(algorithm.parameters) {}

    /// Reads `id:name=value:name=value`. Throws an Error that says what is allowed.
    static Setup parse(const QString& text);
    /// What `parse` reads. Defaults are left out.
    [[nodiscard]] QString text() const;

    [[nodiscard]] const Algorithm& algorithm() const { return *m_algorithm; }
    [[nodiscard]] const Parameters& parameters() const { return m_parameters; }
    void set(const ParameterSpec& spec, double value) { m_parameters.set(spec.key, value); }

    /// Another algorithm, with the values of the parameters that it shares with this one.
    [[nodiscard]] Setup carriedTo(const Algorithm& other) const;

    /// One that would start a program runs only once the user has chosen it. No text carries that consent, so no file
    /// can.
    [[nodiscard]] bool awaitsConsent() const { return m_algorithm->startsProgram && !m_hasConsent; }
    [[nodiscard]] Setup withConsent() const;

    friend bool operator==(const Setup&, const Setup&) = default;

private:
    const Algorithm* m_algorithm;
    Parameters m_parameters;
    bool m_hasConsent = false;
};

/// A title for each setup: its algorithm's name, and the parameters that are not at their defaults.
QStringList titlesOf(const QList<Setup>& setups);

/// Those of all the setups, each once.
QList<CounterSpec> ownCountersOf(const QList<Setup>& setups);

/// What a map is first shown with.
Setup defaultSetup();

} // namespace polku
