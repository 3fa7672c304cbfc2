#include "core/base/selfchecks.h"
#include "core/base/textfile.h"
#include "support.h"
#include "widgets/canvas/applicationtheme.h"

#include <QApplication>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QThreadPool>

#include <clocale>

namespace opmend {
namespace {

std::map<QString, QObject *(*)()> &testClasses()
{
    static std::map<QString, QObject *(*)()> classes;
    return classes;
}

/// A small laptop's, in points.
QString writeScreenConfig(const QTemporaryDir &folder)
{
    const int scale = std::max(qEnvironmentVariableIntValue("QT_SCALE_FACTOR"), 1);
    const QJsonObject screen{{"name", "laptop"}, {"width", 1366 * scale}, {"height", 768 * scale}};
    const QString path = folder.filePath("screen.json");
    must(writeFile(path, QJsonDocument(QJsonObject{{"screens", QJsonArray{screen}}}).toJson()));
    return path;
}

} // namespace

bool registerTest(const char *name, QObject *(*create)())
{
    return testClasses().emplace(name, create).second;
}

} // namespace opmend

/// Usage: opmend-tests CLASS [Qt Test's arguments]
int main(int argc, char **argv)
{
    const QTemporaryDir home;
    for (const char *variable :
         {"XDG_CONFIG_HOME", "XDG_CACHE_HOME", "XDG_DATA_HOME", "XDG_RUNTIME_DIR"})
        qputenv(variable, home.path().toUtf8());
    qputenv("QT_QPA_PLATFORM", "offscreen:configfile=" + opmend::writeScreenConfig(home).toUtf8());
    qputenv("OPMEND_SELF_CHECKS", "1");
    opmend::setSelfChecks(true);
    qputenv("LC_ALL", "C.UTF-8");
    const QApplication application(argc, argv);
    std::setlocale(LC_NUMERIC, "C");
    QApplication::setOrganizationName("opmend");
    opmend::applyTheme("light");

    const QStringList arguments = QApplication::arguments().mid(1);
    const auto found = opmend::testClasses().find(arguments.value(0));
    if (found == opmend::testClasses().end())
        qFatal("Give the name of a test class, such as LayoutTest.");
    const std::unique_ptr<QObject> test(found->second());
    const int failures = QTest::qExec(test.get(), arguments);
    QThreadPool::globalInstance()->waitForDone();
    return failures;
}
