#include "core/io/elements.h"
#include "core/model/queries.h"
#include "core/ops/operators.h"
#include "validity.h"

#include <unordered_set>

namespace opmend {
namespace {

class StructureCheck
{
public:
    explicit StructureCheck(const Model &model)
        : m_model(model)
    {}

    Findings run() &&
    {
        checkHeader();
        checkNames(m_model.mainGraph());
        for (const GraphId body : m_model.header().functions)
            checkNames(body);
        for (const GraphId graph : m_model.allGraphs()) {
            checkOrder(graph);
            checkNodeNames(graph);
        }
        checkWiring();
        checkTensors();
        return std::move(m_findings);
    }

private:
    QString nameOf(ValueId id) const { return display(m_model.value(id).name); }

    void report(Code code, const QString &message, NodeId node = {}, ValueId value = {},
                Verdict verdict = Verdict::Invalid)
    {
        m_findings.push_back({verdict, code, message, node, value});
    }

    void checkHeader()
    {
        const ModelHeader &header = m_model.header();
        if (header.irVersion <= 0) {
            report(Code::IrVersion, Tr::tr("The model states no IR version."));
        } else if (header.irVersion > newestIrVersion()) {
            report(Code::IrVersion,
                   Tr::tr("The model states IR version %1; the newest known is %2.")
                       .arg(header.irVersion)
                       .arg(newestIrVersion()),
                   {}, {}, Verdict::Unknown);
        }
        if (header.opsets.empty())
            report(Code::ImportMissing, Tr::tr("The model imports no opset."));
        for (const OpsetImport &opset : header.opsets) {
            const auto newest = newestOpset(opset.domain);
            if (newest && opset.version > *newest) {
                report(Code::OpsetUnknown,
                       Tr::tr("Opset %1 is newer than Opmend's ONNX, which ends at %2, so its "
                              "nodes are neither checked nor rewritten.")
                           .arg(opset.version)
                           .arg(*newest),
                       {}, {}, Verdict::Unknown);
            }
        }
        std::set<std::string> keys;
        for (const KeyValue &entry : header.metadata) {
            if (!keys.insert(entry.key).second)
                report(Code::NameRepeated,
                       Tr::tr("The metadata key “%1” is repeated.").arg(display(entry.key)));
        }
    }

    void checkNames(GraphId id)
    {
        const Graph &graph = m_model.graph(id);
        if (graph.name.empty())
            report(Code::NameMissing,
                   Tr::tr("The graph has no name, which ONNX's checker demands."), graph.owner);
        std::vector<std::string_view> added;
        const auto define = [&](ValueId value, bool mayShadow) {
            const std::string &name = m_model.value(value).name;
            if (m_visibleNames.insert(name).second) {
                added.push_back(name);
            } else if (!mayShadow || std::ranges::count(added, name) > 0) {
                report(Code::NameRepeated,
                       Tr::tr("The tensor name “%1” is defined more than once.").arg(nameOf(value)),
                       m_model.value(value).producer, value);
            }
        };
        for (const Declaration &input : graph.inputs)
            define(input.value, bool(graph.owner));
        for (const ValueId value : graph.initializers) {
            if (!m_model.value(value).isInput)
                define(value, bool(graph.owner));
        }
        for (const NodeId node : m_model.nodes(id)) {
            for (const GraphId subgraph : m_model.node(node).subgraphs())
                checkNames(subgraph);
            for (const ValueId output : m_model.node(node).outputs) {
                if (output)
                    define(output, false);
            }
        }
        for (const std::string_view name : added)
            m_visibleNames.erase(name);
    }

    void checkNodeNames(GraphId graph)
    {
        std::unordered_set<std::string_view> names(m_model.graph(graph).nodeCount);
        for (const NodeId id : m_model.nodes(graph)) {
            const std::string &name = m_model.node(id).name;
            // Runtimes turn Constant nodes into initializers before they look at names.
            if (!name.empty() && !m_model.node(id).is("Constant") && !names.insert(name).second) {
                report(Code::NodeNameRepeated,
                       Tr::tr("Another node has the same name. ONNX's checker lets that pass, but "
                              "ONNX Runtime refuses it."),
                       id, {}, Verdict::Doubtful);
            }
        }
    }

    void checkOrder(GraphId graph)
    {
        const RunningOrder order = runningOrder(m_model, graph);
        for (const auto &[node, value] : order.cycles) {
            report(
                Code::Cycle,
                Tr::tr(
                    "The graph has a cycle: this node reads “%1”, which depends on its own result.")
                    .arg(nameOf(value)),
                node, value);
        }
        if (!order.cycles.empty())
            return; // No order would be right.
        for (const auto &[node, value] : order.early) {
            const NodeId producer = m_model.value(value).producer;
            m_findings.push_back(
                {.code = Code::NodeOrder,
                 .message = Tr::tr("The nodes are not sorted: this one is listed before the "
                                   "producer of its input."),
                 .node = node,
                 .value = value,
                 .origin = producer,
                 .evidence = Tr::tr("“%1” comes from %2.")
                                 .arg(nameOf(value), nodeLabel(m_model, producer))});
        }
    }

    void checkWiring()
    {
        for (const ValueId id : m_model.allValues()) {
            const Value &value = m_model.value(id);
            if (value.isDefined()) {
                if (value.name.empty())
                    report(Code::NameMissing, Tr::tr("An input or initializer has no name."), {},
                           id);
                continue;
            }
            for (const Use &use : value.uses)
                report(Code::InputDangling,
                       Tr::tr("Nothing produces the input “%1”.").arg(nameOf(id)), use.node, id);
            if (!value.outputOf.empty()) {
                report(Code::OutputDangling,
                       Tr::tr("Nothing produces the graph output “%1”.").arg(nameOf(id)),
                       m_model.graph(value.outputOf.front()).owner, id);
            }
        }
    }

    bool isOfLaterType(const Tensor &tensor) const
    {
        return m_model.header().irVersion > newestIrVersion() && int(tensor.element) > 0
               && !isDefined(tensor.element);
    }

    void checkTensors()
    {
        std::set<std::string> reportedFiles;
        for (const TensorSite &site : allTensors(m_model)) {
            const ExternalData *external = site.tensor->external();
            if (external && external->isFileProblem) {
                if (reportedFiles.insert(external->location).second)
                    report(Code::DataFileMissing, external->problem, site.node, site.value);
            } else if (isOfLaterType(*site.tensor)) {
                report(Code::TensorSize,
                       Tr::tr("A stored tensor has an element type that is newer than Opmend."),
                       site.node, site.value, Verdict::Unknown);
            } else if (const Result<> sound = checkTensorSize(*site.tensor); !sound) {
                m_findings.push_back({.code = external ? Code::ExternalRange : Code::TensorSize,
                                      .message = Tr::tr("A stored tensor is damaged."),
                                      .node = site.node,
                                      .value = site.value,
                                      .evidence = sound.error().message});
            }
        }
    }

    const Model &m_model;
    Findings m_findings;
    std::unordered_set<std::string_view> m_visibleNames;
};

} // namespace

Findings checkStructure(const Model &model)
{
    return StructureCheck(model).run();
}

} // namespace opmend
