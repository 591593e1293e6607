#include "app/findings.h"

#include "core/error.h"
#include "core/formats/experiment_file.h"
#include "core/text.h"

namespace polku {

Experiment Finding::load() const {
    Experiment experiment = readExperiment(":/maps/experiments/" + id + ".experiment");
    experiment.title = title;
    return experiment;
}

QList<Finding> findings() {
    return {
        {"tower-defence", Tr::tr("Flow field against A*, in tower defence"),
         Tr::tr("Kohtamäki, table 3.1: ten units reach the goal 4–19% sooner on a flow field than with A*, on each of "
                "three maps.")},
        {"flow-units", Tr::tr("Flow field against A*, for 1 to 1,000 units"),
         Tr::tr("Kohtamäki expects A* to suit single units and flow fields many, and closes by asking for this to be "
                "measured.")},
        {"direction", Tr::tr("The direction heuristic and CentA* against A*"),
         Tr::tr("Pönnelin: the direction heuristic finds the shortest path sooner than A*, with fewer nodes. CentA* "
                "saves a little.")},
        {"lss-lrtastar", Tr::tr("LSS-LRTA*: single steps and de-biasing"),
         Tr::tr("Pönnelin: LSS-LRTA* reaches the goal sooner if it makes one move for each plan, and much sooner with "
                "de-biasing.")},
        {"thetastar", Tr::tr("Theta* and C-Theta* against A*"),
         Tr::tr("Pönnelin: Theta* finds shorter paths than A* in up to twice the time. C-Theta* is 20% quicker than "
                "Theta*, and its paths 1% longer.")},
        {"hkma", Tr::tr("HKMA against KM-A*"),
         Tr::tr("Pönnelin: HKMA takes longer to cluster a map than KM-A*, but then finds shorter paths, sooner and in "
                "less memory.")},
        {"dec-astar", Tr::tr("DEC-A* against A*, by map size"),
         Tr::tr("Pönnelin: DEC-A* finds paths as short as A*'s, and is the quicker on maps above 100 × 100 cells.")},
        {"knn-lrtastar", Tr::tr("kNN LRTA* against TBA* and LSS-LRTA*"),
         Tr::tr("Pönnelin: kNN LRTA* beats TBA* by every measure but one. Nobody has compared it with LSS-LRTA*.")},
        {"bmaastar", Tr::tr("BMAA* with 1,000 units"),
         Tr::tr("Pönnelin: BMAA* brings about 80% of a thousand units to their goals.")},
        {"ma-hehastar", Tr::tr("MA-HEHA* with 100 units"),
         Tr::tr("Pönnelin: of a hundred units under MA-HEHA*, 60–90% get their shortest path. BMAA* is much quicker.")},
        {"stealth", Tr::tr("Stealth as guards are added"),
         Tr::tr("Pönnelin: sneaking works well against one guard, and its success falls quickly as more are added.")}};
}

Finding findingById(const QString& id) {
    QStringList ids;
    for (const Finding& finding : findings()) {
        if (finding.id == id.trimmed().toLower()) {
            return finding;
        }
        ids.append(finding.id);
    }
    throw Error(Tr::tr("there is no built-in experiment “%1”; they are %2").arg(id, ids.join(", ")));
}

} // namespace polku
