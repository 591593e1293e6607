#include "widgets/experiments/advice_dialog.h"

#include "core/text.h"
#include "widgets/look/parts.h"

#include <QCheckBox>
#include <QDialogButtonBox>
#include <QGridLayout>
#include <QPushButton>
#include <QRadioButton>
#include <QSpinBox>

namespace polku {

AdviceDialog::AdviceDialog(Scene scene, QWidget& parent)
    : QDialog(&parent),
      m_scene(std::move(scene)),
      m_needs{.changesTerrain = !m_scene.edits.isEmpty(),
              .units = m_scene.units.size() > 1 ? static_cast<int>(m_scene.units.size()) : 100,
              .sharesGoal = m_scene.units.last().goal == m_scene.goal(),
              .avoidsThreats = !m_scene.threats.isEmpty(),
              .sneaks = !m_scene.guards.isEmpty()},
      m_hasManyUnits(m_scene.units.size() > 1),
      m_shortlist(wrapped(new QLabel)) {
    setWindowTitle(Tr::tr("Which Algorithm?"));
    m_shortlist->setObjectName("shortlist");
    m_shortlist->setAlignment(Qt::AlignTop);
    m_shortlist->setMinimumSize(66 * fontMetrics().horizontalAdvance('0'), 30 * fontMetrics().lineSpacing());
    auto* card = new QFrame;
    makeCard(*card);
    auto* inside = new QVBoxLayout(card);
    inside->addWidget(newHeading(Tr::tr("Shortlist")));
    inside->addWidget(m_shortlist, 1);

    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    buttons->button(QDialogButtonBox::Ok)->setText(Tr::tr("Measure Them on My Map"));
    buttons->button(QDialogButtonBox::Ok)->setObjectName("accept");
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    auto* layout = new QGridLayout(this);
    layout->setHorizontalSpacing(18);
    layout->addLayout(newQuestions(), 0, 0);
    layout->addWidget(card, 0, 1);
    layout->addWidget(buttons, 1, 0, 1, 2);
    layout->setColumnStretch(1, 1);
    refresh();
}

QLayout* AdviceDialog::newQuestions() {
    auto* layout = new QVBoxLayout;
    layout->setSpacing(8);
    layout->addWidget(newHeading(Tr::tr("What matters most to save?")));
    for (const auto& [resource, label] :
         {std::pair(Resource::Time, Tr::tr("Processor time")), std::pair(Resource::Memory, Tr::tr("Memory")),
          std::pair(Resource::PathLength, Tr::tr("The length of the paths"))}) {
        auto* button = new QRadioButton(label);
        button->setChecked(resource == m_needs.saves);
        layout->addWidget(button);
        connect(button, &QRadioButton::clicked, this, [this, saved = resource] {
            m_needs.saves = saved;
            refresh();
        });
    }
    layout->addSpacing(14);
    layout->addWidget(newHeading(Tr::tr("In my game")));
    const auto newQuestion = [this](const QString& text, bool& answer) {
        auto* box = new QCheckBox(text);
        box->setChecked(answer);
        connect(box, &QCheckBox::toggled, this, [this, &answer](bool isSo) {
            answer = isSo;
            refresh();
        });
        return box;
    };
    layout->addWidget(newQuestion(Tr::tr("The terrain changes while units walk"), m_needs.changesTerrain));
    layout->addWidget(newQuestion(Tr::tr("A unit must set off at once"), m_needs.movesAtOnce));
    QCheckBox* many = newQuestion(Tr::tr("Many units move together"), m_hasManyUnits);
    layout->addWidget(many);
    auto* crowd = new QWidget;
    auto* row = new QHBoxLayout(crowd);
    row->setContentsMargins(22, 0, 0, 0);
    row->addWidget(newSpinBox(Tr::tr("How many units"), 2, kMostUnits, m_needs.units));
    row->addWidget(newQuestion(Tr::tr("to one goal"), m_needs.sharesGoal), 1);
    crowd->setEnabled(m_hasManyUnits);
    connect(many, &QCheckBox::toggled, crowd, &QWidget::setEnabled);
    layout->addWidget(crowd);
    layout->addWidget(newQuestion(Tr::tr("Units avoid dangerous areas"), m_needs.avoidsThreats));
    layout->addWidget(newQuestion(Tr::tr("Units sneak past guards"), m_needs.sneaks));
    layout->addStretch();
    layout->addWidget(
        wrapped(newMutedLabel(Tr::tr("The questions are the five categories of Pönnelin (2025). The shortlist goes by "
                                     "the algorithms' descriptions, so measure before you choose."))));
    return layout;
}

Needs AdviceDialog::needs() const {
    Needs answers = m_needs;
    answers.units = m_hasManyUnits ? answers.units : 1;
    return answers;
}

void AdviceDialog::refresh() {
    const QLocale locale;
    const QString muted = palette().color(QPalette::PlaceholderText).name();
    QString html;
    for (const Advice& advice : shortlistFor(needs(), m_scene)) {
        const QString reasons = Tr::tr("It %1.").arg(locale.createSeparatedList(advice.reasons));
        const QString drawbacks = advice.drawbacks.isEmpty()
                                      ? QString()
                                      : Tr::tr("But it %1.").arg(locale.createSeparatedList(advice.drawbacks));
        html +=
            QStringLiteral("<p style='margin: 0 0 9px 0'><b>%1</b><br>%2 <span style='color: %3'>%4</span></p>")
                .arg(advice.algorithm->name.toHtmlEscaped(), reasons.toHtmlEscaped(), muted, drawbacks.toHtmlEscaped());
    }
    for (const QString& untested : untestedOf(needs(), m_scene)) {
        html += "<i>" + untested.toHtmlEscaped() + "</i><br>";
    }
    m_shortlist->setText(html);
}

} // namespace polku
