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

/// With a `target`, only its adapters are looked for.
Inventory findToolchains(const std::vector<Site> &sites, const Cancellation &cancellation = {},
                         const QString &target = {});

/// The first of the release that the profile describes, or else the first of any.
Result<Toolchain> findToolchainFor(const Profile &profile, const std::vector<Site> &sites,
                                   const Cancellation &cancellation = {});

} // namespace opmend
