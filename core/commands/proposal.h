// What commands make of a model, before it is proved, put in the history or saved.
#pragma once

#include "declaration.h"
#include "recipe.h"

namespace opmend {

struct Proposal
{
    Edit edit; ///< Of all the commands together. Empty if they only cut parts out.
    /// The same in pieces that are proved apart: a change of batch or of the interface needs a
    /// proof of its own, and other edits share one, since the model need not run between them.
    std::vector<Edit> stages;
    std::vector<Recipe::Step> recipe; ///< How to make the edit again.
    CommandDeclaration::Writes writes = CommandDeclaration::Writes::WholeModel;
    Parts parts;

    static Proposal none(const Model &model) { return {Edit::none(model)}; }
    const Model &original() const { return edit.patch.before; }
    const Model &result() const { return edit.patch.after; }

    /// Whether it gives the model other inputs or outputs.
    bool hasOwnProofs() const;
    /// Adds one that starts where this one ends.
    void append(const Proposal &next);
};

} // namespace opmend
