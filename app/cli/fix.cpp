#include "core/rewrite/offers.h"
#include "core/transforms/planner.h"
#include "options.h"
#include "reports.h"

namespace opmend::cli {
namespace {

Outcome fix(const QCommandLineParser &parser)
{
    requiredValue(parser, "o");
    requiredValue(parser, "target");
    const Catalog catalog;
    Criteria criteria{chosenTarget(parser, catalog)};
    Model model = loadOperand(parser);
    criteria.log = parser.isSet("log")
                       ? chosenLog(parser, model, analyse(model), catalog, criteria.target)
                       : nullptr;
    std::vector<Edit> edits;
    for (const char *step : {"dim", "shape"}) {
        for (const QString &argument : parser.values(step))
            model = edits.emplace_back(require(applyCommand(model, {step, argument}))).patch.after;
    }
    model = edits.emplace_back(fixForTarget(model, {criteria, parser.isSet("approximate")}))
                .patch.after;

    Outcome outcome = verifyAndSave(parser, edits);
    Diagnosis remaining = diagnose(model, criteria);
    offerFixes(remaining);
    outcome.json["findings"] = findingsJson(model, remaining.findings);
    if (outcome.status == Done) {
        outcome.text = findingsText(model, remaining.findings) + outcome.text + remaining.summary();
        outcome.status = remaining.errorCount() > 0 ? ErrorsRemain : Done;
    }
    return outcome;
}

} // namespace

Subcommand fixSubcommand()
{
    const QList<QCommandLineOption> options{
        targetOption(),
        logOption(),
        {"dim", Tr::tr("Pin a named dimension."), "DIM=N"},
        {"shape", Tr::tr("Set an input's shape."), "INPUT=1x3x224x224"},
        {"approximate", Tr::tr("Allow rewrites that change the results slightly.")}};
    return {Tr::tr("Rewrite what a target refuses, verify the result and save it."),
            {"MODEL"},
            options + rewritingOptions(),
            fix};
}

} // namespace opmend::cli
