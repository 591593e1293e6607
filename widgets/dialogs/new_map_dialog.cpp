#include "widgets/dialogs/new_map_dialog.h"

#include "core/scene/grid.h"
#include "core/text.h"
#include "widgets/look/parts.h"

#include <QDialogButtonBox>
#include <QFormLayout>
#include <QPushButton>
#include <QSpinBox>

namespace polku {
namespace {

QSpinBox* newSideBox(int cells) {
    auto* box = new QSpinBox;
    box->setRange(1, kLongestSide);
    box->setValue(cells);
    return box;
}

} // namespace

NewMapDialog::NewMapDialog(QWidget* parent) : QDialog(parent), m_width(newSideBox(32)), m_height(newSideBox(20)) {
    setWindowTitle(Tr::tr("New Map"));
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    buttons->button(QDialogButtonBox::Ok)->setText(Tr::tr("Create"));
    auto* form = new QFormLayout(this);
    form->setSizeConstraint(QLayout::SetFixedSize);
    form->addRow(Tr::tr("&Width"), m_width);
    form->addRow(Tr::tr("&Height"), m_height);
    form->addRow(newMutedLabel(Tr::tr("In cells, up to %1 each way.").arg(kLongestSide)));
    form->addRow(buttons);
    m_width->selectAll();
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
}

QSize NewMapDialog::mapSize() const {
    return {m_width->value(), m_height->value()};
}

} // namespace polku
