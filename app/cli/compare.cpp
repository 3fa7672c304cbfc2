#include "core/diagnosis/figures.h"
#include "json.h"
#include "options.h"
#include "progress.h"

namespace opmend::cli {
namespace {

Outcome compare(const QCommandLineParser &parser)
{
    const Model first = loadOperand(parser, 0);
    const Model second = loadOperand(parser, 1);
    const Criteria criteria{chosenTarget(parser)};
    Progress::begin(Tr::tr("Comparing"));
    VerificationOptions options = chosenVerification(parser, {first, second});
    options.sharesHistory = false;
    const Verification verification = verify(first, second, options);
    QList<QStringList> rows{{"", "A", "B"}};
    QJsonObject totals;
    QJsonObject operators;
    for (const Figure &figure :
         compareFigures(diagnose(first, criteria), diagnose(second, criteria))) {
        rows += QStringList{(figure.isOperator ? "  " : "") + figure.title,
                            figure.text(figure.before), figure.text(figure.after)};
        (figure.isOperator ? operators : totals)[figure.key] =
            QJsonArray{qint64(figure.before), qint64(figure.after)};
    }
    const bool isSkipped = verification.status == Verification::Status::Skipped;
    if (isSkipped)
        printNotice(verification.text());
    // A script must not go on with a second model that is broken, though nothing was compared.
    const bool isBroken =
        isSkipped && diagnose(second, {}).errorCount() > 0 && diagnose(first, {}).errorCount() == 0;
    if (isBroken)
        printNotice(Tr::tr("%1 is not a valid model; “opmend check” says why.")
                        .arg(parser.positionalArguments().at(1)));
    const bool fails = verification.status == Verification::Status::Failed || isBroken
                       || (isSkipped && parser.isSet("require-verified"));
    return {table(rows) + (isSkipped ? QString() : verification.text()),
            {{"verification", verificationJson(verification)},
             {"totals", totals},
             {"operator_counts", operators}},
            fails ? ErrorsRemain : Done};
}

} // namespace

Subcommand compareSubcommand()
{
    return {Tr::tr("Tell whether two models give the same outputs, and how they differ."),
            {"A", "B"},
            verificationOptions() << targetOption(),
            compare};
}

} // namespace opmend::cli
