#include "folding.h"

namespace opmend {

Folding Folding::atFirstSight(const Scopes &scopes)
{
    return {scopes.isLarge() ? scopes.layers() : std::set<std::string>()};
}

void Folding::expand(const Scopes &scopes, int scope)
{
    if (collapsed.erase(scopes[scope].path) == 0)
        return;
    framed.insert(scopes[scope].path);
    // A scope that only wraps another would open to a single box.
    while (scopes[scope].children.size() == 1
           && scopes[scopes[scope].children.front()].operators == scopes[scope].operators) {
        scope = scopes[scope].children.front();
        collapsed.erase(scopes[scope].path);
    }
    for (const int child : scopes[scope].children) {
        if (scopes[child].operators > 1)
            collapse(scopes[child]);
    }
}

void Folding::toggle(const Scopes &scopes, int scope)
{
    if (isCollapsed(scopes[scope]))
        expand(scopes, scope);
    else
        collapse(scopes[scope]);
}

void Folding::expandDownTo(const Scopes &scopes, int scope)
{
    if (scope <= 0)
        return;
    expandDownTo(scopes, scopes[scope].parent);
    expand(scopes, scope);
}

} // namespace opmend
