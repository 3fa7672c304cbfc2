// Which scopes show as one box, and which as a frame around their parts.
#pragma once

#include "core/analysis/scopes.h"

namespace opmend {

/// Scopes go by their paths, which outlast edits. One that is neither collapsed nor framed shows
/// its nodes without a border.
struct Folding
{
    std::set<std::string> collapsed;
    std::set<std::string> framed;

    /// A large graph's layers; a small graph shows whole.
    static Folding atFirstSight(const Scopes &scopes);

    bool isCollapsed(const Scopes::Scope &scope) const { return collapsed.contains(scope.path); }
    bool isFramed(const Scopes::Scope &scope) const
    {
        return scope.isBranch || framed.contains(scope.path);
    }

    void collapse(const Scopes::Scope &scope) { collapsed.insert(scope.path); }
    /// A collapsed scope becomes a frame, with its own scopes collapsed inside it.
    void expand(const Scopes &scopes, int scope);
    void toggle(const Scopes &scopes, int scope);
    /// Expands it and all that is around it.
    void expandDownTo(const Scopes &scopes, int scope);

    bool operator==(const Folding &) const = default;
};

} // namespace opmend
