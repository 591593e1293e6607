#pragma once

#include <QIODevice>
#include <QString>

#include <functional>

namespace polku {

inline constexpr qint64 kMostMegabytes = 256;
inline constexpr qint64 kMostBytes = kMostMegabytes << 20;

/// Throws an Error that names the file, also when it is over the size limit.
QString readText(const QString& path);
QByteArray readBytes(const QString& path);

/// The path of a file that another one names.
QString pathBeside(const QString& path, const QString& name);

/// Throws an Error if writing `output` would replace one of the files that it is made from.
void requireOtherThan(const QStringList& inputs, const QString& output);
/// The same, and also if its folder cannot be written to: for a file that takes long to make.
void requireWritable(const QString& output, const QStringList& inputs);

/// Replaces the file with all that `write` writes, or throws an Error and leaves it as it was.
void writeAtomically(const QString& path, const std::function<void(QIODevice&)>& write);
void writeAtomically(const QString& path, const QByteArray& content);

} // namespace polku
