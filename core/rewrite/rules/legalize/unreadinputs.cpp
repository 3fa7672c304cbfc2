#include "unreadinputs.h"

#include "core/model/queries.h"
#include "core/rewrite/rules/simplify/constantfolding.h"

namespace opmend {
namespace {

/// At most its shape is read, and that is known.
bool isUnreadInput(const Diagnosis &diagnosis, ValueId id)
{
    const Model &model = diagnosis.model;
    if (!id || !model.value(id).isInput || model.value(id).initializer
        || model.value(id).graph != model.mainGraph() || !model.value(id).outputOf.empty())
        return false;
    return std::ranges::all_of(model.value(id).uses, [&](const Use &use) {
        const Node &reader = model.node(use.node);
        return (reader.is("Shape") || reader.is("Size"))
               && diagnosis.analysis->fact(reader.output(0)).isNumeric();
    });
}

void dropUnreadInputs(Rewriter &rewriter, const Diagnosis &diagnosis)
{
    for (const Declaration &input : requiredInputs(diagnosis.model)) {
        if (!isUnreadInput(diagnosis, input.value))
            continue;
        const Value &value = diagnosis.model.value(input.value);
        for (const Use &use : value.uses)
            rewriter.apply(use.node, shapeArithmeticRule().replace, constantFolding());
        if (rewriter.model().value(input.value).isUsed())
            continue;
        rewriter.edit().removeInput(input.value);
        rewriter.count(Phrase::tr("Remove an input that nothing reads"));
        rewriter.note(Tr::tr("The interface has changed. Do not feed “%1” any more.")
                          .arg(display(value.name)));
    }
}

} // namespace

Rewrites unreadInputPasses()
{
    return {
        Pass{
            .id = "drop-unread-inputs",
            .title = Phrase::tr("Remove an input that nothing reads"),
            .run = Pass::editing(dropUnreadInputs),
            .repairs = {Code::FormUnsupported},
            .helps = [](const Diagnosis &diagnosis,
                        const Finding &finding) { return isUnreadInput(diagnosis, finding.value); },
            .changesInterface = true},
    };
}

} // namespace opmend
