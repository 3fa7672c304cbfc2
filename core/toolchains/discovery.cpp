#include "discovery.h"

#include "core/base/platform/places.h"
#include "pythondriver.h"

#include <QDeadlineTimer>
#include <QDir>
#include <QJsonDocument>
#include <QJsonObject>
#include <QStandardPaths>
#include <QThread>

namespace opmend {
namespace {

/// The Python that has started Opmend. Its environment counts as part of PATH, activated or not.
QString callingInterpreter()
{
    return qEnvironmentVariable("OPMEND_PYTHON");
}

QStringList searchedFolders()
{
    QStringList folders =
        qEnvironmentVariable("PATH").split(QDir::listSeparator(), Qt::SkipEmptyParts);
    if (!callingInterpreter().isEmpty())
        folders.prepend(QFileInfo(callingInterpreter()).path());
    return folders;
}

class SiteSearch
{
public:
    SiteSearch(const Site &site, std::vector<const ToolAdapter *> adapters,
               Cancellation cancellation)
        : m_site(site)
        , m_adapters(std::move(adapters))
        , m_cancellation(std::move(cancellation))
    {}

    /// In the order of the adapters. The commands hold only the program or the interpreter.
    Result<std::vector<Toolchain>> toolchains()
    {
        if (const Result<> checked = m_site.check().and_then([&] { return checkReach(); });
            !checked)
            return failure(checked.error());
        if (const Result<> listed = listPackages(); !listed)
            return failure(listed.error());
        std::vector<Toolchain> found;
        for (const ToolAdapter *adapter : m_adapters) {
            // A program can take many seconds to tell its version.
            if (std::ranges::any_of(found, [&](const Toolchain &each) {
                    return each.adapter->targets == adapter->targets;
                }))
                continue;
            std::optional<Toolchain> toolchain =
                adapter->isPythonPackage() ? asPackage(*adapter) : asProgram(*adapter);
            if (toolchain && adapter->releases.match(toolchain->version).hasMatch())
                found.push_back(std::move(*toolchain));
        }
        return found;
    }

private:
    struct Output
    {
        bool isSuccess = false;
        QString text;

        QString lastLine() const { return text.trimmed().section('\n', -1); }
    };

    bool isLocal() const { return m_site.prefix.isEmpty(); }

    Output outputOf(Scratch &scratch, const Result<> &started) const
    {
        using namespace std::chrono_literals;
        if (!started)
            return {false, started.error().message};
        const QDeadlineTimer deadline(60s);
        while (!scratch.ending() && !deadline.hasExpired() && !m_cancellation.isRequested())
            QThread::msleep(2);
        const Ending ending = scratch.ending().value_or(Ending{Ending::Kind::TimedOut});
        const QString text = QString::fromUtf8(readRunLog(scratch.path("log.txt")));
        return {ending.isSuccess(), text.trimmed().isEmpty() ? ending.text() : text};
    }

    Output outputOf(const QStringList &command) const
    {
        Scratch scratch(m_site);
        return outputOf(scratch, scratch.check().and_then([&] { return scratch.start(command); }));
    }

    /// Otherwise a container that is not running would merely seem to hold nothing.
    Result<> checkReach() const
    {
        const Output output = isLocal() ? Output{true} : outputOf({"true"});
        if (output.isSuccess)
            return {};
        return failure(Tr::tr("Nothing can be run in the shared folder behind this prefix: %1")
                           .arg(output.lastLine()));
    }

    /// Of the environment that the site names.
    QString namedInterpreter() const
    {
        const QFileInfo named(m_site.python);
        const bool isInterpreter = isLocal() ? named.isFile() : named.dir().dirName() == "bin";
        const QString path = isLocal() ? named.absoluteFilePath() : named.filePath();
        return isInterpreter ? path : platform::interpreterOf(path);
    }

    QStringList interpreters() const
    {
        if (!m_site.python.isEmpty())
            return {namedInterpreter()};
        if (!isLocal())
            return {"python3"};
        QStringList found;
        QStringList folders;
        if (const QFileInfo calling(callingInterpreter()); calling.isExecutable()) {
            found += calling.filePath();
            folders += calling.dir().canonicalPath();
        }
        for (const QString &entry : searchedFolders()) {
            const QString folder = QFileInfo(entry).canonicalFilePath();
            for (const char *name : {"python3", "python"}) {
                if (const QString path = QStandardPaths::findExecutable(name, {entry});
                    !path.isEmpty() && !folders.contains(folder)) {
                    found += path;
                    folders += folder;
                }
            }
        }
        return found;
    }

    Result<> listPackages()
    {
        QStringList packages;
        for (const ToolAdapter *adapter : m_adapters) {
            if (adapter->isPythonPackage())
                packages += adapter->package;
        }
        for (const QString &interpreter : packages.isEmpty() ? QStringList() : interpreters()) {
            Scratch scratch(m_site);
            const Output output = outputOf(
                scratch, startPythonDriver(scratch, interpreter, QStringList("list") + packages));
            // No Python is needed, unless the user has named one.
            if (!output.isSuccess && !m_site.python.isEmpty())
                return failure(Tr::tr("Its Python does not run Opmend's driver, which needs 3.8 or "
                                      "newer: %1")
                                   .arg(output.lastLine()));
            const QString list = output.text.section("opmend-versions:", 1).section('\n', 0, 0);
            m_packages.emplace_back(interpreter, QJsonDocument::fromJson(list.toUtf8()).object());
        }
        return {};
    }

