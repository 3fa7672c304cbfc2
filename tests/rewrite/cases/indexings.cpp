#include "tests/rewrite/rulecases.h"

namespace opmend {
namespace {

void addGatherAndScatterDecompositions(RuleCases &cases)
{
    cases.row("GatherND constant",
              "(float[3,4,2] x) => (y) <int64[2,2] i = {2, -1, 0, 1}> { y = GatherND(x, i) }", 18,
              "decompose", "Reshape Gather");
    cases.row("GatherND by batch",
              "(float[2,5,5,3] x, int64[2,4,2] v) => (y) <int64 k = {5}> { i = Mod <fmod = 1> (v, "
              "k) y = GatherND <batch_dims = 1> (x, i) }",
              12);
    for (const char *reduction : {"none", "add", "max"}) {
        cases.row(
            QString("ScatterND constant %1").arg(reduction),
            QString("(float[3,4,2] x, float[3,2] u) => (y) <int64[3,2] i = {2, -1, 0, 1, %2}> "
                    "{ y = ScatterND <reduction = \"%1\"> (x, i, u) }")
                .arg(reduction, reduction == QString("none") ? "1, 1" : "2, 3"));
        cases.row(
            QString("ScatterElements computed %1").arg(reduction),
            QString("(float[b,5] x, int64[b,3] v, float[b,3] u) => (y) <int64 k = {5}> { i = "
                    "Mod(v, k) y = ScatterElements <axis = 1, reduction = \"%1\"> (x, i, u) }")
                .arg(reduction));
    }
    cases.row("ScatterND computed",
              "(float[4,4,2] x, int64[3,2] v, float[3,2] u) => (y) <int64 k = {4}> { i = Mod(v, k) "
              "y = ScatterND <reduction = \"mul\"> (x, i, u) }");
    cases.row("ScatterElements constant",
              "(float[3,4] x, float[2,2] u) => (y) <int64[2,2] i = {3, -4, 1, 2}> { y = "
              "ScatterElements <axis = 1> (x, i, u) }",
              11, "decompose", "Reshape Reshape Concat Gather Reshape");
    cases.row(
        "Einsum of a diagonal",
        "(float[3,b,3] x, float[3,2] z) => (y) { y = Einsum <equation = \"iai,ij->ja\"> (x, z) }");
    cases.row("Col2Im",
              "(float[b,12,12] x) => (y) <int64[2] image = {5, 6}, int64[2] block = {2, "
              "3}> { y = Col2Im <pads = [1, 0, 0, 0], strides = [2, 1]> (x, image, block) }");
}

void addPadDecompositions(RuleCases &cases)
{
    const QString pad = "(float[b,%1,4] x) => (y) <int64[6] p = {0, %2}> { y = Pad <mode = \"%3\"> "
                        "(x, p) }";
    cases.row("Pad reflect", pad.arg("3", "0, 1, 0, 0, 2", "reflect"), 13, "decompose",
              "Slice Slice Slice Concat Concat");
    cases.row("Pad reflect wide", pad.arg("20", "12, 0, 0, 0, 0", "reflect"), 13, "decompose",
              "Gather Concat");
    cases.row("Pad reflect dynamic", pad.arg("h", "1, 0, 0, 1, 0", "reflect"));
    cases.row("Pad edge dynamic", pad.arg("h", "2, -1, 0, 3, 2", "edge"));
    cases.row("Pad wrap", pad.arg("3", "2, 1, 0, 1, 3", "wrap"), 19);
    cases.row("Pad constant", pad.arg("3", "-1, 2, 0, 1, -1", "constant"));
    cases.row("Pad by attributes",
              "(float[2,3] x) => (y) { y = Pad <pads = [0, 1, 2, 0], value = 1.5> (x) }", 9);
}

void addBitwiseDecompositions(RuleCases &cases)
{
    for (const char *op : {"BitwiseAnd", "BitwiseOr", "BitwiseXor"})
        cases.row(op, QString("(int32[30] v, int32[30] z) => (y) <int32 k = {-77777777}> { x = "
                              "Mul(v, k) y = %1(x, z) }")
                          .arg(op));
    cases.row("BitwiseAnd of a mask",
              "(int64[30] x, bool[30] m) => (y) { z = Cast <to = 7> (m) y = BitwiseAnd(x, z) }", 18,
              "decompose", "Cast Mod Mul");
    cases.row("BitwiseAnd of the lowest bits",
              "(int64[30] x) => (y) <int64 k = {7}> { y = BitwiseAnd(x, k) }", 18, "decompose",
              "Mod");
    cases.row("BitwiseNot", "(uint8[30] x) => (y) { y = BitwiseNot(x) }");
}

OPMEND_RULE_CASES(addGatherAndScatterDecompositions)
OPMEND_RULE_CASES(addPadDecompositions)
OPMEND_RULE_CASES(addBitwiseDecompositions)

} // namespace
} // namespace opmend
