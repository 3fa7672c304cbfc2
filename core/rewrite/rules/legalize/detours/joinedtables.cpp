#include "joinedtables.h"

#include "core/model/queries.h"
#include "core/rewrite/engine/builder.h"

#include <algorithm>
#include <map>

namespace opmend {

namespace {

constexpr auto joinedTablesId = "join-tables";

bool looksUpRows(const Model &model, const Node &node)
{
    const TensorPtr table = node.is("Gather") ? storedTensor(model, node.input(0)) : nullptr;
    return table && table->dims.size() == 2 && node.integer("axis", 0) == 0 && node.input(1)
           && elementBits(table->element) >= 8 && node.graph == model.mainGraph();
}

/// Those with this node's indices, if their tables can stand side by side.
std::vector<NodeId> lookupsBeside(const Model &model, NodeId id)
{
    const Node &node = model.node(id);
    if (!looksUpRows(model, node))
        return {};
    const TensorPtr own = storedTensor(model, node.input(0));
    std::vector<NodeId> lookups;
    for (const Use &use : model.value(node.input(1)).uses) {
        if (use.input != 1 || !looksUpRows(model, model.node(use.node)))
            continue;
        const TensorPtr table = storedTensor(model, model.node(use.node).input(0));
        if (table->element == own->element && table->dims[0] == own->dims[0])
            lookups.push_back(use.node);
    }
    return lookups.size() > 1 ? lookups : std::vector<NodeId>();
}

ValueId sideBySide(Builder &b, const std::set<ValueId> &tables)
{
    const int64_t rows = b.size(*tables.begin(), 0);
    std::vector<Elements> parts;
    int64_t width = 0;
    for (const ValueId table : tables) {
        parts.push_back(b.weights(table));
        width += b.size(table, 1);
    }
    Elements joined{parts[0].type, size_t(rows * width)};
    for (int64_t row = 0; row < rows; ++row) {
        for (const Elements &part : parts)
            joined.bytes.append(part.bytes, row * part.bytes.size() / rows,
                                part.bytes.size() / rows);
    }
    return b.constant(std::move(joined).toTensor({rows, width}));
}

void joinTables(Rewriter &rewriter, const Diagnosis &diagnosis)
{
    const Model &model = diagnosis.model;
    std::map<std::set<ValueId>, ValueId> joinedTables;
    std::map<std::pair<ValueId, ValueId>, ValueId> rowsByTableAndIndices;
    for (const NodeId id : runningOrder(model, model.mainGraph()).nodes) {
        std::set<ValueId> tables;
        for (const NodeId each : lookupsBeside(model, id))
            tables.insert(model.node(each).input(0));
        if (tables.size() < 2)
            continue;
        ValueId table = joinedTables[tables];
        ValueId rows;
        const auto ownColumns = [&](Builder &b, const Node &node) {
            int64_t first = 0;
            for (auto before = tables.begin(); *before != node.input(0); ++before)
                first += storedTensor(model, *before)->dims[1];
            table = table ? table : sideBySide(b, tables);
            rows = rowsByTableAndIndices[{table, node.input(1)}];
            rows = rows ? rows : b.op("Gather", {table, node.input(1)});
            return Values{b.slice(rows, b.rank(rows) - 1, first, first + b.size(node.input(0), 1))};
        };
        if (rewriter
                .apply(id, ownColumns, {Phrase::tr("Look the tables up at once"), joinedTablesId})
                .hasApplied()) {
            joinedTables[tables] = table;
            rowsByTableAndIndices[{table, model.node(id).input(1)}] = rows;
        }
    }
}

} // namespace

Rewrites joinedTablePasses()
{
    const auto helps = [](const Diagnosis &diagnosis, const Finding &finding) {
        return finding.node && !lookupsBeside(diagnosis.model, finding.node).empty();
    };
    return {Pass{.id = joinedTablesId,
                 .title = Phrase::tr("Look the tables up at once"),
                 .run = Pass::editing(joinTables),
                 .repairs = {Code::WrongResult},
                 .helps = helps,
                 .isLocal = true}};
}

} // namespace opmend
