#include "core/base/result.h"
#include "core/ops/operators.h"
#include "validity.h"

namespace opmend {
namespace {

bool hasNegativeDim(const ValueType &type)
{
    return type.shape && std::ranges::any_of(*type.shape, [](const Dim &dim) {
               return dim.number().value_or(0) < 0;
           });
}

bool typesDiffer(const ValueType &claim, const ValueType &fact)
{
    if (!claim.isComplete() || !fact.isComplete() || claim.kind == ValueType::Kind::SparseTensor)
        return false;
    // A Loop that starts from an optional may end with its content.
    if (fact.kind == ValueType::Kind::Optional && claim.kind != fact.kind)
        return typesDiffer(claim, *fact.content);
    return claim.kind != fact.kind || claim.element != fact.element
           || (claim.content && typesDiffer(*claim.content, *fact.content));
}

bool shapesDiffer(const ValueType &claim, const ValueType &fact, bool isInBranch)
{
    if (!claim.shape || !fact.shape)
        return false;
    return !std::ranges::equal(
        *claim.shape, *fact.shape, [&](const Dim &claimed, const Dim &actual) {
            // A minimum can be a number at every size that the model is meant for, and a branch can
            // be taken at one size only.
            const bool mayBeFixed = !actual.number() && (isInBranch || involvesMinimum(actual));
            return claimed.number() < 0 || !actual.isKnown() || mayBeFixed || claimed == actual;
        });
}

/// No tensor of the one shape has the other.
bool shapesContradict(const ValueType &claim, const ValueType &fact)
{
    return claim.shape && fact.shape
           && !std::ranges::equal(*claim.shape, *fact.shape, [](const Dim &a, const Dim &b) {
                  return a.number().value_or(-1) < 0 || a == b;
              });
}

class DeclarationCheck
{
public:
    DeclarationCheck(const Model &model, const Analysis &analysis)
        : m_model(model)
        , m_analysis(analysis)
    {
        for (const Finding &finding : analysis.findings) {
            if (finding.code == Code::InputType)
                m_mistyped.insert(finding.node);
        }
    }

    Findings run() &&
    {
        const Graph &main = m_model.graph(m_model.mainGraph());
        for (const auto *list : {&main.inputs, &main.outputs}) {
            for (const Declaration &each : *list)
                checkInterface(each);
        }
        for (const ValueId id : main.initializers)
            checkInitializer(id);
        for (const GraphId id : m_model.allGraphs()) {
            const Graph &graph = m_model.graph(id);
            for (const auto *list : {&graph.inputs, &graph.outputs, &graph.valueInfo}) {
                for (const Declaration &each : *list)
                    checkClaim(each, id);
            }
        }
        return std::move(m_findings);
    }

private:
    void report(Verdict verdict, Code code, const QString &message, ValueId id,
                const QString &evidence = {})
    {
        if (m_reported.emplace(id, code).second) {
            m_findings.push_back({.verdict = verdict,
                                  .code = code,
                                  .message = message,
                                  .node = m_model.value(id).producer,
                                  .value = id,
                                  .evidence = evidence});
        }
    }

    void checkInterface(const Declaration &each)
    {
        const bool isOfLaterType =
            m_model.header().irVersion > newestIrVersion() && int(each.type.element) > 0;
        if (!each.type.isComplete() && each.type.kind != ValueType::Kind::Opaque
            && !isOfLaterType) {
            report(Verdict::Invalid, Code::TypeMissing,
                   Tr::tr("A graph input or output has no type."), each.value);
        } else if (each.type.isTensor() && !each.type.shape) {
            report(Verdict::Doubtful, Code::RankMissing,
                   Tr::tr("A graph input or output states no rank. ONNX's checker refuses that; "
                          "some runtimes accept it."),
                   each.value);
        }
    }

    void checkInitializer(ValueId id)
    {
        const bool mustBeInput = m_model.header().irVersion > 0 && m_model.header().irVersion < 4;
        if (mustBeInput && !m_model.value(id).isInput) {
            report(Verdict::Invalid, Code::IrVersion,
                   Tr::tr("Before IR version 4, every initializer must also be a graph input."),
                   id);
        } else if (!mustBeInput && m_model.value(id).isInput) {
            report(Verdict::Doubtful, Code::InitializerAsInput,
                   Tr::tr("An initializer is also listed as a graph input. A caller could replace "
                          "it, so runtimes neither fold nor fuse it."),
                   id);
        }
    }

    void checkClaim(const Declaration &each, GraphId graph)
    {
        const TensorPtr &stored = m_model.value(each.value).initializer;
        const ValueType fact = stored ? stored->type() : m_analysis.type(each.value);
        const auto evidence = [&] {
            return Tr::tr("The file says %1, but it is %2.")
                .arg(display(each.type.text()), display(fact.text()));
        };
        if (hasNegativeDim(each.type)) {
            report(Verdict::Doubtful, Code::DimNegative,
                   Tr::tr("A dimension is stored as -1. ONNX has names for dynamic dimensions, and "
                          "tools that calculate with the -1 get wrong shapes."),
                   each.value);
        }
        if (typesDiffer(each.type, fact) && isCastAgainstReaders(each.value)) {
            report(Verdict::Invalid, Code::AttributeValue,
                   Tr::tr("The Cast gives another type than its readers need and the file states."),
                   each.value, evidence());
        } else if (typesDiffer(each.type, fact)) {
            report(Verdict::Invalid, Code::TypeStale,
                   Tr::tr("The stored type of a tensor is wrong."), each.value, evidence());
        } else if (stored && m_model.value(each.value).isInput
                   && shapesContradict(each.type, fact)) {
            report(Verdict::Invalid, Code::ShapeStale,
                   Tr::tr("An initializer is also listed as a graph input, with another shape."),
                   each.value, evidence());
        } else if (!isUntaken(graph)
                   && shapesDiffer(each.type, fact, graph != m_model.mainGraph())) {
            report(Verdict::Doubtful, Code::ShapeStale,
                   Tr::tr("The stored shape of a tensor is stale."), each.value, evidence());
        }
    }

    bool isCastAgainstReaders(ValueId id) const
    {
        const Value &value = m_model.value(id);
        return value.producer && m_model.node(value.producer).is("Cast")
               && std::ranges::any_of(
                   value.uses, [&](const Use &use) { return m_mistyped.contains(use.node); });
    }

    bool isUntaken(GraphId graph) const
    {
        return graph
               && (m_analysis.untakenBranches.contains(graph) || isUntaken(m_model.parent(graph)));
    }

    const Model &m_model;
    const Analysis &m_analysis;
    std::set<std::pair<ValueId, Code>> m_reported;
    std::set<NodeId> m_mistyped;
    Findings m_findings;
};

} // namespace

Findings checkDeclarations(const Model &model, const Analysis &analysis)
{
    return DeclarationCheck(model, analysis).run();
}

} // namespace opmend
