#pragma once

#include "widgets/exporting/figure_source.h"

#include <QTabWidget>

class QCheckBox;
class QComboBox;
class QFormLayout;
class QLineEdit;

namespace polku {

/// A control for each option of a figure. It holds them as their texts, so that it means what the command line does.
class FigureForm : public QTabWidget {
    Q_OBJECT

public:
    FigureForm(const FigureSource& source, OptionTexts texts, const QString& format);

    /// Those that apply to the subject and the format. Throws an Error for a text that cannot be read.
    [[nodiscard]] FigureOptions options() const;
    /// Such as `svg`, or `png frames`.
    [[nodiscard]] QString format() const;
    [[nodiscard]] QString suffix() const { return format().section(' ', 0, 0); }

signals:
    void changed();

private:
    struct Control {
        QString option;
        QFormLayout* form;
        QWidget* field;
        /// Puts the option's text in the field.
        std::function<void()> show;
    };

    QFormLayout& addPage(const QString& title);
    void addContentPage(const QString& format);
    void addPartsPage();
    void addPagePage();
    void addSubjects(QFormLayout& form);
    void addLayers(QFormLayout& form);
    void addThemes(QFormLayout& form);
    void addPresets(QFormLayout& form);

    // Each of these adds a row that edits one option.
    void addRow(QFormLayout& form, const QString& label, const Control& control);
    QLineEdit* addText(QFormLayout& form, const QString& label, const QString& option, const QString& placeholder);
    /// `whenTicked` is false for an option that leaves something out.
    void addSwitch(QFormLayout& form, const QString& label, const QString& option, bool whenTicked);
    QComboBox* addChoice(QFormLayout& form, const QString& label, const QString& option,
                         const QList<std::pair<QString, QString>>& choices);

    void set(const QString& option, const QString& text);
    [[nodiscard]] bool applies(const QString& option) const;
    [[nodiscard]] QString labelOfOption(const QString& option) const;
    void showWhatApplies();

    const FigureSource& m_source;
    OptionTexts m_texts;
    QList<Control> m_controls;
    QComboBox* m_format;
};

} // namespace polku
