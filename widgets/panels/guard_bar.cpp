#include "widgets/panels/guard_bar.h"

#include "core/text.h"
#include "widgets/look/parts.h"

#include <QHBoxLayout>

namespace polku {

GuardBar::GuardBar(Toolbox& toolbox) : m_toolbox(toolbox) {
    makeCard(*this);
    QComboBox* mode = newComboBox(Tr::tr("What dragging a guard does"));
    mode->setObjectName("guardMode");
    mode->addItems({Tr::tr("moves it"), Tr::tr("turns it"), Tr::tr("adds a patrol stop")});
    auto* hint = new ElidedLabel;
    const auto choose = [&toolbox, hint](int index) {
        toolbox.guardMode = static_cast<GuardMode>(index);
        hint->setText(toolbox.guardMode == GuardMode::Patrol
                          ? Tr::tr("Drag on from a stop for the next one. Right-click removes a stop.")
                          : Tr::tr("Drag from free ground to add one, facing that way. Right-click removes it."));
    };
    connect(mode, &QComboBox::currentIndexChanged, this, choose);
    choose(0);

    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins(10, 5, 9, 5);
    layout->addWidget(newLabel(Tr::tr("Dragging a guard")));
    layout->addWidget(mode);
    layout->addSpacing(8);
    layout->addWidget(hint, 1);
    hide();
}

} // namespace polku
