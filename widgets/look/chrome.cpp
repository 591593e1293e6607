#include "widgets/look/chrome.h"

#include "core/io/files.h"

#include <QApplication>
#include <QPixmapCache>
#include <QToolTip>

namespace polku {
namespace {

QPalette paletteOf(const Chrome& chrome, bool isDark) {
    QPalette palette(chrome.card, chrome.window);
    for (const auto role : {QPalette::WindowText, QPalette::Text, QPalette::ButtonText, QPalette::ToolTipText}) {
        palette.setColor(role, chrome.text);
        palette.setColor(QPalette::Disabled, role, mixed(chrome.card, chrome.muted, 0.55));
    }
    palette.setColor(QPalette::Base, chrome.card);
    palette.setColor(QPalette::AlternateBase, chrome.shade);
    palette.setColor(QPalette::ToolTipBase, chrome.card);
    palette.setColor(QPalette::PlaceholderText, chrome.muted);
    palette.setColor(QPalette::Highlight, chrome.accent);
    palette.setColor(QPalette::HighlightedText, isDark ? chrome.window : chrome.card);
    palette.setColor(QPalette::Link, chrome.accent);
    return palette;
}

} // namespace

Chrome chromeOf(const Theme& theme) {
    const QColor accent = theme.isDark ? QColor(0x6EA8FE) : QColor(0x2362C8);
    return {.window = theme.isDark ? QColor(0x171B20) : QColor(0xF3F4F6),
            .card = theme.paper,
            .border = mixed(theme.paper, theme.mutedText, 0.22),
            .text = theme.text,
            .muted = theme.mutedText,
            .accent = accent,
            .tint = mixed(theme.paper, accent, theme.isDark ? 0.2 : 0.11),
            .shade = mixed(theme.paper, theme.mutedText, 0.06),
            .lit = theme.isDark ? QColor(0x54461F) : QColor(0xFDEFC3)};
}

void applyChrome(const Theme& theme) {
    // Qt caches each swatch that a table paints, and by default would keep tens of megabytes of them.
    QPixmapCache::setCacheLimit(2048);

    const Chrome chrome = chromeOf(theme);
    QString sheet = readText(":/chrome.qss");
    for (const auto& [name, colour] : {std::pair("window", chrome.window),
                                       {"card", chrome.card},
                                       {"border", chrome.border},
                                       {"text", chrome.text},
                                       {"muted", chrome.muted},
                                       {"accent", chrome.accent},
                                       {"tint", chrome.tint},
                                       {"shade", chrome.shade},
                                       {"hover", mixed(chrome.card, chrome.muted, 0.14)},
                                       {"pressed", mixed(chrome.accent, chrome.text, 0.2)}}) {
        sheet.replace('@' + QLatin1StringView(name), colour.name());
    }
    if (qApp->styleSheet() == sheet) {
        return;
    }
    if (qApp->styleSheet().isEmpty()) {
        QApplication::setStyle("Fusion");
    }
    const QPalette palette = paletteOf(chrome, theme.isDark);
    QApplication::setPalette(palette);
    QToolTip::setPalette(palette);
    qApp->setStyleSheet(sheet);
}

} // namespace polku
