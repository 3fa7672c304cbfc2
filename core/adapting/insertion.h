// Adds nodes that replace none, with a Builder.
#pragma once

#include "core/rewrite/engine/builder.h"

namespace opmend {

/// New nodes stand before `successor`, or last in the main graph, and are named under `scope`.
class Insertion
{
public:
    Insertion(Rewriter &rewriter, const std::string &scope, NodeId successor = {});
    ~Insertion();
    Q_DISABLE_COPY_MOVE(Insertion)

    Builder &builder() { return m_builder; }

private:
    Builder m_builder;
};

/// Gives a value that name. Another that has it steps aside.
void claimName(Transaction &edit, ValueId id, const std::string &name);
/// Of a model's outputs, or of its inputs.
QString namesText(const Model &model, const std::vector<Declaration> &side);

} // namespace opmend
