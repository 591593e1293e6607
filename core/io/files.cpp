#include "core/io/files.h"

#include "core/error.h"
#include "core/text.h"

#include <QDir>
#include <QFile>
#include <QFileInfo>
#include <QSaveFile>
#include <QTextStream>

namespace polku {

QByteArray readBytes(const QString& path) {
    if (QFileInfo(path).isDir()) {
        throw Error(Tr::tr("%1: this is a folder, not a file").arg(path));
    }
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly)) {
        throw Error(Tr::tr("%1: cannot be read: %2").arg(path, file.errorString()));
    }
    // A pipe has no size to ask for, so the reading has the limit too.
    QByteArray bytes =
        file.size() <= kMostBytes ? file.read(file.size() > 0 ? file.size() : kMostBytes + 1) : QByteArray();
    if (file.size() > kMostBytes || bytes.size() > kMostBytes) {
        throw Error(Tr::tr("%1: the file is larger than the limit of %2 MB").arg(path, countText(kMostMegabytes)));
    }
    return bytes;
}

QString readText(const QString& path) {
    return QTextStream(readBytes(path)).readAll();
}

QString pathBeside(const QString& path, const QString& name) {
    return QDir::cleanPath(QFileInfo(path).dir().filePath(QString(name).replace('\\', '/')));
}

void requireOtherThan(const QStringList& inputs, const QString& output) {
    for (const QString& input : inputs) {
        if (QFileInfo::exists(output) && QFileInfo(input) == QFileInfo(output)) {
            throw Error(Tr::tr("%1: this is an input too, and would be overwritten").arg(output));
        }
    }
}

void requireWritable(const QString& output, const QStringList& inputs) {
    requireOtherThan(inputs, output);
    if (QSaveFile trial(output); !trial.open(QIODevice::WriteOnly)) {
        throw Error(Tr::tr("%1: cannot be written: %2").arg(output, trial.errorString()));
    }
}

void writeAtomically(const QString& path, const std::function<void(QIODevice&)>& write) {
    QSaveFile file(path);
    if (file.open(QIODevice::WriteOnly)) {
        write(file);
        if (file.commit()) {
            return;
        }
    }
    throw Error(Tr::tr("%1: cannot be written: %2").arg(path, file.errorString()));
}

void writeAtomically(const QString& path, const QByteArray& content) {
    writeAtomically(path, [&](QIODevice& file) { file.write(content); });
}

} // namespace polku
