#pragma once

#include "app/window/examples.h"
#include "app/window/import_link.h"
#include "app/window/recovery.h"
#include "core/experiment/experiment.h"
#include "widgets/models/workbench.h"

namespace polku {

/// New, open and save, with the questions that keep work from being lost.
class FileCommands : public QObject {
    Q_OBJECT

public:
    FileCommands(Workbench& workbench, QWidget& window);

    /// What the window's title calls the document.
    [[nodiscard]] const QString& name() const { return m_name; }
    [[nodiscard]] const QString& stem() const { return m_stem; }
    [[nodiscard]] const QString& savePath() const { return m_savePath; }
    [[nodiscard]] QStringList importedPaths() const { return m_link.paths(); }

    /// Those of the scenario, for as long as the document has one that fits it.
    [[nodiscard]] const QList<Unit>& queries() const { return m_queries; }
    /// An example's, for as long as it is true: until the first edit. Otherwise the scene's own.
    [[nodiscard]] QString caption() const;
    /// Trying other algorithms or queries on an example or on an imported map is looking, not work.
    [[nodiscard]] bool hasUnsavedWork() const;
    [[nodiscard]] bool hasBuiltInLesson() const;

    void newMap();
    void generateMap();
    void chooseAndOpen();
    /// Reads in the background, and asks what the format leaves open.
    void open(const QString& path);
    void openExample(const Example& example);
    void openBuiltIn(const Project& project, const QString& name, const QString& stem, const QString& caption = {});
    /// One of an experiment's: as an edit if it is on the open map, and otherwise as a document of its own.
    void openQuery(const Scene& scene, const QList<Setup>& setups, const QString& name);
    /// The latest first.
    [[nodiscard]] static QStringList recentFiles();
    /// Offers back the work that a crash left unsaved. Returns whether any was restored.
    bool offerRecovery();

    /// Both write in the background. The work is unsaved until they have.
    void save();
    void saveAs();
    /// Asks about unsaved changes. Returns whether the document may go.
    bool mayDiscard();

signals:
    /// The name, the caption, or whether there is unsaved work.
    void changed();
    /// Progress or success, in a few words.
    void noted(const QString& note);
    void experimentOpened(const polku::Experiment& experiment);
    void aboutToOpen();
    void opened();
    void queriesChanged();

private:
    void adopt(Project project, const QString& name, const QString& savePath, const QString& exampleCaption = {});
    void finishOpening(const QString& path, OpenedFile file, int savesBefore);
    [[nodiscard]] bool isAsOpened(Scene scene) const;
    void setQueries(const QList<Unit>& queries);
    void saveTo(const QString& path);
    void finishSaving(const QString& path, const Project& saved);

    /// Runs `work` on another thread, and then what it returns on this one. An Error is shown under `failure`.
    void inBackground(const QString& failure, const std::function<Jobs::Then()>& work);
    void showError(const QString& failure, const QString& message);

    Workbench& m_workbench;
    QWidget& m_window;
    QString m_name;
    /// What dialogs suggest as a file's name, without a suffix.
    QString m_stem;
    /// Empty unless the document is a `.polku` file: Save never overwrites another format with less than it had.
    QString m_savePath;
    QString m_exampleCaption;
    Scene m_sceneAsOpened;
    /// Or as opened.
    Project m_asSaved{};
    int m_saves = 0;
    QList<Unit> m_queries;
    ImportLink m_link;
    Recovery m_recovery;
    Jobs m_jobs;
    Jobs m_saving;
};

} // namespace polku
