#include "inputfiles.h"

#include "paths.h"

#include <mutex>

namespace opmend {
namespace {

std::mutex guardMutex;
InputGuard *activeGuard = nullptr;

Result<> checkApart(const QString &output, const QString &input)
{
    if (!isSameFile(output, input))
        return {};
    return failure(Tr::tr("Writing %1 would replace an input, %2. Choose another name or folder.")
                       .arg(output, input));
}

} // namespace

void InputFiles::add(const QString &path, FileRole role)
{
    m_files.emplace(path, role);
}

void InputFiles::add(const QStringList &paths)
{
    for (const QString &path : paths)
        add(path);
}

Result<> InputFiles::checkOutput(const QString &path, FileRole role) const
{
    if (!isTaken(path))
        return {};
    for (const auto &[input, inputRole] : m_files) {
        if (role != FileRole::Other && role == inputRole)
            continue;
        if (Result<> apart = checkApart(path, input); !apart)
            return apart;
    }
    return {};
}

InputGuard::InputGuard(QString output, QString edited)
    : m_output(std::move(output))
    , m_edited(std::move(edited))
{
    const std::scoped_lock lock(guardMutex);
    activeGuard = this;
}

InputGuard::~InputGuard()
{
    const std::scoped_lock lock(guardMutex);
    activeGuard = nullptr;
}

Result<> InputGuard::noteReading(const QString &path, FileRole role)
{
    const std::scoped_lock lock(guardMutex);
    if (!activeGuard)
        return {};
    const bool isEdited = role == FileRole::Model && path == activeGuard->m_edited;
    activeGuard->m_inputs.add(path, isEdited ? FileRole::Model : FileRole::Other);
    return isEdited ? Result<>() : checkApart(activeGuard->m_output, path);
}

Result<> InputGuard::checkWriting(const QString &path, FileRole role)
{
    const std::scoped_lock lock(guardMutex);
    if (!activeGuard)
        return {};
    const bool isOnPurpose = isSamePlace(path, activeGuard->m_output);
    return activeGuard->m_inputs.checkOutput(path, isOnPurpose ? role : FileRole::Other);
}

} // namespace opmend
