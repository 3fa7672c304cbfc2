// The kinds of fault that a finding can be. Fixes are offered by them.
#pragma once

#include <QStringList>

#include <vector>

namespace opmend {

/// `findingcode.cpp` gives each its ID, which profiles and JSON use.
enum class Code : uint8_t {
    // Against ONNX's own rules
    AttributeMissing,
    AttributeRepeated,
    AttributeType,
    AttributeUnknown,
    AttributeValue,
    BatchFixed,
    Cycle,
    DataFileMissing,
    DimNegative,
    ExternalRange,
    FunctionRecursive,
    ImportMissing,
    InitializerAsInput,
    InputCount,
    InputDangling,
    InputMissing,
    InputType,
    InputValue,
    IrVersion,
    NameMissing,
    NameRepeated,
    NodeInvalid,
    NodeNameRepeated,
    NodeOrder,
    OperatorDeprecated,
    OperatorNeedsOpset,
    OpsetUnknown,
    OutputCount,
    OutputDangling,
    OutputMissing,
    RankMissing,
    ShapeMismatch,
    ShapeStale,
    TensorSize,
    TypeMissing,
    TypeStale,

    // From a target's profile
    AttributeUnsupported,
    BranchShapesDiffer,
    DynamicShape,
    ExternalData,
    FormUnsupported,
    FusionFaulty,
    InputForm,
    InputNotConstant,
    IrUnsupported,
    ModelTooLarge,
    OperatorDoubtful,
    OperatorFallback,
    OperatorFolded,
    OperatorSupported,
    OperatorUnknown,
    OperatorUnsupported,
    OpsetUnsupported,
    PackedTable,
    Pattern,
    PostProcessing,
    RankUnsupported,
    RuleUndecided,
    SizeUnsupported,
    TypeUnsupported,
    WrongResult,

    // From a log
    CallerError,
    ConfigError,
    InstallationBroken,
    LogError,
    LogMention,
    NetworkInvalid,
    NotQuantized,

    // From a config
    ConfigChannels,
    ConfigConflict,
    ConfigEntryCount,
    ConfigForm,
    ConfigInputName,
    ConfigKeyMissing,
    ConfigShape,
    ConfigSyntax,
    ConfigTypePair,
    ConfigValue,

    // From a run
    AllEqual,
    AllZero,
    BeyondFloat16,
    LoadFailed,
    MaskConstant,
    NonFinite,
    NonFiniteReached,
    RunDependsOnInputs,
    RunFailed,

    // From the text editor
    Refused,
    Syntax,

    /// A profile's own, which Opmend only passes on.
    Custom,
};

using Codes = std::vector<Code>;

class FindingCode
{
public:
    FindingCode(Code code = Code::Custom)
        : m_code(code)
    {}
    static FindingCode fromId(const QString &id);
    static QStringList knownIds();

    QString id() const;
    bool isKnown() const { return m_code != Code::Custom; }
    bool isAmong(const Codes &codes) const;

    bool operator==(const FindingCode &) const = default;
    bool operator<(const FindingCode &other) const
    {
        return m_code != other.m_code ? m_code < other.m_code : m_customId < other.m_customId;
    }

private:
    Code m_code;
    QString m_customId;
};

} // namespace opmend
