#include "app/window/run_actions.h"

#include "core/text.h"
#include "widgets/look/icons.h"
#include "widgets/look/parts.h"

#include <QMenu>

namespace polku {

TransportActions addRunActions(QMenu& menu, Playback& playback) {
    const auto add = [&](const QString& text, const QList<QKeySequence>& keys, const QString& icon, auto slot) {
        QAction* action = menu.addAction(text, &playback, slot);
        action->setShortcuts(keys);
        action->setToolTip(toolTipWithKey(*action));
        action->setIcon(icon.isEmpty() ? QIcon() : lineIcon(icon));
        action->setIconVisibleInMenu(false);
        return action;
    };

    TransportActions actions{};
    actions.play =
        add(Tr::tr("&Play"), {Qt::Key_Space}, {}, [&playback] { playback.setPlaying(!playback.isPlaying()); });
    actions.play->setAutoRepeat(false);
    menu.addSeparator();
    // Page Down and Page Up are what a presenter's clicker sends.
    actions.forward = add(Tr::tr("Step &Forward"), {Qt::Key_Right, Qt::Key_PageDown}, "forward",
                          [&playback] { playback.forwards(playback.stepSize()); });
    actions.back = add(Tr::tr("Step &Back"), {Qt::Key_Left, Qt::Key_PageUp}, "back",
                       [&playback] { playback.backwards(playback.stepSize()); });
    add(Tr::tr("Next &Detail"), {Qt::SHIFT | Qt::Key_Right}, {}, [&playback] { playback.forwards(StepSize::Detail); });
    add(Tr::tr("Previous D&etail"), {Qt::SHIFT | Qt::Key_Left}, {},
        [&playback] { playback.backwards(StepSize::Detail); });
    add(Tr::tr("Next P&hase"), {Qt::CTRL | Qt::Key_Right}, {}, [&playback] { playback.forwards(StepSize::Phase); });
    add(Tr::tr("Previous Ph&ase"), {Qt::CTRL | Qt::Key_Left}, {}, [&playback] { playback.backwards(StepSize::Phase); });
    menu.addSeparator();
    actions.first = add(Tr::tr("Fi&rst Step"), {Qt::Key_Home}, "first", [&playback] { playback.jumpTo({}); });
    actions.last = add(Tr::tr("&Last Step"), {Qt::Key_End}, "last", [&playback] { playback.jumpTo(kEnd); });

    const auto showPlaying = [play = actions.play](bool isPlaying) {
        play->setText(isPlaying ? Tr::tr("&Pause") : Tr::tr("&Play"));
        play->setToolTip(toolTipWithKey(*play));
        play->setIcon(lineIcon(isPlaying ? "pause" : "play", QPalette::Base));
    };
    showPlaying(false);
    QObject::connect(&playback, &Playback::playingChanged, actions.play, showPlaying);
    return actions;
}

} // namespace polku
