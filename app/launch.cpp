#include "launch.h"

#include "app/cli/subcommand.h"
#include "app/window/mainwindow.h"
#include "core/base/platform/places.h"
#include "core/base/textfile.h"
#include "core/runtime/process/runtimelibrary.h"
#include "core/session/preferences.h"
#include "core/targets/profile/catalog.h"
#include "startup.h"
#include "widgets/canvas/applicationtheme.h"
#include "widgets/canvas/graphview.h"

#include <QApplication>
#include <QBuffer>
#include <QFileInfo>
#include <QImageReader>
#include <QPointer>
#include <QSettings>
#include <QTimer>

namespace opmend {
namespace {

using cli::require;
using cli::Stop;

QString subcommandList()
{
    QList<QStringList> rows;
    for (const auto &[name, make] : cli::allSubcommands())
        rows += QStringList{"  " + name, make().description};
    return Tr::tr("Subcommands, which need no display (see “opmend SUBCOMMAND --help”):") + '\n'
           + cli::table(rows);
}

/// Calls `then` once the window has nothing left to load, check or lay out.
void whenSettled(MainWindow *window, const std::function<void()> &then)
{
    auto *poll = new QTimer(window);
    QObject::connect(poll, &QTimer::timeout, window, [=] {
        if (window->isSettled()) {
            poll->stop();
            then();
        }
    });
    poll->start(5);
}

void takeScreenshot(MainWindow *window, const QString &path)
{
    // Text in the inspector finds its height only once it has a width.
    for (int round = 0; round < 3; ++round)
        QApplication::processEvents();
    QBuffer png;
    window->grab().toImage().save(&png, "png", 80);
    const Result<> written = window->session()->document()->inputs().checkOutput(path).and_then(
        [&] { return writeFile(path, png.data()); });
    if (!written)
        cli::printNotice(written.error().message);
    QApplication::exit(written ? cli::Done : cli::CannotBeMet);
}

ProfilePtr startingTarget(const QCommandLineParser &parser, const Catalog &catalog)
{
    if (parser.isSet("target")) {
        ProfilePtr target = require(catalog.find(parser.value("target")));
        std::ranges::for_each(target->warnings, cli::printNotice);
        return target;
    }
    // A log picks its own, and a screenshot must not depend on the settings.
    if (parser.isSet("log") || parser.isSet("screenshot"))
        return nullptr;
    return catalog.find(QSettings().value("target").toString()).value_or(nullptr);
}

void openWindow(const QCommandLineParser &parser, const QStringList &paths,
                const std::shared_ptr<const Catalog> &catalog)
{
    const QString screenshot = parser.value("screenshot");
    const ProfilePtr target = startingTarget(parser, *catalog);
    auto *window = new MainWindow(catalog);
    window->setAttribute(Qt::WA_DeleteOnClose);
    Session *session = window->session();
    GraphView *view = window->graphView();
    QObject::connect(session->messages(), &Messages::posted, window,
                     [=](Tone tone, const QString &text) {
                         if (tone == Tone::Failure && !screenshot.isEmpty()) {
                             cli::printNotice(text);
                             std::_Exit(cli::CannotBeMet);
                         }
                     });
    session->checker()->setTarget(target);
    if (parser.isSet("log"))
        window->openLog(parser.value("log"));
    if (parser.isSet("config"))
        window->openConfig(parser.value("config"));
    if (parser.isSet("expand-all"))
        view->loader()->expandAll();
    for (const QString &path : paths)
        window->open(path);
    if (screenshot.isEmpty())
        window->offerRecovery();
    window->show();
    whenSettled(window, [=, view = QPointer(view), name = parser.value("select")] {
        if (!name.isEmpty() && view && session->checker()->diagnosis()) {
            if (const Result<Place> place =
                    NameIndex(session->checker()->diagnosis()->model).resolve(name))
                view->navigator()->reveal(*place);
            else
                session->messages()->fail(place.error());
        }
        if (!screenshot.isEmpty())
            whenSettled(window, [=] { takeScreenshot(window, screenshot); });
    });
}

int parseAndOpen()
{
    QCommandLineParser parser;
    parser.setApplicationDescription(
        Tr::tr("Shows which nodes of an ONNX model a toolchain refuses, and mends them."));
    parser.addPositionalArgument("MODEL", Tr::tr("Models to open, each in a tab."), "[MODEL...]");
    parser.addOptions(
        {{"target", Tr::tr("A target's ID, or the path of a profile."), "ID"},
         {"select", Tr::tr("Select this node or tensor."), "NAME"},
         {"log", Tr::tr("A toolchain's log, whose errors are placed on the model."), "FILE"},
         {"config", Tr::tr("A Horizon config to hold against the model."), "FILE.yaml"},
         {"expand-all", Tr::tr("Show a large graph in full, not collapsed to its layers.")},
         {"screenshot", Tr::tr("Save a picture of the finished window, and exit."), "FILE.png"},
         {"version", Tr::tr("Show the version.")},
         {{"h", "help"}, Tr::tr("Show this help.")}});
    if (!parser.parse(QCoreApplication::arguments()))
        throw Stop{parser.errorText() + ' ' + Tr::tr("See “opmend --help”.")};
    // As in “--screenshot *.onnx”.
    if (const QFileInfo picture(parser.value("screenshot"));
        picture.isFile() && picture.size() > 0
        && !picture.fileName().endsWith(".png", Qt::CaseInsensitive)
        && QImageReader::imageFormat(picture.filePath()) != "png")
        throw Stop{
            Tr::tr(
                "%1 is no picture, and would be replaced. Give the screenshot a name of its own.")
                .arg(picture.filePath())};
    if (parser.isSet("help") || parser.isSet("version")) {
        cli::printResult(parser.isSet("help") ? parser.helpText() + '\n' + subcommandList()
                                              : "opmend " + QCoreApplication::applicationVersion());
        return cli::Done;
    }
    const QStringList models = parser.positionalArguments();
    if (!models.isEmpty() && !models[0].contains(QRegularExpression("[./]"))
        && !QFileInfo::exists(models[0]))
        throw Stop{Tr::tr("“%1” is neither a file nor a subcommand.").arg(models[0]) + '\n'
                   + subcommandList()};
    if (!platform::hasDisplay())
        throw Stop{Tr::tr("There is no display, so the window cannot open.") + '\n'
                   + subcommandList()};

    QApplication::setWindowIcon(QIcon(":/icons/opmend.svg"));
    QApplication::setDesktopFileName("opmend");
    QSettings().setValue("format", std::max(QSettings().value("format").toInt(), 1));
    applyTheme(Preferences::load().theme);
    openWindow(parser, parser.isSet("screenshot") ? models.mid(0, 1) : models,
               std::make_shared<const Catalog>());
    return QApplication::exec();
}

} // namespace

int runWindow(int argc, char **argv)
{
    const bool onlyPrints = std::any_of(argv, argv + argc, [](std::string_view word) {
        return word == "-h" || word == "--help" || word == "--version";
    });
    const auto application = startApplication([&] {
        return platform::hasDisplay() && !onlyPrints ? new QApplication(argc, argv)
                                                     : new QCoreApplication(argc, argv);
    });
    chooseRuntime(Preferences::load().runtime);
    int status = cli::CannotBeMet;
    try {
        status = parseAndOpen();
    } catch (const Stop &stop) {
        cli::printNotice(stop.message);
    }
    // Cancelled jobs may still measure text, which needs the application.
    QThreadPool::globalInstance()->waitForDone();
    return status;
}

} // namespace opmend
