#pragma once

#include <QComboBox>
#include <QLabel>
#include <QSpinBox>
#include <QTableView>
#include <QToolButton>

// Small widgets that several panels use, in the look that `chrome.qss` gives them.
namespace polku {

/// Its text is never taken for markup.
QLabel* newLabel(const QString& text = {});
QLabel* newMutedLabel(const QString& text = {});
QLabel* newHeading(const QString& text = {});

QToolButton* newToolButton(QAction* action);
QToolButton* newCloseButton(const QString& toolTip);
QComboBox* newComboBox(const QString& accessibleName);
/// It keeps `value` up to date.
QSpinBox* newSpinBox(const QString& toolTip, int least, int most, int& value);
QTableView* newTable(QAbstractItemModel* model);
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
