#include "specimens.h"

#include "core/commands/pipeline.h"
#include "core/commands/proof.h"
#include "core/io/files/npy.h"
#include "core/model/queries.h"
#include "tests/support/program.h"

#include <ranges>

namespace opmend {

class StaticCacheTest : public QObject
{
    Q_OBJECT

    /// As ONNX Runtime GenAI writes one, with packed weights.
    static Model fusedDecoder()
    {
        return graph(
            R"((int64[b,s] ids, int64[b,t] mask, float[b,1,p,d] past_key, float[b,1,p,d] past_value,
            uint8[20,16] w_table, float[20,1] w_steps, uint8[64,1,16] w_packed, float[64,1] w_scales,
            float[24,8] w_cos, float[24,8] w_sin, float[32] w_gain)
            => (float[b,s,32] logits, float[b,1,t,d] present_key, float[b,1,t,d] present_value)
            <int64[1] at1 = {1}, int64 one = {1}, float small = {0.02}> {
            ones = ReduceSum <keepdims = 0> (mask, at1) last = Sub(ones, one) lengths = Cast <to = 6> (last)
            shape = Shape(mask) width = Gather(shape, one) total = Cast <to = 6> (width)
            x = com.microsoft.GatherBlockQuantized <bits = 4, block_size = 32> (w_table, ids, w_steps)
            scaled = Mul(x, small)
            qkv = com.microsoft.MatMulNBits <K = 32, N = 64, bits = 4, block_size = 32> (scaled, w_packed, w_scales)
            a, present_key, present_value = com.microsoft.GroupQueryAttention <num_heads = 2, kv_num_heads = 1,
                do_rotary = 1> (qkv, , , past_key, past_value, lengths, total, w_cos, w_sin)
            logits = com.microsoft.SkipSimplifiedLayerNormalization <epsilon = 1e-5> (a, x, w_gain) })",
            21);
    }

    static Commands stepOf(int tokens)
    {
        return {{"dim", "b=1"}, {"dim", "s=" + QString::number(tokens)}, {"static-cache", "16"}};
    }

