#include "app/window/data_export.h"

#include "core/formats/formats.h"
#include "core/formats/posthoc_writer.h"
#include "core/io/files.h"
#include "core/text.h"
#include "widgets/dialogs/questions.h"

#include <QFileInfo>

namespace polku {

void DataExport::exportMap() {
    // The imported file's own name would be refused.
    const QString stem = m_files.importedPaths().isEmpty() ? m_files.stem() : m_files.stem() + "-polku";
    const QString path = askWhereToSave(m_window, Tr::tr("Export Map"), stem, filtersForSaving().sliced(1));
    if (path.isEmpty()) {
        return;
    }
    const Project project{.scene = m_workbench.scene(), .setups = m_workbench.setups()};
    const QStringList losses = lossesOf(path, {.scene = project.scene});
    if (losses.isEmpty() || ask(m_window, QMessageBox::Information, Tr::tr("This format leaves out:"),
                                "• " + losses.join("\n• "), QMessageBox::Ok | QMessageBox::Cancel) == QMessageBox::Ok) {
        write(path, Tr::tr("The map could not be exported."), [path, project, sources = m_files.importedPaths()] {
            requireOtherThan(sources, path);
            saveFile(path, project);
        });
    }
}

void DataExport::exportTrace() {
    const QString failure = Tr::tr("The trace could not be exported.");
    const LiveRun& run = m_workbench.run(m_workbench.activePane());
    if (!run.isCurrent() || !run.trace()) {
        showFailure(m_window, failure, run.verdict());
        return;
    }
    const auto save = [trace = run.trace(), scene = m_workbench.scene()](const QString& path) {
        savePosthocTrace(path, scene, trace);
    };
    const QString path =
        askWhereToSave(m_window, Tr::tr("Export Trace"), m_files.stem(), {Tr::tr("Posthoc trace") + " (*.trace.json)"});
    if (!path.isEmpty()) {
        write(path, failure, [save, path] { save(path); });
    }
}

void DataExport::write(const QString& path, const QString& failure, const std::function<void()>& writer) {
    m_jobs.add(
        [this, path, writer](const std::stop_token&) {
            writer();
            return [this, path] { emit m_files.noted(Tr::tr("Exported %1").arg(QFileInfo(path).fileName())); };
        },
        [this, failure](const QString& cause) { showFailure(m_window, failure, cause); });
}

} // namespace polku
