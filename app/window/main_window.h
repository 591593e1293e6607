#pragma once

#include "app/window/compare_commands.h"
#include "app/window/data_export.h"
#include "app/window/file_commands.h"
#include "app/window/teach_commands.h"
#include "widgets/canvas/stroke.h"

#include <QMainWindow>

namespace polku {

class Dock;
class PaneGrid;
class StatusBar;
class ExplainPanel;
struct TransportActions;
class ToolStrip;
class TopBar;

class MainWindow : public QMainWindow {
    Q_OBJECT

public:
    /// Begins with the first example.
    MainWindow();
    ~MainWindow() override;
    Q_DISABLE_COPY_MOVE(MainWindow)

    [[nodiscard]] Workbench& workbench() { return m_workbench; }
    [[nodiscard]] FileCommands& files() { return m_files; }
    [[nodiscard]] PaneGrid& panes() const { return *m_panes; }

protected:
    void closeEvent(QCloseEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    void addFileMenu();
    void addEditMenu();
    void addMapMenu();
    void addViewMenu();
    void addCompareMenu();
    void addHelpMenu();
    QWidget* newCentre(const TransportActions& transport);
    void addDocks();
    Dock* addSideDock(const QString& id, const QString& title, Qt::DockWidgetArea side);
    void restoreLayout();
    void exportFigure();
    void showTitle();
    void followRunCount();

    Workbench m_workbench;
    Toolbox m_toolbox;
    FileCommands m_files;
    DataExport m_export{m_workbench, m_files, *this};
    CompareCommands m_comparing;
    TeachCommands m_teaching;
    PaneGrid* m_panes = nullptr;
    ToolStrip* m_tools = nullptr;
    TopBar* m_topBar = nullptr;
    Dock* m_explain = nullptr;
    Dock* m_compare = nullptr;
    Dock* m_history = nullptr;
    Dock* m_queries = nullptr;
    Dock* m_lesson = nullptr;
    ExplainPanel* m_explanation = nullptr;
    StatusBar* m_status = nullptr;
    int m_runCount = 1;
    /// Then it also closes by itself.
    bool m_hasCompareOpenedItself = false;
    QByteArray m_firstLayout;
};

} // namespace polku
