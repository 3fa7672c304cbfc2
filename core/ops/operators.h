// What ONNX specifies of its operators, in our own types.
#pragma once

#include "core/base/result.h"
#include "core/model/model.h"

#include <set>

namespace opmend {

/// One version of an operator, as ONNX specifies it.
struct OperatorInfo
{
    struct Parameter
    {
        std::string name;
        std::string description;
        bool isOptional = false;
        bool isVariadic = false;
        std::optional<Attribute> defaultValue;
        AttributeType attributeType = AttributeType::Undefined;
        std::string typeName; ///< Inputs that share it must have one type.
        std::vector<ElementType> elements;
        std::vector<std::string> types; ///< As `schemaNotation` writes them.
        bool isHomogeneous = true;      ///< Otherwise each of a variadic's values has its own type.
        bool mayBeEmpty = false;        ///< Of a variadic.

        /// Also true for a type that is not known.
        bool allows(const ValueType &type) const;
    };

    int since = 0;
    bool isRemoved = false;
    bool hasFunctionBody = false;
    std::string documentation; ///< Markdown.
    std::vector<Parameter> inputs;
    std::vector<Parameter> outputs;
    std::vector<Parameter> attributes;

    /// The formal name of an input or output; empty if there is no such position.
    std::string inputName(size_t index) const;
    std::string outputName(size_t index) const;
    /// For a position that the operator has.
    const Parameter &input(size_t index) const;
    const Parameter &output(size_t index) const;
    const Parameter *attribute(std::string_view name) const;
    const Attribute *defaultOf(std::string_view name) const;
};

struct OperatorVersion
{
    std::string op; ///< As `allOperators` names it.
    int since = 0;

    auto operator<=>(const OperatorVersion &) const = default;
};

/// The version in force at `opset` or, for an operator that came later, its first. Null if ONNX
/// has no such operator. The result lives as long as the program.
const OperatorInfo *operatorInfo(const std::string &op, const std::string &domain, int64_t opset);

/// "Abs", …, "ai.onnx.ml.Scaler", of any opset.
std::vector<std::string> allOperators();
/// Also those beyond `newestOpset`, if the linked libonnx has any.
std::set<OperatorVersion> allOperatorVersions();
/// The newest whose operators have been reviewed. Nothing for a domain that ONNX does not define.
std::optional<int> newestOpset(const std::string &domain);
/// False for an opset of ONNX's that is newer than Opmend, where any operator may have changed.
bool isKnownOpset(const std::string &domain, int64_t opset);
bool hasKnownVersion(const Model &model, const Node &node);
int newestIrVersion();

/// As schemas write a complete type: "seq(tensor(float))".
std::string schemaNotation(const ValueType &type);

/// Whether an attribute's number stands for an element type.
bool namesElementType(std::string_view attribute);
/// Whether two runs on the same inputs can differ.
bool isRandom(const Node &node);

} // namespace opmend
