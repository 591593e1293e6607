#include "widgets/dialogs/preview_dialog.h"

#include "widgets/look/parts.h"
#include "widgets/render/thumbnail.h"

#include <QDialogButtonBox>
#include <QPushButton>

namespace polku {

PreviewDialog::PreviewDialog(const QString& title, const QString& verb, const Theme& theme, QWidget& parent)
    : QDialog(&parent), m_theme(theme), m_form(new QFormLayout), m_picture(new QLabel), m_note(newMutedLabel()) {
    setWindowTitle(title);
    m_picture->setFixedSize(520, 390);
    m_picture->setAlignment(Qt::AlignCenter);
    m_note->setObjectName("note");
    m_note->setWordWrap(true);
    m_note->setAlignment(Qt::AlignTop);
    m_note->setFixedSize(m_picture->width(), 4 * fontMetrics().lineSpacing());
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    m_accept = buttons->button(QDialogButtonBox::Ok);
    m_accept->setText(verb);
    m_accept->setObjectName("accept");
    m_accept->setDefault(true);
    buttons->button(QDialogButtonBox::Cancel)->setAutoDefault(false);
    m_form->setSpacing(8);
    auto* layout = new QGridLayout(this);
    layout->setSizeConstraint(QLayout::SetFixedSize);
    layout->setHorizontalSpacing(16);
    layout->setColumnMinimumWidth(0, 36 * fontMetrics().horizontalAdvance('0'));
    layout->addLayout(m_form, 0, 0, 2, 1);
    layout->addWidget(m_picture, 0, 1);
    layout->addWidget(m_note, 1, 1);
    layout->addWidget(buttons, 2, 0, 1, 2);
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
}

QSpinBox* PreviewDialog::addNumber(const QString& label, int least, int most, int& value) {
    QSpinBox* box = newSpinBox({}, least, most, value);
    box->setFocusPolicy(Qt::WheelFocus);
    box->setKeyboardTracking(true);
    addField(*m_form, label, box);
    if (focusWidget() == nullptr) {
        box->setFocus();
    }
    connect(box, &QSpinBox::valueChanged, this, &PreviewDialog::refresh);
    return box;
}

void PreviewDialog::refresh() {
    m_accept->setEnabled(false);
    m_job.start(
        [this, &theme = m_theme, make = maker(), size = m_picture->size(),
         ratio = devicePixelRatioF()](const std::stop_token&) {
            const Preview preview = make();
            return [this, preview, image = thumbnailOf({.scene = preview.scene, .theme = theme}, size, ratio)] {
                const Grid& grid = preview.scene.grid;
                const double walls = 100.0 * grid.count(Terrain::Wall) / (grid.width() * grid.height());
                const QString facts = Tr::tr("%1 × %2 cells, of which %3% are walls")
                                          .arg(grid.width())
                                          .arg(grid.height())
                                          .arg(decimalText(walls, 0));
                m_preview = preview;
                m_picture->setPixmap(QPixmap::fromImage(image));
                m_note->setText((QStringList{facts} + preview.notes).join('\n'));
                m_accept->setEnabled(true);
                m_accept->setDefault(true);
            };
        },
        [this](const QString& message) {
            m_picture->clear();
            m_note->setText(message);
        });
}

} // namespace polku
