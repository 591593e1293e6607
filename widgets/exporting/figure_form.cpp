#include "widgets/exporting/figure_form.h"

#include "core/editing/insight.h"
#include "core/text.h"
#include "widgets/dialogs/theme_dialog.h"
#include "widgets/look/parts.h"
#include "widgets/render/own_themes.h"
#include "widgets/render/picture.h"

#include <QCheckBox>
#include <QFormLayout>
#include <QLineEdit>
#include <QListWidget>
#include <QPushButton>

namespace polku {

namespace {

QString regionText(const QRect& cells) {
    return FigureOptions{.region = cells}.texts().value("region");
}

} // namespace

FigureForm::FigureForm(const FigureSource& source, OptionTexts texts, const QString& format)
    : m_source(source), m_texts(std::move(texts)), m_format(newComboBox(Tr::tr("Format"))) {
    setDocumentMode(true);
    setUsesScrollButtons(false);
    tabBar()->setDrawBase(false);
    addContentPage(format);
    addPartsPage();
    addPagePage();
    showWhatApplies();
}

QFormLayout& FigureForm::addPage(const QString& title) {
    auto* page = new QWidget;
    QFormLayout* form = newForm();
    form->setContentsMargins(0, 10, 0, 0);
    form->setVerticalSpacing(7);
    page->setLayout(form);
    addTab(page, title);
    return *form;
}

void FigureForm::addContentPage(const QString& format) {
    QFormLayout& form = addPage(Tr::tr("Content"));
    addSubjects(form);
    m_format->setObjectName("format");
    m_format->addItem(Tr::tr("PDF"), "pdf");
    m_format->addItem(Tr::tr("SVG"), "svg");
    m_format->addItem(Tr::tr("PNG"), "png");
    if (m_source.map) {
        m_format->addItem(Tr::tr("Animated GIF"), "gif");
        m_format->addItem(Tr::tr("PDF with a page a step"), "pdf pages");
        m_format->addItem(Tr::tr("Numbered PNG frames"), "png frames");
        m_format->addItem(Tr::tr("Numbered SVG frames"), "svg frames");
    }
    m_format->setCurrentIndex(std::max(m_format->findData(format), 0));
    addField(form, Tr::tr("Format"), m_format);
    addPresets(form);
    connect(m_format, &QComboBox::currentIndexChanged, this, [this] { set({}, {}); });
    if (!m_source.map) {
        return;
    }
    const FigureSource::Map& map = *m_source.map;
    QLineEdit* steps = addText(form, Tr::tr("Steps"), "step", Tr::tr("last"));
    steps->setToolTip(
        toolTipOf(Tr::tr("A panel for each, as in 10, 40, last. There are %1.").arg(countText(map.lastStep))));
    QPushButton* spread = newButton(Tr::tr("Four steps, evenly spread"));
    connect(spread, &QPushButton::clicked, steps, [this, steps] {
        const Step last = m_source.subjects.value(m_texts.value("pane").toInt()).lastStep;
        steps->setText(QStringLiteral("%1, %2, %3, last").arg(last / 4).arg(last / 2).arg(3 * last / 4));
    });
    addRow(form, {}, {"step", &form, spread, [] {}});
    addText(form, Tr::tr("Range of steps"), "range", QStringLiteral("0-%1").arg(map.lastStep));
    addText(form, Tr::tr("Take every Nth"), "every", "1");
    addText(form, Tr::tr("Seconds"), "duration", "5");
    addText(form, Tr::tr("Pause at the end"), "pause", "2");
    QList<std::pair<QString, QString>> areas{{{}, Tr::tr("The whole map")}};
    for (const auto& [text, label] : {std::pair(regionText(map.view), Tr::tr("The view")),
                                      std::pair(regionText(map.selection), Tr::tr("The selection")),
                                      std::pair(m_texts.value("region"), Tr::tr("As last time"))}) {
        if (std::ranges::find(areas, text, [](const auto& area) { return area.first; }) == areas.end()) {
            areas.append({text, label});
        }
    }
    addChoice(form, Tr::tr("Area"), "region", areas);
    addText(form, Tr::tr("Panels across"), "across", Tr::tr("as they fit"));
}

void FigureForm::addSubjects(QFormLayout& form) {
    QComboBox* box = newComboBox(Tr::tr("Show"));
    box->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    for (const FigureSource::Subject& subject : m_source.subjects) {
        box->addItem(subject.label);
        if (subject.pane == m_texts.value("pane").toInt() && subject.chart == m_texts.value("chart")) {
            box->setCurrentIndex(box->count() - 1);
        }
    }
    const auto choose = [this](int index) {
        m_texts["pane"] = QString::number(m_source.subjects[index].pane);
        m_texts["chart"] = m_source.subjects[index].chart;
    };
    choose(box->currentIndex());
    connect(box, &QComboBox::currentIndexChanged, this, [this, choose](int index) {
        choose(index);
        set({}, {});
    });
    addField(form, Tr::tr("Show"), box);
}

void FigureForm::addPartsPage() {
    QFormLayout& form = addPage(Tr::tr("Parts"));
    addText(form, Tr::tr("Caption"), "caption", Tr::tr("none"));
    addSwitch(form, Tr::tr("Legend"), "no-legend", false);
    if (!m_source.map) {
        return;
    }
    addSwitch(form, Tr::tr("The algorithms' names"), "no-titles", false);
    addSwitch(form, Tr::tr("Steps and verdicts"), "no-verdicts", false);
    addSwitch(form, Tr::tr("Letters: (a), (b), …"), "no-letters", false);
    addSwitch(form, Tr::tr("Coordinates"), "coordinates", true);
    addSwitch(form, Tr::tr("Contours"), "contours", true);
    QList<std::pair<QString, QString>> numbers{{{}, Tr::tr("As many as fit")}};
    for (const auto& [key, label] : m_source.map->numbers.asKeyValueRange()) {
        numbers.append({key, Tr::tr("Only %1").arg(label)});
    }
    addChoice(form, Tr::tr("Numbers"), "numbers", numbers);
    QList<std::pair<QString, QString>> overlays;
    std::ranges::transform(kAllInsights, std::back_inserter(overlays),
                           [](Insight any) { return std::pair(idOf(any), labelOf(any)); });
    overlays.append({layer::kDifference, Tr::tr("The difference of two panes")});
    addChoice(form, Tr::tr("Overlay"), "overlay", overlays);
    addLayers(form);
}

void FigureForm::addLayers(QFormLayout& form) {
    auto* list = new QListWidget;
    list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    list->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Expanding);
    makeRowsTick(*list);
    const QStringList hidden = m_texts.value("hide").split(',');
    for (const auto& [id, label] : m_source.map.value_or(FigureSource::Map()).layers.asKeyValueRange()) {
        auto* item = new QListWidgetItem(label, list);
        item->setData(Qt::UserRole, id);
        item->setCheckState(hidden.contains(id) ? Qt::Unchecked : Qt::Checked);
    }
    const auto collect = [this, list] {
        // Those of a run that is still under way are not listed, and stay as they are.
        QStringList ids = m_texts.value("hide").split(',', Qt::SkipEmptyParts);
        for (int row = 0; row < list->count(); ++row) {
            const QString id = list->item(row)->data(Qt::UserRole).toString();
            ids.removeAll(id);
            ids += list->item(row)->checkState() == Qt::Checked ? QStringList() : QStringList{id};
        }
        m_texts["hide"] = ids.join(',');
    };
    collect();
    connect(list, &QListWidget::itemChanged, this, [this, collect] {
        collect();
        set({}, {});
    });
    addRow(form, Tr::tr("Layers"), {"hide", &form, list, [] {}});
}

