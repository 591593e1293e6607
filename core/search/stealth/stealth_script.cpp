#include "core/search/stealth/stealth_script.h"

#include "core/search/walking/walk.h"
#include "core/text.h"

namespace polku {

Script scriptOfStealth(const Senses& senses) {
    enum : std::uint8_t { Plan, Polygons, Cover, Search, Trail };
    Script script;
    script.sheets = {{}, {.liesBeneath = true, .outlinesAreas = true}, {.liesBeneath = true}, {}, {}};
    script.isAnyAngle = true;
    script.watchedUnit = 0;
    script.senses = senses;
    script.labels = {{Role::Polygon, Tr::tr("Mesh")},       {Role::Island, Tr::tr("Cover")},
                     {Role::Dense, Tr::tr("Near a guard")}, {Role::BlockedLine, Tr::tr("Rejected")},
                     {Role::GridRoute, Tr::tr("Shortest")}, {Role::Deadlocked, Tr::tr("Caught")}};
    const int mesh = script.addLine(0, Tr::tr("mesh the cover and the open"));
    const int begin = script.addLine(0, Tr::tr("every 0.4 s, or if watched"));
    const int take = script.addLine(1, Tr::tr("A*: shun the open and guards"));
    const int reject = script.addLine(1, Tr::tr("if watched, ban and retry"));
    const int hide = script.addLine(1, Tr::tr("if none is clean, hide"));
    const int move = script.addLine(0, Tr::tr("go as fast as is not heard"));
    script.verbs = {
        {StealthVerbs::kBuildMesh,
         {Effect::Clear, Cover, Role::None, mesh,
          Tr::tr("Cells next to a wall are cover. Cut the map into small rectangles of cover and of open ground: "
                 "{value} of them."),
          Tr::tr("Mesh")}},
        {StealthVerbs::kShowPolygon, {Effect::Area, Polygons, Role::Polygon}},
        {StealthVerbs::kHideMesh, {Effect::Clear, Polygons}},
        {StealthVerbs::kShowCover, {Effect::Area, Cover, Role::Island}},
        {StealthVerbs::kShowShortest, {Effect::Draw, Cover, Role::GridRoute}},
        {StealthVerbs::kBeginSearch,
         {Effect::Clear, Search, Role::None, begin,
          Tr::tr("Search the mesh for the guards as they stand now. Steps that are banned: {value}."), Tr::tr("Plan")}},
        {StealthVerbs::kTake,
         {Effect::Area, Search, Role::Searched, take,
          Tr::tr("Take the rectangle at {cell}. With the factors for open ground and for nearing a guard, the way "
                 "there costs {value}.")}},
        {StealthVerbs::kTakeInDanger,
         {Effect::Area, Search, Role::Dense, take,
          Tr::tr("Take the rectangle at {cell}. It is near a guard, which multiplies a step's cost, so the way there "
                 "costs {value}.")}},
        {StealthVerbs::kReject,
         {Effect::Draw, Plan, Role::BlockedLine, reject,
          Tr::tr(
              "A guard watches {cell}, which this route touches. Ban the step that leads there, and search again.")}},
        {StealthVerbs::kAccept,
         {Effect::Draw, Plan, Role::Route, reject,
          Tr::tr("No guard that the unit knows of watches this route, so it takes it.")}},
        {StealthVerbs::kHide,
         {Effect::Draw, Plan, Role::Route, hide,
          Tr::tr("It has found no clean route. The unit makes for the nearest cover that is not watched, and waits.")}},
        {StealthVerbs::kDropPlan, {Effect::Clear, Plan}},
        {StealthVerbs::kForgetSearch, {Effect::Clear, Search}},
        {StealthVerbs::kWalkOn, {Effect::Draw, Trail, Role::Walked}},
        {StealthVerbs::kBeSeen,
         {Effect::Say, Plan, Role::None, move,
          Tr::tr("{cell} is in a guard's cone and in its sight: the unit has been seen.")}}};
    tellWalk(script, false,
             {.moveLine = move,
              .move = Tr::tr("The unit {doing}."),
              .editLine = mesh,
              .unitRoles = {Role::Cone, Role::Noise, Role::Walking, Role::Waiting}});
    script.verbs[Verb::GaveUp].sentence =
        Tr::tr("The unit gives up at {seconds} s. There is a path, but it has not got by the guards unseen.");
    return script;
}

} // namespace polku
