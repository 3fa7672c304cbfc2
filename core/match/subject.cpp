#include "subject.h"

#include "core/io/elements.h"
#include "core/io/files/save.h"
#include "core/model/queries.h"
#include "loops.h"
#include "namesakes.h"
#include "wrappers.h"

#include <QRegularExpression>

#include <cmath>
#include <set>

namespace opmend {
namespace {

using Builtins = std::map<std::string, Builtin>;

Datum valueList(std::vector<ValueId> ids)
{
    std::erase(ids, ValueId());
    return listOf(ids, [](ValueId id) { return Datum{id}; });
}

Datum declaredList(const std::vector<Declaration> &list)
{
    return listOf(list, [](const Declaration &each) { return Datum{each.value}; });
}

Datum shapeOf(const Fact &fact)
{
    return fact.type.shape ? listOf(*fact.type.shape, Datum::of) : Datum::unknown();
}

Dim sizeOf(const Fact &fact)
{
    return fact.type.shape ? elementCount(*fact.type.shape) : Dim();
}

/// Makes a builtin of a function of one fact.
template<auto function>
Datum ofFact(const Subject &subject, Arguments arguments)
{
    return mapped(arguments[0], [&](const Datum &tensor) -> Datum {
        if (const auto *id = tensor.as<ValueId>())
            return function(subject.analysis.fact(*id));
        return tensor.as<TensorPtr>() ? function(Fact::of(**tensor.as<TensorPtr>()))
                                      : Datum::unknown();
    });
}

/// Makes a builtin of a function of one value. For a tensor that an attribute holds, it gives
/// `ofAttribute`.
template<auto function, bool ofAttribute = false>
Datum ofValue(const Subject &subject, Arguments arguments)
{
    return mapped(arguments[0], [&](const Datum &tensor) {
        if (tensor.as<TensorPtr>())
            return Datum{ofAttribute};
        const auto *id = tensor.as<ValueId>();
        return id ? Datum{function(subject, *id)} : Datum::unknown();
    });
}

/// Of tensors, or of dimensions, among which an unknown one is dynamic.
Datum isFixed(const Subject &subject, Arguments arguments)
{
    const auto isTensor = [](const Datum &each) {
        return each.as<ValueId>() || each.as<TensorPtr>();
    };
    if (arguments[0].isMissing() || std::ranges::any_of(arguments[0].items(), isTensor))
        return ofFact<[](const Fact &f) {
            return f.type.shape ? Datum{isStatic(*f.type.shape)} : Datum::unknown();
        }>(subject, arguments);
    return {std::ranges::all_of(arguments[0].items(),
                                [](const Datum &size) { return size.number().has_value(); })};
}

/// Unlike `value`, it reads a constant of any size.
Datum isZero(const Subject &subject, Arguments arguments)
{
    return mapped(arguments[0], [&](const Datum &datum) {
        TensorPtr tensor = datum.as<TensorPtr>() ? *datum.as<TensorPtr>() : nullptr;
        if (const auto *id = datum.as<ValueId>()) {
            tensor = heldTensor(subject.model, *id);
            tensor = tensor ? tensor : subject.analysis.fact(*id).tensor();
        }
        const Result<Elements> elements = tensor ? readElements(*tensor) : failure(QString());
        if (!elements)
            return Datum::unknown();
        return Datum{std::ranges::all_of(elements->reals(), [](double x) { return x == 0; })};
    });
}

template<auto function>
Datum ofNumber(const Subject &, Arguments arguments)
{
    return mapped(arguments[0], [](const Datum &x) {
        return x.number() ? Datum{function(*x.number())} : Datum::unknown();
    });
}

template<typename Step>
Datum folded(const Datum &list, Datum result, const Step &step)
{
    for (const Datum &item : list.items())
        result = step(result, item);
    return result;
}

Datum extreme(const Datum &list, const char *order)
{
    if (list.items().empty())
        return {};
    return folded(list, list.items()[0], [&](const Datum &best, const Datum &item) {
        Datum isBetter = operate(order, item, best);
        if (isBetter.isMissing())
            return isBetter;
        return isBetter.is(true) ? item : best;
    });
}

GraphId graphOfSubject(const Subject &subject)
{
    return subject.node ? subject.model.node(subject.node).graph : subject.model.mainGraph();
}

Builtins names()
{
    return {
        {"true", {0, [](const Subject &, Arguments) { return Datum{true}; }}},
        {"false", {0, [](const Subject &, Arguments) { return Datum{false}; }}},
        {"fallback", {0, [](const Subject &s, Arguments) { return Datum{s.isFallback}; }}},
        {"tensor",
         {0, [](const Subject &s, Arguments) { return s.tensor ? Datum{s.tensor} : Datum(); }}},
        {"op",
         {0, [](const Subject &s,
                Arguments) { return s.node ? Datum{s.model.node(s.node).op} : Datum(); }}},
        {"domain",
         {0,
          [](const Subject &s, Arguments) {
              const std::string domain = s.node ? s.model.node(s.node).domain : "";
              return Datum{isStandardDomain(domain) ? "" : domain};
          }}},
        {"inputs",
         {0,
          [](const Subject &s, Arguments) {
              return s.node ? valueList(s.model.node(s.node).inputs)
                            : declaredList(requiredInputs(s.model));
          }}},
        {"outputs",
         {0,
          [](const Subject &s, Arguments) {
              return s.node ? valueList(s.model.node(s.node).outputs)
                            : declaredList(s.model.graph(s.model.mainGraph()).outputs);
          }}},
        {"opset",
         {0,
          [](const Subject &s, Arguments) {
              const auto version = s.supposedOpset
                                       ? s.supposedOpset
                                       : importedVersion(s.model.opsets(graphOfSubject(s)), "");
              return version ? Datum::of(*version) : Datum();
          }}},
        {"max_opset",
         {0,
          [](const Subject &s, Arguments) {
              return extreme(listOf(s.model.header().opsets,
                                    [&](const OpsetImport &each) {
                                        return Datum::of(
                                            isStandardDomain(each.domain)
                                                ? s.supposedOpset.value_or(each.version)
                                                : each.version);
                                    }),
                             ">");
          }}},
        {"exporter",
         {0, [](const Subject &s, Arguments) { return Datum{s.model.header().producerName}; }}},
        {"device_nodes",
         {0, [](const Subject &s,
                Arguments) { return s.deviceNodes ? Datum::of(*s.deviceNodes) : Datum(); }}},
        {"initializers",
         {0, [](const Subject &s,
                Arguments) { return valueList(s.model.initializers(s.model.mainGraph())); }}},
        {"ir",
         {0, [](const Subject &s, Arguments) { return Datum::of(s.model.header().irVersion); }}},
        {"model_bytes",
         {0, [](const Subject &s, Arguments) { return Datum::of(int64_t(storedBytes(s.model))); }}},
        {"namesakes",
         {0,
          [](const Subject &s, Arguments) {
              return Datum::of(int64_t(constantsWithNamesakes(s.model, s.analysis).size()));
          }}},
        {"depth",
         {0,
          [](const Subject &s, Arguments) {
              int64_t depth = -1;
              for (GraphId id = graphOfSubject(s); id; id = s.model.parent(id))
                  ++depth;
              return Datum::of(depth);
          }}},
    };
}

Builtins factFunctions()
{
    return {
        {"type", {1, ofFact<[](const Fact &f) {
                      if (isDefined(f.type.element))
                          return Datum{f.type.element};
                      return f.type.isComplete() ? Datum() : Datum::unknown();
                  }>}},
        {"rank", {1, ofFact<[](const Fact &f) {
                      return f.type.shape ? Datum::of(std::ssize(*f.type.shape)) : Datum::unknown();
                  }>}},
        {"shape", {1, ofFact<shapeOf>}},
        {"size", {1, ofFact<[](const Fact &f) { return Datum::of(sizeOf(f)); }>}},
        {"bytes", {1, ofFact<[](const Fact &f) {
                       return Datum::of(ceilDiv(sizeOf(f) * elementBits(f.type.element), 8));
                   }>}},
        {"is_tensor", {1, ofFact<[](const Fact &f) {
                           return f.type.kind == ValueType::Kind::Unknown
                                      ? Datum::unknown()
                                      : Datum{f.type.isTensor()};
                       }>}},
        {"static", {1, isFixed}},
        {"value", {1, ofFact<valuesOf>}},
    };
}

Builtins valueFunctions()
{
    return {
        {"const",
         {1, ofValue<[](const Subject &s, ValueId id) { return s.isConstant(id); }, true>}},
        {"computable",
         {1, ofValue<[](const Subject &s, ValueId id) {
              return s.model.value(id).initializer
                     || s.analysis.constness(id) <= Constness::StaticShape;
          },
                     true>}},
        {"symbolic",
         {1, ofValue<[](const Subject &s, ValueId id) {
              return s.model.value(id).initializer
                     || s.analysis.constness(id) <= Constness::DynamicDims;
          },
                     true>}},
        {"stored",
         {1, ofValue<[](const Subject &s, ValueId id) {
              return s.model.value(id).initializer || storedTensor(s.model, id);
          },
                     true>}},
        {"zero", {1, isZero}},
        {"external", {1, ofValue<[](const Subject &s, ValueId id) {
                          const TensorPtr tensor = heldTensor(s.model, id);
                          return tensor && tensor->external() != nullptr;
                      }>}},
        {"is_input",
         {1, ofValue<[](const Subject &s, ValueId id) { return s.model.value(id).isInput; }>}},
        {"is_output", {1, ofValue<[](const Subject &s, ValueId id) {
                           return !s.model.value(id).outputOf.empty();
                       }>}},
        {"used",
         {1, ofValue<[](const Subject &s, ValueId id) { return s.model.value(id).isUsed(); }>}},
        {"producer", {1, ofValue<[](const Subject &s, ValueId id) {
                          const NodeId producer = s.model.value(behindWrappers(s, id)).producer;
                          return producer ? s.model.node(producer).op : "";
                      }>}},
        {"consumers", {1, ofValue<[](const Subject &s, ValueId id) {
                           return listOf(
                                      readersPastWrappers(s, id),
                                      [&](NodeId reader) { return Datum{s.model.node(reader).op}; })
                               .content;
                       }>}},
        {"branch_outputs",
         {1,
          [](const Subject &s, Arguments a) {
              return a[0].as<GraphId>() ? declaredList(s.model.graph(*a[0].as<GraphId>()).outputs)
                                        : Datum();
          }}},
        {"axis",
         {2,
          [](const Subject &s, Arguments a) {
              const Datum rank = findBuiltin("rank")->call(s, a.last(1));
              return mapped(a[0], [&](const Datum &axis) {
                  return axis.number() >= 0 ? axis : operate("+", axis, rank);
              });
          }}},
    };
}

Datum lineageOf(const Subject &subject, Arguments arguments)
{
    return mapped(arguments[0], [&](const Datum &tensor) {
        std::vector<ValueId> line;
        std::set<ValueId> seen;
        ValueId id = tensor.as<ValueId>() ? *tensor.as<ValueId>() : ValueId();
        while (id && seen.insert(id).second) {
            line.push_back(id);
            const NodeId producer = subject.model.value(id).producer;
            id = producer ? subject.model.node(producer).input(0) : ValueId();
        }
        return valueList(line);
    });
}

Datum positionOf(const Subject &subject, Arguments arguments)
{
    const std::vector<NodeId> nodes = subject.model.nodes(graphOfSubject(subject));
    return mapped(arguments[0], [&](const Datum &tensor) {
        const auto *id = tensor.as<ValueId>();
        const auto found =
            id ? std::ranges::find(nodes, subject.model.value(*id).producer) : nodes.end();
        return Datum::of(found == nodes.end() ? int64_t(0) : int64_t(found - nodes.begin() + 1));
    });
}

Datum appendedTo(const Subject &subject, Arguments)
{
    if (!subject.node)
        return {};
    const Node &node = subject.model.node(subject.node);
    return listOf(appendedVariables(subject.model, node),
                  [&](const AppendedVariable &each) { return Datum{node.input(each.index + 2)}; });
}

Builtins flowFunctions()
{
    return {
        {"lineage", {1, lineageOf}},
        {"position", {1, positionOf}},
        {"appended", {0, appendedTo}},
        {"is_counter",
         {1, ofValue<[](const Subject &s, ValueId id) { return isLoopCounter(s.model, id); }>}},
        {"per_turn",
         {1, ofValue<[](const Subject &s, ValueId id) { return changesPerTurn(s.model, id); }>}},
    };
}

Builtins plainFunctions()
{
    return {
        {"present",
         {1,
          [](const Subject &, Arguments a) { return Datum{a[0].as<Datum::Absent>() == nullptr}; }}},
        {"len",
         {1,
          [](const Subject &, Arguments a) {
              return a[0].isMissing() ? a[0] : Datum::of(std::ssize(a[0].items()));
          }}},
        {"sum",
         {1,
          [](const Subject &, Arguments a) {
              return folded(a[0], Datum::of(0), std::bind_front(operate, "+"));
          }}},
        {"count",
         {1,
          [](const Subject &, Arguments a) {
              return folded(a[0], Datum::of(0), std::bind_front(operate, "+"));
          }}},
        {"product",
         {1,
          [](const Subject &, Arguments a) {
              return folded(a[0], Datum::of(1), std::bind_front(operate, "*"));
          }}},
        {"min", {1, [](const Subject &, Arguments a) { return extreme(a[0], "<="); }}},
        {"max", {1, [](const Subject &, Arguments a) { return extreme(a[0], ">="); }}},
        {"any", {1, [](const Subject &, Arguments a) { return folded(a[0], {false}, either); }}},
        {"all", {1, [](const Subject &, Arguments a) { return a[0].truth(); }}},
        {"same",
         {2, [](const Subject &, Arguments a) { return operate("==", a[0], a[1]).truth(); }}},
        {"abs", {1, ofNumber<[](double x) { return std::abs(x); }>}},
        {"floor", {1, ofNumber<[](double x) { return std::floor(x); }>}},
        {"ceil", {1, ofNumber<[](double x) { return std::ceil(x); }>}},
        {"log2", {1, ofNumber<[](double x) { return std::log2(x); }>}},
        {"matches",
         {2,
          [](const Subject &, Arguments a) {
              return mapped(a[0], [&](const Datum &text) {
                  if (!text.as<std::string>() || !a[1].as<std::string>())
                      return Datum::unknown();
                  return Datum{display(*text.as<std::string>())
                                   .contains(QRegularExpression(display(*a[1].as<std::string>())))};
              });
          }}},
    };
}

} // namespace

bool Subject::isConstant(ValueId id) const
{
    const Value &value = model.value(id);
    return value.initializer || folded.at(value.producer);
}

const Builtin *findBuiltin(const std::string &name)
{
    static const Builtins all = [] {
        Builtins table = names();
        table.merge(factFunctions());
        table.merge(valueFunctions());
        table.merge(flowFunctions());
        table.merge(plainFunctions());
        return table;
    }();
    const auto found = all.find(name);
    return found == all.end() ? nullptr : &found->second;
}

Datum valuesOf(const Fact &fact)
{
    if (!fact.values)
        return Datum::unknown();
    return listOf(*fact.values, [](const Scalar &x) {
        return x.real ? Datum{*x.real} : Datum::of(x.divisor == 1 ? x.whole : Dim());
    });
}

} // namespace opmend
