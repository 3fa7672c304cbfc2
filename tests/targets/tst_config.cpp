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
};

OPMEND_TEST(ConfigTest)

} // namespace opmend

#include "tst_config.moc"
