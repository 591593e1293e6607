#pragma once

#include "core/experiment/experiment.h"
#include "widgets/models/jobs.h"
#include "widgets/render/theme.h"

#include <QWidget>

class QCheckBox;
class QComboBox;
class QLineEdit;
class QListWidget;
class QSpinBox;

namespace polku {

/// Where an experiment is put together.
class ExperimentForm : public QWidget {
    Q_OBJECT

public:
    /// `openMap` gives the map of the main window.
    ExperimentForm(Experiment experiment, std::function<ExperimentMap()> openMap, const Theme& theme);

    /// Throws an Error for a sweep that cannot be read.
    [[nodiscard]] Experiment experiment() const;
    /// The map that came from the main window follows it, until it is let go.
    void followOpenMap() { m_openMap = 0; }
    void letGoOfOpenMap();

private:
    QLayout* newAlgorithmsPart();
    QLayout* newMapsPart();
    QLayout* newQueriesPart();
    void addSetup(const Setup& setup, bool isTicked, int row);
    void addTypedSetup(QLineEdit& field);
    void addMap(const ExperimentMap& map);
    void addFiles();
    void removeMap();
    [[nodiscard]] QList<Setup> tickedSetups() const;
    void offerSweeps();
    void suggestValues();
    void enableWhatApplies();

    Experiment m_experiment;
    std::function<ExperimentMap()> m_giveOpenMap;
    const Theme& m_theme;
    std::optional<qsizetype> m_openMap;
    int m_seed;
    QListWidget* m_algorithms;
    QListWidget* m_maps;
    QSpinBox* m_count = nullptr;
    QSpinBox* m_units = nullptr;
    QCheckBox* m_sharesGoal;
    QComboBox* m_sweep;
    QLineEdit* m_values;
    Jobs m_jobs;
};

} // namespace polku
