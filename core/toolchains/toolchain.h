// One toolchain of the user's, and how it is started.
#pragma once

#include "adapter.h"
#include "site.h"

namespace opmend {

/// An adapter at a site, or a command. No file that can be shared ever supplies either.
struct Toolchain
{
    /// The program and its arguments, in which "{}" stands for the model; for a Python package, the
    /// interpreter and the driver's arguments. No shell reads them.
    QStringList command;
    int secondsAllowed = 600; ///< For one run.
    const ToolAdapter *adapter = nullptr;
    Site site;
    QString version;
    /// Otherwise it runs in a scratch folder, where it can litter and run side by side.
    bool runsInOurFolder = false;

    /// The adapter's, or that of a command's program.
    QString name() const;
    QString title() const { return (name() + ' ' + version).trimmed(); }
    /// Its program, its interpreter or the whole command, behind the prefix.
    QString place() const;
    /// Empty unless its adapter is untried.
    QString caveat() const;
    bool isPythonPackage() const { return adapter && adapter->isPythonPackage(); }
    Result<> check() const;
};

} // namespace opmend
