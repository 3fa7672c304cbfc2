#include "confignames.h"

#include "configfile.h"

#include "core/analysis/names.h"
#include "core/base/text.h"
#include "core/model/queries.h"

#include <algorithm>

namespace opmend {

namespace {

void addNames(std::vector<ConfigName> &names, const YamlNode &section, const QString &key)
{
    const YamlNode value = section[key];
    if (value.isMap()) {
        for (const auto &[name, settings] : value.entries())
            names.push_back({key, name, settings.line()});
    } else {
        for (const QString &item : ConfigEntry::read(section, key).items)
            names.push_back({key, item, value.line()});
    }
}

QString lossText(const ConfigName &named, const std::optional<std::string> &newName)
{
    const QString line = QString::number(named.line);
    if (newName)
        return Tr::tr("Line %1 of the config names “%2” in %3, and that is now called “%4”.")
            .arg(line, named.name, named.key, display(*newName));
    return Tr::tr("Line %1 of the config names “%2” in %3, and that is gone.")
        .arg(line, named.name, named.key);
}

QStringList lossesIn(const YamlNode &root, const Model &before, const Model &after)
{
    const NameIndex former(before);
    const NameIndex present(after);
    std::vector<ConfigName> nodes = nodesNamedIn(root);
    for (const char *key : {"output_nodes", "remove_node_name"})
        addNames(nodes, root["model_parameters"], key);
    QStringList notes;
    for (const ConfigName &named : nodes) {
        if (const std::vector<NodeId> ids = former.nodes(named.name);
            !ids.empty() && present.nodes(named.name).empty())
            notes += lossText(named, after.contains(ids[0]) ? std::optional(after.node(ids[0]).name)
                                                            : std::nullopt);
    }
    std::vector<ConfigName> inputs;
    addNames(inputs, root["input_parameters"], "input_name");
    const auto inputCalled = [](const Model &model, const NameIndex &index, const QString &name) {
        const std::vector<ValueId> ids = index.values(name);
        return !ids.empty() && model.value(ids[0]).isInput ? ids[0] : ValueId();
    };
    for (const ConfigName &named : inputs) {
        if (const ValueId id = inputCalled(before, former, named.name);
            id && !inputCalled(after, present, named.name))
            notes += lossText(named, after.contains(id) && after.value(id).isInput
                                         ? std::optional(after.value(id).name)
                                         : std::nullopt);
    }
    for (const Declaration &input : requiredInputs(after)) {
        const QString name = display(after.value(input.value).name);
        if (const ValueId id = inputCalled(before, former, name);
            id && id != input.value && root["input_parameters"])
            notes += Tr::tr("“%1” is now %2, which the config's input_parameters do not describe.")
                         .arg(name, display(input.type.text()));
    }
    return notes;
}

} // namespace

std::vector<ConfigName> nodesNamedIn(const YamlNode &root)
{
    std::vector<ConfigName> names;
    for (const char *key : {"run_on_cpu", "run_on_bpu"})
        addNames(names, root["calibration_parameters"], key);
    for (const char *key : {"node_info", "set_node_data_type"}) {
        if (root["model_parameters"][key].isMap())
            addNames(names, root["model_parameters"], key);
    }
    return names;
}

QStringList namesLostToConfig(const QString &config, const Model &before, const Model &after)
{
    try {
        return lossesIn(YamlNode::parse(config), before, after);
    } catch (const YamlError &) {
        // The check of the config reports that.
        return {};
    }
}

} // namespace opmend
