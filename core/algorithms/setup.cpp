#include "core/algorithms/setup.h"

#include "core/algorithms/catalogue.h"
#include "core/algorithms/own/posthoc_events.h"
#include "core/error.h"
#include "core/text.h"

namespace polku {
namespace {

const ParameterSpec& specNamed(const Algorithm& algorithm, const QString& name) {
    QStringList names;
    for (const ParameterSpec& spec : algorithm.parameters) {
        if (spec.id().compare(name, Qt::CaseInsensitive) == 0) {
            return spec;
        }
        names.append(spec.id());
    }
    throw Error(Tr::tr("%1 has no parameter “%2”; it has %3").arg(algorithm.id, name, names.join(", ")));
}

} // namespace

Setup Setup::parse(const QString& text) {
    QStringList parts = isTraceFile(text) ? QStringList{text} : text.split(':');
    Setup setup(algorithmById(parts.takeFirst()));
    for (const QString& part : std::as_const(parts)) {
        const ParameterSpec& spec = specNamed(setup.algorithm(), part.section('=', 0, 0).trimmed());
        setup.set(spec, spec.parse(part.section('=', 1)));
    }
    return setup;
}

QString Setup::text() const {
    QString text = m_algorithm->id;
    for (const ParameterSpec& spec : m_algorithm->parameters) {
        if (const double value = m_parameters.value(spec.key); value != spec.initial) {
            text += ':' + spec.id() + '=' + spec.textOf(value);
        }
    }
    return text;
}

Setup Setup::carriedTo(const Algorithm& other) const {
    Setup carried(other);
    for (const ParameterSpec& spec : m_algorithm->parameters) {
        const auto namesake = std::ranges::find(other.parameters, spec.key, &ParameterSpec::key);
        const double value = m_parameters.value(spec.key);
        if (value != spec.initial && namesake != other.parameters.end() && namesake->range() == spec.range()) {
            carried.set(*namesake, value);
        }
    }
    return carried;
}

Setup Setup::withConsent() const {
    Setup chosen = *this;
    chosen.m_hasConsent = m_algorithm->startsProgram;
    return chosen;
}

QList<CounterSpec> ownCountersOf(const QList<Setup>& setups) {
    QList<CounterSpec> counters;
    for (const Setup& setup : setups) {
        for (const CounterSpec& counter : setup.algorithm().ownCounters) {
            if (const auto known = std::ranges::find(counters, counter.id, &CounterSpec::id); known != counters.end()) {
                known->isMinor = known->isMinor && counter.isMinor;
            } else {
                counters.append(counter);
            }
        }
    }
    return counters;
}

QStringList titlesOf(const QList<Setup>& setups) {
    QStringList titles;
    for (const Setup& setup : setups) {
        QStringList changes;
        for (const ParameterSpec& spec : setup.algorithm().parameters) {
            const double value = setup.parameters().value(spec.key);
            const auto differs = [&](const Setup& other) {
                return &other.algorithm() == &setup.algorithm() && other.parameters().value(spec.key) != value;
            };
            if (value != spec.initial && (!spec.isConvention || std::ranges::any_of(setups, differs))) {
                changes.append(spec.describe(value));
            }
        }
        const QString& name = setup.algorithm().name;
        titles.append(changes.isEmpty() ? name : QStringLiteral("%1 (%2)").arg(name, changes.join("; ")));
    }
    return titles;
}

Setup defaultSetup() {
    return Setup(algorithmById("astar"));
}

} // namespace polku
