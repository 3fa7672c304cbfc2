#include "findingcode.h"

#include <algorithm>
#include <array>

namespace opmend {
namespace {

struct CodeName
{
    Code code;
    const char *id;
};

constexpr auto codeNames = std::to_array<CodeName>({
    {Code::AttributeMissing, "attribute-missing"},
    {Code::AttributeRepeated, "attribute-repeated"},
    {Code::AttributeType, "attribute-type"},
    {Code::AttributeUnknown, "attribute-unknown"},
    {Code::AttributeValue, "attribute-value"},
    {Code::BatchFixed, "batch-fixed"},
    {Code::Cycle, "cycle"},
    {Code::DataFileMissing, "data-file-missing"},
    {Code::DimNegative, "dim-negative"},
    {Code::ExternalRange, "external-range"},
    {Code::FunctionRecursive, "function-recursive"},
    {Code::ImportMissing, "import-missing"},
    {Code::InitializerAsInput, "initializer-as-input"},
    {Code::InputCount, "input-count"},
    {Code::InputDangling, "input-dangling"},
    {Code::InputMissing, "input-missing"},
    {Code::InputType, "input-type"},
    {Code::InputValue, "input-value"},
    {Code::IrVersion, "ir-version"},
    {Code::NameMissing, "name-missing"},
    {Code::NameRepeated, "name-repeated"},
    {Code::NodeInvalid, "node-invalid"},
    {Code::NodeNameRepeated, "node-name-repeated"},
    {Code::NodeOrder, "node-order"},
    {Code::OperatorDeprecated, "operator-deprecated"},
    {Code::OperatorNeedsOpset, "operator-needs-opset"},
    {Code::OpsetUnknown, "opset-unknown"},
    {Code::OutputCount, "output-count"},
    {Code::OutputDangling, "output-dangling"},
    {Code::OutputMissing, "output-missing"},
    {Code::RankMissing, "rank-missing"},
    {Code::ShapeMismatch, "shape-mismatch"},
    {Code::ShapeStale, "shape-stale"},
    {Code::TensorSize, "tensor-size"},
    {Code::TypeMissing, "type-missing"},
    {Code::TypeStale, "type-stale"},
    {Code::AttributeUnsupported, "attribute-unsupported"},
    {Code::BranchShapesDiffer, "branch-shapes-differ"},
    {Code::DynamicShape, "dynamic-shape"},
    {Code::ExternalData, "external-data"},
    {Code::FormUnsupported, "form-unsupported"},
    {Code::FusionFaulty, "fusion-faulty"},
    {Code::InputForm, "input-form"},
    {Code::InputNotConstant, "input-not-constant"},
    {Code::IrUnsupported, "ir-unsupported"},
    {Code::ModelTooLarge, "model-too-large"},
    {Code::OperatorDoubtful, "operator-doubtful"},
    {Code::OperatorFallback, "operator-fallback"},
    {Code::OperatorFolded, "operator-folded"},
    {Code::OperatorSupported, "operator-supported"},
    {Code::OperatorUnknown, "operator-unknown"},
    {Code::OperatorUnsupported, "operator-unsupported"},
    {Code::OpsetUnsupported, "opset-unsupported"},
    {Code::PackedTable, "packed-table"},
    {Code::Pattern, "pattern"},
    {Code::PostProcessing, "post-processing"},
    {Code::RankUnsupported, "rank-unsupported"},
    {Code::RuleUndecided, "rule-undecided"},
    {Code::SizeUnsupported, "size-unsupported"},
    {Code::TypeUnsupported, "type-unsupported"},
    {Code::WrongResult, "wrong-result"},
    {Code::CallerError, "caller-error"},
    {Code::ConfigError, "config-error"},
    {Code::InstallationBroken, "installation-broken"},
    {Code::LogError, "log-error"},
    {Code::LogMention, "log-mention"},
    {Code::NetworkInvalid, "network-invalid"},
    {Code::NotQuantized, "not-quantized"},
    {Code::ConfigChannels, "config-channels"},
    {Code::ConfigConflict, "config-conflict"},
    {Code::ConfigEntryCount, "config-entry-count"},
    {Code::ConfigForm, "config-form"},
    {Code::ConfigInputName, "config-input-name"},
    {Code::ConfigKeyMissing, "config-key-missing"},
    {Code::ConfigShape, "config-shape"},
    {Code::ConfigSyntax, "config-syntax"},
    {Code::ConfigTypePair, "config-type-pair"},
    {Code::ConfigValue, "config-value"},
    {Code::AllEqual, "all-equal"},
    {Code::AllZero, "all-zero"},
    {Code::BeyondFloat16, "beyond-float16"},
    {Code::LoadFailed, "load-failed"},
    {Code::MaskConstant, "mask-constant"},
    {Code::NonFinite, "non-finite"},
    {Code::NonFiniteReached, "non-finite-reached"},
    {Code::RunDependsOnInputs, "run-depends-on-inputs"},
    {Code::RunFailed, "run-failed"},
    {Code::Refused, "refused"},
    {Code::Syntax, "syntax"},
});
static_assert(codeNames.size() == size_t(Code::Custom), "Every code needs an ID.");
static_assert(std::ranges::is_sorted(codeNames, {}, &CodeName::code), "Keep the order of Code.");

} // namespace

FindingCode FindingCode::fromId(const QString &id)
{
    for (const CodeName &name : codeNames) {
        if (id == QLatin1String(name.id))
            return name.code;
    }
    FindingCode custom;
    custom.m_customId = id;
    return custom;
}

QStringList FindingCode::knownIds()
{
    QStringList ids;
    for (const CodeName &name : codeNames)
        ids += name.id;
    return ids;
}

QString FindingCode::id() const
{
    return isKnown() ? codeNames[size_t(m_code)].id : m_customId;
}

bool FindingCode::isAmong(const Codes &codes) const
{
    return std::ranges::find(codes, m_code) != codes.end();
}

} // namespace opmend
