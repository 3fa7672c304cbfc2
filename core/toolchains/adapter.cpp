#include "adapter.h"

#include "core/base/textfile.h"
#include "core/base/yamlnode.h"

namespace opmend {
namespace {

ToolAdapter readAdapter(const YamlNode &node)
{
    node.allowKeys({"name", "targets", "package", "program", "arguments", "version", "releases",
                    "success", "failure", "placement", "float16", "untried"});
    const auto expression = [](const YamlNode &text) {
        return QRegularExpression(text.text(), QRegularExpression::MultilineOption);
    };
    ToolAdapter adapter{.name = node.required("name").text(),
                        .package = node["package"].text(),
                        .program = node["program"].text(),
                        .arguments = node["arguments"].texts(),
                        .versionArguments = node["version"]["arguments"].texts(),
                        .version = expression(node["version"]["match"]),
                        .releases = expression(node["releases"]),
                        .success = expression(node["success"]),
                        .failure = expression(node["failure"]),
                        .placement = expression(node["placement"]),
                        .computesInFloat16 = node["float16"].flag(false),
                        .isUntried = node["untried"].flag(false)};
    for (const auto &[target, argument] : node.required("targets").entries())
        adapter.targets[target] = argument.text();
    return adapter;
}

} // namespace

const std::vector<ToolAdapter> &allAdapters()
{
    static const std::vector<ToolAdapter> all = [] {
        std::vector<ToolAdapter> adapters;
        const YamlNode list = YamlNode::parse(readTextFile(":/toolchains/adapters.yaml").value());
        std::ranges::transform(list.list(), std::back_inserter(adapters), readAdapter);
        return adapters;
    }();
    return all;
}

QString adaptedTarget(const Profile &profile)
{
    for (const QString &id : profile.lineage) {
        if (std::ranges::any_of(allAdapters(),
                                [&](const ToolAdapter &each) { return each.targets.contains(id); }))
            return id;
    }
    return {};
}

} // namespace opmend
