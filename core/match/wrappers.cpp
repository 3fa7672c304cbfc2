#include "wrappers.h"

namespace opmend {
namespace {

bool isWrapper(const Subject &subject, NodeId id)
{
    if (!subject.beforeWrapping || !id || subject.beforeWrapping->contains(id))
        return false;
    const Node &node = subject.model.node(id);
    return node.input(0) && node.output(0)
           && (node.is("Flatten") || node.is("Identity") || node.is("Reshape") || node.is("Squeeze")
               || node.is("Unsqueeze"));
}

} // namespace

ValueId behindWrappers(const Subject &subject, ValueId id)
{
    while (isWrapper(subject, subject.model.value(id).producer))
        id = subject.model.node(subject.model.value(id).producer).input(0);
    return id;
}

std::vector<NodeId> readersPastWrappers(const Subject &subject, ValueId id)
{
    std::vector<NodeId> readers;
    for (const Use &use : subject.model.value(id).uses) {
        const Node &node = subject.model.node(use.node);
        if (isWrapper(subject, use.node) && node.input(0) == id)
            std::ranges::copy(readersPastWrappers(subject, node.output(0)),
                              std::back_inserter(readers));
        else
            readers.push_back(use.node);
    }
    return readers;
}

} // namespace opmend
