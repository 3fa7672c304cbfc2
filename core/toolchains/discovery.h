// Finds the toolchains that are installed.
#pragma once

#include "core/base/cancellation.h"
#include "toolchain.h"

namespace opmend {

struct Installation
{
    QString target;
    Toolchain toolchain;
};

struct Inventory
{
    /// For each site in its order, at most one for a target.
    std::vector<Installation> found;
    QStringList problems; ///< Of the sites that could not be searched.

    /// Those that have an adapter, and no installation.
    QStringList missingTargets() const;
};

/// With a `target`, only its adapters are looked for, and only until one is found.
Inventory findToolchains(const std::vector<Site> &sites, const Cancellation &cancellation = {},
                         const QString &target = {});

/// The first that answers for this profile, or what the user can do to give it one.
Result<Toolchain> findToolchainFor(const Profile &profile, const std::vector<Site> &sites,
                                   const Cancellation &cancellation = {});

} // namespace opmend
