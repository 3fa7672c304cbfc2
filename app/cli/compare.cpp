#include "core/diagnosis/figures.h"
#include "json.h"
#include "options.h"

namespace opmend::cli {
namespace {

Outcome compare(const QCommandLineParser &parser)
{
    const Model first = loadOperand(parser, 0);
    const Model second = loadOperand(parser, 1);
    const Criteria criteria{chosenTarget(parser)};
    const Verification verification = verify(
        first, second, {.inputs = chosenInputs(parser, {first, second}), .sharesHistory = false});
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
    if (verification.status == Verification::Status::Skipped)
        printNotice(verification.text());
    return {table(rows)
                + (verification.status == Verification::Status::Skipped ? QString()
                                                                        : verification.text()),
            {{"verification", verificationJson(verification)},
             {"totals", totals},
             {"operator_counts", operators}},
            verification.status == Verification::Status::Failed ? ErrorsRemain : Done};
}

} // namespace

Subcommand compareSubcommand()
{
    return {Tr::tr("Tell whether two models give the same outputs, and how they differ."),
            {"A", "B"},
            inputOptions() << targetOption(),
            compare};
}

} // namespace opmend::cli
