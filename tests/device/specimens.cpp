#include "specimens.h"

#include "core/model/queries.h"
#include "core/model/transaction.h"

#include <algorithm>
#include <ranges>

namespace opmend {

namespace {

QString gridText(const std::function<double(int side, int cell, int axis)> &value, bool isCellFirst,
                 int repeats = 1)
{
    std::array<QStringList, 2> byAxis;
    QStringList byCell;
    for (const int side : {8, 4}) {
        for (int cell = 0; cell < side * side * repeats; ++cell) {
            for (const int axis : {0, 1})
                byCell += byAxis[axis].emplace_back(
                    QString::number(value(side, cell % (side * side), axis)));
        }
    }
    return (isCellFirst ? byCell : byAxis[0] + byAxis[1]).join(", ");
}

double centreOf(int side, int cell, int axis)
{
    const int step = axis == 0 ? cell % side : cell / side;
    return (step + 0.5) * 64 / side;
}

} // namespace

Model anchorFreeDetector(const QString &batch)
{
    return withInferredOutputs(
        graph(QString(R"((float[%1,3,16,16] images, float[4,3,3,3] w_stem, float[4,4,3,3] w_down,
            float[16,4,1,1] w_box, float[3,4,1,1] w_class, float[2,4,1,1] w_mask, float[2,4,1,1] w_proto)
            => (output, prototypes)
            <int64[3] rows16 = {0, 16, -1}, int64[3] rows3 = {0, 3, -1}, int64[3] rows2 = {0, 2, -1},
             int64[4] by_bin = {0, 4, 4, -1}, int64[3] rows4 = {0, 4, -1}, float[1,4,1,1] bins = {0, 4, 8, 12},
             float[1,2,80] grid = {%2}, float two = {2}> {
            ["stem"] s = Conv <pads = [1, 1, 1, 1], strides = [2, 2]> (images, w_stem) fine = Relu(s)
            d = Conv <pads = [1, 1, 1, 1], strides = [2, 2]> (fine, w_down) coarse = Relu(d)
            ["box0"] b0 = Conv(fine, w_box) ["box1"] b1 = Conv(coarse, w_box)
            ["class0"] c0 = Conv(fine, w_class) ["class1"] c1 = Conv(coarse, w_class)
            ["mask0"] m0 = Conv(fine, w_mask) ["mask1"] m1 = Conv(coarse, w_mask)
            p = Conv(fine, w_proto) gate = Sigmoid(p) ["proto"] prototypes = Mul(p, gate)
            rb0 = Reshape(b0, rows16) rb1 = Reshape(b1, rows16) ["boxes"] rb = Concat <axis = 2> (rb0, rb1)
            rc0 = Reshape(c0, rows3) rc1 = Reshape(c1, rows3) rc = Concat <axis = 2> (rc0, rc1)
            rm0 = Reshape(m0, rows2) rm1 = Reshape(m1, rows2) ["masks"] rm = Concat <axis = 2> (rm0, rm1)
            sides = Reshape(rb, by_bin) moved = Transpose <perm = [0, 2, 1, 3]> (sides)
            shares = Softmax <axis = 1> (moved) mean = Conv(shares, bins) distances = Reshape(mean, rows4)
            before, after = Split <axis = 1, num_outputs = 2> (distances)
            low = Sub(grid, before) high = Add(grid, after) sum = Add(low, high)
            centres = Div(sum, two) sizes = Sub(high, low) ["scores"] scores = Sigmoid(rc)
            ["joined"] output = Concat <axis = 1> (centres, sizes, scores, rm) })")
                  .arg(batch, gridText(centreOf, false))));
}

Model fusedDetector(const QString &columns)
{
    return withInferredOutputs(
        graph(QString(R"((float[1,3,8,8] images, float[5,3,1,1] w_fine, float[5,3,2,2] w_coarse,
            float[1,3,1,1] w_fine_own, float[1,3,2,2] w_coarse_own) => (output)
            <int64[3] rows5 = {1, 5, -1}, int64[3] rows1 = {1, 1, -1}, int64[2] parts = {2, 3},
             float[1,2,80] grid = {%1}> {
            a = Conv(images, w_fine) b = Conv <strides = [2, 2]> (images, w_coarse)
            c = Conv(images, w_fine_own) d = Conv <strides = [2, 2]> (images, w_coarse_own)
            al = Reshape(a, rows5) bl = Reshape(b, rows5) all = Concat <axis = 2> (al, bl)
            cl = Reshape(c, rows1) dl = Reshape(d, rows1) other = Concat <axis = 2> (cl, dl)
            logs, logits = Split <axis = 1> (all, parts) halves = Exp(logs) low = Sub(grid, halves)
            high = Add(grid, halves) scores = Sigmoid(logits) own = Sigmoid(other)
            output = Concat <axis = 1> (%2) })")
                  .arg(gridText(centreOf, false), columns)));
}

