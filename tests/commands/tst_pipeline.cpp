#include "tests/support/support.h"

#include "core/base/textfile.h"
#include "core/commands/registry.h"
#include "core/io/files/load.h"

namespace opmend {

class PipelineTest : public QObject
{
    Q_OBJECT

    static Model chain()
    {
        return graph("(float[1,4] x) => (float[1,4] y) { a = Softsign(x) y = Neg(a) }");
    }

    Folder m_folder;

private slots:
    void everyDeclarationIsWhole()
    {
        for (const CommandDeclaration &each : allCommands()) {
            const QByteArray name = each.name.toUtf8();
            QVERIFY2(findCommand(each.name) == &each, name);
            QVERIFY2(bool(each.edit) != bool(each.cut), name);
            QVERIFY2(bool(each.cut) == (each.writes != CommandDeclaration::Writes::WholeModel),
                     name);
            QVERIFY2(each.commandLine == CommandDeclaration::CommandLine::None
                         || !each.description.isEmpty(),
                     name);
            for (const QString &step : each.precededBy)
                QVERIFY2(findCommand(step) && findCommand(step)->argument, name);
        }
    }

    void theManualHasEveryCommandAndOption()
    {
        QString manual;
        for (const char *page : {"/cli.md", "/recipes.md"})
            manual +=
                must(readTextFile(QCoreApplication::applicationDirPath() + "/../docs" + page));
        const auto mentions = [&](const QString &word) {
            return manual.contains(QRegularExpression("(`|--|opmend )" + word + "[^\\w-]"));
        };
        for (const CommandDeclaration &each : allCommands()) {
            QVERIFY2(mentions(each.name), qPrintable(each.name));
            for (const Parameter &option : each.options)
                QVERIFY2(mentions(option.optionName()), qPrintable(each.name + ' ' + option.key));
        }
    }

    void valuesAreHeldAgainstTheirParameters()
    {
        VERIFY_CONTAINS(errorOf(checkCommand({"simplify", {}, {}, {}, {{"skip", "dead magic"}}})),
                        "“magic” is not one of initializers, dead");
        VERIFY_CONTAINS(errorOf(checkCommand({"opset", "new"})), "not a version number");
        VERIFY_CONTAINS(errorOf(checkCommand({"polish"})), "no command");
        QCOMPARE(commandWarnings(
                     {"edit-node", {}, {}, {}, {{"attribute alpha", "1"}, {"input 0", "x"}}}),
                 QStringList());
        VERIFY_CONTAINS(commandWarnings({"fix", {}, {}, {}, {{"aproximate", "true"}}}).join(' '),
                        "It takes approximate, without, target, log.");
        VERIFY_CONTAINS(commandWarnings({"fix", {}, {}, {}, {{"approximate", "yes"}}}).join(' '),
                        "counts as false");
    }

    void aChangeOfBatchGetsAProofOfItsOwn()
    {
        const Proposal proposal = must(perform(
            chain(), {{"decompose", "Softsign"}, {"opset", "19"}, {"batch", "n"}, {"simplify"}}));
        QCOMPARE(proposal.stages.size(), 3);
        VERIFY_CONTAINS(verifyProposal(proposal).text(), "Verified: at batch 3");
    }

    void whatDiffersIsNotWritten()
    {
        const Model model = chain();
        Proposal wrong = must(perform(model, {{"edit-node", "Abs", {producerOf(model, "y")}}}));
        wrong.stages[0].exactness = Exactness::Exact;
        const Delivery delivery = must(verifyAndWrite(wrong, m_folder.path("wrong.onnx")));
        QCOMPARE(delivery.verification.statusId(), "failed");
        QVERIFY(!delivery.written && !QFile::exists(m_folder.path("wrong.onnx")));
    }

    void partsTakeTheSameWay()
    {
        const Model model = chain();
        const Proposal split = must(perform(model, {{.name = "split", .names = {{"at", {"a"}}}}}));
        QCOMPARE(must(verifyAndWrite(split, m_folder.path("parts"))).verification.statusId(),
                 "passed");
        QCOMPARE(operatorsOf(must(loadModel(m_folder.path("parts/part_01.onnx")))), "Neg");

        const Proposal piece = must(perform(model, {{"extract", {}, {producerOf(model, "a")}}}));
        QCOMPARE(must(verifyAndWrite(piece, m_folder.path("piece.onnx"))).verification.statusId(),
                 "passed");
        QCOMPARE(operatorsOf(must(loadModel(m_folder.path("piece.onnx")))), "Softsign");
    }

    void aRecipeCannotWriteFiles()
    {
        const Recipe recipe =
            must(Recipe::fromYaml("format: 1\nsteps: [{do: split, options: {max-size: 1GB}}]"));
        VERIFY_CONTAINS(errorOf(replay(recipe, chain(), Catalog(QString()))),
                        "which a recipe cannot");
    }
};

OPMEND_TEST(PipelineTest)

} // namespace opmend

#include "tst_pipeline.moc"
