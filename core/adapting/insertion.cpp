#include "insertion.h"

#include "core/analysis/names.h"
#include "core/base/text.h"

namespace opmend {

Insertion::Insertion(Rewriter &rewriter, const std::string &scope, NodeId successor)
    : m_builder(rewriter, rewriter.edit().insertNode(rewriter.model().mainGraph(), {.name = scope},
                                                     successor))
{}

Insertion::~Insertion()
{
    m_builder.rewriter().edit().removeNode(m_builder.site());
    m_builder.rewriter().removeUnused(m_builder.addedValues());
}

void claimName(Transaction &edit, ValueId id, const std::string &name)
{
    for (const ValueId holder : NameIndex(edit.model()).values(display(name))) {
        if (holder != id)
            edit.renameValue(holder, edit.uniqueName(name));
    }
    edit.renameValue(id, name);
}

QString namesText(const Model &model, const std::vector<Declaration> &side)
{
    constexpr qsizetype mostNames = 12;
    QStringList names;
    for (const Declaration &each : side)
        names += "“" + display(model.value(each.value).name) + "”";
    return shortList(names, mostNames);
}

} // namespace opmend
