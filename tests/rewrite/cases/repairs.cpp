#include "tests/rewrite/rulecases.h"
#include "tests/support/support.h"

namespace opmend {
namespace {

void addRepairs(RuleCases &cases)
{
    const auto add = [&](const char *rewrite, const std::function<void(Transaction &)> &damage) {
        cases
            .only(
                rewrite,
                R"((float[2,4] x, float[4] w_a) => (y) { ["sum"] a = Add(x, w_a) ["act"] y = HardSwish(a) })",
                "Add HardSwish")
            .damage = damage;
    };
    add("sort-nodes", [](Transaction &edit) { edit.moveToEnd(producerOf(edit.model(), "a")); });
    add("unique-names",
        [](Transaction &edit) { edit.renameNode(producerOf(edit.model(), "a"), "act"); });
    add("correct-ir", [](Transaction &edit) { edit.header().irVersion = 0; });
    add("raise-opset", [](Transaction &edit) { edit.header().opsets[0].version = 13; });
    add("embed-data",
        [](Transaction &edit) { edit.header().storage = WeightStorage::OneDataFile; });
    add("freeze-initializers", [](Transaction &edit) {
        edit.addInput(edit.model().mainGraph(), {valueNamed(edit.model(), "w_a"),
                                                 ValueType::tensor(ElementType::Float, Shape{4})});
    });
    add("refresh-shapes", [](Transaction &edit) {
        edit.addValueInfo(
            edit.model().mainGraph(),
            {valueNamed(edit.model(), "a"), ValueType::tensor(ElementType::Int64, Shape{7})});
    });

    RuleCase &imports =
        cases.only("add-imports", "(float[2,4] x) => (y) { y = com.microsoft.Gelu(x) }", "Gelu");
    imports.damage = [](Transaction &edit) { edit.header().opsets.pop_back(); };

    RuleCase &rounding =
        cases.only("drop-integer-rounding", "(int64[4] x) => (y) { a = Neg(x) y = Identity(a) }",
                   "Neg Identity");
    rounding.damage = [](Transaction &edit) {
        const NodeId last = producerOf(edit.model(), "y");
        Node floor = edit.model().node(last);
        floor.op = "Floor";
        edit.updateNode(last, floor);
    };

    RuleCase &form = cases.only(
        "match-opset", "(float[2,4] x) => (y) { y = Unsqueeze <axes = [1]> (x) }", "Unsqueeze", 11);
    form.damage = [](Transaction &edit) { edit.header().opsets[0].version = 13; };
}

OPMEND_RULE_CASES(addRepairs)

} // namespace
} // namespace opmend
