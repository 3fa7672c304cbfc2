#include "core/base/yamlnode.h"
#include "tests/support/support.h"

namespace opmend {

class YamlTest : public QObject
{
    Q_OBJECT

    static QString flattened(const YamlNode &node)
    {
        QStringList parts;
        if (node.isList()) {
            for (const YamlNode &item : node.list())
                parts += flattened(item);
            return '[' + parts.join(' ') + ']';
        }
        if (!node.isMap())
            return node.exactText();
        for (const auto &[key, value] : node.entries())
            parts += key + '=' + flattened(value);
        return '{' + parts.join(' ') + '}';
    }

    static QString reading(const QString &text)
    {
        try {
            return flattened(YamlNode::parse(text));
        } catch (const YamlError &error) {
            return QString("%1: %2").arg(error.line).arg(error.message);
        }
    }

private slots:
    void whatIsValidIsRead_data()
    {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("expected");
        const auto row = [](const char *name, const char *text, const char *expected) {
            QTest::newRow(name) << QString(text) << QString(expected);
        };
        row("CR", "a: 1\rb:\r  - 2\r", "{a=1 b=[2]}");
        row("CR in a block", "a: |\r\n  x\r  y\r\n", "{a=x\ny\n}");
        row("markers", "%YAML 1.1\n---\na: 1\n...\n---\n# Nothing.\n", "{a=1}");
        row("indented", "  a: 1\n  b: 2\n", "{a=1 b=2}");
        row("JSON with tabs", "{\n\t\"a\": 1,\n\t\"b\": [2]\n}\n", "{a=1 b=[2]}");
        row("prose", "why: 注意：不支持\nb: |\n  note：\u00a0x\n  \ty\nc:\n- pads：对称\n",
            "{why=注意：不支持 b=note：\u00a0x\n\ty\n c=[pads：对称]}");
        row("quoted key", "\"a：b\": 1\n'<<': 2\n", "{a：b=1 <<=2}");
        row("merge", "a: &a {x: 1, y: 2}\nb: {<<: *a, x: 3}\nc: {x: 3, <<: *a}",
            "{a={x=1 y=2} b={x=3 y=2} c={x=3 y=2}}");
        row("the first base wins", "a: &a {x: 1}\nb: &b {<<: *a, x: 2, y: 2}\nc: {<<: [*a, *b]}",
            "{a={x=1} b={x=2 y=2} c={x=1 y=2}}");
        row("merged into itself", "a: &a {x: 1, <<: *a}", "{a={x=1}}");
    }

    void whatIsValidIsRead()
    {
        QFETCH(QString, text);
        QTEST(reading(text), "expected");
    }

    void aMistakeIsNamedWithItsLine_data()
    {
        QTest::addColumn<QString>("text");
        QTest::addColumn<int>("line");
        QTest::addColumn<QString>("cause");
        const auto row = [](const char *name, const char *text, int line, const char *cause) {
            QTest::newRow(name) << QString(text) << line << QString(cause);
        };
        row("tab", "a:\n\tb: 1\n\tc: 2\n", 2, "tab");
        row("tab after spaces", "a:\n  b: 1\n  \tc: 2\n", 3, "tab");
        row("tab before a dash", "a:\n\t- b: 1\n", 2, "tab");
        row("indented with NBSP", "a:\n\u00a0\u00a0b: 1\n", 2, "no-break space");
        row("NBSP after the colon", "a: 1\nb:\u00a02\n\n# So.\nc: 3\n", 2, "no-break space");
        row("NBSP after a dash", "a:\n  - b: 1\n  -\u00a0b: 2\n", 3, "no-break space");
        row("ideographic space", "a:\n\u3000b: 1\n", 2, "U+3000");
        row("colon, first", "a：1\nb: 2\n", 1, "full-width colon");
        row("colon, between", "a: 1\nb：2\nc: 3\n", 2, "full-width colon");
        row("colon, last", "a: 1\nb：2\n", 2, "full-width colon");
        row("colon, in braces", "a: 1\nb: {c：2, d: 3}\n", 2, "full-width colon");
        row("second document", "a: 1\n---\nb: 2\n", 3, "second YAML document");
        row("third document", "a: 1\n---\n---\nb: 2\n", 4, "second YAML document");
        row("fence", "```yaml\na: 1\n```\n", 1, "Markdown");
        row("empty", "\n", 1, "empty");
        row("outdented", "  a: 1\nb: 2\n", 2, "indented less");
        row("merging a text", "a:\n  <<: text\n", 2, "“<<” must hold keys");
    }

    void aMistakeIsNamedWithItsLine()
    {
        QFETCH(QString, text);
        QFETCH(int, line);
        QFETCH(QString, cause);
        const QString message = reading(text);
        VERIFY_CONTAINS(message, cause);
        QCOMPARE(message.section(':', 0, 0).toInt(), line);
    }

    void aMistypedOnlyKeyIsNamedToo()
    {
        VERIFY_CONTAINS(errorOf(Recipe::fromYaml("format: 1\nsteps:\n  - do：simplify\n")),
                        "Line 3: This line has a full-width colon");
    }

    void mergesThatDoubleStaySmall()
    {
        QString text = "m0: &m0 {x: 1}\n";
        for (int i = 1; i < 60; ++i)
            text += QString("m%1: &m%1 {<<: [*m%2, *m%2]}\n").arg(i).arg(i - 1);
        QCOMPARE(flattened(YamlNode::parse(text)["m59"]), "{x=1}");
    }
};

OPMEND_TEST(YamlTest)

} // namespace opmend

#include "tst_yaml.moc"
