// The steps that undo and redo go through.
#pragma once

#include "core/commands/proposal.h"
#include "core/runtime/verify/verification.h"

namespace opmend {

/// A proposal that has been accepted: what one Undo takes back.
struct Step : Proposal
{
    std::optional<Verification> verification; ///< Absent until it has finished.
    bool isAppliedAnyway = false;             ///< The user knew that the results differ.

    /// The verification's text, and whether it was overruled.
    QString proofText() const;
};

/// The snapshots of a model since it was opened. Position 0 is the file as opened, and position
/// n the result of step n - 1.
class History
{
public:
    explicit History(Model opened = {});

    const std::vector<Step> &steps() const { return m_steps; }
    /// Without those that have been undone.
    std::span<const Step> appliedSteps() const { return std::span(m_steps).first(m_position); }
    size_t position() const { return m_position; }
    const Model &modelAt(size_t position) const;
    const Model &model() const { return modelAt(m_position); }
    /// All steps up to the current position, as one.
    Proposal total() const;
    /// What leads from a position to the current one.
    Recipe recipeFrom(size_t position) const;

    /// Drops what could have been redone.
    void push(const Proposal &proposal, const std::optional<Verification> &verification = {});
    void moveTo(size_t position) { m_position = std::min(position, m_steps.size()); }
    /// For the step that led to this revision, if it is still there.
    void setVerification(uint64_t revision, const Verification &verification);

    bool isModified() const { return model().revision() != m_savedRevision; }
    /// Nothing if what was saved has been undone.
    std::optional<size_t> savedPosition() const;
    void markSaved(uint64_t revision) { m_savedRevision = revision; }

private:
    Model m_opened;
    std::vector<Step> m_steps;
    size_t m_position = 0;
    uint64_t m_savedRevision;
};

} // namespace opmend
