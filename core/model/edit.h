// A finished change to a model, with what the user should know of it.
#pragma once

#include "transaction.h"

#include <QStringList>

#include <map>
#include <unordered_map>

namespace opmend {

struct Analysis;

enum class Exactness { Exact, Approximate, ChangesMeaning };

/// A Gather from a constant table that the caller now does, feeding the result as an input.
struct HostLookup
{
    ValueId result;
    TensorPtr table;
    int64_t axis = 0;
    std::string indicesName;
    ValueType indicesType;
};

/// A finished change, with what the user should know of it.
struct Edit
{
    Patch patch;
    Exactness exactness = Exactness::Exact;
    bool changesBatch = false;
    QStringList notes;
    std::vector<HostLookup> hostLookups;
    std::map<QString, int> counts; ///< How often each rewrite applied.
    std::unordered_map<ValueId, QString>
        causes; ///< The rewrite that last touched a value's producer.

    /// Of the result, where making it has needed one.
    std::shared_ptr<const Analysis> analysis;

    bool isEmpty() const { return counts.empty(); }
    static Edit none(const Model &model) { return {{.before = model, .after = model}}; }
    /// Adds an edit that starts where this one ends.
    void append(const Edit &next);
};

} // namespace opmend
