#include "core/trace/stepping.h"

#include <algorithm>

namespace polku {
namespace {

int lastDetailOf(const Trace& trace, Step step) {
    return step <= trace.lastStep() ? static_cast<int>(trace.detailsOf(step).size()) - 1 : 0;
}

} // namespace

Position stepForwards(const Trace& trace, Position from, StepSize size) {
    const bool isMidStep = from.detail < lastDetailOf(trace, from.step);
    const Step next = isMidStep ? from.step : from.step + 1;
    switch (size) {
    case StepSize::Detail: return {.step = next, .detail = isMidStep ? from.detail + 1 : 0};
    case StepSize::Node: return {.step = next};
    case StepSize::Phase:
        return next > trace.lastStep() ? kEnd : Position{.step = trace.lastStepOfPhase(trace.phaseOfStep(next))};
    }
    Q_UNREACHABLE();
}

Position stepBackwards(const Trace& trace, Position from, StepSize size) {
    if (size == StepSize::Detail) {
        if (const int detail = std::min(from.detail, lastDetailOf(trace, from.step)); detail > 0) {
            return {.step = from.step, .detail = detail - 1};
        }
    }
    if (from.step == 0) {
        return {};
    }
    switch (size) {
    case StepSize::Detail: return {.step = from.step - 1, .detail = lastDetailOf(trace, from.step - 1)};
    case StepSize::Node: return {.step = from.step - 1};
    case StepSize::Phase:
        if (from.step > trace.lastStep()) {
            return {.step = trace.lastStep()};
        }
        return {.step = std::max<Step>(trace.phases()[trace.phaseOfStep(from.step)].firstStep - 1, 0)};
    }
    Q_UNREACHABLE();
}

} // namespace polku
