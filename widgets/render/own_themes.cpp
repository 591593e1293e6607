#include "widgets/render/own_themes.h"

#include "core/io/files.h"
#include "core/io/json_reader.h"
#include "core/text.h"

#include <QDir>
#include <QJsonDocument>
#include <QStandardPaths>

#include <deque>

namespace polku {

namespace {

constexpr int kThemeVersion = 1;

QDir themesFolder() {
    return QStandardPaths::writableLocation(QStandardPaths::AppDataLocation) + "/themes";
}

QString pathOfOwn(const Theme& theme) {
    return themesFolder().filePath(theme.id + ".theme");
}

const Theme* keptForGood(Theme theme) {
    static std::deque<Theme> kept;
    return &kept.emplace_back(std::move(theme));
}

const Theme* findBuiltIn(const QString& id) {
    const auto found = std::ranges::find(themes(), id, &Theme::id);
    return found == themes().end() ? nullptr : &*found;
}

Theme themeOfJson(JsonReader& reader, const QJsonObject& root) {
    reader.requireOnly(root, {"theme", "name", "base", "colours"});
    reader.whole(root, "theme", 1, kThemeVersion, 0);
    const QString base = reader.member(root, "base", QJsonValue::String).toString(themes().first().id);
    if (findBuiltIn(base) == nullptr) {
        throw Error(Tr::tr("“base” must be a built-in theme, such as polku"));
    }
    Theme theme = *findBuiltIn(base);
    theme.base = base;
    theme.label = reader.text(root, "name");
    const QJsonObject changes = reader.member(root, "colours", QJsonValue::Object).toObject();
    QStringList ids;
    for (const ThemeColour& colour : coloursOf(theme)) {
        ids.append(colour.id);
        *colour.value =
            changes.contains(colour.id) ? QColor::fromString(reader.text(changes, colour.id)) : *colour.value;
        if (!colour.value->isValid()) {
            throw Error(Tr::tr("“%1” must be a colour, such as #8fc1e3").arg(colour.id));
        }
    }
    reader.requireOnly(changes, ids);
    return theme;
}

const Theme* readTheme(const QString& path) {
    const Source source{path, readText(path)};
    JsonReader reader(source);
    Theme theme = reader.read([&](const QJsonObject& root) { return themeOfJson(reader, root); });
    theme.id = QFileInfo(path).completeBaseName();
    theme.label = theme.label.isEmpty() ? theme.id : theme.label;
    return keptForGood(theme);
}

QList<const Theme*>& ownThemes() {
    static QList<const Theme*> own = [] {
        QList<const Theme*> found;
        for (const QFileInfo& file : themesFolder().entryInfoList({"*.theme"}, QDir::Files, QDir::Name)) {
            try {
                found.append(readTheme(file.filePath()));
            } catch (const Error& error) {
                qWarning().noquote() << error.message();
            }
        }
        return found;
    }();
    return own;
}

} // namespace

QList<ThemeColour> coloursOf(Theme& theme) {
    QList<ThemeColour> colours{{"paper", Tr::tr("Background"), &theme.paper},
                               {"text", Tr::tr("Text"), &theme.text},
                               {"muted-text", Tr::tr("Faint text"), &theme.mutedText},
                               {"ground", Tr::tr("Ground"), &theme.ground},
                               {"costly", Tr::tr("Costly ground"), &theme.costly},
                               {"wall", Tr::tr("Wall"), &theme.wall},
                               {"grid", Tr::tr("Grid lines"), &theme.gridLine},
                               {"start", Tr::tr("Start"), &theme.start.fill},
                               {"goal", Tr::tr("Goal"), &theme.goal.fill},
                               {"start-ink", {}, &theme.start.ink},
                               {"goal-ink", {}, &theme.goal.ink},
                               {"stripes", {}, &theme.stripe},
                               {"shadow", {}, &theme.shadow},
                               {"fog", {}, &theme.fog},
                               {"threat", Tr::tr("Threat"), &theme.threat},
                               {"focus", {}, &theme.focus},
                               {"accent", {}, &theme.accent}};
    for (std::size_t index = 0; index < kRoleCount; ++index) {
        const auto role = static_cast<Role>(index);
        RoleStyle& style = theme.roles[index];
        const QString label = isHeat(role) ? QString() : labelOf(role);
        colours.append({idOf(role), label, &style.fill});
        colours.append({idOf(role) + "-ink", style.fill.isValid() ? QString() : label, &style.ink});
    }
    for (const auto& [id, label, ramp] : {std::tuple("heat", Tr::tr("Distance scale, %1"), &theme.heat),
                                          std::tuple("order", Tr::tr("Order scale, %1"), &theme.order),
                                          std::tuple("learning", Tr::tr("Learning scale, %1"), &theme.learned),
                                          std::tuple("visits", Tr::tr("Trail scale, %1"), &theme.trail),
                                          std::tuple("run", Tr::tr("Run %1 in charts"), &theme.runs)}) {
        for (qsizetype stop = 0; stop < ramp->size(); ++stop) {
            colours.append({QStringLiteral("%1-%2").arg(id).arg(stop + 1), label.arg(stop + 1), &(*ramp)[stop]});
        }
    }
    colours.removeIf([](const ThemeColour& colour) { return !colour.value->isValid(); });
    return colours;
}

QList<const Theme*> allThemes() {
    QList<const Theme*> all;
    std::ranges::transform(themes(), std::back_inserter(all), [](const Theme& theme) { return &theme; });
    return all + ownThemes();
}

const Theme* findTheme(const QString& id) {
    const QList<const Theme*> all = allThemes();
    const auto found = std::ranges::find(all, id.toLower(), [](const Theme* theme) { return theme->id.toLower(); });
    return found == all.end() ? nullptr : *found;
}

const Theme& themeById(const QString& id) {
    if (id.endsWith(".theme", Qt::CaseInsensitive)) {
        return *readTheme(id);
    }
    if (const Theme* theme = id.isEmpty() ? &themes().first() : findTheme(id)) {
        return *theme;
    }
    QStringList ids;
    std::ranges::transform(allThemes(), std::back_inserter(ids), &Theme::id);
    throw Error(Tr::tr("there is no theme “%1”; the themes are %2").arg(id, ids.join(", ")));
}

const Theme& saveOwnTheme(Theme theme) {
    theme.base = theme.base.isEmpty() ? theme.id : theme.base;
    theme.id = idOfName(theme.label);
    if (theme.id.isEmpty() || findBuiltIn(theme.id) != nullptr) {
        throw Error(Tr::tr("give the theme a name of its own"));
    }
    Theme base = *findBuiltIn(theme.base);
    const QList<ThemeColour> usual = coloursOf(base);
    QJsonObject changes;
    for (qsizetype index = 0; const ThemeColour& colour : coloursOf(theme)) {
        if (*colour.value != *usual[index++].value) {
            changes[colour.id] = colour.value->name(colour.value->alpha() < 255 ? QColor::HexArgb : QColor::HexRgb);
        }
    }
    themesFolder().mkpath(".");
    const QJsonObject root{{"theme", kThemeVersion}, {"name", theme.label}, {"base", theme.base}, {"colours", changes}};
    writeAtomically(pathOfOwn(theme), QJsonDocument(root).toJson());
    ownThemes().removeIf([&](const Theme* old) { return old->id == theme.id; });
    return *ownThemes().emplace_back(keptForGood(theme));
}

void removeOwnTheme(const Theme& theme) {
    QFile::remove(pathOfOwn(theme));
    ownThemes().removeAll(&theme);
}

} // namespace polku
