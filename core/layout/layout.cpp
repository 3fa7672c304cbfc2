#include "layout.h"

#include "band.h"
#include "bands.h"
#include "frames.h"

#include <algorithm>
#include <set>

namespace opmend {

Layout layOut(const LayoutInput &input, const Cancellation &cancellation)
{
    if (!input.frames.empty())
        return layOutWithFrames(input, cancellation);
    Layout layout;
    if (input.boxes.empty())
        return layout;
    const std::vector<int> starts = bandStarts(input);
    const auto bandOf = [&](int box) {
        return size_t(std::ranges::upper_bound(starts, box) - starts.begin() - 1);
    };
    std::vector<BandPlan> plans;
    plans.reserve(starts.size());
    for (size_t i = 0; i < starts.size(); ++i) {
        plans.emplace_back(input, starts[i],
                           i + 1 < starts.size() ? starts[i + 1] : int(input.boxes.size()));
        if (i > 0)
            layout.cuts.insert(input.boxes[starts[i]].key);
    }

    // A signal that goes far is a tag everywhere outside its band, so that layers look alike.
    std::vector<bool> goesFar(input.tagSizes.size());
    std::vector<std::set<int>> signalsToNext(starts.size());
    for (const LayoutInput::Link &link : input.links) {
        if (bandOf(link.to) > bandOf(link.from) + 1)
            goesFar[link.signal] = true;
        else if (bandOf(link.to) > bandOf(link.from))
            signalsToNext[bandOf(link.from)].insert(link.signal);
    }
    constexpr size_t mostPorts = 24;
    for (const LayoutInput::Link &link : input.links) {
        const size_t from = bandOf(link.from);
        const size_t to = bandOf(link.to);
        if (from == to && link.from < link.to) {
            plans[from].linkInside(link);
        } else if (to == from + 1 && !goesFar[link.signal]
                   && signalsToNext[from].size() <= mostPorts) {
            plans[from].linkToBelow(link);
            plans[to].linkFromAbove(link);
        } else {
            plans[from].linkToTag(link);
            plans[to].linkFromTag(link);
        }
    }

    BandPlan::Ports ports;
    for (BandPlan &plan : plans) {
        if (cancellation.isRequested())
            break;
        ports = plan.place(layout, ports);
        layout.bounds |= layout.bands.back().bounds;
    }
    return layout;
}

} // namespace opmend
