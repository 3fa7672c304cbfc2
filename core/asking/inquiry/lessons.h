// What a toolchain's answers have shown of it, apart from any one model.
#pragma once

#include "core/toolchains/answer.h"
#include "specimen.h"

namespace opmend {

/// From best to worst.
enum class Treatment { Runs, OnHost, Miscomputed, Refused };

Treatment treatmentIn(const Answer &answer);

struct MeasuredForm
{
    Form form;
    Treatment treatment = Treatment::Runs;
    bool isPlaced = false; ///< A table has named its processor.
    bool hasRightValues = false;
    Findings predictions; ///< What the profile held against it.
};

/// Nodes that the toolchain takes one by one, and fails on together.
struct FailingGroup
{
    QStringList pattern;
    Treatment treatment = Treatment::Refused;
};

struct Lessons
{
    /// By operator, then by identity.
    std::map<std::string, std::map<QString, MeasuredForm>> taken;
    std::map<std::string, std::map<QString, MeasuredForm>> failed;
    std::vector<FailingGroup> groups;
    /// The operators that fail in their plainest form too, or whose forms have all been tried.
    std::set<std::string> surveyed;

    /// Whether each is accepted, where that has been asked.
    std::map<int64_t, bool> opsets;
    std::map<int64_t, bool> irVersions;
    std::map<ElementType, bool> inputTypes;
    std::optional<bool> takesDynamicInputs;
    std::optional<Profile::Folds> folds;
    bool foldsRefused = false;
    bool hasSeenHost = false;

    /// From a model that the toolchain has accepted.
    void addAccepted(const Specimen &specimen, const Answer &answer);
    /// From a piece that fails, and from which no step can be taken.
    void addFault(const Specimen &piece, const std::vector<NodeId> &steps, const Answer &answer);

    bool takesOperator(const std::string &op) const { return taken.contains(op); }
    bool takesKind(const Form &form) const { return m_takenKinds.contains(form.kind); }
    bool takesExactly(const Form &form) const;
    /// Whether a node of this kind has failed alone, and none has been taken.
    bool failsKind(const Form &form) const;

private:
    std::set<QString> m_takenKinds;
};

} // namespace opmend
