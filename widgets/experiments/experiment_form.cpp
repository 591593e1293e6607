#include "widgets/experiments/experiment_form.h"

#include "core/algorithms/catalogue.h"
#include "core/formats/experiment_file.h"
#include "core/formats/formats.h"
#include "widgets/dialogs/generate_dialog.h"
#include "widgets/dialogs/import_dialog.h"
#include "widgets/dialogs/questions.h"
#include "widgets/look/parts.h"

#include <QCheckBox>
#include <QComboBox>
#include <QFormLayout>
#include <QLineEdit>
#include <QListWidget>
#include <QMenu>
#include <QPushButton>
#include <QSpinBox>

namespace polku {

namespace {

QStringList usualValuesOf(const ParameterSpec& spec) {
    const QHash<QString, QStringList> ofScenes{{"size", {"32", "64", "128", "256"}},
                                               {"density", {"0", "10", "20", "30"}},
                                               {"units", {"1", "10", "30", "100"}}};
    if (!spec.isNumber()) {
        return spec.range().split(", ");
    }
    QStringList values;
    for (const double factor : {0.0, 0.5, 1.0, 2.0, 4.0}) {
        const double value = factor == 0 ? spec.initial : factor * (spec.initial > 0 ? spec.initial : 2);
        if ((factor > 0 || value == 0) && value >= spec.minimum && value <= spec.maximum) {
            values.append(spec.textOf(spec.kind == ParameterSpec::Kind::Real ? value : std::ceil(value)));
        }
    }
    values.removeDuplicates();
    return ofScenes.value(spec.id(), values);
}

} // namespace

ExperimentForm::ExperimentForm(Experiment experiment, std::function<ExperimentMap()> openMap, const Theme& theme)
    : m_experiment(std::move(experiment)),
      m_giveOpenMap(std::move(openMap)),
      m_theme(theme),
      m_seed(static_cast<int>(m_experiment.seed)),
      m_algorithms(new QListWidget),
      m_maps(new QListWidget),
      m_sharesGoal(new QCheckBox(Tr::tr("All units share one goal"))),
      m_sweep(newComboBox(Tr::tr("What to vary"))),
      m_values(new QLineEdit(m_experiment.sweep.values.join(", "))) {
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(10);
    layout->addLayout(newAlgorithmsPart(), 1);
    layout->addLayout(newMapsPart());
    layout->addLayout(newQueriesPart());
    offerSweeps();
    m_sweep->setCurrentIndex(std::max(m_sweep->findData(m_experiment.sweep.name), 0));
    enableWhatApplies();
}

QLayout* ExperimentForm::newAlgorithmsPart() {
    m_algorithms->setObjectName("algorithms");
    m_algorithms->setAccessibleName(Tr::tr("Algorithms"));
    m_algorithms->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_algorithms->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    for (const Setup& setup : std::as_const(m_experiment.setups)) {
        addSetup(setup, true, m_algorithms->count());
    }
    for (const Algorithm* algorithm : allAlgorithms()) {
        if (const Setup plain(*algorithm);
            !m_experiment.setups.contains(plain) && !m_experiment.setups.contains(plain.withConsent())) {
            addSetup(plain, false, m_algorithms->count());
        }
    }
    auto* typed = new QLineEdit;
    typed->setPlaceholderText(Tr::tr("Add one such as astar:weight=2"));
    typed->setAccessibleName(typed->placeholderText());
    connect(typed, &QLineEdit::editingFinished, this, [this, typed] { addTypedSetup(*typed); });
    connect(m_algorithms, &QListWidget::itemChanged, this, &ExperimentForm::offerSweeps);
    makeRowsTick(*m_algorithms);

    auto* part = new QVBoxLayout;
    part->setSpacing(4);
    part->addWidget(newHeading(Tr::tr("Algorithms")));
    part->addWidget(m_algorithms, 1);
    part->addWidget(typed);
    return part;
}

void ExperimentForm::addSetup(const Setup& setup, bool isTicked, int row) {
    auto* item = new QListWidgetItem(titlesOf({setup, Setup(setup.algorithm())}).first());
    item->setData(Qt::UserRole, setup.text());
    item->setToolTip(toolTipOf(setup.text() + '\n' + setup.algorithm().summary));
    item->setCheckState(isTicked ? Qt::Checked : Qt::Unchecked);
    m_algorithms->insertItem(row, item);
}

void ExperimentForm::addTypedSetup(QLineEdit& field) {
    // The message takes the focus, which would finish the editing again.
    const QSignalBlocker blocker(field);
    if (!field.text().trimmed().isEmpty()) {
        attempt(*this, Tr::tr("The algorithm could not be added."), [&] {
            addSetup(Setup::parse(field.text()), true, 0);
            m_algorithms->scrollToTop();
            field.clear();
            offerSweeps();
        });
    }
}

QLayout* ExperimentForm::newMapsPart() {
    m_maps->setAccessibleName(Tr::tr("Maps"));
    m_maps->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_maps->setFixedHeight((3 * fontMetrics().lineSpacing()) + 12);
    for (const ExperimentMap& map : std::exchange(m_experiment.maps, {})) {
        addMap(map);
    }
    QPushButton* add = newMenuButton(Tr::tr("Add"));
    add->menu()->addAction(Tr::tr("The Open Map"), this, [this] { addMap(m_giveOpenMap()); });
    add->menu()->addAction(Tr::tr("Maps or Scenarios from Files…"), this, &ExperimentForm::addFiles);
    add->menu()->addAction(Tr::tr("A Generated Map…"), this, [this] {
        if (GenerateDialog dialog(m_theme, *this); dialog.exec() == QDialog::Accepted) {
            addMap(ExperimentMap::of(dialog.recipe()));
        }
    });
    QPushButton* remove = newButton(Tr::tr("Remove"));
    connect(remove, &QPushButton::clicked, this, &ExperimentForm::removeMap);

    auto* part = new QGridLayout;
    part->setSpacing(4);
    part->addWidget(newHeading(Tr::tr("Maps")), 0, 0);
    part->addWidget(add, 0, 1);
    part->addWidget(remove, 0, 2);
    part->addWidget(m_maps, 1, 0, 1, 3);
    part->setColumnStretch(0, 1);
    return part;
}

void ExperimentForm::addMap(const ExperimentMap& map) {
    m_experiment.maps.append(map);
    m_maps->addItem(map.queries.isEmpty()
                        ? map.name
                        : Tr::tr("%1, with %n query(s)", nullptr, int(map.queries.size())).arg(map.name));
    m_maps->scrollToBottom();
}

void ExperimentForm::addFiles() {
    const auto confirm = [this](const QString& path, OpenedFile file) {
        if (file.origin != Origin::Plain) {
            ImportDialog dialog(path, file, m_theme, *this);
            if (dialog.exec() != QDialog::Accepted) {
                return;
            }
            file.project.scene = dialog.scene();
        }
        addMap(experimentMapOf(path, file));
        // Whoever adds a scenario wants its queries.
        m_count->setValue(file.queries.isEmpty() ? m_count->value() : 0);
    };
    for (const QString& path : askWhatToOpen(*this, filtersForOpening(), true)) {
        m_jobs.add(
            [=](const std::stop_token&) { return [=, file = openOrGuess(path)] { confirm(path, file); }; },
            [this](const QString& cause) { showFailure(*this, Tr::tr("The file could not be opened."), cause); });
    }
}

void ExperimentForm::removeMap() {
    if (const int row = m_maps->currentRow() >= 0 ? m_maps->currentRow() : m_maps->count() - 1; row >= 0) {
        delete m_maps->takeItem(row);
        m_experiment.maps.removeAt(row);
        m_openMap = row == m_openMap ? std::nullopt : m_openMap;
    }
}

QLayout* ExperimentForm::newQueriesPart() {
    m_count = newSpinBox(Tr::tr("Starts and goals that a path joins, drawn at random on each map"), 0,
                         Experiment::kMostQueries, m_experiment.randomQueries);
    m_count->setSpecialValueText(Tr::tr("the map's own"));
    m_units = newSpinBox(Tr::tr("The units of each query"), 0, kMostUnits, m_experiment.units);
    m_units->setSpecialValueText(Tr::tr("as they are"));
    m_sharesGoal->setChecked(m_experiment.sharesGoal);
    m_values->setAccessibleName(Tr::tr("Values"));
    m_sweep->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    connect(m_units, &QSpinBox::valueChanged, this, &ExperimentForm::enableWhatApplies);
    connect(m_sweep, &QComboBox::activated, this, &ExperimentForm::suggestValues);

    QFormLayout* part = newForm();

    addField(*part, Tr::tr("Random queries"), m_count);
    addField(*part, Tr::tr("Seed"), newSpinBox(Tr::tr("The same seed gives the same queries"), 0, INT_MAX, m_seed));
    addField(*part, Tr::tr("Units"), m_units);
    part->addRow(m_sharesGoal);
    addField(*part, Tr::tr("Vary"), m_sweep);
    addField(*part, Tr::tr("Values"), m_values);
    return part;
}

QList<Setup> ExperimentForm::tickedSetups() const {
    QList<Setup> setups;
    for (int row = 0; row < m_algorithms->count(); ++row) {
        const QListWidgetItem& item = *m_algorithms->item(row);
        if (const Setup setup = Setup::parse(item.data(Qt::UserRole).toString()).withConsent();
            item.checkState() == Qt::Checked && !setups.contains(setup)) {
            setups.append(setup);
        }
    }
    return setups;
}

void ExperimentForm::offerSweeps() {
    const QVariant chosen = m_sweep->currentData();
    m_sweep->clear();
    m_sweep->addItem(Tr::tr("Nothing"), QString());
    for (const ParameterSpec& spec : Sweep::choicesAmong(tickedSetups())) {
        m_sweep->addItem(spec.label, spec.id());
        m_sweep->setItemData(m_sweep->count() - 1, toolTipOf(spec.help), Qt::ToolTipRole);
    }
    m_sweep->setCurrentIndex(std::max(m_sweep->findData(chosen), 0));
    enableWhatApplies();
}

void ExperimentForm::suggestValues() {
    const Sweep sweep{m_sweep->currentData().toString()};
    m_values->setText(sweep.name.isEmpty() ? QString() : usualValuesOf(sweep.specAmong(tickedSetups())).join(", "));
    enableWhatApplies();
}

void ExperimentForm::enableWhatApplies() {
    const Sweep::Kind kind = Sweep{m_sweep->currentData().toString()}.kind();
    m_values->setEnabled(kind != Sweep::Kind::None);
    m_units->setEnabled(kind != Sweep::Kind::Units);
    m_sharesGoal->setEnabled(kind == Sweep::Kind::Units || m_units->value() > 1);
}

void ExperimentForm::letGoOfOpenMap() {
    if (const std::optional<qsizetype> index = std::exchange(m_openMap, std::nullopt)) {
        m_experiment.maps[*index] = m_giveOpenMap();
    }
}

Experiment ExperimentForm::experiment() const {
    Experiment chosen = m_experiment;
    if (m_openMap) {
        chosen.maps[*m_openMap] = m_giveOpenMap();
    }
    chosen.setups = tickedSetups();
    chosen.seed = static_cast<quint32>(m_seed);
    chosen.sharesGoal = m_sharesGoal->isChecked();
    const QString swept = m_sweep->currentData().toString();
    chosen.sweep = swept.isEmpty() ? Sweep() : Sweep::parse(swept + '=' + m_values->text());
    return chosen;
}

} // namespace polku
