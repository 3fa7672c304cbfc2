#include "einsum.h"

#include "core/rewrite/rules/common/idioms.h"
#include "core/rewrite/rules/common/tables.h"
#include "decomposition.h"

namespace opmend {
namespace {

/// A tensor with a letter for each axis. Digits stand for the axes of an ellipsis.
struct Term
{
    ValueId value;
    std::string labels;
};

bool has(const std::string &labels, char label)
{
    return labels.find(label) != std::string::npos;
}

template<typename Predicate>
std::string labelsWhere(std::string labels, const Predicate &keeps)
{
    std::erase_if(labels, [&](char label) { return !keeps(label); });
    return labels;
}

Ints positionsOf(const std::string &wanted, const std::string &labels)
{
    Ints positions;
    for (const char label : wanted)
        positions.push_back(int64_t(labels.find(label)));
    return positions;
}

/// An ellipsis aligns at the end, so its last axis is '9'.
std::string spelledOut(QString labels, int64_t ellipsisRank)
{
    if (ellipsisRank > 10)
        refuse(Tr::tr("The ellipsis stands for too many axes."));
    return labels.replace("...", QString("0123456789").right(std::max<int64_t>(ellipsisRank, 0)))
        .toStdString();
}

Term summedTo(Builder &b, const Term &term, const std::string &needed)
{
    const std::string dropped =
        labelsWhere(term.labels, [&](char label) { return !has(needed, label); });
    return {b.reduce("ReduceSum", term.value, positionsOf(dropped, term.labels), false),
            labelsWhere(term.labels, [&](char label) { return has(needed, label); })};
}

/// Transposes to the groups in order, and makes one axis of each group but the first.
ValueId asMatrices(Builder &b, const Term &term, const std::string &batch, const std::string &rows,
                   const std::string &columns)
{
    const ValueId ordered =
        b.transpose(term.value, positionsOf(batch + rows + columns, term.labels));
    if (rows.size() == 1 && columns.size() == 1)
        return ordered;
    const auto axes = [&](const std::string &labels) { return positionsOf(labels, term.labels); };
    return reshapeToSizes(
        b, ordered,
        b.concat({b.dims(term.value, axes(batch)), sizeProduct(b, term.value, axes(rows)),
                  sizeProduct(b, term.value, axes(columns))},
                 0));
}

/// MatMul does not broadcast along what it sums over, so a size that may be 1 is expanded.
Term sizedLike(Builder &b, Term term, const Term &other, const std::string &inner)
{
    Ints sizes(term.labels.size(), 1);
    for (const char label : inner) {
        const Dim own = b.shape(term.value)[term.labels.find(label)];
        const Dim wanted = b.shape(other.value)[other.labels.find(label)];
        if ((own == 1) != (wanted == 1))
            refuse(Tr::tr("The equation broadcasts along an axis that it sums over."));
        if (wanted.number() && !own.number() && own.isKnown() && !provablyAtMost(2, own))
            sizes[term.labels.find(label)] = *wanted.number();
    }
    if (std::ranges::count(sizes, 1) != std::ssize(sizes))
        term.value = b.op("Expand", {term.value, b.ints(sizes)});
    return term;
}

Term contracted(Builder &b, Term left, Term right, const std::string &needed)
{
    left = summedTo(b, left, needed + right.labels);
    right = summedTo(b, right, needed + left.labels);
    const std::string batch =
        labelsWhere(left.labels, [&](char c) { return has(right.labels, c) && has(needed, c); });
    const std::string inner = labelsWhere(left.labels, [&](char c) { return !has(needed, c); });
    const std::string rows =
        labelsWhere(left.labels, [&](char c) { return !has(right.labels, c); });
    const std::string columns =
        labelsWhere(right.labels, [&](char c) { return !has(left.labels, c); });
    left = sizedLike(b, left, right, inner);
    right = sizedLike(b, right, left, inner);
    ValueId product = b.op("MatMul", {asMatrices(b, left, batch, rows, inner),
                                      asMatrices(b, right, batch, inner, columns)});
    if (rows.size() != 1 || columns.size() != 1) {
        const ValueId target = b.concat({b.dims(product, firstIntegers(batch.size())),
                                         b.dims(left.value, positionsOf(rows, left.labels)),
                                         b.dims(right.value, positionsOf(columns, right.labels))},
                                        0);
        product = reshapeToSizes(b, product, target);
    }
    return {product, batch + rows + columns};
}

/// Keeps the diagonal of the axes that share a label.
Term withoutRepeatedLabels(Builder &b, Term term)
{
    for (size_t first = 0; first < term.labels.size(); ++first) {
        const char label = term.labels[first];
        const size_t second = term.labels.find(label, first + 1);
        if (second == std::string::npos)
            continue;
        const int64_t size = b.size(term.value, int64_t(first));
        Ints order = firstIntegers(term.labels.size());
        order.erase(order.begin() + int64_t(second));
        order.erase(order.begin() + int64_t(first));
        Ints target(order.size(), 0);
        target.push_back(tableSize({size, b.size(term.value, int64_t(second))}));
        order.insert(order.end(), {int64_t(first), int64_t(second)});
        const ValueId flat = b.reshape(b.transpose(term.value, order), target);
        term.labels.erase(second, 1).erase(first, 1);
        return withoutRepeatedLabels(
            b, {b.slice(flat, std::ssize(target) - 1, 0, target.back(), size + 1),
                term.labels + label});
    }
    return term;
}

Values einsum(Builder &b, const Node &node)
{
    const QStringList sides =
        display(node.attributeOr("equation", std::string())).remove(' ').split("->");
    const QStringList operands = sides[0].split(',');
    if (operands.size() != std::ssize(node.inputs))
        refuse(Tr::tr("The equation does not fit the number of inputs."));
    std::vector<Term> terms;
    std::map<char, int> uses;
    int64_t ellipsisRank = 0;
    for (size_t i = 0; i < node.inputs.size(); ++i) {
        const int64_t hidden = b.rank(node.inputs[i]) - operands[qsizetype(i)].size() + 3;
        Term &term =
            terms.emplace_back(Term{node.inputs[i], spelledOut(operands[qsizetype(i)], hidden)});
        ellipsisRank = std::max(ellipsisRank, operands[qsizetype(i)].contains("...") ? hidden : 0);
        if (std::ssize(term.labels) != b.rank(term.value))
            refuse(Tr::tr("The node's inputs or attributes do not fit its operator."));
        for (const char label : term.labels)
            ++uses[label];
        term = withoutRepeatedLabels(b, term);
    }
    // An implicit output has the ellipsis, then the letters that occur once, in alphabetical order.
    std::string output = spelledOut(sides.value(1, "..."), ellipsisRank);
    for (const auto &[label, count] : uses) {
        if (sides.size() == 1 && count == 1 && !isdigit(label))
            output += label;
    }

    Term result = terms[0];
    for (size_t i = 1; i < terms.size(); ++i) {
        std::string needed = output;
        for (size_t later = i + 1; later < terms.size(); ++later)
            needed += terms[later].labels;
        result = contracted(b, result, terms[i], needed);
    }
    result = summedTo(b, result, output);
    return {b.transpose(result.value, positionsOf(output, result.labels))};
}

} // namespace

Rules einsumDecompositions()
{
    return {
        decomposition("decompose-einsum", {"Einsum"}, einsum),
    };
}

} // namespace opmend
