#include "registry.h"

#include "core/rewrite/rules/decompose/decomposition.h"
#include "core/rewrite/rules/legalize/attributes/attributeforms.h"
#include "core/rewrite/rules/legalize/attributes/axisforms.h"
#include "core/rewrite/rules/legalize/attributes/explicitsizes.h"
#include "core/rewrite/rules/legalize/attributes/gemmforms.h"
#include "core/rewrite/rules/legalize/attributes/optionaloperands.h"
#include "core/rewrite/rules/legalize/attributes/recurrentforms.h"
#include "core/rewrite/rules/legalize/attributes/resizeoperands.h"
#include "core/rewrite/rules/legalize/attributes/windowcounts.h"
#include "core/rewrite/rules/legalize/attributes/windowpadding.h"
#include "core/rewrite/rules/legalize/detours/bytecasts.h"
#include "core/rewrite/rules/legalize/detours/copies.h"
#include "core/rewrite/rules/legalize/detours/edgesizes.h"
#include "core/rewrite/rules/legalize/detours/emptiness.h"
#include "core/rewrite/rules/legalize/detours/emptyboxes.h"
#include "core/rewrite/rules/legalize/detours/flattenings.h"
#include "core/rewrite/rules/legalize/detours/joinedtables.h"
#include "core/rewrite/rules/legalize/detours/longerrows.h"
#include "core/rewrite/rules/legalize/detours/neutralfactors.h"
#include "core/rewrite/rules/legalize/detours/optimizerbarriers.h"
#include "core/rewrite/rules/legalize/detours/optimizerdetours.h"
#include "core/rewrite/rules/legalize/detours/separations.h"
#include "core/rewrite/rules/legalize/detours/sparecopies.h"
#include "core/rewrite/rules/legalize/flow/controlflow.h"
#include "core/rewrite/rules/legalize/flow/loopforms.h"
#include "core/rewrite/rules/legalize/flow/sequences.h"
#include "core/rewrite/rules/legalize/foldings.h"
#include "core/rewrite/rules/legalize/fusions/approximations.h"
#include "core/rewrite/rules/legalize/fusions/fusions.h"
#include "core/rewrite/rules/legalize/fusions/respellings.h"
#include "core/rewrite/rules/legalize/fusions/rmsnorms.h"
#include "core/rewrite/rules/legalize/hostlookups.h"
#include "core/rewrite/rules/legalize/operators/constantindices.h"
#include "core/rewrite/rules/legalize/operators/kindredforms.h"
#include "core/rewrite/rules/legalize/operators/plainconvolutions.h"
#include "core/rewrite/rules/legalize/operators/productforms.h"
#include "core/rewrite/rules/legalize/operators/regionsamples.h"
#include "core/rewrite/rules/legalize/operators/resamplings.h"
#include "core/rewrite/rules/legalize/operators/selections.h"
#include "core/rewrite/rules/legalize/operators/truthcomparisons.h"
#include "core/rewrite/rules/legalize/quantization/dequantization.h"
#include "core/rewrite/rules/legalize/quantization/dynamicquantization.h"
#include "core/rewrite/rules/legalize/quantization/packedweights.h"
#include "core/rewrite/rules/legalize/quantization/quantizationsigns.h"
#include "core/rewrite/rules/legalize/quantization/quantizedoperators.h"
#include "core/rewrite/rules/legalize/quantization/requantizing.h"
#include "core/rewrite/rules/legalize/ranks/channelhalves.h"
#include "core/rewrite/rules/legalize/ranks/columns.h"
#include "core/rewrite/rules/legalize/ranks/matrixforms.h"
#include "core/rewrite/rules/legalize/ranks/rankchanges.h"
#include "core/rewrite/rules/legalize/ranks/reshapings.h"
#include "core/rewrite/rules/legalize/ranks/stagedforms.h"
#include "core/rewrite/rules/legalize/types/integerforms.h"
#include "core/rewrite/rules/legalize/types/typechanges.h"
#include "core/rewrite/rules/legalize/types/typelessforms.h"
#include "core/rewrite/rules/legalize/unreadinputs.h"
#include "core/rewrite/rules/legalize/versions.h"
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
                dynamicQuantizationRewrites(), requantizingRules(), packedWeightRules())},
        {Phrase::tr("Ranks and Sizes"),
         joined(rankChangeRewrites(), matrixFormRules(), columnRules(), channelHalfRules(),
                stagedFormRules())},
        {Phrase::tr("Other Operators"),
         joined(sequencePasses(), selectionRules(), constantIndexRules(), kindredFormRewrites(),
                plainConvolutionRules(), resamplingRules(), regionSamplingRules(),
                truthComparisonRules(), productFormRules(), loopFormRewrites())},
        {Phrase::tr("Ways Round an Importer's Faults"),
         joined(spareCopyRules(), optimizerBarrierRules(), neutralFactorRules(), longerRowRules(),
                flatteningRules(), byteCastRules(), edgeSizeRules(), separationRules(), copyRules(),
                optimizerDetours(), emptinessRewrites(), emptyBoxRules(), joinedTablePasses())},
        {Phrase::tr("Types"), joined(integerFormRewrites(), typelessRules(), typeChangeRewrites())},
        {Phrase::tr("Fusions and Approximations"),
         joined(respellingRewrites(), rmsNormPasses(), fusionRules(), approximationRules())},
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
