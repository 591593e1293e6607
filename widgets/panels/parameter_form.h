#pragma once

#include "widgets/models/workbench.h"

#include <QScrollArea>

class QPushButton;

namespace polku {

/// The active pane's algorithm and a form for its parameters, both made from its description.
class ParameterForm : public QScrollArea {
    Q_OBJECT

public:
    explicit ParameterForm(Workbench& workbench);

private:
    [[nodiscard]] const Setup& setup() const { return m_workbench.setups()[m_workbench.activePane()]; }
    void refresh();
    void build(const Algorithm& algorithm);
    QWidget* newEditor(const ParameterSpec& spec);
    void change(const ParameterSpec& spec, double value);

    Workbench& m_workbench;
    const Algorithm* m_algorithm = nullptr;
    /// For each parameter, what puts a value in its editor.
    std::vector<std::function<void(double)>> m_setters;
    bool m_isRefreshing = false;
    QPushButton* m_reset = nullptr;
};

} // namespace polku
