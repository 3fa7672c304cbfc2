#include "registry.h"

#include "core/rewrite/rules/decompose/decomposition.h"
#include "core/rewrite/rules/legalize/approximations.h"
#include "core/rewrite/rules/legalize/attributeforms.h"
#include "core/rewrite/rules/legalize/axisforms.h"
#include "core/rewrite/rules/legalize/bytecasts.h"
#include "core/rewrite/rules/legalize/channelhalves.h"
#include "core/rewrite/rules/legalize/columns.h"
#include "core/rewrite/rules/legalize/constantindices.h"
#include "core/rewrite/rules/legalize/controlflow.h"
#include "core/rewrite/rules/legalize/copies.h"
#include "core/rewrite/rules/legalize/dequantization.h"
#include "core/rewrite/rules/legalize/dynamicquantization.h"
#include "core/rewrite/rules/legalize/edgesizes.h"
#include "core/rewrite/rules/legalize/emptiness.h"
#include "core/rewrite/rules/legalize/emptyboxes.h"
#include "core/rewrite/rules/legalize/explicitsizes.h"
#include "core/rewrite/rules/legalize/flattenings.h"
#include "core/rewrite/rules/legalize/foldings.h"
#include "core/rewrite/rules/legalize/fusions.h"
#include "core/rewrite/rules/legalize/gemmforms.h"
#include "core/rewrite/rules/legalize/hostlookups.h"
#include "core/rewrite/rules/legalize/integerforms.h"
#include "core/rewrite/rules/legalize/kindredforms.h"
#include "core/rewrite/rules/legalize/longerrows.h"
#include "core/rewrite/rules/legalize/loopforms.h"
#include "core/rewrite/rules/legalize/matrixforms.h"
#include "core/rewrite/rules/legalize/neutralfactors.h"
#include "core/rewrite/rules/legalize/optimizerbarriers.h"
#include "core/rewrite/rules/legalize/optimizerdetours.h"
#include "core/rewrite/rules/legalize/optionaloperands.h"
#include "core/rewrite/rules/legalize/plainconvolutions.h"
#include "core/rewrite/rules/legalize/productforms.h"
#include "core/rewrite/rules/legalize/quantizationsigns.h"
#include "core/rewrite/rules/legalize/quantizedoperators.h"
#include "core/rewrite/rules/legalize/rankchanges.h"
#include "core/rewrite/rules/legalize/recurrentforms.h"
#include "core/rewrite/rules/legalize/regionsamples.h"
#include "core/rewrite/rules/legalize/requantizing.h"
#include "core/rewrite/rules/legalize/resamplings.h"
#include "core/rewrite/rules/legalize/reshapings.h"
#include "core/rewrite/rules/legalize/resizeoperands.h"
#include "core/rewrite/rules/legalize/respellings.h"
#include "core/rewrite/rules/legalize/selections.h"
#include "core/rewrite/rules/legalize/separations.h"
#include "core/rewrite/rules/legalize/sequences.h"
#include "core/rewrite/rules/legalize/sparecopies.h"
#include "core/rewrite/rules/legalize/stagedforms.h"
#include "core/rewrite/rules/legalize/truthcomparisons.h"
#include "core/rewrite/rules/legalize/typechanges.h"
#include "core/rewrite/rules/legalize/typelessforms.h"
#include "core/rewrite/rules/legalize/unreadinputs.h"
#include "core/rewrite/rules/legalize/versions.h"
#include "core/rewrite/rules/legalize/windowcounts.h"
#include "core/rewrite/rules/legalize/windowpadding.h"
#include "core/rewrite/rules/repair/embedding.h"
#include "core/rewrite/rules/repair/freeingbatch.h"
#include "core/rewrite/rules/repair/integerrounding.h"
#include "core/rewrite/rules/repair/operandtypes.h"
#include "core/rewrite/rules/repair/opsetforms.h"
#include "core/rewrite/rules/repair/repairs.h"
#include "core/rewrite/rules/simplify/arithmetic.h"
#include "core/rewrite/rules/simplify/castchains.h"
#include "core/rewrite/rules/simplify/cleanup.h"
#include "core/rewrite/rules/simplify/constantfolding.h"
#include "core/rewrite/rules/simplify/duplicates.h"
#include "core/rewrite/rules/simplify/noops.h"
#include "core/rewrite/rules/simplify/plainforms.h"
#include "core/rewrite/rules/simplify/reshapechains.h"
#include "core/rewrite/rules/simplify/slices.h"
#include "core/rewrite/rules/simplify/weightfusions.h"

