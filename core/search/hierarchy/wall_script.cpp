#include "core/search/hierarchy/wall_script.h"

#include "core/text.h"

namespace polku {

void tellKMeans(Script& script, int depth, int seedLine, const QString& seed) {
    script.sheets.push_back({.liesBeneath = true});
    script.labels.insert({{Role::Cluster, Tr::tr("Walls by cluster")}, {Role::Subgoal, Tr::tr("Centre")}});
    script.verbs[WallVerbs::kBegin] = {
        .line = 1,
        .sentence = Tr::tr("The points to cluster are the walls within the map's outer frame: {value} of them."),
        .phase = Tr::tr("Clustering")};
    script.verbs[WallVerbs::kSeed] = {.line = seedLine, .sentence = seed, .phase = Tr::tr("k = {value}")};
    script.verbs[WallVerbs::kRound] = {.line = script.addLine(depth, Tr::tr("move centres to their means")),
                                       .sentence =
                                           Tr::tr("Each centre moves to the mean of its walls, and each wall joins the "
                                                  "nearest. Their root mean square distance is now {value}.")};
    script.verbs[WallVerbs::kColour] = {Effect::Area, kSheetOfWalls, Role::Cluster};
    script.verbs[WallVerbs::kMarkCentre] = {Effect::Flash, kSheetOfWalls, Role::Subgoal};
}

CounterSpec regionsCounter() {
    return {"regions", Tr::tr("Regions"), Tr::tr("The parts that the map is cut into")};
}

void tellRegions(Script& script) {
    const int line = script.addLine(0, Tr::tr("cut regions by their boxes"));
    script.labels[Role::Footprint] = Tr::tr("Box");
    script.verbs[WallVerbs::kBox] = {.line = line,
                                     .sentence = Tr::tr("Put a box round each cluster of walls, with a cell to spare."),
                                     .phase = Tr::tr("Regions")};
    script.verbs[WallVerbs::kDrawBox] = {Effect::Draw, kSheetOfWalls, Role::Footprint};
    script.verbs[WallVerbs::kCut] = {
        .line = line,
        .sentence = Tr::tr("A free cell in boxes goes with the nearest of their centres, and the rest "
                           "is open ground. Joined cells of one kind are a region: {value} in all.")};
    script.verbs[WallVerbs::kTint] = {Effect::Area, HierarchySheets::kRegions, Role::Region};
    tellGraph(
        script,
        Tr::tr("The gaps in this region's borders get {value} transitions. A search within the region joins them."));
}

} // namespace polku
