#include "recipe.h"

#include "core/base/textfile.h"
#include "core/base/yamltext.h"

#include <QRegularExpression>

#include <yaml-cpp/emitter.h>

namespace opmend {
namespace {

void writeSelectors(YAML::Emitter &out, const char *key,
                    const std::vector<Recipe::Selector> &selectors)
{
    if (selectors.empty())
        return;
    out << key << YAML::BeginSeq;
    for (const Recipe::Selector &selector : selectors) {
        out << YAML::Flow << YAML::BeginMap;
        writeText(out, selector.isByOutput ? "output" : "name", selector.name);
        writeText(out, "op", selector.op);
        if (selector.nth > 0)
            out << "nth" << selector.nth;
        out << YAML::EndMap;
    }
    out << YAML::EndSeq;
}

std::vector<Recipe::Selector> readSelectors(const YamlNode &list)
{
    std::vector<Recipe::Selector> selectors;
    for (const YamlNode &item : list.list()) {
        item.allowKeys({"name", "output", "op", "nth"});
        selectors.push_back({item[item["output"] ? "output" : "name"].exactText(),
                             item["op"].text(), bool(item["output"]),
                             std::max(item["nth"].text().toInt(), 0)});
    }
    return selectors;
}

Recipe::Step readStep(const YamlNode &item)
{
    item.allowKeys({"label", "do", "argument", "nodes", "tensors", "options"});
    // Not one initializer: GCC 12 destroys a nested aggregate twice if a later member throws.
    Recipe::Step step{item["label"].text(item["do"].text())};
    step.command = {item.required("do").text(), item["argument"].exactText()};
    step.nodes = readSelectors(item["nodes"]);
    step.values = readSelectors(item["tensors"]);
    for (const auto &[key, value] : item["options"].entries())
        step.command.options[key] = value.exactText();
    return step;
}

} // namespace

QByteArray Recipe::toYaml() const
{
    // A block keeps text readable, but cannot hold every text exactly.
    static const QRegularExpression fitsBlock(R"(\A\S[^\x00-\x09\x0b-\x1f\x7f-\x{9f}]*\S\n\z)");
    YAML::Emitter out;
    out << YAML::Comment("An Opmend recipe") << YAML::BeginMap << "format" << format;
    writeText(out, "model", model);
    out << "steps" << YAML::BeginSeq;
    for (const Step &step : steps) {
        out << YAML::BeginMap;
        writeText(out, "label", step.label);
        out << "do" << step.command.name.toStdString();
        writeText(out, "argument", step.command.argument);
        writeSelectors(out, "nodes", step.nodes);
        writeSelectors(out, "tensors", step.values);
        if (!step.command.options.isEmpty()) {
            out << "options" << YAML::BeginMap;
            for (const auto &[key, text] : step.command.options.asKeyValueRange()) {
                const bool isBlock = text.contains(fitsBlock);
                out << key.toStdString() << (isBlock ? YAML::Literal : YAML::DoubleQuoted)
                    << text.chopped(isBlock).toStdString();
            }
            out << YAML::EndMap;
        }
        out << YAML::EndMap;
    }
    out << YAML::EndSeq << YAML::EndMap;
    return QByteArray(out.c_str()) + '\n';
}

Result<Recipe> Recipe::fromYaml(const QString &text)
{
    try {
        const YamlNode root = YamlNode::parse(text);
        if (root.required("format").text() != QString::number(format))
            root["format"].fail(Tr::tr("This Opmend reads recipes of format %1, not “%2”.")
                                    .arg(format)
                                    .arg(root["format"].text()));
        root.allowKeys({"format", "model", "steps"});
        Recipe recipe{root["model"].exactText()};
        std::ranges::transform(root["steps"].list(), std::back_inserter(recipe.steps), readStep);
        return recipe;
    } catch (const YamlError &error) {
        return failure(Tr::tr("Line %1: %2").arg(error.line).arg(error.message));
    }
}

Result<Recipe> Recipe::load(const QString &path)
{
    return readTextFile(path).and_then([&](const QByteArray &text) {
        Result<Recipe> recipe = fromYaml(text);
        // It would copy any file of the reader's into the model's folder.
        if (recipe && recipe->shareable().steps.size() < recipe->steps.size())
            recipe = failure(Tr::tr("A recipe cannot locate data files."));
        return recipe.map_error(
            [&](const Error &error) { return error.reworded(path + ": " + error.message); });
    });
}

} // namespace opmend
