#include "app/cli/command_line.h"

#include "app/cli/command.h"
#include "app/cli/output.h"
#include "app/window/main_window.h"
#include "app/window/view_menus.h"
#include "core/error.h"
#include "core/text.h"

#include <QApplication>
#include <QFileInfo>
#include <QLoggingCategory>

#include <span>

namespace polku {
namespace {

constexpr int kBadInput = 2;

QList<Command> commands() {
    return {listCommand(),    runCommand(),      compareCommand(), figureCommand(),
            convertCommand(), generateCommand(), ownCommand()};
}

void introduce() {
    QCoreApplication::setOrganizationName("Polku");
    QCoreApplication::setApplicationName("Polku");
    QCoreApplication::setApplicationVersion(POLKU_VERSION);
}

/// It comes before all else, since even the other options' help is in that language.
QString takeLanguage(QStringList& words) {
    const qsizetype end = words.contains("--") ? words.indexOf("--") : words.size();
    for (qsizetype index = 1; index < end; ++index) {
        if (words[index].section('=', 0, 0) == "--lang") {
            const QString option = words.takeAt(index);
            return option.contains('=') || index == words.size() ? option.section('=', -1) : words.takeAt(index);
        }
    }
    return {};
}

QString overview() {
    QList<QStringList> rows;
    for (const Command& command : commands()) {
        rows.append({"  " + command.name, command.summary});
    }
    return Tr::tr("Polku steps pathfinding algorithms node by node, forwards and backwards.\n\n"
                  "Usage: polku [FILE]     opens the window\n"
                  "       polku COMMAND    needs no display; each has --help\n\n"
                  "Commands:\n%1")
               .arg(tableText(rows, 2)) +
           '\n' +
           Tr::tr("--lang chooses the language of the window or of any command: %1.").arg(languages().join(", ")) +
           '\n';
}

QString helpOf(const Command& command) {
    QList<QStringList> rows;
    for (const QCommandLineOption& option : command.options) {
        QStringList names;
        for (const QString& name : option.names()) {
            names.append((name.size() == 1 ? "-" : "--") + name);
        }
        rows.append({"  " + names.join(", ") + ' ' + option.valueName(), option.description()});
    }
    return Tr::tr("Usage: polku %1 %2\n\n%3\n\n%4")
               .arg(command.name, command.arguments, command.summary, tableText(rows, 2)) +
           (command.details.isEmpty() ? QString() : '\n' + command.details + '\n');
}

void runSubcommand(QStringList words) {
    const QList<Command> all = commands();
    const QString name = words.takeAt(1);
    const auto command = std::ranges::find(all, name, &Command::name);
    if (name == "--version") {
        print(QStringLiteral("Polku %1\n").arg(QCoreApplication::applicationVersion()));
    } else if (name == "--help" || name == "-h" || name == "help") {
        print(overview());
    } else if (command == all.end()) {
        throw Error(Tr::tr("“%1” is neither a command nor a file; see polku --help").arg(name));
    } else if (words.contains("--help") || words.contains("-h")) {
        print(helpOf(*command));
    } else {
        QCommandLineParser parser;
        parser.addOptions(command->options);
        if (!parser.parse(words)) {
            throw Error(Tr::tr("%1 See polku %2 --help").arg(parser.errorText(), name));
        }
        command->run(parser);
    }
}

/// A command is a plain word; a file has a suffix.
bool asksForWindow(const QStringList& words) {
    return words.size() == 1 || (!words[1].startsWith('-') && !QFileInfo(words[1]).suffix().isEmpty());
}

bool hasDisplay() {
#if defined(Q_OS_UNIX) && !defined(Q_OS_DARWIN)
    return std::ranges::any_of(std::array{"DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM"},
                               [](const char* variable) { return !qEnvironmentVariableIsEmpty(variable); });
#else
    return true;
#endif
}

/// Fonts and widgets take longer to start than most searches do, so only what draws gets them.
std::unique_ptr<QCoreApplication> newApplication(int& argc, char** argv, bool isWindow) {
    const std::span words(argv, static_cast<std::size_t>(argc));
    const bool draws = std::ranges::any_of(words, [](std::string_view word) {
        return word == "figure" || word.starts_with("--chart") || word.starts_with("--table");
    });
    if (!isWindow && draws) {
        qputenv("QT_QPA_PLATFORM", "offscreen");
        // Qt would warn of each part of a desktop that a server lacks.
        QLoggingCategory::setFilterRules("default.warning=false");
    }
    if (isWindow ? hasDisplay() : draws) {
        return std::make_unique<QApplication>(argc, argv);
    }
    return std::make_unique<QCoreApplication>(argc, argv);
}

int openWindow(const QStringList& words) {
    if (!hasDisplay()) {
        throw Error(Tr::tr("there is no display to open the window on; polku --help lists what works without one"));
    }
    if (words.size() > 2) {
        throw Error(Tr::tr("the window takes one file and no options; see polku --help"));
    }
    MainWindow window;
    window.show();
    window.files().offerRecovery();
    if (words.size() == 2) {
        window.files().open(words.last());
    }
    return QApplication::exec();
}

} // namespace

int runCommandLine(int argc, char** argv) {
    QStringList words;
    std::ranges::transform(std::span(argv, static_cast<std::size_t>(argc)), std::back_inserter(words),
                           [](const char* word) { return QString::fromLocal8Bit(word); });
    const QString language = takeLanguage(words).toLower();
    const bool isWindow = asksForWindow(words);
    const auto application = newApplication(argc, argv, isWindow);
    introduce();
    try {
        const bool isKnown = languages().contains(language);
        const QString usual = isWindow ? chosenLanguage() : QString();
        installTranslation(isKnown ? language : usual);
        if (!isKnown && !language.isEmpty()) {
            throw Error(Tr::tr("--lang takes one of %1").arg(languages().join(", ")));
        }
        if (isWindow) {
            return openWindow(words);
        }
        runSubcommand(words);
        return 0;
    } catch (const Error& error) {
        printNote(error.message());
    } catch (const std::bad_alloc&) {
        printNote(Tr::tr("there is not enough memory"));
    }
    return kBadInput;
}

} // namespace polku
