#pragma once

#include <QComboBox>
#include <QLabel>
#include <QSpinBox>
#include <QTableView>
#include <QToolButton>

class QFormLayout;
class QListWidget;
class QPushButton;

// Small widgets that several panels use, in the look that `chrome.qss` gives them.

namespace polku {

/// Its text is never taken for markup.
QLabel* newLabel(const QString& text = {});
QLabel* newMutedLabel(const QString& text = {});
QLabel* newHeading(const QString& text = {});

QLabel* wrapped(QLabel* label);
/// Neither Enter nor a click gives it the focus.
QPushButton* newButton(const QString& text);
/// With an empty menu.
QPushButton* newMenuButton(const QString& text);
QToolButton* newToolButton(QAction* action);
QToolButton* newCloseButton(const QString& toolTip);
QComboBox* newComboBox(const QString& accessibleName);
/// It keeps `value` up to date.
QSpinBox* newSpinBox(const QString& toolTip, int least, int most, int& value);
/// Without lines, selection or row numbers.
void makePlain(QTableView& table);
QFormLayout* newForm();
/// With the label level with the field, and as the field's accessible name.
void addField(QFormLayout& form, const QString& label, QWidget* field);
QTableView* newTable(QAbstractItemModel* model);
/// A click anywhere on a row ticks it.
void makeRowsTick(QListWidget& list);
int rowHeightOf(const QWidget& widget);

void makeCard(QFrame& frame);

/// A tooltip of plain text, wrapped.
QString toolTipOf(const QString& text);
QString toolTipWithKey(const QAction& action);

/// The widget's font for painting by hand, a little smaller than its own.
QFont smallFontOf(const QWidget& widget);
QFont headingFontOf(const QWidget& widget);

/// A label of one line that gives way to its neighbours, and then has the whole text as its tooltip.
class ElidedLabel : public QLabel {
public:
    ElidedLabel();

    [[nodiscard]] QSize minimumSizeHint() const override { return {0, QLabel::minimumSizeHint().height()}; }

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
};

} // namespace polku
