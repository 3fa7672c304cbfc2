// Makes the small models of `resources/probes/operators.yaml`, which describes their syntax.
#pragma once

#include "core/asking/inquiry/specimen.h"

namespace opmend {

struct ProbeCase
{
    std::string op;
    QString text; ///< A form or, in brackets, a graph.
    ElementType type = ElementType::Float;
    int64_t writtenOpset = 0;
    bool varies = true;

    int64_t opset = 0; ///< To convert it to.
    int rank = 4;
    int fedInput = -1; ///< A constant that is fed at run time instead.

    /// With other types and ranks, and with its constants fed; not all of these are valid.
    std::vector<ProbeCase> variations() const;
    QString title() const;
};

/// The one in force at that opset, or the first; 1 for an operator of another domain.
int operatorVersion(const std::string &op, int64_t opset);

/// By operator, with the plainest form first.
const std::map<std::string, std::vector<ProbeCase>> &probeCases();

struct ProbeSetting
{
    ProfilePtr target;
    int64_t irVersion = 0;
    /// A convolution beside it, for a toolchain that wants something to do for its device.
    bool hasCompanion = false;
};

struct BuiltCase
{
    Specimen specimen;
    NodeId subject;
};

/// Nothing if it would be invalid, or has no such node at that opset.
std::optional<BuiltCase> buildCase(const ProbeCase &probe, const ProbeSetting &setting);

} // namespace opmend
