#include "runtimelibrary.h"

#include <QCoreApplication>
#include <QDir>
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
    const QStringList names = folder.entryList({"libonnxruntime.so*"}, QDir::Files);
    const auto newest = std::ranges::max_element(names, {}, [](const QString &name) {
        return QVersionNumber::fromString(name.section(".so.", 1));
    });
    return newest == names.end() ? QString() : folder.absoluteFilePath(*newest);
}

} // namespace

Result<QString> findRuntimeLibrary(const QString &place)
{
    if (QFileInfo(place).isFile())
        return QFileInfo(place).absoluteFilePath();
    QStringList folders{".", "lib", "capi", "onnxruntime/capi"};
    for (const QString &python : QDir(place + "/lib").entryList({"python3*"}, QDir::Dirs))
        folders += "lib/" + python + "/site-packages/onnxruntime/capi";
    for (const QString &folder : folders) {
        if (const QString found = newestLibraryIn(place + '/' + folder); !found.isEmpty())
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
    return findRuntimeLibrary(QCoreApplication::applicationDirPath() + "/../lib/opmend")
        .value_or("libonnxruntime.so.1");
}

} // namespace opmend