    std::optional<Toolchain> asPackage(const ToolAdapter &adapter) const
    {
        for (const auto &[interpreter, versions] : m_packages) {
            if (const QJsonValue version = versions[adapter.package];
                version.isString() && adapter.releases.match(version.toString()).hasMatch())
                return Toolchain{.command = {interpreter},
                                 .adapter = &adapter,
                                 .site = m_site,
                                 .version = version.toString()};
        }
        return std::nullopt;
    }

    QString pathOf(const QString &program) const
    {
        const QStringList folders = m_site.python.isEmpty()
                                        ? QStringList()
                                        : QStringList(QFileInfo(namedInterpreter()).path());
        if (isLocal())
            return QStandardPaths::findExecutable(program,
                                                  folders.isEmpty() ? searchedFolders() : folders);
        const Output output =
            outputOf({"which", folders.isEmpty() ? program : folders.first() + '/' + program});
        return output.isSuccess ? output.lastLine() : QString();
    }

    std::optional<Toolchain> asProgram(const ToolAdapter &adapter) const
    {
        Toolchain toolchain{
            .command = {pathOf(adapter.program)}, .adapter = &adapter, .site = m_site};
        if (toolchain.command.first().isEmpty())
            return std::nullopt;
        if (!adapter.versionArguments.isEmpty())
            toolchain.version =
                adapter.version.match(outputOf(toolchain.command + adapter.versionArguments).text)
                    .captured(1);
        return toolchain;
    }

    const Site &m_site;
    std::vector<const ToolAdapter *> m_adapters;
    Cancellation m_cancellation;
    std::vector<std::pair<QString, QJsonObject>> m_packages; ///< By interpreter.
};

void addInstallations(std::vector<Installation> &found, const Toolchain &bare,
                      const QString &wanted)
{
    for (const auto &[target, argument] : bare.adapter->targets.asKeyValueRange()) {
        const auto isSame = [&, &id = target](const Installation &each) {
            return each.target == id && each.toolchain.site == bare.site;
        };
        if ((!wanted.isEmpty() && target != wanted) || std::ranges::any_of(found, isSame))
            continue;
        Toolchain toolchain = bare;
        toolchain.command +=
            QStringList(bare.adapter->arguments).replaceInStrings("{target}", argument);
        found.push_back({target, toolchain});
    }
}

bool isReleaseOf(const Profile &profile, const QString &version)
{
    const QString release = version.section('.', 0, 1);
    return !release.isEmpty() && profile.version.contains(release);
}

} // namespace

QStringList Inventory::missingTargets() const
{
    QStringList missing;
    for (const ToolAdapter &adapter : allAdapters())
        missing += adapter.targets.keys();
    missing.removeIf([&](const QString &id) {
        return std::ranges::count(found, id, &Installation::target) > 0;
    });
    missing.sort();
    missing.removeDuplicates();
    return missing;
}

Inventory findToolchains(const std::vector<Site> &sites, const Cancellation &cancellation,
                         const QString &target)
{
    std::vector<const ToolAdapter *> adapters;
    for (const ToolAdapter &adapter : allAdapters()) {
        if (target.isEmpty() || adapter.targets.contains(target))
            adapters.push_back(&adapter);
    }
    Inventory inventory;
    for (const Site &site : sites) {
        const auto toolchains = SiteSearch(site, adapters, cancellation).toolchains();
        if (!toolchains)
            inventory.problems += site.text() + ": " + toolchains.error().message;
        for (const Toolchain &toolchain : toolchains.value_or(std::vector<Toolchain>()))
            addInstallations(inventory.found, toolchain, target);
        if (cancellation.isRequested())
            break;
    }
    return inventory;
}

Result<Toolchain> findToolchainFor(const Profile &profile, const std::vector<Site> &sites,
                                   const Cancellation &cancellation)
{
    const QString target = adaptedTarget(profile);
    if (target.isEmpty())
        return failure(
            Tr::tr("Opmend has no adapter for %1. Give it a command that judges a model.")
                .arg(profile.name));
    const Inventory inventory = findToolchains(sites, cancellation, target);
    if (cancellation.isRequested())
        return failure(Error::cancelled());
    // Other toolchains bring old copies of OpenCV and ONNX Runtime along.
    const auto nearest =
        std::ranges::min_element(inventory.found, {}, [&](const Installation &each) {
            return !isReleaseOf(profile, each.toolchain.version);
        });
    if (nearest != inventory.found.end())
        return nearest->toolchain;
    QStringList places;
    std::ranges::transform(sites, std::back_inserter(places), &Site::text);
    return failure((QStringList{Tr::tr("The toolchain of %1 was not found in: %2.")
                                    .arg(profile.name, places.join("; "))}
                    + inventory.problems)
                       .join(' '));
}

} // namespace opmend
