#include "widgets/panels/parameter_form.h"

#include "core/text.h"
#include "widgets/look/parts.h"

#include <QCheckBox>
#include <QDoubleSpinBox>
#include <QPushButton>
#include <QScopedValueRollback>
#include <QVBoxLayout>

namespace polku {
namespace {

QLabel* newNote(const QString& text) {
    QLabel* note = wrapped(newMutedLabel(text));
    note->setFont(smallFontOf(*note));
    return note;
}

} // namespace

ParameterForm::ParameterForm(Workbench& workbench) : m_workbench(workbench) {
    setWidgetResizable(true);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setFocusPolicy(Qt::NoFocus);
    connect(&workbench, &Workbench::panesChanged, this, &ParameterForm::refresh);
    refresh();
}

void ParameterForm::refresh() {
    const QScopedValueRollback refreshing(m_isRefreshing, true);
    const Algorithm& algorithm = setup().algorithm();
    if (std::exchange(m_algorithm, &algorithm) != &algorithm) {
        build(algorithm);
    }
    for (std::size_t index = 0; index < m_setters.size(); ++index) {
        m_setters[index](setup().parameters().value(algorithm.parameters[index].key));
    }
    m_reset->setVisible(setup() != Setup(algorithm));
}

void ParameterForm::build(const Algorithm& algorithm) {
    m_setters.clear();
    auto* page = new QWidget;
    page->setObjectName("page");
    auto* layout = new QVBoxLayout(page);
    layout->setContentsMargins(0, 2, 2, 0);
    layout->setSpacing(4);
    layout->addWidget(newHeading(algorithm.name));
    layout->addWidget(wrapped(newLabel(algorithm.summary)));
    layout->addWidget(newNote(algorithm.origin));
    if (!algorithm.interpretation.isEmpty()) {
        layout->addWidget(newNote(Tr::tr("An interpretation. %1").arg(algorithm.interpretation)));
    }
    for (const ParameterSpec& spec : algorithm.parameters) {
        QWidget* editor = newEditor(spec);
        editor->setObjectName(spec.id());
        editor->setAccessibleName(spec.label);
        auto* row = new QHBoxLayout;
        row->addWidget(newLabel(spec.label), 1);
        row->addWidget(editor);
        layout->addSpacing(10);
        layout->addLayout(row);
        layout->addWidget(newNote(spec.help));
    }
    m_reset = new QPushButton(Tr::tr("Back to the defaults"));
    m_reset->setFocusPolicy(Qt::TabFocus);
    connect(m_reset, &QPushButton::clicked, this,
            [this, &algorithm] { m_workbench.setSetup(m_workbench.activePane(), Setup(algorithm)); });
    layout->addSpacing(10);
    layout->addWidget(m_reset, 0, Qt::AlignLeft);
    layout->addStretch();
    setWidget(page);
}

QWidget* ParameterForm::newEditor(const ParameterSpec& spec) {
    const auto onChange = [this, &spec](double value) { change(spec, value); };
    if (spec.kind == ParameterSpec::Kind::Choice) {
        QComboBox* box = newComboBox(spec.label);
        for (const ParameterSpec::Option& option : spec.options) {
            box->addItem(option.label);
        }
        connect(box, &QComboBox::currentIndexChanged, this, onChange);
        m_setters.emplace_back([box](double value) { box->setCurrentIndex(static_cast<int>(value)); });
        return box;
    }
    if (spec.kind == ParameterSpec::Kind::Switch) {
        auto* box = new QCheckBox;
        connect(box, &QCheckBox::toggled, this, onChange);
        m_setters.emplace_back([box](double value) { box->setChecked(value != 0); });
        return box;
    }
    const bool isReal = spec.kind == ParameterSpec::Kind::Real;
    auto* box = new QDoubleSpinBox;
    box->setDecimals(isReal ? 2 : 0);
    box->setRange(spec.minimum, spec.maximum);
    box->setSingleStep(0.1);
    box->setStepType(isReal ? QAbstractSpinBox::DefaultStepType : QAbstractSpinBox::AdaptiveDecimalStepType);
    box->setGroupSeparatorShown(true);
    box->setKeyboardTracking(false);
    connect(box, &QDoubleSpinBox::valueChanged, this, onChange);
    // Enter hands the keys back to the timeline.
    connect(box, &QDoubleSpinBox::editingFinished, box, &QWidget::clearFocus);
    m_setters.emplace_back([box](double value) { box->setValue(value); });
    return box;
}

void ParameterForm::change(const ParameterSpec& spec, double value) {
    if (!m_isRefreshing) {
        Setup changed = setup();
        changed.set(spec, value);
        m_workbench.setSetup(m_workbench.activePane(), changed);
    }
}

} // namespace polku
