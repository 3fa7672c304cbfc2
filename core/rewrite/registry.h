// Every rule and pass, by its ID.
#pragma once

#include "core/rewrite/engine/rule.h"

namespace opmend {

struct RewriteFamily
{
    Phrase title;
    Rewrites rewrites;
};

/// Those that findings, menus and `fix` offer, in order of preference.
const std::vector<RewriteFamily> &offeredFamilies();
const Rewrites &offeredRewrites();

/// Those, then the rest of what `simplify` uses in the order that it tries them, then the
/// decompositions of single operators.
const Rewrites &allRewrites();

const Rewrite *findRewrite(const QString &id);

} // namespace opmend
