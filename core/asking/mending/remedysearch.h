// Tries the equivalent forms of a failing piece on the toolchain.
#pragma once

#include "alternatives.h"

namespace opmend {

class RemedySearch
{
public:
    RemedySearch(Inquiry &inquiry, bool allowsApproximations);

    /// One that makes the toolchain accept the piece, and whose ID is not `ruledOut`. A form that
    /// fails for a part of its own has that part mended in turn.
    std::optional<Remedy> find(const Fault &fault, const std::set<QString> &ruledOut = {});
    /// One that leaves fewer of a piece's nodes on the host. It asks for the fault's answer itself.
    std::optional<Remedy> findForHost(Fault fault);
    /// One that would do if approximations were allowed.
    std::optional<Remedy> findApproximation(const Fault &fault);

    void remember(const Remedy &remedy);

private:
    struct Attempt
    {
        Alternative alternative;
        Answer answer;
    };

    std::optional<Remedy> search(const Fault &fault, const std::set<QString> &ruledOut, int depth);
    /// Asks until one `succeeds`. Adds the others to `failed`.
    std::optional<Remedy> firstThat(const std::function<bool(const Answer &)> &succeeds,
                                    const Fault &fault, std::span<Alternative> alternatives,
                                    std::vector<Attempt> &failed);
    std::optional<Remedy> mendedFurther(const Fault &fault, Attempt attempt, int depth);
    bool mayAsk() const;

    Inquiry &m_inquiry;
    bool m_allowsApproximations;
    Experience m_experience;
    std::vector<QString> m_chain; ///< The identities of the culprits that are being mended.
    int m_lastRun = 0;
};

} // namespace opmend
