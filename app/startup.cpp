#include "startup.h"

#include "app/cli/subcommand.h"
#include "core/base/platform/places.h"
#include "core/session/preferences.h"

#include <QLibraryInfo>
#include <QLocale>
#include <QLoggingCategory>
#include <QTranslator>

#include <clocale>
#include <mutex>

namespace opmend {
namespace {

/// Qt 6.12's gives nothing while another thread is using it, which leaves a text in English.
class WaitingTranslator : public QTranslator
{
public:
    using QTranslator::QTranslator;

    QString translate(const char *context, const char *text, const char *comment,
                      int count) const override
    {
        const std::scoped_lock lock(m_mutex);
        return QTranslator::translate(context, text, comment, count);
    }

private:
    mutable std::mutex m_mutex;
};

void installTranslator(const QLocale &locale, const QString &name, const QString &folder)
{
    auto *translator = new WaitingTranslator(qApp);
    if (translator->load(locale, name, "_", folder))
        QCoreApplication::installTranslator(translator);
}

/// In a container Qt remarks at length on the locale, so its remarks wait for a failure. It aborts
/// when it cannot reach the display, which would look like a crash.
void holdRemarksUntilFailure(QtMsgType type, const QMessageLogContext &, const QString &message)
{
    static QStringList remarks;
    if (type != QtFatalMsg) {
        remarks += message;
        return;
    }
    std::ranges::for_each(remarks, cli::printNotice);
    cli::printNotice(Tr::tr("The display cannot be opened. Subcommands such as “opmend check "
                            "MODEL” need none; see “opmend --help”."));
    std::_Exit(cli::CannotBeMet);
}

void setUpApplication()
{
    // Qt has adopted the user's locale, in which ONNX would parse 0.5 in its function bodies as 0.
    std::setlocale(LC_NUMERIC, "C");
    platform::pointAtDesktopData();
    // Many photographs have a colour profile that libpng complains of, and none is applied.
    QLoggingCategory::setFilterRules("qt.gui.imageio*.info=false\nqt.gui.imageio*.warning=false");
    QCoreApplication::setOrganizationName("opmend");
    QCoreApplication::setApplicationName("opmend");
    QCoreApplication::setApplicationVersion(OPMEND_VERSION);
    // English is a translation too, for its plurals.
    installTranslator(QLocale::English, "opmend", ":/i18n");
    const QString chosen = Preferences::load().language;
    const QLocale language = chosen.isEmpty() ? QLocale() : QLocale(chosen);
    installTranslator(language, "opmend", ":/i18n");
    installTranslator(language, "profiles", ":/i18n");
    installTranslator(language, "qtbase", QLibraryInfo::path(QLibraryInfo::TranslationsPath));
}

} // namespace

std::unique_ptr<QCoreApplication> startApplication(const std::function<QCoreApplication *()> &make)
{
    qInstallMessageHandler(holdRemarksUntilFailure);
    std::unique_ptr<QCoreApplication> application(make());
    qInstallMessageHandler(nullptr);
    setUpApplication();
    return application;
}

} // namespace opmend
