// The toolchains that Opmend knows how to drive.
#pragma once

#include "core/targets/profile/profile.h"

namespace opmend {

/// `resources/toolchains/adapters.yaml` describes the fields. An empty expression is not used.
struct ToolAdapter
{
    QString name;
    QMap<QString, QString> targets;
    QString package;
    QString program;
    QStringList arguments;
    QStringList versionArguments;
    QRegularExpression version;
    QRegularExpression releases;
    QRegularExpression success;
    QRegularExpression failure;
    QRegularExpression placement;
    bool computesInFloat16 = false;
    bool isUntried = false;

    bool isPythonPackage() const { return !package.isEmpty(); }
};

const std::vector<ToolAdapter> &allAdapters();

/// The ID under which adapters know a profile: its own, or that of one that it inherits from. Empty
/// if there is none.
QString adaptedTarget(const Profile &profile);

} // namespace opmend
