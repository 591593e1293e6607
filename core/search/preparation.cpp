#include "core/search/preparation.h"

#include "core/text.h"

namespace polku {

ParameterSpec showsPreparingSpec() {
    return {.key = kShowsPreparing.key,
            .label = Tr::tr("Show preprocessing"),
            .help = Tr::tr("Whether the timeline begins with the work that is done once for the map. The result is the "
                           "same either way."),
            .kind = ParameterSpec::Kind::Switch,
            .initial = 1,
            .isConvention = true};
}

CounterSpec preparingCounter() {
    return {"prepare_work", Tr::tr("Prepared"), Tr::tr("Nodes expanded in preprocessing, which many queries share")};
}

} // namespace polku