void FigureForm::addPagePage() {
    QFormLayout& form = addPage(Tr::tr("Size and colours"));
    addText(form, Tr::tr("Width"), "width", Tr::tr("such as 85mm or 1200px"));
    addText(form, Tr::tr("Height"), "height", Tr::tr("as it needs"));
    addText(form, Tr::tr("Text, in points"), "type", Tr::tr("to suit the width"));
    addText(form, Tr::tr("Dots an inch"), "dpi", Tr::tr("to suit the width"));
    addThemes(form);
    addSwitch(form, Tr::tr("Transparent background"), "transparent", true);
}

void FigureForm::addPresets(QFormLayout& form) {
    QComboBox* box = newComboBox(Tr::tr("Size"));
    box->setObjectName("preset");
    box->setPlaceholderText(Tr::tr("Your own"));
    const QList<FigurePreset> presets = QList<FigurePreset>{{{}, Tr::tr("To suit the content"), {}}} + figurePresets();
    const QStringList options{"width", "height", "type"};
    for (const FigurePreset& preset : presets) {
        box->addItem(preset.label);
    }
    const auto follow = [=, this] {
        const auto found = std::ranges::find_if(presets, [&](const FigurePreset& preset) {
            return std::ranges::all_of(
                options, [&](const QString& option) { return preset.texts.value(option) == m_texts.value(option); });
        });
        box->setCurrentIndex(found == presets.end() ? -1 : static_cast<int>(found - presets.begin()));
    };
    follow();
    connect(this, &FigureForm::changed, box, follow);
    connect(box, &QComboBox::activated, this, [=, this](int index) {
        for (const QString& option : options) {
            m_texts[option] = presets[index].texts.value(option);
        }
        std::ranges::for_each(m_controls, [](const Control& control) { control.show(); });
        set({}, {});
    });
    addField(form, Tr::tr("Size"), box);
}

