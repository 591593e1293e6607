#pragma once

#include <QDialog>

class QSpinBox;

namespace polku {

class NewMapDialog : public QDialog {
    Q_OBJECT

public:
    explicit NewMapDialog(QWidget* parent);

    [[nodiscard]] QSize mapSize() const;

private:
    QSpinBox* m_width;
    QSpinBox* m_height;
};

} // namespace polku
