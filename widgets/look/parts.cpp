#include "widgets/look/parts.h"

#include "widgets/look/icons.h"

#include <QAction>
#include <QEvent>
#include <QFormLayout>
#include <QHeaderView>
#include <QListWidget>
#include <QMenu>
#include <QPainter>
#include <QPushButton>
#include <QStyledItemDelegate>
#include <QTextDocument>

namespace polku {

QLabel* newLabel(const QString& text) {
    auto* label = new QLabel(text);
    label->setTextFormat(Qt::PlainText);
    return label;
}

QLabel* newMutedLabel(const QString& text) {
    QLabel* label = newLabel(text);
    label->setProperty("muted", true);
    return label;
}

QLabel* newHeading(const QString& text) {
    QLabel* label = newMutedLabel(text);
    label->setFont(headingFontOf(*label));
    // Room for the dots of a capital Ä or Ö.
    label->setContentsMargins(0, 2, 0, 0);
    return label;
}

QToolButton* newToolButton(QAction* action) {
    auto* button = new QToolButton;
    button->setDefaultAction(action);
    button->setIconSize({22, 22});
    button->setFocusPolicy(Qt::TabFocus);
    return button;
}

QToolButton* newCloseButton(const QString& toolTip) {
    auto* button = new QToolButton;
    button->setIcon(lineIcon("close", QPalette::PlaceholderText));
    button->setIconSize({16, 16});
    button->setToolTip(toolTip);
    button->setAccessibleName(toolTip);
    button->setFocusPolicy(Qt::TabFocus);
    return button;
}

QComboBox* newComboBox(const QString& accessibleName) {
    auto* box = new QComboBox;
    box->setAccessibleName(accessibleName);
    box->setItemDelegate(new QStyledItemDelegate(box));
    box->setMaxVisibleItems(20);
    box->setFocusPolicy(Qt::TabFocus);
    return box;
}

QSpinBox* newSpinBox(const QString& toolTip, int least, int most, int& value) {
    auto* box = new QSpinBox;
    box->setAccessibleName(toolTip);
    box->setToolTip(toolTip);
    box->setRange(least, most);
    box->setValue(value);
    box->setStepType(QAbstractSpinBox::AdaptiveDecimalStepType);
    QObject::connect(box, &QSpinBox::valueChanged, box, [&value](int chosen) { value = chosen; });
    // Enter hands the keys back to the timeline.
    QObject::connect(box, &QSpinBox::editingFinished, box, &QWidget::clearFocus);
    return box;
}

void makePlain(QTableView& table) {
    table.setShowGrid(false);
    table.setWordWrap(false);
    table.setSelectionMode(QAbstractItemView::NoSelection);
    table.setFocusPolicy(Qt::NoFocus);
    table.horizontalHeader()->setSectionsClickable(false);
    table.verticalHeader()->hide();
    table.verticalHeader()->setMinimumSectionSize(0);
    table.verticalHeader()->setDefaultSectionSize(rowHeightOf(table));
}

QFormLayout* newForm() {
    auto* form = new QFormLayout;
    form->setVerticalSpacing(4);
    form->setLabelAlignment(Qt::AlignLeft | Qt::AlignVCenter);
    form->setFieldGrowthPolicy(QFormLayout::AllNonFixedFieldsGrow);
    return form;
}

void addField(QFormLayout& form, const QString& label, QWidget* field) {
    form.addRow(label, field);
    if (QWidget* made = form.labelForField(field)) {
        made->setMinimumHeight(made->fontMetrics().height() + 12);
        field->setAccessibleName(label);
    }
}

QTableView* newTable(QAbstractItemModel* model) {
    auto* table = new QTableView;
    table->setModel(model);
    makePlain(*table);
    return table;
}

QLabel* wrapped(QLabel* label) {
    label->setWordWrap(true);
    return label;
}

QPushButton* newButton(const QString& text) {
    auto* button = new QPushButton(text);
    button->setAutoDefault(false);
    button->setFocusPolicy(Qt::TabFocus);
    return button;
}

QPushButton* newMenuButton(const QString& text) {
    QPushButton* button = newButton(text);
    button->setMenu(new QMenu(button));
    button->setProperty("hasMenu", true);
    return button;
}

void makeRowsTick(QListWidget& list) {
    list.setSpacing(2);
    // On the box itself, Qt has ticked it between the press and the click.
    const auto whenPressed = std::make_shared<Qt::CheckState>();
    QObject::connect(&list, &QListWidget::itemPressed, &list,
                     [=](const QListWidgetItem* item) { *whenPressed = item->checkState(); });
    QObject::connect(&list, &QListWidget::itemClicked, &list, [=](QListWidgetItem* item) {
        item->setCheckState(*whenPressed == Qt::Checked ? Qt::Unchecked : Qt::Checked);
    });
}

int rowHeightOf(const QWidget& widget) {
    return widget.fontMetrics().height() + 8;
}

void makeCard(QFrame& frame) {
    frame.setProperty("card", true);
}

QString toolTipOf(const QString& text) {
    return text.isEmpty() ? text : Qt::convertFromPlainText(text, Qt::WhiteSpaceNormal);
}

QString toolTipWithKey(const QAction& action) {
    return QStringLiteral("%1 (%2)").arg(action.iconText(), action.shortcut().toString(QKeySequence::NativeText));
}

QFont smallFontOf(const QWidget& widget) {
    QFont font = widget.font();
    font.setPixelSize(std::max(11, widget.fontInfo().pixelSize() - 1));
    return font;
}

QFont headingFontOf(const QWidget& widget) {
    QFont font = smallFontOf(widget);
    font.setPixelSize(font.pixelSize() - 1);
    font.setCapitalization(QFont::AllUppercase);
    font.setBold(true);
    return font;
}

ElidedLabel::ElidedLabel() {
    setTextFormat(Qt::PlainText);
    setProperty("muted", true);
}

bool ElidedLabel::event(QEvent* event) {
    if (event->type() == QEvent::ToolTip) {
        setToolTip(sizeHint().width() > width() ? toolTipOf(text()) : QString());
    }
    return QLabel::event(event);
}

void ElidedLabel::paintEvent(QPaintEvent* /*event*/) {
    QPainter(this).drawText(rect(), static_cast<int>(alignment()),
                            fontMetrics().elidedText(text(), Qt::ElideRight, width()));
}

} // namespace polku
