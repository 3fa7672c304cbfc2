#include "history.h"

namespace opmend {

QString Step::proofText() const
{
    if (!verification)
        return Tr::tr("Verifying…");
    return isAppliedAnyway ? Tr::tr("Applied anyway. %1").arg(verification->text())
                           : verification->text();
}

History::History(Model opened)
    : m_opened(std::move(opened))
    , m_savedRevision(m_opened.revision())
{}

const Model &History::modelAt(size_t position) const
{
    return position == 0 ? m_opened : m_steps.at(position - 1).edit.patch.after;
}

Proposal History::total() const
{
    Proposal all = Proposal::none(m_opened);
    for (size_t i = 0; i < m_position; ++i)
        all.append(m_steps[i]);
    return all;
}

Recipe History::recipeFrom(size_t position) const
{
    Recipe recipe;
    for (size_t i = position; i < m_position; ++i)
        std::ranges::copy(m_steps[i].recipe, std::back_inserter(recipe.steps));
    return recipe;
}

std::optional<size_t> History::savedPosition() const
{
    for (size_t position = 0; position <= m_position; ++position) {
        if (modelAt(position).revision() == m_savedRevision)
            return position;
    }
    return std::nullopt;
}

void History::push(const Proposal &proposal, const std::optional<Verification> &verification)
{
    Step step{proposal, verification,
              verification && verification->status == Verification::Status::Failed};
    if (step.edit.exactness == Exactness::ChangesMeaning && !step.verification)
        step.verification = {.reason = Tr::tr("This edit is free to change the results. Verify "
                                              "compares with the file as opened.")};
    // An analysis is as large as the model, and only the newest is of use.
    step.edit.analysis.reset();
    for (Edit &stage : step.stages)
        stage.analysis.reset();
    m_steps.resize(m_position++);
    m_steps.push_back(std::move(step));
}

void History::setVerification(uint64_t revision, const Verification &verification)
{
    for (Step &step : m_steps) {
        if (step.edit.patch.after.revision() == revision)
            step.verification = verification;
    }
}

} // namespace opmend
