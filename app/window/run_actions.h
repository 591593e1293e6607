#pragma once

#include "widgets/panels/timeline.h"

class QMenu;

namespace polku {

/// Fills the Run menu with the ways to move on the timeline. Returns those that also have buttons.
TransportActions addRunActions(QMenu& menu, Playback& playback);

} // namespace polku
