#include "widgets/models/tutor.h"

#include "core/text.h"
#include "widgets/models/workbench.h"

namespace polku {

const Lesson& Tutor::lesson() const {
    return m_workbench.document().lesson();
}

bool Tutor::isSceneInLesson() const {
    return std::ranges::find(lesson(), m_workbench.scene(), &Stop::scene) != lesson().end();
}

bool Tutor::isAtAStop() const {
    return std::ranges::any_of(lesson(), [this](const Stop& stop) {
        return std::ranges::equal(stop.setups, m_workbench.setups(), {}, &Setup::text, &Setup::text) &&
               stop.scene == m_workbench.scene();
    });
}

void Tutor::goTo(qsizetype stop) {
    if (stop < 0 || stop >= lesson().size()) {
        return;
    }
    // The question may add a stop, and so move this one.
    const Stop wanted = lesson()[stop];
    if (isSceneInLesson() || !m_mayLeave || m_mayLeave()) {
        m_current = lesson().indexOf(wanted, stop);
        m_workbench.selection().select(std::nullopt);
        m_workbench.document().editAll(Tr::tr("Go to Stop %1").arg(m_current + 1), wanted.scene, wanted.setups);
        m_workbench.showView(wanted.view);
    }
    emit changed();
}

void Tutor::advance() {
    Playback& playback = m_workbench.playback();
    if (playback.wanted().step == 0 && !playback.isPlaying() && !playback.isAtEnd()) {
        playback.setPlaying(true);
    } else {
        goTo(current() + 1);
    }
}

void Tutor::findStop() {
    const auto likeness = [this](const Stop& stop) {
        return std::tuple(stop.scene == m_workbench.scene(), stop.setups == m_workbench.setups(),
                          stop.view.step == m_workbench.playback().wanted().step);
    };
    m_current = std::ranges::max_element(lesson(), {}, likeness) - lesson().begin();
    emit changed();
}

Stop Tutor::moment(const QString& caption) const {
    return {caption, m_workbench.scene(), m_workbench.setups(), m_workbench.view()};
}

void Tutor::addMoment() {
    if (Lesson longer = lesson(); longer.size() < kMostStops) {
        m_current = std::min(current() + 1, longer.size());
        longer.insert(m_current, moment({}));
        m_workbench.document().editLesson(Tr::tr("Add a Stop"), longer);
    }
}

void Tutor::replaceWithMoment() {
    if (Lesson edited = lesson(); !edited.isEmpty()) {
        edited[current()] = moment(edited[current()].caption);
        m_workbench.document().editLesson(Tr::tr("Replace a Stop"), edited);
    }
}

void Tutor::recaption(const QString& caption, Document::Gesture gesture) {
    if (Lesson edited = lesson(); !edited.isEmpty()) {
        edited[current()].caption = caption;
        m_workbench.document().editLesson(Tr::tr("Edit a Caption"), edited, gesture);
    }
}

void Tutor::moveBy(qsizetype places) {
    const qsizetype from = current();
    if (Lesson edited = lesson(); from + places >= 0 && from + places < edited.size()) {
        m_current = from + places;
        edited.move(from, m_current);
        m_workbench.document().editLesson(Tr::tr("Move a Stop"), edited);
    }
}

void Tutor::remove() {
    if (Lesson shorter = lesson(); !shorter.isEmpty()) {
        shorter.removeAt(current());
        m_workbench.document().editLesson(Tr::tr("Remove a Stop"), shorter);
    }
}

} // namespace polku
