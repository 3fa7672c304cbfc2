// The arithmetic in which a size of 0 is a case of its own.
#include "polynomial.h"

#include <algorithm>

namespace opmend {
namespace {

/// Whether `whole` is `part`, or `part` broadcast with other sizes.
bool absorbs(const Dim &whole, const Dim &part)
{
    if (whole == part)
        return true;
    if (const auto atom = soleAtom(part)) {
        if (atom->kind == DimAtom::Kind::Broadcast)
            return absorbs(whole, atom->left) && absorbs(whole, atom->right);
        // At 0, such a fallback would not broadcast.
        if (atom->kind == DimAtom::Kind::NonZeroOr && atom->right.number() > 1
            && absorbs(whole, atom->left))
            return true;
    }
    const auto atom = soleAtom(whole);
    return atom && atom->kind == DimAtom::Kind::Broadcast
           && (absorbs(atom->left, part) || absorbs(atom->right, part));
}

} // namespace

bool vanishesWith(const Dim &dim, const Dim &cause)
{
    if (dim == 0 || provablyAtMost(1, cause) || provablyEqual(floorDiv(dim, cause) * cause, dim))
        return true;
    // Then only an empty symbol can make it 0.
    return provablyAtMost(1, cause, Assume::NotEmpty)
           && std::ranges::all_of(symbolsOf(cause), [&](const auto &symbol) {
                  const std::map<std::string, Dim> empty{{symbol.first, 0}};
                  return symbol.second > 0 || substituted(dim, empty) == 0
                         || provablyAtMost(1, substituted(cause, empty));
              });
}

Dim broadcastSize(const Dim &a, const Dim &b)
{
    if (a == 1 || b == 1)
        return a == 1 ? b : a;
    if (a.number() || b.number())
        return a.number() ? a : b;
    if (!a.isKnown() || !b.isKnown())
        return {};
    if (absorbs(a, b))
        return a;
    if (absorbs(b, a))
        return b;
    if (vanishesWith(a, b) && vanishesWith(b, a))
        return maximum(a, b);
    if (b.text() < a.text())
        return broadcastSize(b, a);
    return dimOf(DimAtom{.kind = DimAtom::Kind::Broadcast,
                         .text = "broadcast(" + a.text() + "," + b.text() + ")",
                         .left = a,
                         .right = b});
}

Dim nonZeroOr(const Dim &size, const Dim &fallback)
{
    if (size.number())
        return size == 0 ? fallback : size;
    if (!size.isKnown() || vanishesWith(fallback, size))
        return size;
    if (!fallback.isKnown())
        return {};
    return dimOf(DimAtom{.kind = DimAtom::Kind::NonZeroOr,
                         .text = "nonzero(" + size.text() + "," + fallback.text() + ")",
                         .left = size,
                         .right = fallback});
}

} // namespace opmend
