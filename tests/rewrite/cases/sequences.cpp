#include "tests/rewrite/rulecases.h"

namespace opmend {
namespace {

void addSequences(RuleCases &cases)
{
    const auto add = [&](const char *name, const QString &text, const char *operators) {
        cases.row(name, text, 18, "sequences-to-tensors", operators);
    };
    add("chunks",
        "(float[b,5] x) => (y, u) <int64 n = {2}, int64 i = {0}, int64 j = {-1}> { s = "
        "SplitToSequence <axis = 1> (x, n) p = SequenceAt(s, i) q = SequenceAt(s, j) y = Mul(p, q) "
        "u = SequenceLength(s) }",
        "Split Mul");
    add("rows of a dynamic axis",
        "(float[2,n] x) => (y) <int64 i = {-1}> { s = SplitToSequence <axis = 1, keepdims = 0> (x) "
        "y = SequenceAt(s, i) }",
        "Gather");
    add("edited list",
        "(float[2,3] x, float[3] u) => (y) <int64 i = {1}> { s = SplitToSequence <keepdims = 0> "
        "(x) t = SequenceInsert(s, u, i) v = SequenceErase(t) y = ConcatFromSequence <axis = -1, "
        "new_axis = 1> (v) }",
        "Split Squeeze Unsqueeze Unsqueeze Concat");
    add("position from an input",
        "(float[3] x, float[3] u, bool c) => (y) { s = SequenceConstruct(x, u) i = Cast <to = 7> "
        "(c) y = SequenceAt(s, i) }",
        "Cast Unsqueeze Unsqueeze Concat Gather");
    const QString loop =
        "(float[3,2,4] x) => (float[?,?%1] y) <int64 n = {3}, int64 first = {0}, bool go = {1}> { "
        "e = SequenceEmpty() s = Loop <body = b (int64 i, bool c, seq(float[2,4]) v) => (bool d, "
        "seq(float[2,4]) w) { d = Identity(c) r = Gather(x, i) w = SequenceInsert(v, r%2) }> (n, "
        "go, e) y = ConcatFromSequence <axis = 1, new_axis = %3> (s) }";
    add("loop that stacks", loop.arg(",?", "", "1"), "Loop Transpose");
    add("loop that joins", loop.arg("", "", "0"), "Loop Transpose Reshape");
    add("loop that prepends", loop.arg("", ", first", "0"), "Gather Gather Gather Concat");
}

OPMEND_RULE_CASES(addSequences)

} // namespace
} // namespace opmend
