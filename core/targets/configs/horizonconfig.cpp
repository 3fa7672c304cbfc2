#include "horizonconfig.h"

#include "configsettings.h"
#include "core/base/yamltext.h"
#include "inputparameters.h"

#include <QRegularExpression>

namespace opmend {
namespace {

/// YAML allows these, and yaml-cpp takes them. Horizon's tools read with PyYAML, which does not,
/// or reads them otherwise.
void refuseWhatPyYamlRefuses(const QString &text)
{
    static const QRegularExpression quotedOrComment(
        R"("(?:[^"\\]|\\.)*"|'[^']*'|(?:^|(?<=\s))#.*)");
    static const QRegularExpression blockStart(R"(:\s+[|>][-+\d]*\s*$)");
    static const QRegularExpression gluedSpace(R"(:.*\S\p{Zs}(?<! ) *$)");
    static const QRegularExpression content(R"([^ ]|$)");
    const QStringList lines = withLineFeeds(text).split('\n');
    bool hasBegun = false;
    qsizetype blockIndent = -1;
    for (int index = 0; index < lines.size(); ++index) {
        const qsizetype indent = lines[index].indexOf(content);
        if (blockIndent >= 0 && (indent > blockIndent || indent == lines[index].size()))
            continue;
        const QString bare = QString(lines[index]).remove(quotedOrComment);
        blockIndent = bare.contains(blockStart) ? indent : -1;
        if (bare.contains('\t'))
            throw YamlError{index + 1, Tr::tr("This line has a tab outside quotes, which the "
                                              "toolchain refuses. Type spaces in its place.")};
        if (bare.contains(gluedSpace))
            throw YamlError{index + 1, Tr::tr("This value ends in a special space, which the "
                                              "toolchain takes for a part of it. Remove that.")};
        if (hasBegun && bare.startsWith("---"))
            throw YamlError{index + 1, Tr::tr("This line starts a second YAML document, which the "
                                              "toolchain refuses even if it is empty.")};
        hasBegun = hasBegun || (!bare.trimmed().isEmpty() && !bare.startsWith('%'));
    }
}

} // namespace

Findings checkHorizonConfig(const QString &text, const Model &model, const QString &fallbackDialect)
{
    try {
        const YamlNode root = YamlNode::parse(text);
        refuseWhatPyYamlRefuses(text);
        const QString march = root["model_parameters"]["march"].text().toLower();
        const bool isMapper = march.startsWith("bernoulli") || march.startsWith("bayes")
                              || (!march.startsWith("nash") && fallbackDialect == "hb_mapper");
        ConfigReport report(text, model);
        checkInputParameters(report, root.required("input_parameters"), march, isMapper);
        checkConfigSettings(report, root, isMapper);
        return std::move(report).findings();
    } catch (const YamlError &error) {
        return {{.verdict = Verdict::Unsupported,
                 .code = Code::ConfigSyntax,
                 .message = error.message,
                 .source = Finding::Source::Config,
                 .line = error.line}};
    }
}

} // namespace opmend
