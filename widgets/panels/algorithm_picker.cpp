#include "widgets/panels/algorithm_picker.h"

#include "core/algorithms/catalogue.h"
#include "core/experiment/run.h"
#include "core/text.h"
#include "widgets/look/parts.h"

#include <QKeyEvent>
#include <QLineEdit>
#include <QListWidget>
#include <QScreen>
#include <QVBoxLayout>

namespace polku {
namespace {

const Algorithm* algorithmOf(const QListWidgetItem* item) {
    const bool isPickable = item != nullptr && item->flags().testFlag(Qt::ItemIsEnabled);
    return isPickable ? &algorithmById(item->data(Qt::UserRole).toString()) : nullptr;
}

bool matches(const Algorithm& algorithm, const QString& filter) {
    return algorithm.name.contains(filter, Qt::CaseInsensitive) || algorithm.id.contains(filter, Qt::CaseInsensitive);
}

} // namespace

AlgorithmPicker::AlgorithmPicker(QWidget& anchor, Moves moves, const Algorithm* current)
    : QFrame(&anchor, Qt::Popup),
      m_moves(moves),
      m_filter(new QLineEdit),
      m_list(new QListWidget),
      m_summary(newMutedLabel()) {
    setObjectName("picker");
    setAttribute(Qt::WA_DeleteOnClose);
    setAttribute(Qt::WA_NoMouseReplay);
    m_filter->setPlaceholderText(Tr::tr("Type to filter"));
    m_filter->setAccessibleName(m_filter->placeholderText());
    m_list->setAccessibleName(Tr::tr("Algorithms"));
    m_filter->installEventFilter(this);
    m_list->setFocusProxy(m_filter);
    m_list->setMouseTracking(true);
    m_summary->setWordWrap(true);
    m_summary->setAlignment(Qt::AlignTop);
    m_summary->setFixedHeight(5 * fontMetrics().lineSpacing());
    auto* layout = new QVBoxLayout(this);
    layout->addWidget(m_filter);
    layout->addWidget(m_list);
    layout->addWidget(m_summary);

    connect(m_filter, &QLineEdit::textChanged, this, [this] { fill(nullptr); });
    connect(m_list, &QListWidget::itemClicked, this, &AlgorithmPicker::pick);
    connect(m_list, &QListWidget::itemEntered, this, [this](QListWidgetItem* item) {
        if (algorithmOf(item) != nullptr) {
            m_list->setCurrentItem(item);
        }
    });
    connect(m_list, &QListWidget::currentItemChanged, this, [this](const QListWidgetItem* item) {
        const Algorithm* algorithm = algorithmOf(item);
        m_summary->setText(algorithm != nullptr ? algorithm->summary : QString());
    });
    fill(current);

    ensurePolished();
    const QRect room = anchor.screen()->availableGeometry();
    const int listHeight = (m_list->count() * m_list->sizeHintForRow(1)) + 4;
    const QSize wanted(48 * fontMetrics().averageCharWidth(),
                       sizeHint().height() - m_list->sizeHint().height() + listHeight);
    QRect place(anchor.mapToGlobal(QPoint(0, anchor.height() + 2)), wanted.boundedTo(room.size() * 0.8));
    place.translate(std::min(0, room.right() - place.right()), std::min(0, room.bottom() - place.bottom()));
    setGeometry(place);
    show();
    m_filter->setFocus();
}

void AlgorithmPicker::fill(const Algorithm* current) {
    m_list->clear();
    const auto beginsLikeFilter = [this](const Algorithm& algorithm) {
        return algorithm.name.startsWith(m_filter->text().trimmed(), Qt::CaseInsensitive);
    };
    std::optional<Family> family;
    for (const Algorithm* any : allAlgorithms()) {
        const Algorithm& algorithm = *any;
        if (!matches(algorithm, m_filter->text().trimmed())) {
            continue;
        }
        if (std::exchange(family, algorithm.family) != algorithm.family) {
            auto* heading = new QListWidgetItem(labelOf(algorithm.family), m_list);
            heading->setFlags({});
            heading->setFont(headingFontOf(*this));
            heading->setForeground(palette().placeholderText());
        }
        auto* item = new QListWidgetItem(algorithm.name, m_list);
        item->setData(Qt::UserRole, algorithm.id);
        if (const std::optional<QString> refusal = refusalOf(algorithm, m_moves)) {
            item->setFlags({});
            item->setToolTip(toolTipOf(*refusal));
        } else if (&algorithm == current || m_list->currentItem() == nullptr ||
                   (beginsLikeFilter(algorithm) && !beginsLikeFilter(*algorithmOf(m_list->currentItem())))) {
            m_list->setCurrentItem(item);
        }
    }
    if (m_list->count() == 0) {
        m_summary->setText(Tr::tr("No algorithm has that in its name."));
    }
}

void AlgorithmPicker::pick(const QListWidgetItem* item) {
    if (const Algorithm* algorithm = algorithmOf(item)) {
        close();
        emit picked(*algorithm);
    }
}

bool AlgorithmPicker::eventFilter(QObject* /*watched*/, QEvent* event) {
    const auto* press = event->type() == QEvent::KeyPress ? dynamic_cast<QKeyEvent*>(event) : nullptr;
    switch (press != nullptr ? press->key() : Qt::Key_unknown) {
    case Qt::Key_Up:
    case Qt::Key_Down: QCoreApplication::sendEvent(m_list, event); return true;
    case Qt::Key_Return:
    case Qt::Key_Enter: pick(m_list->currentItem()); return true;
    default: return false;
    }
}

} // namespace polku
