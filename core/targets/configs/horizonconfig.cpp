#include "horizonconfig.h"

#include "configsettings.h"
#include "inputparameters.h"

namespace opmend {

Findings checkHorizonConfig(const QString &text, const Model &model, const QString &fallbackDialect)
{
    try {
        const YamlNode root = YamlNode::parse(text);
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
