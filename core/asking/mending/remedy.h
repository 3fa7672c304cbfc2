// Rewrites that have worked on a piece, in a form that fits all that is alike in any model.
#pragma once

#include "core/asking/inquiry/lessons.h"
#include "core/commands/proposal.h"

namespace opmend {

/// Tells the nodes that would fail as one has.
struct Likeness
{
    enum class Reach { SameSizeOrLarger, SameKind, SameOperator };

    Form form;
    Reach reach = Reach::SameKind;
    /// The operators that it fails together with.
    std::set<std::string> producers;
    std::set<std::string> readers;

    /// Of a node, among the steps that fail together.
    static Likeness of(const Specimen &piece, NodeId id, const std::vector<NodeId> &steps);
    std::vector<NodeId> nodesIn(const Specimen &specimen, const Lessons &lessons) const;
};

struct Move
{
    Command command;            ///< Without nodes.
    std::optional<Likeness> at; ///< Else it works on the whole model.
    QString title;

    /// Whether it is only of use against a size, and may have to be repeated.
    bool halvesSize() const;
};

struct Remedy
{
    std::vector<Move> moves;

    /// Equal for remedies that do the same to the same operators.
    QString id() const;
    QString title() const;
    Remedy followedBy(const Remedy &next) const;

    /// As ordinary commands, so that its recipe needs no toolchain. Fails if the first move changes
    /// nothing.
    Result<Proposal> applyTo(Specimen specimen, const Lessons &lessons,
                             const Cancellation &cancellation) const;
};

} // namespace opmend
