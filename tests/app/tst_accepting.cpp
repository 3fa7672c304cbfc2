#include "tests/support/program.h"

#include <QXmlStreamReader>

namespace opmend {

/// What a CI job relies on.
class AcceptingTest : public QObject
{
    Q_OBJECT

    ProgramRun check(const QString &arguments) const
    {
        return runProgramIn(m_folder, "check " + arguments, false);
    }

    /// Each element that carries a result, as "testcase:name" or "failure".
    QStringList junitOutline(const QString &file) const
    {
        QStringList outline;
        QXmlStreamReader xml(m_folder.read(file));
        while (!xml.atEnd()) {
            if (xml.readNext() != QXmlStreamReader::StartElement)
                continue;
            const QXmlStreamAttributes attributes = xml.attributes();
            if (xml.name() == u"testsuite")
                outline += QString("%1/%2/%3")
                               .arg(attributes.value("tests"), attributes.value("failures"),
                                    attributes.value("skipped"));
            else if (xml.name() == u"testcase")
                outline += attributes.value("name").toString();
            else if (xml.name() == u"failure" || xml.name() == u"skipped")
                outline.last() += ' ' + xml.name().toString();
        }
        return xml.hasError() ? QStringList(xml.errorString()) : outline;
    }

    Folder m_folder;

private slots:
    void initTestCase()
    {
        const QString start =
            R"((float[4] x) => (float[4] y) { ["a: [1] #"] a = Abs(x) b = Abs(a) )";
        m_folder.save("known.onnx", graph(start + "y = Neg(b) }"));
        m_folder.save("grown.onnx", graph(start + "[added] c = Abs(b) y = Neg(c) }"));
        m_folder.save("swapped.onnx", graph(start + "y = Exp(b) }"));
        const QString profile = "format: 1\nid: %1\nname: Own\nconfidence: high\n"
                                "unlisted: {verdict: %2, why: No.}";
        m_folder.write("own.yaml", profile.arg("own", "unsupported").toUtf8());
        m_folder.write("other.yaml", profile.arg("other", "unsupported").toUtf8());
        m_folder.write("doubting.yaml", profile.arg("doubting", "unknown").toUtf8());
    }

    void aSavedFileAcceptsWhatWasThereAndNothingElse()
    {
        QCOMPARE(check("known.onnx --target own.yaml --save-accepted ok.yaml").status, 1);
        const ProgramRun known = check("known.onnx --target own.yaml --accepted ok.yaml");
        QCOMPARE(known.status, 0);
        QCOMPARE(known.err, "");
        VERIFY_CONTAINS(known.out, "3 ignored");

        const ProgramRun grown = check("grown.onnx --target own.yaml --accepted ok.yaml --json");
        QCOMPARE(grown.status, 1);
        QCOMPARE(grown.json()["findings"][0]["node"], "added");
        QCOMPARE(grown.json()["targets"][0]["errors"], 1);
        const ProgramRun swapped = check("swapped.onnx --target own.yaml --accepted ok.yaml");
        QCOMPARE(swapped.status, 1);
        VERIFY_CONTAINS(swapped.err, "of ok.yaml matches no finding");
        QCOMPARE(check("known.onnx --target other.yaml --accepted ok.yaml").status, 1);
    }

    void anotherFaultInThePlaceOfTheAcceptedOneFails_data()
    {
        QTest::addColumn<QString>("from");
        QTest::addColumn<QString>("to");
        QTest::addColumn<int>("status");
        QTest::newRow("attribute") << "keepdims = 1" << "keepdims = 0" << 1;
        QTest::newRow("axes") << "{1}" << "{0}" << 1;
        QTest::newRow("input") << "[n,4]" << "[n,m]" << 1;
        QTest::newRow("only a dimension's name") << "[n,4]" << "[batch,4]" << 0;
        QTest::newRow("only a weight") << "{2.0}" << "{3.0}" << 0;
    }

    void anotherFaultInThePlaceOfTheAcceptedOneFails()
    {
        QFETCH(QString, from);
        QFETCH(QString, to);
        const Folder folder;
        QString text = R"((float[n,4] x) => (y) <int64[1] axes = {1}, float[1] k = {2.0}>
            { a = Mul(x, k) y = ReduceMax <keepdims = 1> (a, axes) })";
        const QString target = " --target " + m_folder.path("own.yaml");
        folder.save("old.onnx", withInferredOutputs(graph(text)));
        folder.save("new.onnx", withInferredOutputs(graph(text.replace(from, to))));
        runProgramIn(folder, "check old.onnx --save-accepted ok.yaml" + target);
        QTEST(runProgramIn(folder, "check new.onnx --accepted ok.yaml" + target).status, "status");
        // Users keep these, so they must never change.
        VERIFY_CONTAINS(folder.read("ok.yaml"), "form: \"1472a37f\"");
    }

