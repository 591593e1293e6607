#include "widgets/teaching/breakpoint_panel.h"

#include "core/text.h"
#include "widgets/look/parts.h"

#include <QComboBox>
#include <QDoubleSpinBox>
#include <QGridLayout>
#include <QPushButton>

namespace polku {

BreakpointPanel::BreakpointPanel(Workbench& workbench)
    : m_workbench(workbench),
      m_kind(newComboBox(Tr::tr("Run until"))),
      m_line(newComboBox(Tr::tr("The line of pseudocode"))),
      m_column(newComboBox(Tr::tr("The value"))),
      m_bound(new QDoubleSpinBox),
      m_outcome(wrapped(newMutedLabel())) {
    m_kind->addItems({Tr::tr("the cell is touched"), Tr::tr("a line is reached"), Tr::tr("a cell is reopened"),
                      Tr::tr("a value passes a bound")});
    m_bound->setAccessibleName(Tr::tr("The bound"));
    m_bound->setRange(0, 1e9);
    m_bound->setDecimals(1);
    m_bound->setValue(10);
    auto* layout = new QGridLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(newHeading(Tr::tr("Run until")), 0, 0, 1, 2);
    layout->addWidget(m_kind, 1, 0, 1, 2);
    layout->addWidget(m_line, 2, 0, 1, 2);
    layout->addWidget(m_column, 3, 0);
    layout->addWidget(m_bound, 3, 1);
    for (const auto& [heading, text] :
         {std::pair(Heading::Backwards, Tr::tr("Backwards")), {Heading::Forwards, Tr::tr("Forwards")}}) {
        QPushButton* button = newButton(text);
        connect(button, &QPushButton::clicked, this, [this, way = heading] { run(way); });
        layout->addWidget(button, 4, heading == Heading::Forwards ? 1 : 0);
    }
    layout->addWidget(m_outcome, 5, 0, 1, 2);
    for (QWidget* field : std::initializer_list<QWidget*>{m_kind, m_line, m_column, m_bound}) {
        field->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    }
    connect(m_kind, &QComboBox::currentIndexChanged, this, &BreakpointPanel::showFields);
    connect(&workbench, &Workbench::runChanged, this, &BreakpointPanel::offerChoices);
    connect(&workbench, &Workbench::panesChanged, this, &BreakpointPanel::offerChoices);
    connect(&workbench, &Workbench::cellAsked, m_outcome, &QLabel::clear);
    connect(&workbench, &Workbench::frameChanged, m_outcome, &QLabel::clear);
    showFields();
}

void BreakpointPanel::showEvent(QShowEvent* /*event*/) {
    offerChoices();
}

void BreakpointPanel::showFields() {
    const auto kind = static_cast<Breakpoint::Kind>(m_kind->currentIndex());
    m_line->setVisible(kind == Breakpoint::Kind::Line);
    m_column->setVisible(kind == Breakpoint::Kind::Bound);
    m_bound->setVisible(kind == Breakpoint::Kind::Bound);
    m_outcome->clear();
}

void BreakpointPanel::offerChoices() {
    const std::shared_ptr<const Trace> trace = m_workbench.run(m_workbench.activePane()).trace();
    if (!trace || !isVisible()) {
        return;
    }
    const QVariant line = m_line->currentData();
    const QVariant key = m_column->currentData();
    m_line->clear();
    m_column->clear();
    for (const int number : linesOf(trace->script())) {
        m_line->addItem(QString::number(number) + "  " + trace->script().pseudocode.value(number - 1).trimmed(),
                        number);
    }
    for (const Sheet& sheet : trace->script().sheets) {
        for (const Column& column : sheet.columns) {
            if (m_column->findData(column.key) < 0) {
                m_column->addItem(column.label, column.key);
            }
        }
    }
    m_line->setCurrentIndex(std::max(m_line->findData(line), 0));
    m_column->setCurrentIndex(std::max(m_column->findData(key), 0));
}

void BreakpointPanel::run(Heading heading) {
    const Frame* frame = m_workbench.run(m_workbench.activePane()).frame();
    const Breakpoint breakpoint{.kind = static_cast<Breakpoint::Kind>(m_kind->currentIndex()),
                                .cell = m_workbench.askedCell().value_or(kNowhere),
                                .line = m_line->currentData().toInt(),
                                .column = m_column->currentData().toString(),
                                .bound = m_bound->value()};
    const bool lacksCell = breakpoint.kind == Breakpoint::Kind::Touch && !m_workbench.askedCell();
    m_outcome->setText(lacksCell ? Tr::tr("Press Q, and click a cell on the map.") : QString());
    if (frame == nullptr || lacksCell || !frame->trace().fits(m_workbench.scene().grid)) {
        return;
    }
    m_job.start([=, this, trace = frame->sharedTrace(), from = frame->position()](const std::stop_token& stop) {
        return [this, heading, trace, found = runUntil(breakpoint, trace, from, heading, stop)] {
            if (!found) {
                m_outcome->setText(heading == Heading::Forwards ? Tr::tr("That does not happen after this step.")
                                                                : Tr::tr("That does not happen before this step."));
            } else if (trace == m_workbench.run(m_workbench.activePane()).trace()) {
                m_workbench.jumpTo(*found);
            }
        };
    });
}

} // namespace polku
