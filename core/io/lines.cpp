#include "core/io/lines.h"

#include "core/text.h"

#include <QJsonDocument>

namespace polku {

Error Source::errorAt(qsizetype line, const QString& cause) const {
    return Error(QStringLiteral("%1:%2: %3").arg(name, QString::number(std::max<qsizetype>(line, 1)), cause));
}

Lines::Lines(const Source& source)
    : m_source(source), m_rest(source.text), m_lineEnd(source.text.contains('\n') ? '\n' : '\r') {
    advance();
}

void Lines::advance() {
    m_line = {};
    while (m_line.isEmpty() && !m_rest.isEmpty()) {
        const qsizetype end = m_rest.indexOf(m_lineEnd);
        const QStringView whole = end < 0 ? m_rest : m_rest.first(end);
        m_rest = m_rest.sliced(end < 0 ? m_rest.size() : end + 1);
        m_line = whole.trimmed();
        m_indent = m_line.data() - whole.data();
        ++m_number;
    }
}

QString quoted(QStringView text) {
    constexpr qsizetype kMostShown = 40;
    QString shown = text.left(kMostShown).toString();
    for (QChar& character : shown) {
        character = character.isPrint() ? character : QChar::ReplacementCharacter;
    }
    return Tr::tr("“%1”").arg(text.size() > kMostShown ? shown + u'…' : shown);
}

QJsonObject jsonObjectOf(const Source& source) {
    const QByteArray bytes = source.text.toUtf8();
    QJsonParseError error{};
    const QJsonDocument document = QJsonDocument::fromJson(bytes, &error);
    if (error.error != QJsonParseError::NoError) {
        throw source.errorAt(
            bytes.left(error.offset).count('\n') + 1,
            Tr::tr("this is not valid JSON (%1); look for a missing or a spare comma, quote or bracket")
                .arg(error.errorString()));
    }
    return document.object();
}

} // namespace polku