    void aConfigsMistakeIsAcceptedOnlyOnItsLine()
    {
        const QString config =
            "model_parameters: {march: bayes-e}\ncompiler_parameters:\n  optimize_level: %1\n  "
            "compile_mode: %2\n"
            "input_parameters: {input_type_rt: featuremap, input_type_train: featuremap}\n";
        m_folder.write("old.yaml", config.arg("O9", "latency").toUtf8());
        m_folder.write("new.yaml", config.arg("O3", "bogus").toUtf8());
        check("known.onnx --config old.yaml --save-accepted config.yaml");
        QCOMPARE(check("known.onnx --config old.yaml --accepted config.yaml").status, 0);
        QCOMPARE(check("known.onnx --config new.yaml --accepted config.yaml").status, 1);
    }

    void aToolchainsRefusalCannotBeAccepted()
    {
        m_folder.write("refusal.log", "[E] [TRT] ModelImporter.cpp:726: ERROR: Out of luck.\n");
        const QString logged = "known.onnx --log refusal.log ";
        VERIFY_CONTAINS(check(logged + "--save-accepted log.yaml").err, "cannot accept");
        QCOMPARE(check(logged + "--accepted log.yaml").status, 1);
        m_folder.write("log.yaml", "format: 1\naccepted: [{code: log-error}]\n");
        const ProgramRun byHand = check(logged + "--accepted log.yaml");
        QCOMPARE(byHand.status, 1);
        VERIFY_CONTAINS(byHand.err, "cannot accept");
    }

    void savingAgainKeepsNotesAndOtherTargets()
    {
        const QString saving = " --save-accepted kept.yaml";
        check("known.onnx --target own.yaml --target other.yaml" + saving);
        m_folder.write("kept.yaml", m_folder.read("kept.yaml").replace("No.", "Reviewed."));
        check("swapped.onnx --target own.yaml" + saving);
        QCOMPARE(m_folder.read("kept.yaml").count("Reviewed."), 5);
        QCOMPARE(check("swapped.onnx --target own.yaml --accepted kept.yaml").status, 0);
        QCOMPARE(check("known.onnx --target own.yaml --accepted kept.yaml").status, 1);
        QCOMPARE(check("known.onnx --target other.yaml --accepted kept.yaml").status, 0);
        VERIFY_CONTAINS(check("known.onnx --save-accepted other.yaml").err, "would be replaced");
    }

    void doubtsAreSavedOnlyWhereTheyFail()
    {
        const QString doubting = "known.onnx --target doubting.yaml ";
        check(doubting + "--save-accepted lax.yaml");
        check(doubting + "--save-accepted strict.yaml --strict");
        QCOMPARE(check(doubting + "--strict --accepted lax.yaml").status, 1);
        QCOMPARE(check(doubting + "--strict --accepted strict.yaml").status, 0);
    }

    void entriesByHand_data()
    {
        QTest::addColumn<QString>("entry");
        QTest::addColumn<int>("status");
        QTest::addColumn<QString>("text");
        const auto row = [](const char *more, int status, const char *text) {
            QTest::newRow(more) << "code: operator-unsupported" + QString(more) << status << text;
        };
        row("", 0, "3 ignored");
        row(", op: Abs", 1, "1 error, 2 ignored");
        row(", most: 3", 0, "3 ignored");
        row(", most: 2", 1, "at most 2 findings, but there are 3");
        row(", target: onw", 1, "Line 3 of hand.yaml matches no finding");
        row(", node: ''", 2, "Line 3: “node” is empty");
        row(", node: ", 2, "Line 3: “node” is empty");
        row(", most: many", 2, "whole number");
        row(", name: b", 2, "“name” is not a key");
        row("d", 2, "nearest is “operator-unsupported”");
    }

    void entriesByHand()
    {
        QFETCH(QString, entry);
        QFETCH(QString, text);
        m_folder.write("hand.yaml", "format: 1\naccepted:\n- {" + entry.toUtf8() + "}\n");
        const ProgramRun run = check("known.onnx --target own.yaml --accepted hand.yaml");
        VERIFY_CONTAINS(run.out + run.err, text);
        QTEST(run.status, "status");
    }

