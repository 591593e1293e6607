#include "core/reporting/table.h"

#include "core/experiment/measure.h"

namespace polku {

void Table::addColumn(const Measure& measure, const QList<Entry>& entries) {
    columns.append({measure.id, measure.label, measure.help});
    for (qsizetype row = 0; row < rows.size(); ++row) {
        const Entry& own = entries[row];
        const QString text = measure.textOf(own.value);
        bool beatsSome = false;
        bool isBeaten = false;
        for (const Entry& rival : entries) {
            // Those that read the same are equal.
            if (own.value && own.group && rival.value && rival.group == own.group &&
                measure.textOf(rival.value) != text) {
                (measure.prefers(*own.value, *rival.value) ? beatsSome : isBeaten) = true;
            }
        }
        rows[row].fields.append({text, own.value, beatsSome && !isBeaten});
    }
}

} // namespace polku
