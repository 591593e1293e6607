#include "core/experiment/sweep.h"

#include "core/error.h"
#include "core/text.h"

#include <QRegularExpression>

namespace polku {

namespace {

/// In the order of their kinds.
QList<ParameterSpec> sweepsOfScenes() {
    const auto whole = [](std::string_view key, const QString& label, const QString& help, int least, int most) {
        return ParameterSpec{.key = key,
                             .label = label,
                             .help = help,
                             .kind = ParameterSpec::Kind::Integer,
                             .minimum = 1.0 * least,
                             .maximum = 1.0 * most};
    };
    return {whole("size", Tr::tr("Map width"), Tr::tr("A generated map is made anew at each width. Others are scaled."),
                  2, kLongestSide),
            whole("density", Tr::tr("Obstacle density"),
                  Tr::tr("In per cent: a generator's own density, or else the share of the ground that is walled."), 0,
                  90),
            whole("units", Tr::tr("Units"), Tr::tr("How many units each query has."), 1, kMostUnits)};
}

} // namespace

Sweep Sweep::parse(const QString& text) {
    constexpr qsizetype kMostValues = 100;
    static const QRegularExpression separator(R"([,;\s]+)");
    // Where something else separates the values, a comma between digits is a decimal one.
    static const QRegularExpression otherSeparator(R"(;|\S\s+\S)");
    static const QRegularExpression decimalComma(R"((\d),(\d))");
    QString values = text.section('=', 1).toLower();
    if (!values.contains(';') && values.contains(decimalComma) && values.contains(", ")) {
        throw Error(
            Tr::tr("“%1” could be read in two ways; separate the values with semicolons").arg(values.trimmed()));
    }
    if (values.contains(otherSeparator)) {
        values.replace(decimalComma, R"(\1.\2)");
    }
    Sweep sweep{text.section('=', 0, 0).trimmed().toLower(), values.split(separator, Qt::SkipEmptyParts)};
    sweep.values.removeDuplicates();
    if (sweep.name.isEmpty() || sweep.values.isEmpty() || sweep.values.size() > kMostValues) {
        throw Error(Tr::tr("a sweep is a name and from 1 to %1 values, as in size=32,64,128").arg(kMostValues));
    }
    return sweep;
}

Sweep::Kind Sweep::kind() const {
    const QList<ParameterSpec> own = sweepsOfScenes();
    return name.isEmpty() ? Kind::None
                          : static_cast<Kind>(1 + (std::ranges::find(own, name, &ParameterSpec::id) - own.begin()));
}

QList<ParameterSpec> Sweep::choicesAmong(const QList<Setup>& setups) {
    QList<ParameterSpec> choices = sweepsOfScenes();
    for (const Setup& setup : setups) {
        std::ranges::copy_if(setup.algorithm().parameters, std::back_inserter(choices), [&](const ParameterSpec& spec) {
            return std::ranges::find(choices, spec.key, &ParameterSpec::key) == choices.end();
        });
    }
    return choices;
}

ParameterSpec Sweep::specAmong(const QList<Setup>& setups) const {
    QStringList names;
    for (const ParameterSpec& spec : choicesAmong(setups)) {
        if (spec.id() == name) {
            return spec;
        }
        names.append(spec.id());
    }
    throw Error(Tr::tr("“%1” cannot be swept here; these can: %2").arg(name, names.join(", ")));
}

} // namespace polku
