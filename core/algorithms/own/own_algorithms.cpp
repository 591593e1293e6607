#include "core/algorithms/own/own_algorithms.h"

#include "core/algorithms/own/posthoc_replay.h"
#include "core/error.h"
#include "core/io/files.h"
#include "core/io/lines.h"
#include "core/text.h"

#include <QDateTime>
#include <QDir>
#include <QJsonArray>
#include <QJsonDocument>
#include <QStandardPaths>

#include <map>
#include <mutex>

namespace polku {

namespace {

QString pathOfPrograms() {
    return QStandardPaths::writableLocation(QStandardPaths::AppDataLocation) + "/algorithms.json";
}

QJsonObject jsonOfProgram(const Program& program) {
    return {{"name", program.name},
            {"command", QJsonArray::fromStringList(program.command)},
            {"folder", program.folder},
            {"any-angle", program.isAnyAngle}};
}

/// Throws an Error, so that a file which cannot be read is never saved over.
QList<Program> readPrograms() {
    QList<Program> programs;
    const QString path = pathOfPrograms();
    for (const QJsonValue program :
         QFileInfo::exists(path) ? jsonObjectOf({path, readText(path)})["programs"].toArray() : QJsonArray()) {
        programs.append({program["name"].toString(), program["command"].toVariant().toStringList(),
                         program["folder"].toString(), program["any-angle"].toBool()});
    }
    return programs;
}

void savePrograms(const QList<Program>& programs) {
    QJsonArray list;
    std::ranges::transform(programs, std::back_inserter(list), jsonOfProgram);
    QFileInfo(pathOfPrograms()).dir().mkpath(".");
    writeAtomically(pathOfPrograms(), QJsonDocument(QJsonObject{{"algorithms", 1}, {"programs", list}}).toJson());
}

/// The same object for as long as the key is the same.
const Algorithm& keptAlgorithm(const QString& key, const std::function<Algorithm()>& make) {
    static std::mutex mutex;
    static std::map<QString, Algorithm> kept;
    std::unique_lock lock(mutex);
    if (const auto known = kept.find(key); known != kept.end()) {
        return known->second;
    }
    // Reading a long trace must not hold up the window's picker.
    lock.unlock();
    const Algorithm made = make();
    lock.lock();
    return kept.try_emplace(key, made).first->second;
}

const Algorithm& keptAlgorithmOf(const Program& program) {
    return keptAlgorithm(QJsonDocument(jsonOfProgram(program)).toJson(), [&] { return algorithmOf(program); });
}

Algorithm missingAlgorithm(const QString& id, const QString& name, const QString& cause) {
    Algorithm missing = algorithmOf({name, {}, {}});
    missing.id = id;
    missing.summary = cause;
    missing.faultOf = [cause](const Scene&) { return std::optional(cause); };
    missing.startsProgram = false;
    return missing;
}

QString keyOfTrace(const QFileInfo& file) {
    return file.absoluteFilePath() + QString::number(file.lastModified().toMSecsSinceEpoch());
}

Algorithm algorithmOfTrace(const QString& path, PosthocTrace read) {
    const auto trace = std::make_shared<const PosthocTrace>(std::move(read));
    const auto replay = [trace](const Task& task, auto& observer) {
        PosthocReplay replaying(task, observer, true);
        try {
            std::ranges::for_each(trace->events, [&](const PosthocEvent& event) { replaying.take(event); });
        } catch (const Error& error) {
            return replaying.fail(error.message());
        }
        return replaying.finish();
    };
    return {.id = path,
            .name = QFileInfo(path).fileName(),
            .family = Family::Own,
            .summary = Tr::tr(
                "A search that was recorded elsewhere. It cannot follow edits, but its path is checked against them."),
            .origin = QDir::toNativeSeparators(path),
            .guarantees = {},
            .faultOf =
                [trace](const Scene& scene) {
                    const Unit& ends = trace->ends;
                    return ends.start == scene.start() && ends.goal == scene.goal()
                               ? misfitOf(*trace, scene.grid)
                               : Tr::tr("the trace leads from %1 to %2").arg(cellText(ends.start), cellText(ends.goal));
                },
            .parameters = {},
            .search = Procedure(replay),
            .script = [](const Task&) { return scriptOfPosthoc(true); },
            .recordedEnds = trace->ends};
}

} // namespace

QList<Program> ownPrograms() {
    try {
        return readPrograms();
    } catch (const Error& error) {
        qWarning().noquote() << error.message();
        return {};
    }
}

QList<const Algorithm*> ownAlgorithms() {
    QList<const Algorithm*> algorithms;
    std::ranges::transform(ownPrograms(), std::back_inserter(algorithms),
                           [](const Program& program) { return &keptAlgorithmOf(program); });
    return algorithms;
}

const Algorithm& addProgram(const Program& program) {
    if (program.id() == kOwnPrefix || program.command.value(0).isEmpty()) {
        throw Error(Tr::tr("an algorithm needs a name and a command"));
    }
    QList<Program> programs = readPrograms();
    if (const auto old = std::ranges::find(programs, program.id(), &Program::id);
        old != programs.end() && old->name != program.name) {
        throw Error(
            Tr::tr("“%1” has the id %2 already; choose a name that differs in its letters").arg(old->name, old->id()));
    }
    programs.removeIf([&](const Program& old) { return old.id() == program.id(); });
    savePrograms(programs << program);
    return keptAlgorithmOf(program);
}

void removeProgram(const QString& id) {
    QList<Program> programs = readPrograms();
    if (programs.removeIf([&](const Program& program) { return program.id() == id; }) == 0) {
        throw Error(Tr::tr("%1 has not been added on this machine").arg(id));
    }
    savePrograms(programs);
}

const Algorithm& keepTrace(const QFileInfo& file, PosthocTrace trace) {
    return keptAlgorithm(keyOfTrace(file), [&] { return algorithmOfTrace(file.absoluteFilePath(), std::move(trace)); });
}

const Algorithm* findOutsideAlgorithm(const QString& id) {
    if (isTraceFile(id)) {
        const QFileInfo file(id);
        const QString path = file.absoluteFilePath();
        try {
            return &keptAlgorithm(keyOfTrace(file), [&] { return algorithmOfTrace(path, readPosthocTrace(path)); });
        } catch (const Error& error) {
            return &keptAlgorithm(error.message(),
                                  [&] { return missingAlgorithm(path, file.fileName(), error.message()); });
        }
    }
    if (!id.startsWith(kOwnPrefix, Qt::CaseInsensitive)) {
        return nullptr;
    }
    const QString plain = kOwnPrefix + idOfName(id.mid(kOwnPrefix.size()));
    const QList<const Algorithm*> own = ownAlgorithms();
    if (const auto found = std::ranges::find(own, plain, &Algorithm::id); found != own.end()) {
        return *found;
    }
    return &keptAlgorithm(plain, [&] {
        return missingAlgorithm(plain, plain, Tr::tr("%1 has not been added on this machine").arg(plain));
    });
}

} // namespace polku
