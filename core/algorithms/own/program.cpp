#include "core/algorithms/own/program.h"

#include "core/algorithms/own/posthoc_replay.h"
#include "core/error.h"
#include "core/io/lines.h"
#include "core/text.h"

#include <QElapsedTimer>
#include <QJsonDocument>
#include <QProcess>
#include <QThread>

#ifdef Q_OS_UNIX
#include <unistd.h>

#include <csignal>
#endif

namespace polku {

namespace {

constexpr Parameter<int> kLongestSilence{"patience"};

QByteArray inputOf(const Scene& scene) {
    const Grid& grid = scene.grid;
    QByteArray json =
        QString::asprintf(
            R"({"version":1,"width":%d,"height":%d,"start":[%d,%d],"goal":[%d,%d],"seed":%u,"moves":"%s","costs":[)",
            grid.width(), grid.height(), scene.start().x, scene.start().y, scene.goal().x, scene.goal().y, scene.seed,
            qPrintable(idOf(scene.moves)))
            .toLatin1();
    for (int y = 0; y < grid.height(); ++y) {
        json += '[';
        for (const Terrain terrain : grid.row(y)) {
            json += QByteArray::number(costOf(terrain)) + ',';
        }
        json.back() = ']';
        json += ',';
    }
    json.back() = ']';
    return json + "}\n";
}

/// One run of a program, which ends with it.
class Conversation {
public:
    Conversation(const Program& program, const Task& task) : m_task(task) {
        m_process.setWorkingDirectory(program.folder);
#ifdef Q_OS_UNIX
        // A script's children have to end with it. On the main thread nothing can stop it but Ctrl+C, which only
        // reaches the terminal's own group.
        if (QThread::currentThread() != QCoreApplication::instance()->thread()) {
            m_process.setChildProcessModifier([] { setpgid(0, 0); });
        }
#endif
        m_process.start(program.command.value(0), program.command.mid(1));
        m_process.write(inputOf(task.scene));
        m_process.closeWriteChannel();
    }
    Q_DISABLE_COPY_MOVE(Conversation)
    ~Conversation() {
#ifdef Q_OS_UNIX
        if (m_process.processId() > 0) {
            killpg(static_cast<pid_t>(m_process.processId()), SIGKILL);
        }
#endif
        m_process.kill();
        m_process.waitForFinished();
    }

    /// Until it has ended or the task has been stopped. Throws an Error that says how it failed.
    void hear(const std::function<void(const PosthocEvent&)>& take) {
        constexpr int kPollMilliseconds = 40;
        constexpr qint64 kLongestLine = 32 << 20;
        if (!m_process.waitForStarted()) {
            throw Error(Tr::tr("%1 could not be started (%2)").arg(m_process.program(), m_process.errorString()));
        }
        QElapsedTimer silence;
        silence.start();
        for (bool isRunning = true; isRunning && !m_task.stop.stop_requested();) {
            m_process.waitForReadyRead(kPollMilliseconds);
            isRunning = m_process.state() != QProcess::NotRunning;
            keepLog();
            while (m_process.canReadLine() || (!isRunning && m_process.bytesAvailable() > 0) ||
                   m_process.bytesAvailable() > kLongestLine) {
                if (takeLine(m_process.readLine(kLongestLine), take)) {
                    silence.restart();
                }
            }
            if (const int patience = m_task.parameters[kLongestSilence]; silence.hasExpired(qint64{1000} * patience)) {
                throw Error(Tr::tr("it wrote no event for %1 s, and was stopped").arg(patience));
            }
        }
        if (!m_task.stop.stop_requested() &&
            (m_process.exitStatus() == QProcess::CrashExit || m_process.exitCode() != 0)) {
            throw Error(m_process.exitStatus() == QProcess::CrashExit
                            ? Tr::tr("it crashed")
                            : Tr::tr("it ended with the exit code %1").arg(m_process.exitCode()));
        }
    }

    QString log() {
        keepLog();
        return QString::fromUtf8(m_log).trimmed();
    }

private:
    void keepLog() {
        constexpr qsizetype kMostKept = 2000;
        m_log = (m_log + m_process.readAllStandardError()).right(kMostKept);
    }

    /// Returns whether it was an event.
    bool takeLine(const QByteArray& line, const std::function<void(const PosthocEvent&)>& take) {
        constexpr qint64 kFewestAllowed = 500'000;
        constexpr qint64 kAllowedByCell = 40;
        const qint64 budget =
            kFewestAllowed + (kAllowedByCell * m_task.scene.grid.width() * m_task.scene.grid.height());
        if (++m_lines > budget) {
            throw Error(Tr::tr("it wrote over %1 lines, and was stopped").arg(countText(budget)));
        }
        if (line.trimmed().isEmpty()) {
            return false;
        }
        try {
            const QJsonDocument json = QJsonDocument::fromJson(line);
            if (!json.isObject()) {
                throw Error(Tr::tr("%1 is not a JSON object").arg(quoted(QString::fromUtf8(line.left(200)).trimmed())));
            }
            take(PosthocEvent::of(json.object()));
        } catch (const Error& error) {
            throw Error(Tr::tr("line %1 of its output: %2").arg(countText(m_lines), error.message()));
        }
        return true;
    }

    const Task& m_task;
    QProcess m_process;
    QByteArray m_log;
    qint64 m_lines = 0;
};

Outcome runProgram(const Program& program, const Task& task, auto& observer) {
    PosthocReplay replay(task, observer, program.isAnyAngle);
    Conversation conversation(program, task);
    Outcome outcome;
    try {
        conversation.hear([&](const PosthocEvent& event) { replay.take(event); });
        outcome = task.stop.stop_requested() ? Outcome{.status = Status::Cancelled} : replay.finish();
    } catch (const Error& error) {
        outcome = replay.fail(error.message());
    }
    outcome.log = conversation.log();
    return outcome;
}

} // namespace

QString Program::id() const {
    return kOwnPrefix + idOfName(name);
}

Algorithm algorithmOf(const Program& program) {
    return {.id = program.id(),
            .name = program.name,
            .family = Family::Own,
            .summary = Tr::tr("Your own program. Its time includes starting it and reading its events."),
            .origin = program.command.join(' '),
            .guarantees = {},
            .parameters = {{.key = kLongestSilence.key,
                            .label = Tr::tr("Patience"),
                            .help = Tr::tr("The seconds for which it may write no event before it is stopped."),
                            .kind = ParameterSpec::Kind::Integer,
                            .initial = 10,
                            .minimum = 1,
                            .maximum = 3600,
                            .isConvention = true}},
            .search =
                Procedure([program](const Task& task, auto& observer) { return runProgram(program, task, observer); }),
            .script = [isAnyAngle = program.isAnyAngle](const Task&) { return scriptOfPosthoc(isAnyAngle); },
            .startsProgram = true};
}

} // namespace polku
