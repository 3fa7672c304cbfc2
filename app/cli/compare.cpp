#include "core/base/filereplacement.h"
#include "core/view/filenames.h"
#include "json.h"
#include "options.h"
#include "progress.h"
#include "widgets/drawing/export.h"
#include "widgets/drawing/slide.h"

#include <QFileInfo>

namespace opmend::cli {
namespace {

Comparison comparisonForSlide(const QCommandLineParser &parser, const Model &first,
                              const Model &second, const ProfilePtr &target)
{
    const QStringList names = distinctFileNames(parser.positionalArguments());
    return {first, second, target, {names[0], names[1]}};
}

void writeSlide(const QCommandLineParser &parser, const Comparison &comparison,
                const Verification &verification)
{
    const QString title =
        parser.isSet("title")
            ? parser.value("title")
            : Tr::tr("%1: before and after")
                  .arg(QFileInfo(parser.positionalArguments().at(0)).completeBaseName());
    Progress::begin(Tr::tr("Drawing"));
    require(exportSlide(comparison, title, verification, parser.value("o")));
}

Outcome compare(const QCommandLineParser &parser)
{
    const Model first = loadOperand(parser, 0);
    const Model second = loadOperand(parser, 1);
    const Criteria criteria{chosenTarget(parser)};
    if (parser.isSet("o")) {
        require(checkPictureName(requiredValue(parser, "o")));
        require(FileReplacement(parser.value("o")).open());
    }
    Progress::begin(Tr::tr("Comparing"));
    VerificationOptions options = chosenVerification(parser, {first, second});
    options.sharesHistory = false;
    const Verification verification = verify(first, second, options);
    std::optional<Comparison> slide;
    if (parser.isSet("o"))
        slide = comparisonForSlide(parser, first, second, criteria.target);
    QList<QStringList> rows{{"", "A", "B"}};
    QJsonObject totals;
    QJsonObject operators;
    for (const Figure &figure :
         slide ? slide->figures
               : compareFigures(diagnose(first, criteria), diagnose(second, criteria))) {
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
    Outcome outcome{table(rows) + (isSkipped ? QString() : verification.text() + '\n'),
                    {{"verification", verificationJson(verification)},
                     {"totals", totals},
                     {"operator_counts", operators},
                     {"output", QJsonValue()}},
                    fails ? ErrorsRemain : Done};
    if (slide) {
        writeSlide(parser, *slide, verification);
        outcome.text += Tr::tr("Wrote %1.").arg(parser.value("o"));
        outcome.json["output"] = parser.value("o");
    }
    return outcome;
}

} // namespace

Subcommand compareSubcommand()
{
    return {
        Tr::tr("Tell whether two models give the same outputs, and how they differ."),
        {"A", "B"},
        verificationOptions()
            << targetOption()
            << QCommandLineOption(
                   "o", Tr::tr("Also write a before-and-after slide, as SVG, PNG or PDF."), "FILE")
            << QCommandLineOption("title", Tr::tr("The slide's title."), "TEXT"),
        compare};
}

} // namespace opmend::cli