    void junitFailsExactlyWhenTheStatusDoes()
    {
        const QString finding = "operator-unsupported at ";
        QCOMPARE(check("known.onnx --target own.yaml --ignore operator-unsupported:b --junit r.xml")
                     .status,
                 1);
        const QStringList outline = junitOutline("r.xml");
        QCOMPARE(outline.mid(0, 3),
                 QStringList({"4/3/1", "model failure", finding + "a: [1] # failure"}));
        QVERIFY(outline.last().endsWith(" skipped"));
        QCOMPARE(check("known.onnx --target doubting.yaml --junit r.xml").status, 0);
        QCOMPARE(junitOutline("r.xml").mid(0, 2), QStringList({"4/0/3", "model"}));
        QCOMPARE(check("known.onnx --target doubting.yaml --strict --junit r.xml").status, 1);
        QCOMPARE(junitOutline("r.xml").first(), "4/4/0");
        QCOMPARE(check("known.onnx --junit r.xml").status, 0);
        QCOMPARE(junitOutline("r.xml"), QStringList({"1/0/0", "model"}));
    }

    void anyNameStaysText()
    {
        const Model model =
            graph("(float[4] x) => (float[4] y) { a = Abs(x) b = Abs(a) y = Abs(b) }");
        Transaction edit(model);
        const std::string markup = "</testcase>\x01\n\"&";
        edit.renameNode(producerOf(model, "a"), markup);
        edit.renameNode(producerOf(model, "b"), markup);
        edit.renameNode(producerOf(model, "y"), "\xff\xfe");
        m_folder.save("odd.onnx", std::move(edit).commit({}).after);
        check("odd.onnx --target own.yaml --junit odd.xml --save-accepted odd.yaml");
        const QStringList outline = junitOutline("odd.xml");
        QCOMPARE(outline.filter("operator-unsupported at </testcase>").size(), 2);
        QCOMPARE(QSet(outline.begin(), outline.end()).size(), outline.size());
        QCOMPARE(check("odd.onnx --target own.yaml --accepted odd.yaml").status, 0);
    }

    void noInputIsReplaced()
    {
        const QByteArray accepted = "format: 1\naccepted: []\n";
        m_folder.write("mine.yaml", accepted);
        const QByteArray profile = m_folder.read("own.yaml");
        const QByteArray model = m_folder.read("grown.onnx");
        for (const QString arguments :
             {"--accepted mine.yaml --save-accepted mine.yaml", "--junit own.yaml",
              "--junit grown.onnx", "--junit both --save-accepted both"})
            QCOMPARE(check("known.onnx --target own.yaml " + arguments).status, 2);
        QCOMPARE(m_folder.read("mine.yaml"), accepted);
        QCOMPARE(m_folder.read("own.yaml"), profile);
        QCOMPARE(m_folder.read("grown.onnx"), model);
    }

    void aRecipeDoesNotSpoilAModelUnnoticed_data()
    {
        QTest::addColumn<QString>("step");
        QTest::addColumn<QString>("complaint");
        QTest::newRow("operator") << "argument: LEAKYRELU" << "spells it LeakyRelu";
        QTest::newRow("attribute") << "options: {attribute ALPHA: '0.1'}" << "ALPHA";
        QTest::newRow("inputs") << "argument: Add" << "not a valid model";
    }

    void aRecipeDoesNotSpoilAModelUnnoticed()
    {
        QFETCH(QString, step);
        QFETCH(QString, complaint);
        const Folder folder;
        folder.save("m.onnx", graph("(float[4] x) => (float[4] y) { y = Relu(x) }"));
        folder.write("r.yaml", "format: 1\nsteps:\n- {do: edit-node, nodes: [{output: y}], "
                                   + step.toUtf8() + "}\n");
        const QString command = "edit m.onnx -o out.onnx --recipe r.yaml";
        const ProgramRun refused = runProgramIn(folder, command);
        QCOMPARE(refused.status, 2);
        VERIFY_CONTAINS(refused.err, complaint);
        QVERIFY(!QFile::exists(folder.path("out.onnx")));
        QCOMPARE(runProgramIn(folder, command + " --no-verify").status, 1);

        folder.write("r.yaml", "format: 1\nsteps:\n- {do: remove-output, tensors: [{name: y}]}\n");
        VERIFY_CONTAINS(runProgramIn(folder, command).err, "no output left");

        // What was invalid before is not the recipe's doing.
        folder.write("r.yaml",
                     "format: 1\nsteps:\n- {do: rename-node, nodes: [{output: y}], argument: n}\n");
        QCOMPARE(runProgramIn(folder, "edit out.onnx -o again.onnx --recipe r.yaml").status, 0);
    }
};

OPMEND_TEST(AcceptingTest)

} // namespace opmend

#include "tst_accepting.moc"
