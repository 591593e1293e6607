#pragma once

#include <QString>

#include <string_view>
#include <vector>

namespace polku {

/// The name under which an algorithm reads a value of type T: a number, a bool, or an enum in the order of its options.
template <class T>
struct Parameter {
    std::string_view key;
};

/// A parameter as data, from which the form, the help and the parser are made.
struct ParameterSpec {
    enum class Kind : std::uint8_t { Choice, Switch, Integer, Real };

    struct Option {
        QString id;
        QString label;
    };

    std::string_view key;
    QString label;
    QString help;
    Kind kind = Kind::Choice;
    std::vector<Option> options{};
    /// The label of an option needs no parameter's name before it in a title.
    bool optionsSayAll = false;
    double initial = 0;
    double minimum = 0;
    double maximum = 0;
    /// A matter of textbook, not of method: a title mentions it only to tell two runs apart.
    bool isConvention = false;

    [[nodiscard]] QString id() const { return QString::fromLatin1(key.data(), static_cast<qsizetype>(key.size())); }

    /// Throws an Error that lists what is allowed.
    [[nodiscard]] double parse(const QString& text) const;
    /// What `parse` reads.
    [[nodiscard]] QString textOf(double value) const;
    [[nodiscard]] bool isNumber() const { return kind == Kind::Integer || kind == Kind::Real; }
    /// The value as users read it.
    [[nodiscard]] QString wordFor(double value) const;
    /// The same with its name, such as "weight 1.5".
    [[nodiscard]] QString describe(double value) const;
    /// The allowed values, as the command line spells them.
    [[nodiscard]] QString range() const;
};

/// A value for each of an algorithm's parameters.
class Parameters {
public:
    Parameters() = default;
    explicit Parameters(const std::vector<ParameterSpec>& specs);

    /// A parameter that the algorithm does not offer has its type's first value.
    template <class T>
    [[nodiscard]] T operator[](Parameter<T> parameter) const {
        if constexpr (std::is_enum_v<T>) {
            return static_cast<T>(static_cast<int>(value(parameter.key)));
        } else {
            return static_cast<T>(value(parameter.key));
        }
    }

    [[nodiscard]] double value(std::string_view key) const;
    void set(std::string_view key, double value);

    friend bool operator==(const Parameters&, const Parameters&) = default;

private:
    std::vector<std::pair<std::string_view, double>> m_values;
};

} // namespace polku
