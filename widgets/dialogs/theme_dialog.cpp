#include "widgets/dialogs/theme_dialog.h"

#include "core/text.h"
#include "widgets/dialogs/questions.h"
#include "widgets/look/parts.h"
#include "widgets/render/own_themes.h"

#include <QColorDialog>
#include <QDialogButtonBox>
#include <QGridLayout>
#include <QKeyEvent>
#include <QLineEdit>
#include <QListWidget>
#include <QPushButton>

namespace polku {

namespace {

class ThemeDialog : public QDialog {
public:
    ThemeDialog(const Theme& theme, ThemeSample sample, QWidget& parent)
        : QDialog(&parent), m_original(theme), m_theme(theme), m_sample(std::move(sample)) {
        setWindowTitle(Tr::tr("Colours"));
        m_colours.removeIf([](const ThemeColour& colour) { return colour.label.isEmpty(); });
        m_name->setText(theme.base.isEmpty() ? Tr::tr("My %1").arg(theme.label) : theme.label);
        m_name->setAccessibleName(Tr::tr("The theme's name"));
        m_list->setAccessibleName(Tr::tr("Colours"));
        m_list->setSpacing(2);
        m_list->setMinimumHeight(380);
        for (const ThemeColour& colour : std::as_const(m_colours)) {
            (new QListWidgetItem(colour.label, m_list))->setData(Qt::DecorationRole, *colour.value);
        }
        m_picture->setFixedWidth(m_sample ? 520 : 0);

        auto* buttons = new QDialogButtonBox(QDialogButtonBox::Save | QDialogButtonBox::Cancel);
        if (!theme.base.isEmpty()) {
            connect(buttons->addButton(Tr::tr("Delete"), QDialogButtonBox::ResetRole), &QPushButton::clicked, this,
                    [this] { remove(); });
        }
        auto* layout = new QGridLayout(this);
        layout->addWidget(m_name, 0, 0);
        layout->addWidget(m_list, 1, 0);
        layout->addWidget(newMutedLabel(Tr::tr("Double-click a colour to change it.")), 2, 0);
        layout->addWidget(m_picture, 0, 1, 3, 1);
        layout->addWidget(buttons, 3, 0, 1, 2);
        connect(m_list, &QListWidget::activated, this, [this](const QModelIndex& index) { change(index.row()); });
        connect(buttons, &QDialogButtonBox::accepted, this, [this] { save(); });
        connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
        showSample();
    }

    [[nodiscard]] const Theme* chosen() const { return m_chosen; }

protected:
    /// Enter in the list changes a colour, and must not save as well.
    void keyPressEvent(QKeyEvent* event) override {
        if (!m_list->hasFocus() || event->matches(QKeySequence::Cancel)) {
            QDialog::keyPressEvent(event);
        }
    }

private:
    void showSample() {
        if (m_sample) {
            m_picture->setPixmap(QPixmap::fromImage(m_sample(m_theme, {m_picture->width(), 420}, devicePixelRatioF())));
        }
    }

    void change(int row) {
        QColor& colour = *m_colours[row].value;
        QColor chosen = QColorDialog::getColor(colour, this, m_colours[row].label);
        if (chosen.isValid()) {
            chosen.setAlpha(colour.alpha());
            colour = chosen;
            m_list->item(row)->setData(Qt::DecorationRole, colour);
            showSample();
        }
    }

    void save() {
        m_theme.label = m_name->text().simplified();
        const Theme* namesake = findTheme(idOfName(m_theme.label));
        if (namesake != nullptr && !namesake->base.isEmpty() && namesake != &m_original &&
            ask(*this, QMessageBox::Warning, Tr::tr("Replace the theme “%1”?").arg(namesake->label), {},
                QMessageBox::Ok | QMessageBox::Cancel) != QMessageBox::Ok) {
            return;
        }
        if (attempt(*this, Tr::tr("The theme could not be saved."), [this] { m_chosen = &saveOwnTheme(m_theme); })) {
            accept();
        }
    }

    void remove() {
        if (ask(*this, QMessageBox::Warning, Tr::tr("Delete the theme “%1”?").arg(m_original.label), {},
                QMessageBox::Ok | QMessageBox::Cancel) == QMessageBox::Ok) {
            removeOwnTheme(m_original);
            m_chosen = findTheme(m_original.base);
            accept();
        }
    }

    const Theme& m_original;
    Theme m_theme;
    QList<ThemeColour> m_colours = coloursOf(m_theme);
    ThemeSample m_sample;
    const Theme* m_chosen = nullptr;
    QLineEdit* m_name = new QLineEdit;
    QListWidget* m_list = new QListWidget;
    QLabel* m_picture = new QLabel;
};

} // namespace

const Theme* editTheme(const Theme& theme, const ThemeSample& sample, QWidget& parent) {
    ThemeDialog dialog(theme, sample, parent);
    dialog.exec();
    return dialog.chosen();
}

} // namespace polku
