#include "core/io/elements.h"
#include "core/match/operands.h"
#include "core/ops/operators.h"
#include "core/rewrite/opset/modelconversion.h"
#include "core/targets/assessment.h"
#include "tests/rewrite/rulecases.h"
#include "tests/support/support.h"

namespace opmend {

/// A profile judges what a node does. Otherwise `fix` could hide a fault by changing the opset.
class OpsetInvarianceTest : public QObject
{
    Q_OBJECT

    static constexpr std::array opsets{7, 9, 10, 11, 12, 13, 17, 18, 21, 24};

    struct Form
    {
        Model model;
        Analysis analysis;
        int64_t opset = 0;
    };
    struct Sample
    {
        QString name;
        Form original;
        std::vector<Form> conversions;
    };

    /// Each operand that opsets spell differently, at values that toolchains object to.
    static QStringList awkwardOperands()
    {
        QStringList texts{
            "(float[2,5000] x) => (y, i) <int64[1] k = {4096}> { y, i = TopK(x, k) }",
            "(float[9,8,7] x) => (y, i) <int64[1] k = {3}> { y, i = TopK <axis = 0> (x, k) }",
            "(float[2,9] x) => (y) <float a = {-3.5}, float b = {1e9}> { y = Clip(x, a, b) }",
            "(float[2,9] x) => (y) <float b = {2}> { y = Clip(x, \"\", b) }",
            "(float[4,9] x) => (y, z) <int64[2] s = {1, 3}> { y, z = Split(x, s) }",
            "(float[1,3,4,9] x) => (y, z) <int64[2] s = {2, 7}> { y, z = Split <axis = 3> (x, s) }",
            "(float[1,1,9] x) => (y) <int64[1] a = {0}> { y = Squeeze(x, a) }",
            "(float[1,2,3,9] x) => (y) <int64[2] a = {0, 5}> { y = Unsqueeze(x, a) }",
        };
        for (const char *mode : {"constant", "reflect", "edge"}) {
            for (const char *pads :
                 {"1, 1, 0, 0, 1, 1, 0, 0", "0, 0, -1, 2, 0, 0, 2, -1", "0, 0, 1, 1, 0, 0, 1, 1"})
                texts += QString("(float[3,3,5,5] x) => (y) <int64[8] p = {%1}, float v = {7}> { y "
                                 "= Pad <mode = \"%2\"> (x, p, v) }")
                             .arg(pads, mode);
        }
        for (const char *axes : {"0, 1", "1, 3", "2, 3"}) {
            texts += QString("(float[4,4,4,4] x) => (y) <int64[2] s = {1, -3}, int64[2] e = {3, "
                             "99}, int64[2] a = {%1}> { y = Slice(x, s, e, a) }")
                         .arg(axes);
            for (const char *op :
                 {"ReduceMax", "ReduceMean", "ReduceSum", "ReduceL2", "ReduceProd"})
                texts += QString("(float[2,3,90,99] x) => (y) <int64[2] a = {%1}> { y = %2 "
                                 "<keepdims = 0> (x, a) }")
                             .arg(axes, op);
        }
        for (const char *scales :
             {"1, 1, 1.5, 1.5", "1, 2, 2, 2", "1, 1, 0.5, 0.5", "1, 1, 3, 300"}) {
            for (const char *mode : {"nearest", "linear"})
                texts += QString("(float[1,2,4,4] x) => (y) <float[4] s = {%1}> { y = Resize <mode "
                                 "= \"%2\", coordinate_transformation_mode = \"asymmetric\", "
                                 "nearest_mode = \"floor\"> (x, \"\", s) }")
                             .arg(scales, mode);
        }
        texts += R"((float[1,16,9] x, float[1,4,1,1] w_bins) => (y) <int64[4] bins = {1, 4, 4, 9}> {
            d = Reshape(x, bins) t = Transpose <perm = [0, 2, 1, 3]> (d) s = Softmax <axis = 1> (t)
            e = Conv(s, w_bins) y = Relu(e) })";
        return texts;
    }

    static Sample sampleOf(const QString &name, const QString &text, int opset)
    {
        const Model model = withInferredOutputs(graph(text, opset));
        Sample sample{name, {model, analyse(model), opset}};
        for (const int64_t other : opsets) {
            if (const Result<Edit> edit = convertOpset(model, other); edit && other != opset)
                sample.conversions.push_back(
                    {edit->patch.after, analyse(edit->patch.after), other});
        }
        return sample;
    }

    /// What a node says, whether in attributes or in inputs. Read here without the matcher's help.
    static std::multiset<QString> operandsOf(const Form &form, NodeId id)
    {
        const Node &node = form.model.node(id);
        const OperatorInfo *info = operatorInfo(node.op, node.domain, form.opset);
        std::multiset<QString> operands;
        for (const Attribute &attribute : node.attributes) {
            const Attribute *fallback = info ? info->defaultOf(attribute.name) : nullptr;
            if (!fallback || fallback->content != attribute.content)
                operands.insert(numbersIn(attribute).value_or(display(attribute.name)));
        }
        for (const ValueId input : node.inputs) {
            if (input && form.analysis.fact(input).tensor())
                operands.insert(numbersIn(*form.analysis.fact(input).tensor()));
        }
        operands.erase(QString());
        return operands;
    }

    static QString numbersIn(const Tensor &tensor)
    {
        QString text;
        for (const double number : must(readElements(tensor)).reals())
            text += QString::number(number) + ' ';
        return text;
    }

    static std::optional<QString> numbersIn(const Attribute &attribute)
    {
        QString text;
        for (const int64_t number : attribute.items<int64_t>())
            text += QString::number(double(number)) + ' ';
        for (const float number : attribute.items<float>())
            text += QString::number(number) + ' ';
        return text.isEmpty() ? std::nullopt : std::optional(text);
    }

    /// Null where the other version of the operator lacks the form, such as a negative index. The
    /// conversion has then really rewritten the node.
    static NodeId respelled(NodeId id, const Form &before, const Form &after)
    {
        const Node &node = before.model.node(id);
        if (!after.model.contains(node.output(0)))
            return {};
        const NodeId heir = after.model.value(node.output(0)).producer;
        const bool isSame = heir && after.model.node(heir).op == node.op
                            && after.model.node(heir).input(0) == node.input(0)
                            && operandsOf(before, id) == operandsOf(after, heir);
        return isSame ? heir : NodeId();
    }

    /// Those on nodes that stand at whatever opset the model is supposed to have.
    static Findings findingsBeyondOpset(const Form &form, const Profile &profile)
    {
        Findings findings = assess(form.model, form.analysis, profile).findings;
        std::erase_if(findings, [](const Finding &each) {
            return !each.node || each.verdict <= Verdict::Supported;
        });
        for (const int64_t opset : opsets) {
            if (findings.empty())
                break;
            const Findings supposed = assess(form.model, form.analysis, profile, {opset}).findings;
            std::erase_if(findings, [&](const Finding &finding) {
                return std::ranges::none_of(supposed, [&](const Finding &other) {
                    return other.node == finding.node && other.reason() == finding.reason();
                });
            });
        }
        return findings;
    }

    /// By the place of the rule, an example of each finding that a conversion removes.
    static QMap<QString, QString> hiddenFindings(const Sample &sample, const Profile &profile)
    {
        const Findings findings = findingsBeyondOpset(sample.original, profile);
        QMap<QString, QString> hidden;
        for (size_t i = 0; i < sample.conversions.size() && !findings.empty(); ++i) {
            const Form &converted = sample.conversions[i];
            const Assessment after = assess(converted.model, converted.analysis, profile);
            for (const Finding &finding : findings) {
                const NodeId heir = respelled(finding.node, sample.original, converted);
                if (heir && after.verdicts.at(heir) < finding.verdict)
                    hidden[finding.ruling] =
                        QString("%1 at opset %2").arg(sample.name).arg(converted.opset);
            }
        }
        return hidden;
    }

    std::vector<Sample> m_samples;

