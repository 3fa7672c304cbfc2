#include "interfaceedits.h"

#include "core/model/queries.h"
#include "literals.h"

namespace opmend {
namespace {

const Graph &mainOf(const HandEdit &e)
{
    return e.model().graph(e.model().mainGraph());
}

/// The main graph's inputs or outputs, and where the command's tensor stands among them.
std::pair<std::vector<Declaration>, ptrdiff_t> sideWithTensor(const HandEdit &e, bool isOutput)
{
    const std::vector<Declaration> &side = isOutput ? mainOf(e).outputs : mainOf(e).inputs;
    const auto found = std::ranges::find(side, e.value(), &Declaration::value);
    if (found == side.end())
        refuse((isOutput ? Tr::tr("“%1” is not an output of the model.")
                         : Tr::tr("“%1” is not an input of the model."))
                   .arg(e.nameOf(e.value())));
    return {side, found - side.begin()};
}

void setSide(HandEdit &e, bool isOutput, const std::vector<Declaration> &side)
{
    if (isOutput)
        e->setOutputs(e.model().mainGraph(), side);
    else
        e->setInputs(e.model().mainGraph(), side);
}

void expectInMainGraph(const HandEdit &e)
{
    if (e.model().value(e.value()).graph != e.model().mainGraph())
        refuse(Tr::tr("“%1” lies inside a subgraph or function.").arg(e.nameOf(e.value())));
}

int64_t versionIn(const QString &text)
{
    if (text.toInt() <= 0)
        refuse(Tr::tr("“%1” is not a version number.").arg(text));
    return text.toInt();
}

template<bool isOutput>
Phrase removeFromSide(HandEdit &e)
{
    auto [side, position] = sideWithTensor(e, isOutput);
    side.erase(side.begin() + position);
    setSide(e, isOutput, side);
    return (isOutput ? Phrase::tr("Remove the output %1") : Phrase::tr("Remove the input %1"))
        .arg(e.nameOf(e.value()));
}

template<bool isOutput>
Phrase moveOnSide(HandEdit &e)
{
    auto [side, position] = sideWithTensor(e, isOutput);
    const Declaration moved = side[position];
    const ptrdiff_t wanted = e.command().argument.toInt();
    if (wanted < 0 || wanted >= std::ssize(side))
        refuse(Tr::tr("There is no position %1.").arg(wanted));
    side.erase(side.begin() + position);
    side.insert(side.begin() + wanted, moved);
    setSide(e, isOutput, side);
    return Phrase::tr("Move %1 to position %2").arg(e.nameOf(moved.value)).arg(wanted);
}

} // namespace

Phrase addInput(HandEdit &e)
{
    const QString &name = e.command().argument;
    const GraphId graph = e.model().mainGraph();
    // A tensor that is read, but that nothing produces, is what such an input is for.
    ValueId id = e.visible(graph, name);
    if (!id || e.model().value(id).isDefined()) {
        e.expectFreeName(name);
        id = e->addValue(graph, name.toStdString());
    }
    e->addInput(graph, {id, orRefuse(parseType(e.command().options["type"]))});
    e.markChanged(id);
    return Phrase::tr("Add the input %1").arg(name);
}

Phrase addOutput(HandEdit &e)
{
    expectInMainGraph(e);
    const ValueId id = e.value();
    if (std::ranges::count(mainOf(e).outputs, id, &Declaration::value) > 0)
        refuse(Tr::tr("“%1” is an output already.").arg(e.nameOf(id)));
    e->addOutput(e.model().mainGraph(), {id, e.analysis().shownType(id)});
    e->removeValueInfo(e.model().mainGraph(),
                       [id](const Declaration &info) { return info.value == id; });
    return Phrase::tr("Add the output %1").arg(e.nameOf(id));
}

Phrase retype(HandEdit &e)
{
    const ValueId id = e.value();
    const bool isInput = e.model().value(id).isInput;
    sideWithTensor(e, !isInput);
    const ValueType wanted = orRefuse(parseType(e.command().argument));
    e->retype(e.model().mainGraph(),
              [&](ValueId each, ValueType &type) { type = each == id ? wanted : type; });
    if (isInput)
        e.markChanged(id);
    return Phrase::tr("Declare %1 as %2").arg(e.nameOf(id), display(wanted.text()));
}

Phrase makeInput(HandEdit &e)
{
    expectInMainGraph(e);
    const ValueId id = e.value();
    const TensorPtr held = heldTensor(e.model(), id);
    if (e.model().value(id).isInput && !held)
        refuse(Tr::tr("“%1” is an input already.").arg(e.nameOf(id)));
    const ValueType type = held ? held->type() : e.analysis().shownType(id);
    e.undefine(id);
    e->addInput(e.model().mainGraph(), {id, type});
    e->removeValueInfo(e.model().mainGraph(),
                       [id](const Declaration &info) { return info.value == id; });
    e.markChanged(id);
    return Phrase::tr("Make %1 an input").arg(e.nameOf(id));
}

Phrase renameTensor(HandEdit &e)
{
    const QString former = e.nameOf(e.value());
    e.expectFreeName(e.command().argument);
    e->renameValue(e.value(), e.command().argument.toStdString());
    return Phrase::tr("Rename %1 to %2").arg(former, e.command().argument);
}

Phrase setImport(HandEdit &e)
{
    const std::string domain = e.command().argument.toStdString();
    const QString version = e.command().options["version"];
    const QString shown = isStandardDomain(domain) ? "ai.onnx" : display(domain);
    Opsets &imports = e->header().opsets;
    const auto isWanted = [&](const OpsetImport &opset) {
        return importedVersion({opset}, domain).has_value();
    };
    for (const NodeId id : e.model().allNodes()) {
        if (importedVersion({{domain}}, e.model().node(id).domain))
            e.markChanged(e.model().node(id).output(0));
    }
    if (version.isEmpty()) {
        std::erase_if(imports, isWanted);
        return Phrase::tr("Remove the import of %1").arg(shown);
    }
    if (std::ranges::none_of(imports, isWanted))
        imports.push_back({isStandardDomain(domain) ? "" : domain});
    else
        e.note(Tr::tr("Only the number has changed. Model › Convert also rewrites the nodes."));
    for (OpsetImport &opset : imports)
        opset.version = isWanted(opset) ? versionIn(version) : opset.version;
    return Phrase::tr("Import %1 at version %2").arg(shown, version);
}

Phrase setProperty(HandEdit &e)
{
    const QString &key = e.command().argument;
    const QString text = e.command().options["value"];
    ModelHeader &header = e->header();
    const QMap<QString, std::string *> texts{{"producer_name", &header.producerName},
                                             {"producer_version", &header.producerVersion},
                                             {"doc_string", &header.description}};
    if (key == "ir_version")
        header.irVersion = versionIn(text);
    else if (key == "graph_name")
        e->renameGraph(header.mainGraph, text.toStdString());
    else if (texts.contains(key))
        *texts[key] = text.toStdString();
    else
        refuse(Tr::tr("A model has no property “%1”.").arg(key));
    return Phrase::tr("Set %1").arg(key);
}

Phrase setMetadata(HandEdit &e)
{
    const std::string key = e.command().argument.toStdString();
    std::vector<KeyValue> &entries = e->header().metadata;
    if (!e.command().options.contains("value")) {
        std::erase_if(entries, [&](const KeyValue &entry) { return entry.key == key; });
        return Phrase::tr("Remove the metadata %1").arg(display(key));
    }
    const auto found = std::ranges::find(entries, key, &KeyValue::key);
    (found == entries.end() ? entries.emplace_back(KeyValue{key}) : *found).value =
        e.command().options["value"].toStdString();
    return Phrase::tr("Set the metadata %1").arg(display(key));
}

Phrase removeInput(HandEdit &e)
{
    return removeFromSide<false>(e);
}

Phrase removeOutput(HandEdit &e)
{
    return removeFromSide<true>(e);
}

Phrase moveInput(HandEdit &e)
{
    return moveOnSide<false>(e);
}

Phrase moveOutput(HandEdit &e)
{
    return moveOnSide<true>(e);
}

} // namespace opmend