private slots:
    void everySpellingOfPositionsAndMasksIsFollowed_data()
    {
        QTest::addColumn<QString>("positions");
        QTest::addColumn<QString>("hiding");
        QTest::addColumn<bool>("hasMask");
        const QString sizes = "s1 = Unsqueeze(new_count, at0) p1 = Unsqueeze(past_count, at0) t1 = "
                              "Unsqueeze(total, at0) ";
        const QString fill = "ConstantOfShape <value = float[1] {-1e9}> ";
        QTest::newRow("ranges") << placesByRange << hidingByComparison << true;
        QTest::newRow("no mask") << placesByRange << hidingByComparison << false;
        QTest::newRow("no causal mask either")
            << placesByRange << "hidden = Identity(scores)" << false;
        QTest::newRow("an offset")
            << "own = Range(zero, new_count, one) places = Add(own, past_count)"
            << hidingByComparison << true;
        QTest::newRow("the end of a sum")
            << "counts = CumSum(mask, one) n = Neg(new_count) from = Unsqueeze(n, at0) "
               "end = Constant <value = int64[1] {9223372036854775807}> () places = Slice(counts, "
               "from, end, at1)"
            << hidingByComparison << true;
        QTest::newRow("a window") << placesByRange
                                  << QString(hidingByComparison).replace("hidden =", "causal =")
                                         + " oldest = Sub(column, three) near = Greater(keys, "
                                           "oldest) hidden = Where(near, causal, low)"
                                  << true;
        QTest::newRow("a triangle") << placesByRange
                                    << sizes + "st = Concat <axis = 0> (s1, t1) full = " + fill
                                           + "(st) above = Add(past_count, one) bias = Trilu(full, "
                                             "above) hidden = Add(scores, bias)"
                                    << false;
        QTest::newRow("a square behind zeros")
            << placesByRange
            << sizes + "ss = Concat <axis = 0> (s1, s1) sp = Concat <axis = 0> (s1, p1) full = "
                   + fill
                   + "(ss) own = Trilu(full, one) open = ConstantOfShape(sp) bias = Concat <axis = "
                     "-1> (open, own) "
                     "hidden = Add(scores, bias)"
            << true;
    }

    void everySpellingOfPositionsAndMasksIsFollowed()
    {
        QFETCH(QString, positions);
        QFETCH(QString, hiding);
        QFETCH(bool, hasMask);
        const Model model = decoderWith(positions, hiding, hasMask);
        QCOMPARE(proofOf(must(applyCommand(model, {"static-cache", "16"}))), "passed");
        for (const int tokens : {1, 3}) {
            const Proposal proposal = must(perform(model, stepOf(tokens)));
            VERIFY_CONTAINS(verifyProposal(proposal).text(), "Verified");
            const Analysis analysis = inferFacts(proposal.result());
            for (const ValueId id : proposal.result().allValues())
                QVERIFY2(isStatic(analysis.type(id).shape.value_or(Shape{Dim()})),
                         proposal.result().value(id).name.c_str());
        }
    }

    void aMaskThatIsReadFlatIsFollowedInAFixedBatch()
    {
        const QString flat = QString(hidingByComparison).replace("hidden =", "causal =") + R"(
            count = Gather(new_shape, zero) rows = Range(zero, count, one) starts = Mul(rows, total)
            upright = Unsqueeze(starts, at1) at = Add(keys, upright) all = Constant <value = int64[1] {-1}> ()
            list = Reshape(mask, all) picked = Gather(list, at) is_real = Cast <to = 9> (picked)
            spread = Unsqueeze(is_real, at12) hidden = Where(spread, causal, low))";
        const Commands commands{{"dim", "b=3"}, {"dim", "s=2"}, {"static-cache", "16"}};
        VERIFY_CONTAINS(
            verifyProposal(must(perform(decoderWith(placesByRange, flat), commands))).text(),
            "Verified");
    }

    void aStepThatIsFixedLaterMustFitToo()
    {
        const auto proofWith = [](const char *tokens) {
            const Commands commands{{"static-cache", "4"}, {"dim", "b=1"}, {"dim", tokens}};
            return verifyProposal(
                must(perform(decoderWith(placesByRange, hidingByComparison), commands)));
        };
        QCOMPARE(proofWith("s=4").statusId(), "passed");
        QCOMPARE(proofWith("s=5").statusId(), "failed");
    }

    void onlyACacheThatDropsTokensIsSaidTo()
    {
        const auto outcomeOf = [](const QString &body) {
            const Model model = withInferredOutputs(graph(
                R"((int64[b,s] ids, float[b,1,p,4] past, float[20,4] w_tokens) => (present)
                <int64[1] at0 = {0}, int64[1] at1 = {1}, int64[1] at2 = {2}, int64[1] most = {2048},
                 int64[1] window = {-8}, int64[1] end = {9223372036854775807}> {
                t = Gather(w_tokens, ids) x = Unsqueeze(t, at1) )"
                + body + '}'));
            const Result<Edit> edit = applyCommand(model, {"static-cache", "16"});
            return edit ? QString("done") : edit.error().message;
        };
        VERIFY_CONTAINS(
            outcomeOf("all = Concat <axis = 2> (past, x) present = Slice(all, window, end, at2)"),
            "drops old tokens");
        QCOMPARE(outcomeOf("k = Slice(x, at0, most, at2) present = Concat <axis = 2> (past, k)"),
                 "done");
    }

    void newTokensGoIntoTheNextFreeSlots()
    {
        const Model model = decoderWith(placesByRange, hidingByComparison);
        const Model fixed = must(applyCommand(model, {"static-cache", "4"})).patch.after;
        QCOMPARE(interfaceText(fixed), "ids int64[b,s], mask int64[b,4], past_key "
                                       "float32[b,1,4,4], past_value float32[b,1,4,4] => "
                                       "logits float32[b,1,s,4], present_key float32[b,1,4,4], "
                                       "present_value float32[b,1,4,4]");
        const Numbers ids{{1, 2}, {7, 11}};
        const Numbers one{{1, 1, 1, 4}, {1, 2, 3, 4}};
        Numbers padded{{1, 1, 4, 4}, one.values};
        padded.values.resize(16, NAN);
        auto expected = outputsOn(
            model,
            {{"ids", ids}, {"mask", {{1, 3}, {1, 1, 1}}}, {"past_key", one}, {"past_value", one}});
        auto actual = outputsOn(fixed, {{"ids", ids},
                                        {"mask", {{1, 4}, {1, 1, 1, 0}}},
                                        {"past_key", padded},
                                        {"past_value", padded}});
        expected["present_key"].values.resize(16);
        QCOMPARE(actual["present_key"].values, expected["present_key"].values);
        QVERIFY(std::abs(actual["logits"].values[7] - expected["logits"].values[7]) < 1e-5);
    }

    void decodingSeesAPlantedFault()
    {
        const Edit edit = must(
            applyCommand(decoderWith(placesByRange, hidingByComparison), {"static-cache", "16"}));
        const Verification verification = verifyEdit(damaged(edit, "ReduceMax", [&](Node &node) {
            node.inputs[0] = valueNamed(edit.patch.after, "mask");
        }));
        QCOMPARE(verification.statusId(), "failed");
        VERIFY_CONTAINS(verification.reason, "filled slots");
    }

    void fixOffersItAndKeepsTheWeightsPacked()
    {
        const Model model = fusedDecoder();
        for (const char *target : {"qnn", "rknn"})
            VERIFY_CONTAINS(
                must(applyCommand(model, {"fix"}, {builtIn(target)})).remarksForShell().join(' '),
                "--static-cache SLOTS --dim b=1 --dim s=1");
        for (const int tokens : {1, 4}) {
            Commands commands = stepOf(tokens);
            commands.push_back({"fix"});
            const Proposal proposal = must(perform(model, commands, {builtIn("qnn")}));
            VERIFY_CONTAINS(verifyProposal(proposal).text(), "of decoding");
            const QString operators = operatorsOf(proposal.result());
            for (const char *op : {"MatMulNBits", "GatherBlockQuantized", "RMSNormalization"})
                VERIFY_CONTAINS(operators, op);
            QVERIFY(!operators.contains("GroupQueryAttention"));
        }
    }

    void rknnGetsOneLookupForCosinesAndSines()
    {
        Commands commands = stepOf(1);
        commands.push_back({"fix"});
        const Proposal proposal = must(perform(fusedDecoder(), commands, {builtIn("rknn")}));
        QVERIFY(!codesOf(diagnose(proposal.result(), {builtIn("rknn")}).findings)
                     .contains("wrong-result"));
        QVERIFY(std::ranges::count(std::views::keys(proposal.edit.counts), "join-tables",
                                   &ChangeKind::id)
                > 0);
        QCOMPARE(verifyProposal(proposal).statusId(), "passed");
    }

    void aTargetWithBlocksGetsThoseInPlaceOfFloats()
    {
        const Model model = withInferredOutputs(
            graph("(float[1,256] x, uint8[64,4,32] w_q, float[64,4] w_s) => (y) { y = "
                  "com.microsoft.MatMulNBits <K = 256, N = 64, bits = 4, block_size = 64> (x, w_q, "
                  "w_s) }",
                  21));
        for (const auto &[target, operators] : {std::pair("tensorrt", "DequantizeLinear MatMul"),
                                                {"qnn", "Unsqueeze MatMulNBits Squeeze"}}) {
            const Edit edit = must(applyCommand(model, {"fix"}, {builtIn(target)}));
            QCOMPARE(operatorsOf(edit.patch.after), operators);
            QCOMPARE(proofOf(edit), "passed");
        }
    }

    void aLookupOnTheHostWritesItsTable()
    {
        const Folder folder;
        folder.save("m.onnx", graph(R"((int64[1,2] ids) => (float[1,2,2] y)
            <float[3,2] table = {1, 2, 3, 4, 5, 6}> { e = Gather(table, ids) y = Relu(e) })"));
        folder.write("o.table.npy", "mine");
        for (int run = 0; run < 2; ++run)
            QCOMPARE(runProgramIn(folder, "edit m.onnx -o o.onnx --rewrite look-up-on-host").status,
                     0);
        QCOMPARE(folder.read("o.table.npy"), "mine");
        QCOMPARE(Numbers::of(must(loadNpy(folder.path("o.table-2.npy")))).values,
                 (std::vector<double>{1, 2, 3, 4, 5, 6}));
        QVERIFY(!QFile::exists(folder.path("o.table-3.npy")));
        const Proposal packed =
            must(perform(fusedDecoder(), {{"static-cache", "16"}, {"rewrite", "look-up-on-host"}}));
        QCOMPARE(packed.edit.hostLookups.at(0).table->type().text(), "float32[20,32]");
        VERIFY_CONTAINS(verifyProposal(packed).text(), "Verified");
    }

    void whatCannotBeFixedIsRefused()
    {
        const auto errorFor = [](const Model &model, const char *count) {
            return errorOf(applyCommand(model, {"static-cache", count}));
        };
        VERIFY_CONTAINS(errorFor(anchorDetector(), "16"), "no cache that grows");
        VERIFY_CONTAINS(errorFor(fusedDecoder(), "many"), "from 2 to");
        VERIFY_CONTAINS(errorFor(fusedDecoder(), "25"), "only 24 positions");
        VERIFY_CONTAINS(
            errorFor(must(applyCommand(fusedDecoder(), {"dim", "s=8"})).patch.after, "4"),
            "does not fit");
        const QString squared = "own = Range(zero, new_count, one) pp = Mul(past_count, "
                                "past_count) places = Add(own, pp)";
        VERIFY_CONTAINS(errorFor(decoderWith(squared, hidingByComparison), "16"), "cannot follow");
    }
};

OPMEND_TEST(StaticCacheTest)

} // namespace opmend

#include "tst_staticcache.moc"
