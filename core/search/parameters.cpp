#include "core/search/parameters.h"

#include "core/error.h"
#include "core/text.h"

#include <QLocale>
#include <QStringList>

#include <algorithm>
#include <cmath>

namespace polku {

double ParameterSpec::parse(const QString& text) const {
    const QString word = text.trimmed().toLower();
    if (kind == Kind::Choice) {
        if (const auto found = std::ranges::find(options, word, &Option::id); found != options.end()) {
            return static_cast<double>(found - options.begin());
        }
    } else if (kind == Kind::Switch) {
        if (word == "on" || word == "true" || word == "off" || word == "false") {
            return word == "on" || word == "true" ? 1 : 0;
        }
    } else {
        bool isNumber = false;
        const double number = word.toDouble(&isNumber);
        if (isNumber && number >= minimum && number <= maximum &&
            (kind == Kind::Real || number == std::floor(number))) {
            return number;
        }
    }
    throw Error(Tr::tr("%1 cannot be “%2”; it takes %3").arg(id(), text, range()));
}

QString ParameterSpec::textOf(double value) const {
    switch (kind) {
    case Kind::Choice: return options.at(static_cast<std::size_t>(value)).id;
    case Kind::Switch: return value != 0 ? "on" : "off";
    default: return QString::number(value, 'f', QLocale::FloatingPointShortest);
    }
}

QString ParameterSpec::wordFor(double value) const {
    switch (kind) {
    case Kind::Choice: return options.at(static_cast<std::size_t>(value)).label;
    case Kind::Switch: return value != 0 ? Tr::tr("on") : Tr::tr("off");
    case Kind::Integer: return countText(static_cast<qint64>(value));
    case Kind::Real: break;
    }
    return decimalText(value, 4);
}

QString ParameterSpec::describe(double value) const {
    //: A parameter and its value, as in "weight 1.5"
    return optionsSayAll ? wordFor(value) : Tr::tr("%1 %2").arg(label.toLower(), wordFor(value));
}

QString ParameterSpec::range() const {
    switch (kind) {
    case Kind::Switch: return QStringLiteral("on, off");
    case Kind::Integer: return Tr::tr("a whole number from %1 to %2").arg(textOf(minimum), textOf(maximum));
    case Kind::Real: return Tr::tr("a number from %1 to %2").arg(textOf(minimum), textOf(maximum));
    case Kind::Choice: break;
    }
    QStringList ids;
    for (const Option& option : options) {
        ids.append(option.id);
    }
    return ids.join(", ");
}

Parameters::Parameters(const std::vector<ParameterSpec>& specs) {
    for (const ParameterSpec& spec : specs) {
        m_values.emplace_back(spec.key, spec.initial);
    }
}

double Parameters::value(std::string_view key) const {
    for (const auto& [name, value] : m_values) {
        if (name == key) {
            return value;
        }
    }
    return 0;
}

void Parameters::set(std::string_view key, double value) {
    for (auto& [name, held] : m_values) {
        if (name == key) {
            held = value;
        }
    }
}

} // namespace polku
