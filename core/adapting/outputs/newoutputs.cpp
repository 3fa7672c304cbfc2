#include "newoutputs.h"

#include "core/adapting/insertion.h"
#include "core/base/refusal.h"
#include "core/base/text.h"

#include <algorithm>

namespace opmend {

ValueId outputNamed(const Model &model, const QString &name)
{
    const std::vector<Declaration> &outputs = model.graph(model.mainGraph()).outputs;
    for (const Declaration &output : outputs) {
        if (display(model.value(output.value).name) == name)
            return output.value;
    }
    refuse(Tr::tr("The model has no output “%1”. Its outputs are %2.")
               .arg(name, namesText(model, outputs)));
}

void replaceOutputs(Rewriter &rewriter, const Values &sources, const std::vector<NewOutput> &added,
                    bool keepsSources)
{
    Transaction &edit = rewriter.edit();
    const Model &model = edit.model();
    std::vector<Declaration> outputs = model.graph(model.mainGraph()).outputs;
    const auto isSource = [&](const Declaration &each) {
        return std::ranges::count(sources, each.value) > 0;
    };
    auto position = keepsSources ? std::ssize(outputs)
                                 : std::ranges::find_if(outputs, isSource) - outputs.begin();
    if (!keepsSources)
        std::erase_if(outputs, isSource);
    QStringList described;
    for (const NewOutput &each : added) {
        const auto hasName = [&](const Declaration &other) {
            return model.value(other.value).name == each.name;
        };
        const bool isTaken = std::ranges::any_of(outputs, hasName)
                             || std::ranges::any_of(model.graph(model.mainGraph()).inputs, hasName);
        claimName(edit, each.value, isTaken ? edit.uniqueName(each.name) : each.name);
        const ValueType &type = rewriter.fact(each.value).type;
        outputs.insert(outputs.begin() + position++, {each.value, type});
        described +=
            QString("“%1” %2").arg(display(model.value(each.value).name), display(type.text()));
    }
    edit.setOutputs(model.mainGraph(), outputs);
    rewriter.note(Tr::tr("New outputs: %1.").arg(described.join(", ")));
}

} // namespace opmend
