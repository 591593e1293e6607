#pragma once

#include "core/trace/frame.h"

namespace polku {

/// What the frame's current step or detail means.
const Meaning& meaningOf(const Frame& frame);

/// Its sentence, with these names filled in:
///
///   {cell}, {target}  the event's two cells         {value}  its value
///   {towards}         the way from one to the other {was}    the value that it replaced
///   {phase}           the value of the step that began the phase
///   {offer}           what a neighbour that was left alone would have got
///   {companion}       the cell's value in the first companion of the verb's sheet
///   {tick}, {seconds} the scene's time, where units walk
///   {walking}, {waiting}, {deadlocked}  how many of them are
///   {doing}           what the first of them does in this tick
///
/// and the key of each column of the verb's sheet.
QString sentenceOf(const Frame& frame);

/// Such as "g 5.41, h 20, f 25.41".
QString valuesText(const Sheet& sheet, const Entry& entry);

QString labelOfPhase(const Trace& trace, std::size_t phase);

} // namespace polku
