// A finished change to a model, with what the user should know of it.
#pragma once

#include "command.h"
#include "core/base/phrase.h"
#include "transaction.h"

#include <QStringList>

#include <map>
#include <optional>
#include <tuple>
#include <unordered_map>

namespace opmend {

struct Analysis;
struct OwnProof;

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

/// What an edit counts, and what it names as the cause of a difference.
struct ChangeKind
{
    Phrase title;
    QString id; ///< Of the rule or pass, if it is one.

    bool operator<(const ChangeKind &other) const
    {
        return std::tie(title, id) < std::tie(other.title, other.id);
    }
};

/// What the user could do about the errors that an edit leaves.
struct Advice
{
    QString text;
    QString forShell;               ///< The same, with the options that do it.
    std::optional<Command> command; ///< What the window offers as the next step.

    bool operator==(const Advice &other) const { return forShell == other.forShell; }
};

struct Edit
{
    Patch patch;
    Exactness exactness = Exactness::Exact;
    bool changesBatch = false;
    QStringList notes;
    std::vector<Advice> advice;
    std::vector<HostLookup> hostLookups;
    std::map<ChangeKind, int> counts;
    /// What last touched a value's producer.
    std::unordered_map<ValueId, ChangeKind> causes;

    /// Of the result, where making it has needed one.
    std::shared_ptr<const Analysis> analysis;
    /// Inputs that have become constants. The results are equal if the original is fed these.
    std::map<ValueId, TensorPtr> givenInputs;

    /// Of an edit that is meant to give other inputs or outputs. Joining it to another edit drops
    /// that, and leaves one that changes the meaning.
    std::shared_ptr<const OwnProof> ownProof;

    bool isEmpty() const { return counts.empty(); }
    static Edit none(const Model &model) { return {{.before = model, .after = model}}; }
    /// An edit that is one change, which is also its label.
    static Edit single(Patch patch, const Phrase &title, Exactness exactness = Exactness::Exact);
    /// The notes and then the advice, for the window and for the command line.
    QStringList remarks() const;
    QStringList remarksForShell() const;
    void advise(const Advice &next);
    /// Makes all its changes those of one rewrite, by whose ID they can be left out.
    void creditTo(const QString &id);
    /// Adds an edit that starts where this one ends.
    void append(const Edit &next);
};

} // namespace opmend
