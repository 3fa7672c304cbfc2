// The terms that the expression of a Dim is made of.
#pragma once

#include "dim.h"

#include <vector>

namespace opmend {

/// A factor that polynomial arithmetic cannot take apart. Its text identifies it.
struct DimAtom
{
    enum class Kind { Symbol, Quotient, Minimum, Maximum, Broadcast, NonZeroOr };

    Kind kind = Kind::Symbol;
    std::string text;
    std::string name;
    Dim left;
    Dim right;
    int64_t smallest = 0; ///< Of a symbol.
};

struct DimTerm
{
    int64_t coefficient = 1;
    std::vector<std::shared_ptr<const DimAtom>> factors; ///< Sorted by text.
};

struct Dim::Polynomial
{
    std::vector<DimTerm> terms; ///< Highest degree first; the constant comes last.
    std::string text;
};

inline Dim dimOf(DimTerm term)
{
    return Dim(Dim::Polynomial{{std::move(term)}, {}});
}

inline Dim dimOf(DimAtom atom)
{
    return dimOf(DimTerm{1, {std::make_shared<const DimAtom>(std::move(atom))}});
}

/// Null unless the dimension is one atom and nothing more.
std::shared_ptr<const DimAtom> soleAtom(const Dim &dim);

inline bool precedes(const std::shared_ptr<const DimAtom> &a,
                     const std::shared_ptr<const DimAtom> &b)
{
    return a->text < b->text;
}

} // namespace opmend
