#include "listing.h"

#include "core/causes/explaining.h"
#include "findingstext.h"
#include "json.h"

namespace opmend::cli {

void Listing::add(const DiagnosisPtr &diagnosis,
                  const std::function<bool(const Finding &)> &isListed)
{
    const auto isLeftOut = [&](const Finding *each) { return isListed && !isListed(*each); };
    std::vector<Cause> causes = explain(diagnosis).causes;
    for (Cause &cause : causes)
        std::erase_if(cause.findings, isLeftOut);
    std::erase_if(causes, [](const Cause &cause) { return cause.findingCount() == 0; });
    m_text += causesText(*diagnosis, causes, m_listsConsequences);

    const ProfilePtr &target = diagnosis->criteria.target;
    std::unordered_map<const Finding *, std::pair<qsizetype, bool>> roles;
    for (const Cause &cause : causes) {
        for (const Finding *finding : cause.findings)
            roles[finding] = {m_causes.size(), false};
        for (const Finding *finding : cause.consequences)
            roles[finding] = {m_causes.size(), true};
        m_causes += QJsonObject{{"kind", cause.kindId()},
                                {"target", target ? target->id : QJsonValue()},
                                {"title", cause.title},
                                {"message", cause.text},
                                {"verdict", verdictId(cause.verdict())},
                                {"errors", cause.errorCount()},
                                {"findings", cause.findingCount()}};
    }
    for (const Finding &finding : diagnosis->findings) {
        const auto role = roles.find(&finding);
        if (role == roles.end())
            continue;
        QJsonObject json = findingJson(diagnosis->model, finding);
        json["cause"] = role->second.first;
        json["consequence"] = role->second.second;
        m_findings += json;
    }
}

void Listing::addTo(QJsonObject &json) const
{
    json["findings"] = m_findings;
    json["causes"] = m_causes;
}

} // namespace opmend::cli
