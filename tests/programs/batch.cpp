// Runs many subcommands without paying for the start of each: the libraries, ONNX's schemas, the
// profiles and the fonts take ten times as long as a small model. Each runs in a forked process, so
// that it can neither disturb nor crash the next.
//
// Reads lines of JSON, [OUTPUT_FILE, ERROR_FILE, SUBCOMMAND, ARGUMENT...], and answers each with a
// line that holds the exit status, or minus the signal.

#include "app/cli/options.h"
#include "core/ops/operators.h"
#include "core/rewrite/registry.h"
#include "widgets/drawing/theme.h"

#include <QFile>
#include <QGuiApplication>
#include <QJsonDocument>

#include <clocale>
#include <iostream>
#include <sys/wait.h>
#include <unistd.h>

using namespace opmend;

namespace {

void warmUp()
{
    allOperators();
    allRewrites();
    cli::catalog().all();
    for (const TextStyle style : {TextStyle::Title, TextStyle::Body})
        sceneMeasure()("Conv", style);
}

[[noreturn]] void runInChild(const QStringList &request)
{
    if (!std::freopen(QFile::encodeName(request[0]).constData(), "w", stdout)
        || !std::freopen(QFile::encodeName(request[1]).constData(), "w", stderr))
        std::abort();
    const int status = cli::execute(request.mid(2));
    std::fflush(nullptr);
    std::_Exit(status);
}

} // namespace

int main(int argc, char **argv)
{
    qputenv("QT_QPA_PLATFORM", "offscreen");
    const QGuiApplication application(argc, argv);
    std::setlocale(LC_NUMERIC, "C");
    warmUp();

    for (std::string line; std::getline(std::cin, line);) {
        const pid_t child = fork();
        if (child == 0)
            runInChild(QJsonDocument::fromJson(line.c_str()).toVariant().toStringList());
        int status = 0;
        if (child < 0 || waitpid(child, &status, 0) != child)
            return 1;
        std::cout << (WIFEXITED(status) ? WEXITSTATUS(status) : -WTERMSIG(status)) << '\n'
                  << std::flush;
    }
}
