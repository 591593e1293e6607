#pragma once

#include "core/search/flow/field.h"

// The kinds of field. Each takes a free goal, and an observer that is `Silent`, a `Recorder` or `Folded`.
namespace polku {

/// One wave over the whole map.
template <class Observer>
std::unique_ptr<Field> plainField(FlowContext& context, Cell goal, Observer& observer);

/// Flow field tiles: only the sectors on the units' routes over the portals.
template <class Observer>
std::unique_ptr<Field> tileField(FlowContext& context, Cell goal, Observer& observer);

/// Fast marching over a few pieces of the route at a time, each built when a unit gets to it. It is the one kind that
/// heeds the units' sizes.
template <class Observer>
std::unique_ptr<Field> segmentField(FlowContext& context, Cell goal, Observer& observer);

} // namespace polku
