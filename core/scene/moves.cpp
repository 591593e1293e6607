#include "core/scene/moves.h"

#include "core/error.h"
#include "core/text.h"

namespace polku {

QString idOf(Moves moves) {
    constexpr std::array kIds{"4", "8", "8-cut", "8-squeeze"};
    return kIds.at(static_cast<std::size_t>(moves));
}

QStringList idsOf(std::span<const Moves> rules) {
    QStringList ids;
    for (const Moves rule : rules) {
        ids.append(idOf(rule));
    }
    return ids;
}

QString labelOf(Moves moves) {
    switch (moves) {
    case Moves::Four: return Tr::tr("4-way");
    case Moves::Eight: return Tr::tr("8-way");
    case Moves::EightCut: return Tr::tr("8-way, cut");
    case Moves::EightSqueeze: return Tr::tr("8-way, squeeze");
    }
    Q_UNREACHABLE();
}

QString helpOf(Moves moves) {
    switch (moves) {
    case Moves::Four: return Tr::tr("No diagonal moves");
    case Moves::Eight: return Tr::tr("A diagonal move needs both cells beside it free");
    case Moves::EightCut: return Tr::tr("A diagonal move needs one cell beside it free");
    case Moves::EightSqueeze: return Tr::tr("A diagonal move may pass between two walls");
    }
    Q_UNREACHABLE();
}

Moves parseMoves(const QString& id) {
    for (const Moves moves : kAllMoves) {
        if (id.trimmed().compare(idOf(moves), Qt::CaseInsensitive) == 0) {
            return moves;
        }
    }
    throw Error(Tr::tr("“%1” is not a movement rule; the rules are 4, 8, 8-cut and 8-squeeze").arg(id));
}

} // namespace polku
