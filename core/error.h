#pragma once

#include <QString>

#include <stdexcept>

namespace polku {

/// A fault that the user can mend. Its message is translated, and names the cause.
class Error : public std::runtime_error {
public:
    explicit Error(const QString& message) : std::runtime_error(message.toStdString()) {}

    [[nodiscard]] QString message() const { return QString::fromUtf8(what()); }
};

} // namespace polku