void FigureForm::addThemes(QFormLayout& form) {
    QComboBox* box = addChoice(form, Tr::tr("Theme"), "theme", {});
    const auto fill = [this, box](const QString& id) {
        box->clear();
        for (const Theme* theme : allThemes()) {
            box->addItem(theme->label, theme->id);
        }
        box->setCurrentIndex(std::max(box->findData(id), 0));
        m_texts["theme"] = box->currentData().toString();
    };
    fill(m_texts.value("theme"));
    QPushButton* edit = newButton(Tr::tr("Change the colours…"));
    connect(edit, &QPushButton::clicked, this, [this, fill] {
        if (const Theme* theme = editTheme(themeById(m_texts["theme"]), m_source.sample, *this)) {
            fill(theme->id);
            set({}, {});
        }
    });
    addRow(form, {}, {"theme", &form, edit, [] {}});
}

void FigureForm::addRow(QFormLayout& form, const QString& label, const Control& control) {
    if (!label.isEmpty()) {

        control.field->setObjectName(control.option);
    }
    addField(form, label, control.field);
    control.show();
    m_controls.append(control);
}

QLineEdit* FigureForm::addText(QFormLayout& form, const QString& label, const QString& option,
                               const QString& placeholder) {
    auto* field = new QLineEdit;
    field->setPlaceholderText(placeholder);
    addRow(form, label, {option, &form, field, [=, this] {
                             const QSignalBlocker blocker(field);
                             field->setText(m_texts.value(option));
                         }});
    connect(field, &QLineEdit::textChanged, this, [this, option](const QString& text) { set(option, text); });
    return field;
}

void FigureForm::addSwitch(QFormLayout& form, const QString& label, const QString& option, bool whenTicked) {
    auto* box = new QCheckBox(label);
    box->setObjectName(option);
    box->setChecked((m_texts.value(option) == "on") == whenTicked);
    addRow(form, {}, {option, &form, box, [] {}});
    connect(box, &QCheckBox::toggled, this,
            [=, this](bool isTicked) { set(option, isTicked == whenTicked ? "on" : ""); });
}

QComboBox* FigureForm::addChoice(QFormLayout& form, const QString& label, const QString& option,
                                 const QList<std::pair<QString, QString>>& choices) {
    QComboBox* box = newComboBox(label);
    box->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    for (const auto& [text, name] : choices) {
        box->addItem(name, text);
    }
    if (!choices.isEmpty()) {
        box->setCurrentIndex(std::max(box->findData(m_texts.value(option)), 0));
        m_texts[option] = box->currentData().toString();
    }
    addRow(form, label, {option, &form, box, [] {}});
    connect(box, &QComboBox::activated, this, [=, this] { set(option, box->currentData().toString()); });
    return box;
}

void FigureForm::set(const QString& option, const QString& text) {
    if (!option.isEmpty()) {
        m_texts[option] = text;
    }
    showWhatApplies();
    emit changed();
}

QString FigureForm::format() const {
    const QString chosen = m_format->currentData().toString();
    // A chart has no steps.
    return m_texts.value("chart").isEmpty() ? chosen : chosen.section(' ', 0, 0).replace("gif", "png");
}

bool FigureForm::applies(const QString& option) const {
    const bool isSequence = suffix() == "gif" || format().contains(' ');
    const FigureOptions kind{.chart = m_texts.value("chart"),
                             .width = Length{m_texts.value("width")},
                             .sequence = isSequence ? FigureOptions::Sequence::Frames : FigureOptions::Sequence::None};
    // The format stands for these here, and a sequence has a range in place of steps.
    return option != "pages" && option != "frames" && (option != "step" || !isSequence) && kind.heeds(option, suffix());
}

QString FigureForm::labelOfOption(const QString& option) const {
    const auto control = std::ranges::find(m_controls, option, &Control::option);
    return control == m_controls.end() ? option : control->field->accessibleName();
}

void FigureForm::showWhatApplies() {
    for (const Control& control : std::as_const(m_controls)) {
        control.form->setRowVisible(control.field, applies(control.option));
    }
}

FigureOptions FigureForm::options() const {
    FigureOptions options;
    for (const auto& [option, text] : m_texts.asKeyValueRange()) {
        if (applies(option) && !text.trimmed().isEmpty()) {
            options.set(option, text, labelOfOption(option));
        }
    }
    if (format().contains(' ')) {
        options.set(format().section(' ', 1), "on");
    }
    return options.forFile('.' + suffix());
}

} // namespace polku