private slots:
    void initTestCase()
    {
        for (const QString &text : awkwardOperands())
            m_samples.push_back(sampleOf(text, text, 18));
        for (const RuleCase &each : ruleCases())
            m_samples.push_back(sampleOf(each.name, each.text, each.opset));
    }

    void convertingHidesNoFinding_data()
    {
        QTest::addColumn<QString>("id");
        for (const ProfilePtr &profile : Catalog().all())
            QTest::newRow(qPrintable(profile->id)) << profile->id;
    }
    void convertingHidesNoFinding()
    {
        QFETCH(QString, id);
        const ProfilePtr profile = builtIn(id);
        QMap<QString, QString> hidden;
        for (const Sample &sample : m_samples)
            hidden.insert(hiddenFindings(sample, *profile));
        for (const QString &rule : hidden.keys())
            qWarning("%s is hidden in %s", qPrintable(rule), qPrintable(hidden[rule]));
        QVERIFY2(hidden.isEmpty(), "A rule about one version of an operator must mention `opset`.");
    }

    void aRuleWithAHoleWouldBeCaught()
    {
        const Folder folder;
        const auto holesIn = [&](const QString &op, const QString &condition) {
            const QString text =
                "format: 1\nid: t\nunlisted: {verdict: supported}\noperators: [{ops: [%1], "
                "verdict: supported, rules: [{require: '%2', why: No.}]}]";
            const ProfilePtr profile =
                must(Catalog().find(folder.write("t.yaml", text.arg(op, condition).toUtf8())));
            return std::ranges::count_if(m_samples, [&](const Sample &sample) {
                return !hiddenFindings(sample, *profile).isEmpty();
            });
        };
        for (const char *op : {"TopK", "Pad", "Clip", "Slice", "Split", "Squeeze", "ReduceMax"})
            QVERIFY2(holesIn(op, "not present(in1)") > 0, op);
        QCOMPARE(holesIn("TopK", "value(in1) <= 3840"), 0);
    }

    void everyAttributeThatBecameAnInputIsKnown()
    {
        QStringList missing;
        for (const std::string &op : allOperators()) {
            const OperatorInfo *newest = operatorInfo(op, "", *newestOpset(""));
            for (int opset = oldestConvertibleOpset; newest && opset < newest->since; ++opset) {
                for (size_t i = 0; i < newest->inputs.size(); ++i) {
                    const std::string name =
                        display(newest->inputs[i].name).toLower().toStdString();
                    const auto isListed = [&](const MovedOperand &moved) {
                        return moved.op == op && moved.attribute == name && moved.input == i;
                    };
                    if (operatorInfo(op, "", opset)->attribute(name) && !newest->attribute(name)
                        && std::ranges::none_of(movedOperands(), isListed))
                        missing += display(op + '.' + name);
                }
            }
        }
        missing.removeDuplicates();
        QCOMPARE(missing.join(' '), "");
    }
};

OPMEND_TEST(OpsetInvarianceTest)

} // namespace opmend

#include "tst_opsetinvariance.moc"
