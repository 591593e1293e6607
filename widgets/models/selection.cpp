#include "widgets/models/selection.h"

#include "core/formats/polku_file.h"
#include "core/formats/sketch.h"
#include "core/text.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QMimeData>

namespace polku {
namespace {

constexpr QLatin1StringView kOwnType("application/x-polku");

Scene withEnds(Scene scene) {
    placeMissingEnds(scene);
    return scene;
}

} // namespace

void Selection::followDocument() {
    if (!m_isPlacing && m_box) {
        // After an undo its cells are no longer where it is.
        select(m_floating ? std::nullopt : m_box);
    }
}

void Selection::select(std::optional<Box> box) {
    const Box map = m_document.scene().grid.box();
    m_floating.reset();
    m_box = box && box->meets(map) ? std::optional(box->within(map)) : std::nullopt;
    emit changed();
}

Box Selection::part() const {
    const Box map = m_document.scene().grid.box();
    return m_box.value_or(map).within(map);
}

void Selection::transform(const QString& name, const std::function<Isometry(const Box&)>& howOf,
                          Document::Gesture gesture) {
    const Scene scene = m_document.scene();
    const Isometry how = howOf(m_box.value_or(part()));
    if (!m_box) {
        m_document.reshapeScene(name, reshaped(scene, how(part()).last + Cell{1, 1}, how));
        return;
    }
    Floating floating = m_floating.value_or(
        Floating{[scene, from = part()](const Isometry& any) { return withPartMoved(scene, from, any); }, part()});
    floating.how = floating.how.then(how);
    if (floating.how(floating.source).meets(scene.grid.box())) {
        place(name, floating, gesture);
    }
}

void Selection::place(const QString& name, const Floating& floating, Document::Gesture gesture) {
    m_isPlacing = true;
    m_document.editScene(name, floating.placed(floating.how), gesture);
    m_isPlacing = false;
    m_floating = floating;
    m_box = floating.how(floating.source);
    emit changed();
}

void Selection::erase(const QString& name) {
    if (!m_box) {
        return;
    }
    const Box box = *m_box;
    // Put off the map, what floats leaves what it covered.
    Scene scene = m_floating ? m_floating->placed(Isometry::shifting({2 * kLongestSide, 0})) : m_document.scene();
    if (!m_floating) {
        scene.grid.fillBox(box, Terrain::Ground);
        scene.guards.removeIf([&](const Guard& guard) { return box.contains(guard.post); });
        scene.threats.removeIf([&](const Threat& threat) { return threat.zone.within(box) == threat.zone; });
    }
    m_document.editScene(name, scene);
}

void Selection::crop() {
    const Scene scene = withEnds(cropped(m_document.scene(), part()));
    select(std::nullopt);
    m_document.reshapeScene(Tr::tr("Crop"), scene);
}

void Selection::copy() const {
    const Scene patch = cropped(m_document.scene(), part());
    auto* data = new QMimeData;
    data->setData(kOwnType, writePolkuFile({.scene = patch}));
    data->setText(QString::fromLatin1(writeSketch(patch)));
    QGuiApplication::clipboard()->setMimeData(data);
}

void Selection::paste(Cell corner) {
    const QMimeData* data = QGuiApplication::clipboard()->mimeData();
    const bool isOwn = data != nullptr && data->hasFormat(kOwnType);
    const Source source{Tr::tr("The clipboard"),
                        isOwn ? QString::fromUtf8(data->data(kOwnType)) : QGuiApplication::clipboard()->text()};
    const Scene patch = isOwn ? readPolkuFile(source).scene : readSketch(source);

    Scene scene = m_document.scene();
    const Cell size = Box::spanning(scene.grid.size(), patch.grid.size()).last;
    scene = size == scene.grid.size() ? scene : reshaped(scene, size, {});
    const Cell fitting = Box::spanning(corner, size - patch.grid.size()).first;
    place(Tr::tr("Paste"),
          {[scene, patch](const Isometry& how) { return withPatch(scene, patch, how); }, patch.grid.box(),
           Isometry::shifting(fitting)},
          Document::Gesture::None);
}

} // namespace polku
