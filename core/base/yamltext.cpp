#include "yamltext.h"

#include <QRegularExpression>

#include <yaml-cpp/eventhandler.h>

#include <sstream>

namespace opmend {
namespace {

/// Notes the line of a document's first content.
class DocumentStart : public YAML::EventHandler
{
public:
    std::optional<int> line() const { return m_line; }

    void OnDocumentStart(const YAML::Mark &) override {}
    void OnDocumentEnd() override {}
    void OnNull(const YAML::Mark &, YAML::anchor_t) override {}
    void OnAlias(const YAML::Mark &, YAML::anchor_t) override {}
    void OnSequenceEnd() override {}
    void OnMapEnd() override {}
    void OnScalar(const YAML::Mark &mark, const std::string &, YAML::anchor_t,
                  const std::string &) override
    {
        note(mark);
    }
    void OnSequenceStart(const YAML::Mark &mark, const std::string &, YAML::anchor_t,
                         YAML::EmitterStyle::value) override
    {
        note(mark);
    }
    void OnMapStart(const YAML::Mark &mark, const std::string &, YAML::anchor_t,
                    YAML::EmitterStyle::value) override
    {
        note(mark);
    }

private:
    void note(const YAML::Mark &mark) { m_line = m_line.value_or(mark.line + 1); }

    std::optional<int> m_line;
};

/// YAML::LoadAll would do, but never ends on a stray comma.
std::optional<int> lineOfSecondDocument(const std::string &bytes)
{
    constexpr int mostEmptyDocuments = 100;
    std::istringstream stream(bytes);
    YAML::Parser parser(stream);
    DocumentStart first;
    DocumentStart later;
    parser.HandleNextDocument(first);
    for (int count = 0; count < mostEmptyDocuments && !later.line(); ++count)
        parser.HandleNextDocument(later);
    return later.line();
}

/// Then it need not be parsed again: only a marker can end keys that start at the margin.
bool reachesTheEnd(const YAML::Node &root, const std::string &bytes)
{
    return root.IsMap() && root.Style() == YAML::EmitterStyle::Block && root.Mark().column == 0
           && bytes.find("\n---") == std::string::npos && bytes.find("\n...") == std::string::npos
           && bytes.find("\n%") == std::string::npos;
}

/// The parser notices a spoilt key only at one of the next.
YamlError explained(const YamlError &error, const QString &text)
{
    constexpr int linesToSearch = 3;
    const QStringList lines = text.split('\n');
    YamlError found = error;
    for (int line = error.line, seen = 0; line > 0 && seen < linesToSearch; --line) {
        const QString content = lines.value(line - 1).trimmed();
        if (line < error.line && (content.isEmpty() || content.startsWith('#')))
            continue;
        ++seen;
        if (const QString mistake = typingMistakeIn(lines.value(line - 1)); !mistake.isEmpty())
            found = {line, mistake};
    }
    return found;
}

} // namespace

QString withLineFeeds(QString text)
{
    return text.replace("\r\n", "\n").replace('\r', '\n');
}

YAML::Node parseYaml(const QString &text)
{
    if (text.trimmed().isEmpty())
        throw YamlError{1, Tr::tr("The file is empty.")};
    const QString lines = withLineFeeds(text);
    const std::string bytes = lines.toStdString();
    YamlError error;
    try {
        const YAML::Node root = YAML::Load(bytes);
        const std::optional<int> second =
            reachesTheEnd(root, bytes) ? std::nullopt : lineOfSecondDocument(bytes);
        if (!second)
            return root;
        error = {*second, Tr::tr("A second YAML document starts here, after “---” or because this "
                                 "line is indented less than the first. A file holds only one.")};
    } catch (const YAML::Exception &exception) {
        error = {std::max(exception.mark.line, 0) + 1,
                 Tr::tr("This is not valid YAML: %1.").arg(display(exception.msg))};
    }
    throw explained(error, lines);
}

QString typingMistakeIn(const QString &line)
{
    static const QRegularExpression pattern(
        R"(^ *(\t)|^[ -]*+(?:[A-Za-z_][\w .-]*+:?)?([\p{Zs}\x{200b}\x{feff}](?<! )|\x{ff1a}))");
    if (line.startsWith("```"))
        return Tr::tr("This line is a fence of Markdown, and no part of the YAML. Remove it.");
    const QRegularExpressionMatch match = pattern.match(line);
    if (!match.hasMatch())
        return {};
    if (!match.captured(1).isEmpty())
        return Tr::tr("This line is indented with a tab. YAML takes only spaces there.");
    const char16_t character = match.captured(2).front().unicode();
    if (character == u'：')
        return Tr::tr("This line has a full-width colon, “：”. Type “:” and a space in its place.");
    const QString number = QString::number(character, 16).toUpper().rightJustified(4, '0');
    return (character == u'\u00a0'
                ? Tr::tr("This line has a no-break space (U+%1), as text from a web page often "
                         "has. Type a plain space in its place.")
                : Tr::tr("This line has a special space (U+%1). Type a plain space in its place."))
        .arg(number);
}

void writeText(YAML::Emitter &out, const char *key, const QString &text)
{
    if (!text.isEmpty())
        out << key << YAML::DoubleQuoted << text.toStdString();
}

} // namespace opmend
