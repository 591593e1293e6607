#include "widgets/panels/threat_bar.h"

#include "core/text.h"
#include "widgets/look/parts.h"

#include <QHBoxLayout>

namespace polku {

ThreatBar::ThreatBar(Toolbox& toolbox) : m_toolbox(toolbox) {
    makeCard(*this);
    QSpinBox* risk = newSpinBox(Tr::tr("The risk of each move into a new zone"), 1, kHighestRisk, toolbox.risk);
    risk->setObjectName("risk");
    auto* hint = new ElidedLabel;
    hint->setText(Tr::tr("Drag to draw or move a zone. Double-click gives it this risk, and right-click removes it."));

    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins(10, 5, 9, 5);
    layout->addWidget(newLabel(Tr::tr("Risk")));
    layout->addWidget(risk);
    layout->addSpacing(8);
    layout->addWidget(hint, 1);
    hide();
}

} // namespace polku
