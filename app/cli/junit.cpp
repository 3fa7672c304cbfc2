#include "junit.h"

#include <QHash>
#include <QRegularExpression>
#include <QXmlStreamWriter>

namespace opmend::cli {
namespace {

/// XML cannot hold these characters, even escaped, and a model's names can.
QString asXmlText(QString text)
{
    static const QRegularExpression forbidden(R"([\x00-\x08\x0b\x0c\x0e-\x1f\x{fffe}\x{ffff}])");
    return text.replace(forbidden, "�");
}

void writeCounts(QXmlStreamWriter &xml, const std::vector<JunitCase> &cases)
{
    const auto countOf = [&](JunitCase::State state) {
        return QString::number(std::ranges::count(cases, state, &JunitCase::state));
    };
    xml.writeAttribute("tests", QString::number(cases.size()));
    xml.writeAttribute("failures", countOf(JunitCase::State::Failed));
    xml.writeAttribute("errors", "0");
    xml.writeAttribute("skipped", countOf(JunitCase::State::Skipped));
}

void writeCase(QXmlStreamWriter &xml, const QString &suite, const QString &name,
               const JunitCase &each)
{
    const QString message = asXmlText(each.message);
    xml.writeStartElement("testcase");
    xml.writeAttribute("classname", asXmlText(suite));
    xml.writeAttribute("name", name);
    if (each.state == JunitCase::State::Failed) {
        xml.writeStartElement("failure");
        xml.writeAttribute("type", asXmlText(each.type));
        xml.writeAttribute("message", message);
        xml.writeCharacters(message);
        xml.writeEndElement();
    } else if (each.state == JunitCase::State::Skipped) {
        xml.writeEmptyElement("skipped");
        xml.writeAttribute("message", message);
    } else {
        xml.writeTextElement("system-out", message);
    }
    xml.writeEndElement();
}

} // namespace

QByteArray junitXml(const std::vector<JunitSuite> &suites)
{
    QByteArray bytes;
    QXmlStreamWriter xml(&bytes);
    xml.setAutoFormatting(true);
    xml.writeStartDocument();
    xml.writeStartElement("testsuites");
    for (const JunitSuite &suite : suites) {
        xml.writeStartElement("testsuite");
        xml.writeAttribute("name", asXmlText(suite.name));
        writeCounts(xml, suite.cases);
        // Servers show only one of several cases with the same name.
        QHash<QString, int> uses;
        for (const JunitCase &each : suite.cases) {
            const QString name = asXmlText(each.name);
            const int use = ++uses[name];
            writeCase(xml, suite.name, use == 1 ? name : name + " #" + QString::number(use), each);
        }
        xml.writeEndElement();
    }
    xml.writeEndDocument();
    return bytes;
}

} // namespace opmend::cli
