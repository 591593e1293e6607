#pragma once

#include "core/search/flow/field.h"
#include "core/trace/script.h"

// The parts of their scripts that the algorithms over sectors share. Each function adds its lines of pseudocode.
namespace polku {

/// The sheets of such a script.
struct FlowSheet {
    enum : std::size_t { Values, Portals, Sight, Arrows, Sectors, Windows, Graph, Routes, Notices };
};

/// A script with those sheets, in which a field shows only its arrows, the cells that see its goal, and what was
/// rebuilt or cached. The functions below add the rest.
Script scriptOfField(const Task& task, int sectorSide, Arrows arrows);

/// The sectors and the windows, on one line.
void tellSectors(Script& script, int line);
/// The same step by step, and also the edges and the islands.
void tellGraph(Script& script);
void tellPortalSearch(Script& script, const Task& task, int sectorSide);

/// Lines of pseudocode for the verbs of the integration that are the same in every kind.
struct IntegrationLines {
    int sight = 0;
    int wave = 0;
    int cache = 0;
    int rebuild = 0;
};

void tellIntegration(Script& script, const IntegrationLines& lines);

} // namespace polku
