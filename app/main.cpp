#include "app/cli/subcommand.h"
#include "launch.h"
#include "startup.h"

#include <QGuiApplication>

using namespace opmend;

int main(int argc, char **argv)
{
#ifdef OPMEND_CARRIES_QT
    // Conda and “import cv2” set these, to the plugins of another Qt.
    qunsetenv("QT_PLUGIN_PATH");
    qunsetenv("QT_QPA_PLATFORM_PLUGIN_PATH");
#endif
    const QString word = argc > 1 ? argv[1] : "";
    if (!cli::isSubcommand(word))
        return runWindow(argc, argv);

    // Drawing needs fonts, but no display.
    const bool hasOutput = std::any_of(argv, argv + argc, [](std::string_view each) {
        return each.starts_with("-o") || each.starts_with("--o");
    });
    const bool draws = word == "render" || word == "report" || (word == "compare" && hasOutput);
    if (draws)
        qputenv("QT_QPA_PLATFORM", "offscreen");
    const auto application = startApplication(
        [&] { return draws ? new QGuiApplication(argc, argv) : new QCoreApplication(argc, argv); });
    return cli::execute(QCoreApplication::arguments().mid(1));
}
