#include "app/window/file_commands.h"

#include "core/error.h"
#include "core/formats/experiment_file.h"
#include "core/formats/formats.h"
#include "core/text.h"
#include "widgets/dialogs/generate_dialog.h"
#include "widgets/dialogs/import_dialog.h"
#include "widgets/dialogs/new_map_dialog.h"
#include "widgets/dialogs/questions.h"

#include <QFileInfo>
#include <QPushButton>
#include <QSettings>

namespace polku {
namespace {

void rememberFile(const QString& path) {
    constexpr int kMostRecent = 10;
    QStringList paths = QStringList{QFileInfo(path).absoluteFilePath()} + FileCommands::recentFiles();
    paths.removeDuplicates();
    QSettings().setValue("recent", paths.mid(0, kMostRecent));
    rememberFolderOf(path);
}

/// Of a scenario's queries, the one with the most to show.
Unit longestOf(const QList<Unit>& queries, const Grid& grid) {
    return std::ranges::max(queries, {}, [&](const Unit& query) {
        return grid.isFree(query.start) && grid.isFree(query.goal) ? squaredDistance(query.start, query.goal) : -1;
    });
}

} // namespace

FileCommands::FileCommands(Workbench& workbench, QWidget& window)
    : m_workbench(workbench), m_window(window), m_link(workbench.document()), m_recovery([this] {
          return hasUnsavedWork() ? std::optional(Recovery::Draft{m_workbench.project(), m_name, m_savePath})
                                  : std::nullopt;
      }) {

    connect(&workbench.document().history(), &QUndoStack::indexChanged, this, &FileCommands::changed);
    connect(&workbench.document().history(), &QUndoStack::cleanChanged, this, &FileCommands::changed);
    connect(&workbench.document(), &Document::changed, this, [this] { m_recovery.request(); });
    connect(&workbench.pins(), &Pins::changed, this, [this] {
        m_recovery.request();
        emit changed();
    });
    connect(&m_link, &ImportLink::noted, this, &FileCommands::noted);
    // The queries are of cells that have moved.
    connect(&workbench.document(), &Document::reshaped, this, [this] { setQueries({}); });
    connect(&m_link, &ImportLink::reloaded, this, [this](const Scene& before) {
        // What is in the other file is no unsaved work.
        m_sceneAsOpened = before == m_sceneAsOpened ? m_workbench.scene() : m_sceneAsOpened;
        emit changed();
    });
}

QString FileCommands::caption() const {
    const bool isUntouched = m_workbench.document().history().index() == 0;
    return isUntouched && !m_exampleCaption.isEmpty() ? m_exampleCaption : m_workbench.caption();
}

void FileCommands::setQueries(const QList<Unit>& queries) {
    m_queries = queries;
    emit queriesChanged();
}

bool FileCommands::isAsOpened(Scene scene) const {
    if (scene.units.size() == 1 && m_queries.contains(scene.units.first())) {
        scene.units = m_sceneAsOpened.units;
    }
    return scene == m_sceneAsOpened;
}

bool FileCommands::hasUnsavedWork() const {
    // A pin may hold the only copy of a map that has been drawn over since.
    if (const QList<Stop> pins = m_workbench.pins().toSave();
        pins != m_asSaved.pins && (!m_savePath.isEmpty() || !std::ranges::all_of(pins, [this](const Stop& pin) {
            return isAsOpened(pin.scene);
        }))) {
        return true;
    }
    if (!m_workbench.document().isModified()) {
        return false;
    }
    if (m_workbench.tutor().lesson() != m_asSaved.lesson) {
        return true;
    }
    // Going from stop to stop is looking too.
    const bool isBrowsing = m_workbench.tutor().isAtAStop() && m_workbench.project().figure == m_asSaved.figure;
    const bool isKnownScene = isAsOpened(m_workbench.scene()) || m_workbench.tutor().isSceneInLesson();
    return !isBrowsing && (!m_savePath.isEmpty() || !isKnownScene);
}

bool FileCommands::hasBuiltInLesson() const {
    return m_savePath.isEmpty() && m_workbench.tutor().lesson() == m_asSaved.lesson;
}

void FileCommands::adopt(Project project, const QString& name, const QString& savePath, const QString& exampleCaption) {
    emit aboutToOpen();
    m_exampleCaption = exampleCaption;
    m_name = name;
    m_savePath = savePath;
    m_link.follow({}, {});
    m_workbench.open(std::move(project));
    m_sceneAsOpened = m_workbench.scene();
    m_asSaved = m_workbench.project();
    emit opened();
    setQueries({});
    emit changed();
}

void FileCommands::newMap() {
    NewMapDialog dialog(&m_window);
    if (dialog.exec() == QDialog::Accepted && mayDiscard()) {
        const QSize size = dialog.mapSize();
        m_stem = Tr::tr("map");
        adopt({.scene = {.grid = Grid(size.width(), size.height())}}, Tr::tr("Untitled"), {});
    }
}

void FileCommands::generateMap() {
    GenerateDialog dialog(m_workbench.theme(), m_window);
    if (dialog.exec() == QDialog::Accepted && mayDiscard()) {
        m_stem = dialog.generator().id;
        adopt({.scene = dialog.scene(), .setups = m_workbench.setups()}, dialog.generator().name, {});
    }
}

QStringList FileCommands::recentFiles() {
    return QSettings().value("recent").toStringList();
}

bool FileCommands::offerRecovery() {
    for (const QString& path : Recovery::abandoned()) {
        try {
            const Recovery::Draft draft = Recovery::read(path);
            QMessageBox box(QMessageBox::Question, QCoreApplication::applicationName(),
                            Tr::tr("Polku was closed before “%1” was saved. Restore the unsaved work?").arg(draft.name),
                            QMessageBox::Open | QMessageBox::Discard | QMessageBox::Cancel, &m_window);
            box.setTextFormat(Qt::PlainText);
            box.button(QMessageBox::Open)->setText(Tr::tr("Restore"));
            box.button(QMessageBox::Cancel)->setText(Tr::tr("Ask Next Time"));
            box.setDefaultButton(QMessageBox::Open);
            const int answer = box.exec();
            if (answer == QMessageBox::Discard) {
                Recovery::discard(path);
            } else if (answer == QMessageBox::Open) {
                m_stem = QFileInfo(draft.name).completeBaseName();
                adopt(draft.project, draft.name, draft.savePath);
                m_sceneAsOpened = {};
                m_asSaved = {};
                m_workbench.document().history().resetClean();
                m_recovery.takeOver(path);
                emit changed();
                return true;
            }
        } catch (const Error& error) {
            showError(Tr::tr("Unsaved work could not be restored."), error.message());
        }
    }
    return false;
}

void FileCommands::chooseAndOpen() {
    QStringList filters = filtersForOpening() << Tr::tr("Polku experiment (*.experiment)");
    filters.first().replace(')', " *.experiment)");
    for (const QString& path : askWhatToOpen(m_window, filters)) {
        open(path);
    }
}

void FileCommands::openQuery(const Scene& scene, const QList<Setup>& setups, const QString& name) {
    Scene open = m_workbench.scene();
    open.units = scene.units;
    open.moves = scene.moves;
    if (open == scene) {
        // Looking at queries is no work.
        m_sceneAsOpened = m_sceneAsOpened == m_workbench.scene() ? scene : m_sceneAsOpened;
        m_workbench.document().editAll(Tr::tr("Open a Query"), scene, setups);
        m_workbench.playback().restore(kEnd);
    } else if (mayDiscard()) {
        m_stem = Tr::tr("query");
        // The pins may be what the query is to be compared with.
        const QList<Contender> pins = m_workbench.pins().all();
        adopt({.scene = scene, .setups = setups}, name, {});
        m_workbench.pins().set(pins);
        m_asSaved.pins = m_workbench.pins().toSave();
        emit changed();
    }
}

void FileCommands::open(const QString& path) {
    m_saving.finish();
    if (isExperimentFile(path)) {
        inBackground(Tr::tr("The experiment could not be opened."), [this, path] {
            return [this, path, experiment = readExperiment(path)] {
                rememberFile(path);
                emit experimentOpened(experiment);
            };
        });
        return;
    }
    emit noted(Tr::tr("Opening %1…").arg(QFileInfo(path).fileName()));
    inBackground(Tr::tr("The file could not be opened."),
                 [this, path = QFileInfo(path).absoluteFilePath(), scene = m_workbench.scene(), saves = m_saves] {
                     ImportOptions options;
                     options.openScene = scene;
                     OpenedFile file = openOrGuess(path, options);
                     placeMissingEnds(file.project.scene);
                     return [this, path, saves, file] { finishOpening(path, file, saves); };
                 });
}

void FileCommands::finishOpening(const QString& path, OpenedFile file, int savesBefore) {
    emit noted({});
    if (file.origin != Origin::Plain) {
        ImportDialog dialog(path, file, m_workbench.theme(), m_window);
        if (dialog.exec() != QDialog::Accepted) {
            return;
        }
        file.project.scene = dialog.scene();
        file.options = dialog.options();
    }
    // Only now, so that neither a bad file nor an edit made while it was being read can lose anything.
    if (!mayDiscard() || (m_saves != savesBefore && QFileInfo(m_savePath) == QFileInfo(path))) {
        return; // Or what was read has just been saved over.
    }
    Project project = file.project;
    if (!file.queries.isEmpty()) {
        project.scene.units = {longestOf(file.queries, project.scene.grid)};
    }
    rememberFile(path);
    m_stem = QFileInfo(path).completeBaseName();
    adopt(project, QFileInfo(path).fileName(), file.isNative ? path : QString());
    m_link.follow(file.isNative ? QString() : path, file);
    setQueries(file.queries);
}

void FileCommands::openExample(const Example& example) {
    openBuiltIn(example.load(), example.title, QFileInfo(example.file).completeBaseName(), example.caption);
}

void FileCommands::openBuiltIn(const Project& project, const QString& name, const QString& stem,
                               const QString& caption) {
    if (mayDiscard()) {
        m_stem = stem;
        adopt(project, name, {}, caption);
    }
}

bool FileCommands::mayDiscard() {
    m_saving.finish();
    if (!hasUnsavedWork()) {
        return true;
    }
    const int answer =
        ask(m_window, QMessageBox::Warning, Tr::tr("Save the changes to “%1”?").arg(m_name),
            Tr::tr("They will be lost otherwise."), QMessageBox::Save | QMessageBox::Discard | QMessageBox::Cancel);
    if (answer == QMessageBox::Save) {
        save();
        m_saving.finish();
    }
    return answer == QMessageBox::Discard || !hasUnsavedWork();
}

void FileCommands::save() {
    m_saving.finish();
    if (m_savePath.isEmpty()) {
        saveAs();
    } else {
        saveTo(m_savePath);
    }
}

void FileCommands::saveAs() {
    if (const QString path = askWhereToSave(m_window, Tr::tr("Save As"), m_stem, filtersForSaving().first(1));
        !path.isEmpty()) {
        saveTo(path);
    }
}

void FileCommands::saveTo(const QString& path) {
    m_saving.add(
        [this, path, project = m_workbench.project()](const std::stop_token&) {
            saveFile(path, project);
            return [this, path, project] { finishSaving(path, project); };
        },
        [this](const QString& message) {
            showError(Tr::tr("The scene could not be saved. Try Save As, in another folder."), message);
        });
}

void FileCommands::finishSaving(const QString& path, const Project& saved) {
    rememberFile(path);
    m_recovery.request();
    ++m_saves;
    m_asSaved = saved;
    m_savePath = path;
    m_name = QFileInfo(path).fileName();
    m_stem = QFileInfo(path).completeBaseName();
    Project now = m_workbench.project();
    now.view = saved.view;
    if (QUndoStack& history = m_workbench.document().history(); now == saved) {
        history.setClean();
    } else {
        history.resetClean();
    }
    emit changed();
    emit noted(Tr::tr("Saved %1").arg(m_name));
}

void FileCommands::inBackground(const QString& failure, const std::function<Jobs::Then()>& work) {
    m_jobs.add([work](const std::stop_token&) { return work(); },
               [this, failure](const QString& message) { showError(failure, message); });
}

void FileCommands::showError(const QString& failure, const QString& message) {
    emit noted({});
    showFailure(m_window, failure, message);
}

} // namespace polku
