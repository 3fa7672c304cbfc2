#include "core/base/textfile.h"
#include "core/session/preferences.h"
#include "core/session/recovery.h"
#include "core/targets/profile/catalog.h"
#include "tests/support/support.h"

#include <QDir>
#include <QSettings>
#include <QStandardPaths>

namespace opmend {

/// Files in the form that release 0.1.0 writes. They must never be brought up to date.
class ReleasedTest : public QObject
{
    Q_OBJECT

    static void store(const QString &path, const QByteArray &bytes)
    {
        QDir().mkpath(QFileInfo(path).path());
        must(writeFile(path, bytes));
    }

private slots:
    void preferences()
    {
        store(QSettings().fileName(), R"([General]
commands=@Variant(\0\0\0\b\0\0\0\x1\0\0\0\b\0g\0l\0o\0w\0\0\0\n\0\0\0\x14\0t\0\x65\0s\0t\0 \0-\0s\0 \0{\0})
format=1
language=
secondsAllowed=90
theme=dark
)");
        const Preferences preferences = Preferences::load();
        QCOMPARE(preferences.theme, "dark");
        const Toolchain toolchain = must(preferences.toolchainFor(*builtIn("glow")));
        QCOMPARE(toolchain.command, QStringList({"test", "-s", "{}"}));
        QCOMPARE(toolchain.secondsAllowed, 90);
    }

    void recovery()
    {
        store(QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation)
                  + "/opmend/recovery/f377c24c46404c19bb17f7e42e079d08/edits.yaml",
              R"(# An Opmend recipe
format: 1
model: "/models/net.onnx"
steps:
  - label: "Simplify"
    do: simplify
    options:
      target: "glow"
  - label: "Decompose: /5/LayerNormalization"
    do: rewrite
    argument: "decompose"
    nodes:
      - {name: "/5/LayerNormalization", op: "LayerNormalization"}
    options:
      target: "glow"
  - label: "Set batch to 2"
    do: batch
    argument: "2"
)");
        const std::vector<Recovery::Orphan> orphans = Recovery::orphans();
        QCOMPARE(orphans.size(), 1);
        const Model model = graph(R"((float[batch,4] x, float[4] w_s) => (float[batch,4] y)
            { a = Identity(x) ["/5/LayerNormalization"] y = LayerNormalization(a, w_s) })");
        const std::vector<Proposal> steps = must(replay(orphans[0].recipe, model, Catalog()));
        QCOMPARE(steps.size(), 3);
        for (const Proposal &step : steps)
            QCOMPARE(proofOf(step.edit), "passed");
        QVERIFY(operatorsOf(steps.back().result()).startsWith("ReduceMean"));
    }
};

OPMEND_TEST(ReleasedTest)

} // namespace opmend

#include "tst_released.moc"
