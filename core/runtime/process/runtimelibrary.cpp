#include "runtimelibrary.h"

#include "core/base/platform/places.h"

#include <QDir>
#include <QRegularExpression>
#include <QVersionNumber>

#include <mutex>

namespace opmend {
namespace {

struct RuntimeChoice
{
    std::mutex mutex;
    QString place;
};

RuntimeChoice &runtimeChoice()
{
    static RuntimeChoice choice;
    return choice;
}

QString newestLibraryIn(const QDir &folder)
{
    const QStringList names = folder.entryList({platform::runtimeLibraryPattern()}, QDir::Files);
    const auto newest = std::ranges::max_element(names, {}, [](const QString &name) {
        return QVersionNumber::fromString(name.mid(name.indexOf(QRegularExpression("[0-9]|$"))));
    });
    return newest == names.end() ? QString() : folder.absoluteFilePath(*newest);
}

} // namespace

Result<QString> findRuntimeLibrary(const QString &place)
{
    if (QFileInfo(place).isFile())
        return QFileInfo(place).absoluteFilePath();
    QStringList folders{place, place + "/lib", place + "/capi", place + "/onnxruntime/capi"};
    for (const QString &packages : platform::packageFoldersOf(place))
        folders += packages + "/onnxruntime/capi";
    for (const QString &folder : folders) {
        if (const QString found = newestLibraryIn(folder); !found.isEmpty())
            return QDir::cleanPath(found);
    }
    return failure(Tr::tr("There is no ONNX Runtime at %1. Name libonnxruntime.so, its folder, or "
                          "a Python environment that has onnxruntime.")
                       .arg(place));
}

void chooseRuntime(const QString &place)
{
    const std::scoped_lock lock(runtimeChoice().mutex);
    runtimeChoice().place = place;
}

QString chosenRuntime()
{
    const std::scoped_lock lock(runtimeChoice().mutex);
    return runtimeChoice().place;
}

Result<QString> runtimeLibrary()
{
    for (const QString &place : {chosenRuntime(), qEnvironmentVariable("OPMEND_ONNXRUNTIME")}) {
        if (!place.isEmpty())
            return findRuntimeLibrary(place);
    }
    return findRuntimeLibrary(platform::programFolder() + "/../lib/opmend")
        .value_or(platform::systemRuntimeLibrary());
}

} // namespace opmend
