// Makes outputs of values anywhere in a model: in branches, loop bodies and functions too.
#pragma once

#include "core/model/model.h"
#include "core/runtime/process/tensors.h"

namespace opmend {

struct Probes
{
    /// A value of the main graph comes out whole, under its own name. One from inside comes out
    /// flat, as `key[…]` for each call of its function: empty if its branch was not taken, and the
    /// turns of a loop one after the other. It stays inside if it has a type that Concat lacks, or
    /// lies in the graph of another operator than If, Loop and Scan.
    struct Watch
    {
        ValueId value;
        ElementType element = ElementType::Undefined; ///< Only needed inside.
        std::string key;                              ///< The same.
    };

    std::vector<Watch> values;
    /// Graphs whose runs are counted, for `runsOf`.
    std::vector<GraphId> graphs;
    /// Of a value in a loop, only so many of the last elements come out.
    int64_t mostLoopElements = 1 << 14;

    /// The IDs of `model` stay valid.
    Model attachedTo(const Model &model) const;

    /// A key that no model uses.
    static std::string keyFor(ValueId value);
    static int64_t runsOf(GraphId graph, const Tensors &outputs);
};

} // namespace opmend