namespace opmend {
namespace {

template<typename... Families>
Rewrites joined(const Families &...families)
{
    Rewrites all;
    (all.insert(all.end(), families.begin(), families.end()), ...);
    return all;
}

} // namespace

const std::vector<RewriteFamily> &offeredFamilies()
{
    // Among equally good ones, the planner and the menus take the first.
    static const std::vector<RewriteFamily> families{
        {Phrase::tr("Repairs"), joined(repairPasses(), embeddingPasses(), opsetFormRules(),
                                       operandTypePasses(), integerRoundingRules(), batchPasses())},
        {Phrase::tr("Folding and Decomposing"),
         joined(foldingPasses(), noOpRepairs(), controlFlowRules(), reshapingRules(),
                generalDecomposition())},
        {Phrase::tr("Attributes and Axes"),
         joined(attributeFormRules(), axisFormRules(), explicitSizeRules())},
        {Phrase::tr("Operands and Padding"),
         joined(gemmFormRules(), optionalOperandRules(), resizeOperandRules(), recurrentFormRules(),
                windowPaddingRules(), windowCountRules())},
        {Phrase::tr("Quantization"),
         joined(dequantizationRewrites(), quantizationSignRewrites(), quantizedOperatorRules(),
                dynamicQuantizationRewrites(), requantizingRules())},
        {Phrase::tr("Ranks and Sizes"),
         joined(rankChangeRewrites(), matrixFormRules(), columnRules(), channelHalfRules(),
                stagedFormRules())},
        {Phrase::tr("Other Operators"),
         joined(sequencePasses(), selectionRules(), constantIndexRules(), kindredFormRewrites(),
                plainConvolutionRules(), resamplingRules(), regionSamplingRules(), spareCopyRules(),
                truthComparisonRules(), productFormRules(), optimizerBarrierRules(),
                neutralFactorRules(), loopFormRewrites(), longerRowRules(), flatteningRules(),
                byteCastRules(), edgeSizeRules())},
        {Phrase::tr("Ways Round an Importer's Faults"),
         joined(separationRules(), copyRules(), optimizerDetours(), emptinessRewrites(),
                emptyBoxRules())},
        {Phrase::tr("Types"), joined(integerFormRewrites(), typelessRules(), typeChangeRewrites())},
        {Phrase::tr("Fusions and Approximations"),
         joined(respellingRewrites(), fusionRules(), approximationRules())},
        {Phrase::tr("Versions and Inputs"),
         joined(versionPasses(), unreadInputPasses(), hostLookupPasses())},
    };
    return families;
}

const Rewrites &offeredRewrites()
{
    static const Rewrites offered = [] {
        Rewrites all;
        for (const RewriteFamily &family : offeredFamilies())
            all.insert(all.end(), family.rewrites.begin(), family.rewrites.end());
        return all;
    }();
    return offered;
}

const Rewrites &allRewrites()
{
    static const Rewrites all =
        joined(offeredRewrites(), cleanupPasses(), Rules{shapeArithmeticRule()}, duplicatePasses(),
               noOpRules(), reshapeChainRules(), castChainRules(), sliceRules(), arithmeticRules(),
               weightFusionRules(), plainFormRules(), decompositionRules());
    return all;
}

const Rewrite *findRewrite(const QString &id)
{
    const auto found = std::ranges::find(allRewrites(), id, &Rewrite::id);
    return found == allRewrites().end() ? nullptr : &*found;
}

} // namespace opmend
