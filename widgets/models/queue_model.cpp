#include "widgets/models/queue_model.h"

#include "core/text.h"

#include <QLocale>

namespace polku {
namespace {

/// That of the current step, or else the first that has a queue. None while units walk without thinking.
std::optional<std::size_t> sheetWithQueue(const Frame& frame) {
    const std::vector<Sheet>& sheets = frame.trace().script().sheets;
    for (const Detail& detail : {frame.detailsSoFar().back(), frame.headline()}) {
        const Meaning& meaning = frame.trace().meaningOf(detail.event);
        if (sheets[meaning.sheet].queue && detail.event.verb() >= Verb::FirstOwn) {
            return meaning.sheet;
        }
    }
    if (frame.trace().walks() && !frame.trace().script().sheetOfTrail &&
        frame.headline().event.verb() < Verb::FirstOwn) {
        return std::nullopt;
    }
    const auto first = std::ranges::find_if(sheets, [](const Sheet& sheet) { return sheet.queue.has_value(); });
    return first != sheets.end() ? std::optional<std::size_t>(first - sheets.begin()) : std::nullopt;
}

Qt::Alignment alignmentOf(int column) {
    return (column == 0 ? Qt::AlignLeft : Qt::AlignRight) | Qt::AlignVCenter;
}

} // namespace

void QueueModel::show(const Frame* frame) {
    QString name;
    std::optional<QString> siteName;
    Frame::Queue queue;
    std::vector<Column> columns;
    if (const auto index = frame != nullptr ? sheetWithQueue(*frame) : std::nullopt) {
        const Sheet& sheet = frame->trace().script().sheets[*index];
        name = sheet.queue ? sheet.queue->title : QString();
        queue = frame->queue(*index, kMostRows);
        for (Entry& entry : queue.head) {
            entry.place = sheet.namedPlaceOf(entry.place);
        }
        columns = sheet.columns;
        siteName = sheet.sites ? std::optional(sheet.sites->name) : std::nullopt;
    }
    replace(std::ssize(queue.head), std::ssize(columns) + 1, [&] {
        m_name = name;
        m_siteName = siteName;
        m_queue = std::move(queue);
        m_columns = std::move(columns);
    });
}

void QueueModel::light(std::optional<Cell> cell, const QColor& colour) {
    m_lit = cell;
    m_litColour = colour;
    announceChange();
}

QString QueueModel::title() const {
    if (m_name.isEmpty()) {
        return {};
    }
    if (m_queue.size > kMostRows) {
        return Tr::tr("%1 · first %2 of %3").arg(m_name, countText(kMostRows), countText(qint64(m_queue.size)));
    }
    if (m_siteName) {
        return QStringLiteral("%1 · %2").arg(m_name, countText(qint64(m_queue.size)));
    }
    return Tr::tr("%1 · %Ln cell(s)", nullptr, static_cast<int>(m_queue.size)).arg(m_name);
}

int QueueModel::rowOf(Cell cell) const {
    const auto found = std::ranges::find(m_queue.head, cell, &Entry::cell);
    return found == m_queue.head.end() ? -1 : static_cast<int>(found - m_queue.head.begin());
}

QVariant QueueModel::data(const QModelIndex& index, int role) const {
    if (!index.isValid()) {
        return {};
    }
    const Entry& entry = m_queue.head[index.row()];
    switch (role) {
    case Qt::TextAlignmentRole: return QVariant::fromValue(alignmentOf(index.column()));
    case Qt::BackgroundRole: return entry.cell == m_lit ? m_litColour : QVariant();
    case Qt::DisplayRole: break;
    default: return {};
    }
    if (index.column() == 0) {
        return pointText(entry.place);
    }
    const Column& column = m_columns[index.column() - 1];
    if (column.valueOf(entry) >= kInfinite) {
        return QString(kInfinityText);
    }
    const double value = inCells(column.valueOf(entry));
    // Five digits are what a column has room for.
    QLocale locale;
    locale.setNumberOptions(QLocale::OmitGroupSeparator);
    return locale.toString(value, 'f',
                           column.kind == Column::Kind::Count ? 0 : int{value < 1000} + int{value < 10'000});
}

QVariant QueueModel::headerData(int section, Qt::Orientation orientation, int role) const {
    if (orientation != Qt::Horizontal || section < 0 || section >= columnCount()) {
        return {};
    }
    switch (role) {
    case Qt::TextAlignmentRole: return QVariant::fromValue(alignmentOf(section));
    case Qt::DisplayRole: return section == 0 ? m_siteName.value_or(Tr::tr("Cell")) : m_columns[section - 1].label;
    case Qt::ToolTipRole: return section == 0 ? Tr::tr("Column and row, from 0") : m_columns[section - 1].help;
    default: return {};
    }
}

} // namespace polku
