#include "core/algorithms/setup.h"

#include "core/algorithms/catalogue.h"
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
    QStringList parts = text.split(':');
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

QStringList Setup::changes() const {
    QStringList changes;
    for (const ParameterSpec& spec : m_algorithm->parameters) {
        if (const double value = m_parameters.value(spec.key); value != spec.initial) {
            changes.append(spec.describe(value));
        }
    }
    return changes;
}

Setup Setup::carriedTo(const Algorithm& other) const {
    Setup carried(other);
    for (const ParameterSpec& spec : m_algorithm->parameters) {
        if (const double value = m_parameters.value(spec.key); value != spec.initial) {
            carried.m_parameters.set(spec.key, value);
        }
    }
    return carried;
}

QStringList titlesOf(const QList<Setup>& setups) {
    QStringList titles;
    for (const Setup& setup : setups) {
        QStringList changes = setup.changes();
        changes.removeIf([&](const QString& change) {
            return setups.size() > 1 &&
                   std::ranges::all_of(setups, [&](const Setup& other) { return other.changes().contains(change); });
        });
        const QString& name = setup.algorithm().name;
        titles.append(changes.isEmpty() ? name : QStringLiteral("%1 (%2)").arg(name, changes.join("; ")));
    }
    return titles;
}

Setup suggestedSetup(const QList<Setup>& open) {
    for (const char* id : {"astar", "dijkstra", "flow-field", "greedy"}) {
        const Algorithm& algorithm = algorithmById(id);
        if (std::ranges::none_of(open, [&](const Setup& setup) { return &setup.algorithm() == &algorithm; })) {
            return Setup(algorithm);
        }
    }
    return Setup(catalogue().front());
}

} // namespace polku
