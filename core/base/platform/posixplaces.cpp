#include "places.h"

#include <QCoreApplication>
#include <QDir>

namespace opmend::platform {
namespace {

constexpr auto workerName = "opmend-runtime";
#ifdef Q_OS_MACOS
constexpr bool isMacOs = true;
#else
constexpr bool isMacOs = false;
#endif

void offerPath(const char *variable, const QString &path)
{
    if (qEnvironmentVariableIsEmpty(variable) && QFile::exists(path))
        qputenv(variable, QFile::encodeName(path));
}

} // namespace

QString programFolder()
{
    QString own = QCoreApplication::applicationDirPath();
    if (QDir(own).exists(workerName))
        return own;
    // Started as “ld.so opmend”, the process's file is the loader.
    const QString command = QCoreApplication::arguments().value(0);
    const QDir named = QFileInfo(command).dir();
    return command.contains('/') && named.exists(workerName) ? named.absolutePath() : own;
}

QString workerProgram()
{
    return programFolder() + '/' + workerName;
}

QString runtimeLibraryPattern()
{
    return isMacOs ? "libonnxruntime.*dylib" : "libonnxruntime.so*";
}

QString systemRuntimeLibrary()
{
    return isMacOs ? "libonnxruntime.1.dylib" : "libonnxruntime.so.1";
}

QString interpreterOf(const QString &environment)
{
    return QDir::cleanPath(environment + "/bin/python");
}

QStringList packageFoldersOf(const QString &environment)
{
    QStringList folders;
    for (const QFileInfo &python :
         QDir(environment + "/lib").entryInfoList({"python3*"}, QDir::Dirs))
        folders += python.filePath() + "/site-packages";
    return folders;
}

bool hasDisplay()
{
    return isMacOs
           || std::ranges::any_of(std::array{"DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM"},
                                  std::not_fn(qEnvironmentVariableIsEmpty));
}

void pointAtDesktopData()
{
    const QString fonts = programFolder() + "/../share/opmend/fonts/fonts.conf";
    if (!QFile::exists(fonts))
        return;
    offerPath("FONTCONFIG_FILE", fonts);
    offerPath("FONTCONFIG_PATH", "/etc/fonts");
    offerPath("XKB_CONFIG_ROOT", "/usr/share/X11/xkb");
    offerPath("XLOCALEDIR", "/usr/share/X11/locale");
}

} // namespace opmend::platform
