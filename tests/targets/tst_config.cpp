#include "tests/support/support.h"

#include "core/targets/configs/horizonconfig.h"

namespace opmend {

class ConfigTest : public QObject
{
    Q_OBJECT

private slots:
    void checks_data()
    {
        QTest::addColumn<QString>("from");
        QTest::addColumn<QString>("to");
        QTest::addColumn<QString>("codes");
        QTest::addColumn<QString>("corrected");
        const auto row = [](const char *from, const char *to, const char *codes,
                            const char *corrected = "") {
            QTest::addRow("%s to %s", from, to) << from << to << codes << corrected;
        };
        row("nash-e", "nash-m", "");
        row("\n", "\r\n", "");
        row(";None'", "; None;'", "");
        row("1 2 3;", "1,2,3;", "");
        row("'1 2 3;None'", "'1 2 3'", "config-entry-count",
            "  mean_value: '1 2 3;None'  # from training");
        row("1 2 3;None", "1 2 3;0", "config-value", "  mean_value: '1 2 3;None'  # from training");
        row("1 2 3;", "1 2;", "config-channels");
        row("'1 2 3;None'", "['1 2 3', '']", "config-form");
        row("image;state", "img;state", "config-input-name", "  input_name: \"image;state\"");
        row("image;state", "state;image", "config-shape config-shape config-shape");
        row("1x3x32x32;", "1x3x64x64;", "config-shape", "  input_shape: '1x3x32x32;1x8'");
        row("NCHW;", "NHWC;", "config-channels", "  input_layout_train: 'NCHW;NCHW'");
        row("rgb;", "RGB;", "config-value", "  input_type_train: 'rgb;featuremap'");
        row("nv12;", "gray;", "config-type-pair");
        row("nash-e", "bayes-e", "config-key-missing");
        row("input_parameters:", "input_parameters: [", "config-syntax");
        row("\n", "\r", "");
        row("nash-e", "nash-e\u00a0", "config-syntax");
        row("nash-e", "nash-e # a\tb", "");
        row("'1 2 3;None'  #", "'1 2 3;None'\t#", "config-syntax");
        row("input_name: ", "input_name:\t", "config-syntax");
        row("  input_name: ", "  <<: {input_batch: 1}\n  input_name: ", "");
    }

    void checks()
    {
        QFETCH(QString, from);
        QFETCH(QString, to);
        QFETCH(QString, codes);
        QString config =
            "model_parameters:\n  march: nash-e\ninput_parameters:\n  input_name: \"image;state\"\n"
            "  input_type_rt: nv12;featuremap\n  input_type_train: rgb;featuremap\n  "
            "input_layout_train: NCHW;NCHW\n"
            "  input_shape: 1x3x32x32;1x8\n  mean_value: '1 2 3;None'  # from training\n";
        const Model model = graph(
            "(float[1,3,32,32] image, float[1,8] state) => (float[1,8] y) { y = Relu(state) }");
        const Findings findings = checkHorizonConfig(config.replace(from, to), model, {});
        QCOMPARE(codesOf(findings), codes);
        QTEST(findings.size() == 1 ? findings[0].correctedLine : "", "corrected");
    }

    void checksMapperConfig_data()
    {
        QTest::addColumn<QString>("from");
        QTest::addColumn<QString>("to");
        QTest::addColumn<QString>("outcome");
        const auto row = [](const char *from, const char *to, const char *outcome) {
            QTest::addRow("%s to %s", from, to) << from << to << outcome;
        };
        row("O3", "O0", "");
        row("1 2 3", "1,2,3", "warning config-form 11  mean_value: '1 2 3'");
        row("O3", "O4", "error config-value 18");
        row("O3", "o3", "error config-value 18  optimize_level: 'O3'");
        row("bayes-e", "bayes_e", "error config-value 2  march: 'bayes-e'");
        row("latency", "fast", "error config-value 17");
        row("default", "best", "error config-value 14");
        row("compile_mode: latency", "core_num: 2", "error config-value 17");
        row("./cal", "a;b", "error config-entry-count 13");
        row("./cal\n  calibration_type: default", "a;b\n  calibration_type: skip", "");
        row("cpu: act", "cpu: act; other", "warning config-value 15");
        row("{act:", "{other:", "warning config-value 3");
        row("input_shape", "input_shpe: 1\n  input_shape", "error config-form 10");
        row("compiler_parameters", "compiler_parameter", "error config-form 16");
        row("compile_mode: latency", "per_channel: True", "error config-form 17");
        row("compile_mode", "hidden_switch", "warning config-form 17");
        row("x32x32", "x32x33", "error config-shape 5");
        row("bayes-e", "bernoulli2", "error config-conflict 6  input_layout_rt: 'NHWC'");
    }

    void checksMapperConfig()
    {
        QFETCH(QString, from);
        QFETCH(QString, to);
        QString config = R"(model_parameters:
  march: bayes-e
  node_info: {act: {'ON': BPU}}
input_parameters:
  input_type_rt: yuv444
  input_layout_rt: NCHW
  input_type_train: rgb
  input_layout_train: NCHW
  norm_type: data_mean
  input_shape: 1x3x32x32
  mean_value: 1 2 3
calibration_parameters:
  cal_data_dir: ./cal
  calibration_type: default
  run_on_cpu: act
compiler_parameters:
  compile_mode: latency
  optimize_level: O3
)";
        const Model model = graph("(float[1,3,h,w] x) => (float[1,3,h,w] y) { [act] y = Relu(x) }");
        QStringList outcomes;
        for (const Finding &finding : checkHorizonConfig(config.replace(from, to), model, {}))
            outcomes += severityId(finding.severity()) + ' ' + codesOf({finding}) + ' '
                        + QString::number(finding.line) + finding.correctedLine;
        QTEST(outcomes.join('|'), "outcome");
    }
};

OPMEND_TEST(ConfigTest)

} // namespace opmend

#include "tst_config.moc"
