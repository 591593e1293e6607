#include "widgets/teaching/lesson_panel.h"

#include "core/text.h"
#include "widgets/look/parts.h"

#include <QGridLayout>
#include <QListWidget>
#include <QPlainTextEdit>
#include <QPushButton>

namespace polku {

namespace {

/// Enter and Escape give the keys back to the timeline. Shift+Enter breaks the line.
class CaptionField : public QPlainTextEdit {
protected:
    bool event(QEvent* event) override {
        const bool isKey = event->type() == QEvent::KeyPress || event->type() == QEvent::ShortcutOverride;
        const auto* key = isKey ? dynamic_cast<QKeyEvent*>(event) : nullptr;
        if (key == nullptr ||
            !(key->matches(QKeySequence::InsertParagraphSeparator) || key->matches(QKeySequence::Cancel))) {
            return QPlainTextEdit::event(event);
        }
        if (event->type() == QEvent::KeyPress) {
            clearFocus();
        }
        event->accept();
        return true;
    }
};

} // namespace

LessonPanel::LessonPanel(Workbench& workbench)
    : m_tutor(workbench.tutor()), m_stops(new QListWidget), m_caption(new CaptionField), m_editors{m_caption} {
    m_stops->setObjectName("stops");
    m_stops->setAccessibleName(Tr::tr("The lesson's stops"));
    m_stops->setFocusPolicy(Qt::TabFocus);
    m_stops->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_caption->setObjectName("captionField");
    m_caption->setAccessibleName(Tr::tr("Caption"));
    m_caption->setPlaceholderText(Tr::tr("What is there to see at this stop?"));
    m_caption->setTabChangesFocus(true);
    m_caption->setFixedHeight(6 * fontMetrics().lineSpacing());
    auto* layout = new QGridLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(m_stops, 1, 0, 1, 2);
    layout->addWidget(m_caption, 2, 0, 1, 2);
    QPushButton* add = newButton(Tr::tr("Add this moment"));
    connect(add, &QPushButton::clicked, this, &LessonPanel::addMoment);
    layout->addWidget(add, 0, 0, 1, 2);
    const QList<std::pair<QString, std::function<void()>>> edits{
        {Tr::tr("Move up"), [this] { m_tutor.moveBy(-1); }},
        {Tr::tr("Move down"), [this] { m_tutor.moveBy(1); }},
        {Tr::tr("Use this moment"), [this] { m_tutor.replaceWithMoment(); }},
        {Tr::tr("Remove"), [this] { m_tutor.remove(); }}};
    for (int index = 0; index < edits.size(); ++index) {
        QPushButton* button = newButton(edits[index].first);
        connect(button, &QPushButton::clicked, this, edits[index].second);
        layout->addWidget(button, 3 + (index / 2), index % 2);
        m_editors.append(button);
    }

    // Queued, since going there may ask a question, and fills the list again.
    connect(
        m_stops, &QListWidget::itemSelectionChanged, this, [this] { m_tutor.goTo(m_stops->currentRow()); },
        Qt::QueuedConnection);
    connect(m_caption, &QPlainTextEdit::textChanged, this, [this, &document = workbench.document()] {
        m_typing = m_typing == Document::Gesture::None ? document.newGesture() : m_typing;
        m_tutor.recaption(m_caption->toPlainText(), m_typing);
    });
    connect(&m_tutor, &Tutor::changed, this, &LessonPanel::refresh);
    refresh();
}

void LessonPanel::addMoment() {
    m_tutor.addMoment();
    m_caption->setFocus();
}

void LessonPanel::refresh() {
    const QSignalBlocker listBlocker(m_stops);
    const QSignalBlocker captionBlocker(m_caption);
    const Lesson& lesson = m_tutor.lesson();
    m_stops->clear();
    for (const Stop& stop : lesson) {
        const QString name = stop.caption.isEmpty() ? titlesOf(stop.setups).join(", ") : stop.caption.simplified();
        m_stops->addItem(QString::number(m_stops->count() + 1) + "  " + name);
    }
    m_stops->setCurrentRow(static_cast<int>(m_tutor.current()));
    if (const QString caption = lesson.isEmpty() ? QString() : lesson[m_tutor.current()].caption;
        caption != m_caption->toPlainText()) {
        m_caption->setPlainText(caption);
        m_typing = Document::Gesture::None;
    }
    for (QWidget* editor : std::as_const(m_editors)) {
        editor->setEnabled(!lesson.isEmpty());
    }
}

} // namespace polku
