#include "ranking.h"

#include "newoutputs.h"
#include "rankingproof.h"

#include "core/adapting/insertion.h"
#include "core/adapting/ownproof.h"
#include "core/base/refusal.h"
#include "core/base/text.h"

namespace opmend {

namespace {

ValueId rankedOutput(const Model &model, const Appendix &appendix)
{
    const std::vector<Declaration> &outputs = model.graph(model.mainGraph()).outputs;
    if (!appendix.output.isEmpty())
        return outputNamed(model, appendix.output);
    if (outputs.size() != 1)
        refuse(Tr::tr("Name the output after a colon. The model has %1.")
                   .arg(namesText(model, outputs)));
    return outputs[0].value;
}

/// The last, except in a picture whose channels come first.
int64_t classAxisOf(const Builder &b, ValueId x)
{
    const Shape shape = b.shape(x);
    const bool isChannelsLast =
        b.producer(x, "Transpose")
        || (shape.size() == 4 && shape[1] == shape[2] && shape[2] != shape[3]);
    return shape.size() >= 4 && !isChannelsLast ? 1 : -1;
}

std::vector<NewOutput> rankingOf(Builder &b, ValueId x, int64_t axis, const Appendix &appendix)
{
    if (appendix.kind == Appendix::Kind::Softmax)
        return {{"probabilities", b.op("Softmax", {x}, {{"axis", axis}})}};
    if (appendix.kind == Appendix::Kind::ArgMax)
        return {{"classes", b.op("ArgMax", {x}, {{"axis", axis}, {"keepdims", int64_t(0)}})}};
    if (const auto size = b.shape(x)[axis].number(); size && *size < appendix.k)
        refuse(Tr::tr("k is %1, but axis %2 has only %3 entries.")
                   .arg(appendix.k)
                   .arg(axis)
                   .arg(*size));
    const Values best = b.ops("TopK", {x, b.ints({appendix.k})}, 2, {{"axis", axis}});
    return {{"scores", best[0]}, {"classes", best[1]}};
}

} // namespace

Edit withRanking(const Model &model, const Appendix &appendix)
{
    const ValueId source = rankedOutput(model, appendix);
    const QString name = display(model.value(source).name);
    const Analysis analysis = inferFacts(model);
    Rewriter rewriter(model, analysis);
    rewriter.assume(source, analysis.shownType(source));
    RankingProof proof{.appendix = appendix, .source = source};
    {
        Insertion insertion(rewriter, Appendix::kindWords()[int(appendix.kind)].toStdString());
        Builder &b = insertion.builder();
        if (!isFloatingPoint(b.element(source)))
            refuse(Tr::tr("“%1” is %2, and not floats.")
                       .arg(name, display(b.fact(source).type.text())));
        proof.axis = b.axis(source, appendix.axis.value_or(classAxisOf(b, source)));
        if (b.shape(source)[proof.axis] == 1 && !appendix.axis)
            refuse(Tr::tr("Axis %1 of “%2” has one entry. Give the classes' axis with axis=N.")
                       .arg(QString::number(proof.axis), name));
        if (appendix.kind == Appendix::Kind::Softmax && b.producer(source, "Softmax"))
            refuse(Tr::tr("“%1” is a softmax already.").arg(name));
        rewriter.note(
            Tr::tr("The classes are taken to lie along axis %1 of “%2”, which is %3.")
                .arg(QString::number(proof.axis), name, display(b.fact(source).type.text())));
        const std::vector<NewOutput> added = rankingOf(b, source, proof.axis, appendix);
        std::ranges::transform(added, std::back_inserter(proof.results), &NewOutput::value);
        replaceOutputs(rewriter, {source}, added, appendix.keepsOutput);
    }
    const Phrase label =
        Phrase::tr("Append %1 to %2").arg(Appendix::kindWords()[int(appendix.kind)], name);
    rewriter.count(label);
    Edit edit = std::move(rewriter).commit(label.text());
    edit.ownProof = std::make_shared<OwnProof>(OwnProof{proof});
    return edit;
}

} // namespace opmend
