#pragma once

#include "core/trace/script.h"

namespace polku {

struct StealthVerbs {
    static constexpr Verb kBuildMesh = Verb::FirstOwn;
    static constexpr Verb kShowPolygon = kBuildMesh + 1;
    static constexpr Verb kShowCover = kBuildMesh + 2;
    static constexpr Verb kBeginSearch = kBuildMesh + 3;
    static constexpr Verb kTake = kBuildMesh + 4;
    static constexpr Verb kTakeInDanger = kBuildMesh + 5;
    static constexpr Verb kReject = kBuildMesh + 6;
    static constexpr Verb kAccept = kBuildMesh + 7;
    static constexpr Verb kHide = kBuildMesh + 8;
    static constexpr Verb kDropPlan = kBuildMesh + 9;
    static constexpr Verb kForgetSearch = kBuildMesh + 10;
    static constexpr Verb kWalkOn = kBuildMesh + 11;
    static constexpr Verb kShowShortest = kBuildMesh + 12;
    static constexpr Verb kBeSeen = kBuildMesh + 13;
    static constexpr Verb kHideMesh = kBuildMesh + 14;
};

Script scriptOfStealth(const Senses& senses);

} // namespace polku