Model anchorDetector(int opset, const QString &columns)
{
    return withInferredOutputs(graph(
        QString(
            R"((float[1,3,8,8] images, float[14,3,1,1] w_fine, float[14,3,2,2] w_coarse) => (output)
            <int64[5] by_anchor0 = {1, 2, 7, 8, 8}, int64[5] by_anchor1 = {1, 2, 7, 4, 4},
             int64[3] list = {1, -1, 7}, float[1,160,2] grid = {%1}, float wide = {20}, int64[1] first_score = {4},
             int64[2] offset_columns = {0, 1}, int64[2] size_columns = {2, 3}, int64[3] score_columns = {4, 5, 6}> {
            ["fine"] a = Conv(images, w_fine) ["coarse"] b = Conv <strides = [2, 2]> (images, w_coarse)
            a5 = Reshape(a, by_anchor0) at = Transpose <perm = [0, 1, 3, 4, 2]> (a5) al = Reshape(at, list)
            b5 = Reshape(b, by_anchor1) bt = Transpose <perm = [0, 1, 3, 4, 2]> (b5) bl = Reshape(bt, list)
            all = Concat <axis = 1> (al, bl) s = Sigmoid(all) offsets = Gather <axis = 2> (s, offset_columns)
            shares = Gather <axis = 2> (s, size_columns) scores = Gather <axis = 2> (s, score_columns)
            centres = Add(offsets, grid) halves = Mul(shares, wide) low = Sub(centres, halves)
            high = Add(centres, halves) sizes = Add(halves, halves)
            objectness = Gather <axis = 2> (s, first_score) logits = Gather <axis = 2> (all, score_columns)
            classes = Softmax <axis = 2> (logits) output = Concat <axis = 2> (%2) })")
            .arg(gridText(centreOf, true, 2), columns),
        opset));
}

const char *const placesByRange = "places = Range(past_count, total, one)";
const char *const hidingByComparison =
    R"(queries = Range(past_count, total, one) keys = Range(zero, total, one)
    column = Unsqueeze(queries, at1) seen = LessOrEqual(keys, column) hidden = Where(seen, scores, low))";

Model decoderWith(const QString &positions, const QString &hiding, bool hasMask)
{
    const QString masking = hasMask ? R"(real = Cast <to = 9> (mask) wide = Unsqueeze(real, at12)
                                         masked = Where(wide, hidden, low))"
                                    : "masked = Identity(hidden)";
    return withInferredOutputs(
        graph(QString(R"((int64[b,s] ids, %1 float[b,1,p,4] past_key, float[b,1,p,4] past_value,
            float[20,4] w_tokens, float[24,4] w_places, float[4,4] w_q, float[4,4] w_k, float[4,4] w_v)
            => (logits, present_key, present_value)
            <int64 zero = {0}, int64 one = {1}, int64 two = {2}, int64 three = {3}, float low = {-1e9},
             int64[1] at0 = {0}, int64[1] at1 = {1}, int64[2] at12 = {1, 2}> {
            past_shape = Shape(past_key) past_count = Gather(past_shape, two)
            new_shape = Shape(ids) new_count = Gather(new_shape, one) total = Add(past_count, new_count)
            %2 t = Gather(w_tokens, ids) e = Gather(w_places, places) sum = Add(t, e) x = Unsqueeze(sum, at1)
            q = MatMul(x, w_q) k = MatMul(x, w_k) v = MatMul(x, w_v)
            present_key = Concat <axis = 2> (past_key, k) present_value = Concat <axis = -2> (past_value, v)
            kt = Transpose <perm = [0, 1, 3, 2]> (present_key) scores = MatMul(q, kt) %3 %4
            shares = Softmax(masked) logits = MatMul(shares, present_value) })")
                  .arg(hasMask ? "int64[b,t] mask," : "", positions, hiding, masking)));
}

std::map<std::string, Numbers> outputsOn(const Model &model,
                                         const std::map<std::string, Numbers> &inputs)
{
    Tensors tensors;
    for (const auto &[name, numbers] : inputs)
        tensors[name] = numbers.toTensor(ElementType::Double);
    Runner runner;
    must(runner.load(model));
    std::map<std::string, Numbers> outputs;
    for (const auto &[name, tensor] : must(runner.run(must(fitInputs(tensors, model)))))
        outputs[name] = Numbers::of(tensor);
    return outputs;
}

QString interfaceText(const Model &model)
{
    const auto text = [&](const std::vector<Declaration> &side) {
        QStringList parts;
        for (const Declaration &each : side)
            parts += display(model.value(each.value).name + ' ' + each.type.text());
        return parts.join(", ");
    };
    return text(requiredInputs(model)) + " => " + text(model.graph(model.mainGraph()).outputs);
}

Edit damaged(Edit edit, const char *op, const std::function<void(Node &)> &damage)
{
    Transaction transaction(edit.patch.after);
    const std::vector<NodeId> nodes = edit.patch.after.allNodes();
    const NodeId id = *std::ranges::find_if(std::views::reverse(nodes), [&](NodeId each) {
        return edit.patch.after.node(each).op == op;
    });
    Node node = edit.patch.after.node(id);
    damage(node);
    transaction.updateNode(id, node);
    edit.patch.after = std::move(transaction).commit({}).after;
    return edit;
}

} // namespace opmend
