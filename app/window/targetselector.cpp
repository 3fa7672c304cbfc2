#include "targetselector.h"

#include <QSettings>

namespace opmend {

TargetSelector::TargetSelector(Session *session, QWidget *parent)
    : QComboBox(parent)
    , m_session(session)
{
    setAccessibleName(tr("Target"));
    setMaxVisibleItems(30);
    setMinimumContentsLength(20);
    setSizeAdjustPolicy(AdjustToMinimumContentsLengthWithIcon);
    fill();
    connect(session->checker(), &Checker::criteriaChanged, this, &TargetSelector::fill,
            Qt::QueuedConnection);
    connect(this, &QComboBox::activated, this, [this](int index) {
        const ProfilePtr target = m_listed[index];
        QSettings().setValue("target", target ? target->id : QString());
        m_session->checker()->setTarget(target);
    });
    m_reading.start([catalog = session->catalog()](const Cancellation &) { return catalog->all(); },
                    [this](const Result<std::vector<ProfilePtr>> &targets) {
                        if (!targets)
                            return m_session->messages()->fail(targets.error());
                        m_known = *targets;
                        std::ranges::stable_sort(m_known, {}, [](const ProfilePtr &target) {
                            return target->name.toLower();
                        });
                        fill();
                        // A target that was given by its path is not in the catalog.
                        const ProfilePtr &current = m_session->checker()->criteria().target;
                        QStringList problems = m_session->catalog()->problems()
                                               + m_session->catalog()->warnings()
                                               + (current ? current->warnings : QStringList());
                        problems.removeDuplicates();
                        if (!problems.isEmpty())
                            m_session->messages()->post(Tone::Warning, problems.join('\n'));
                    });
}

void TargetSelector::fill()
{
    const ProfilePtr &current = m_session->checker()->criteria().target;
    m_listed = m_known;
    m_listed.insert(m_listed.begin(), nullptr);
    if (std::ranges::count(m_listed, current) == 0)
        m_listed.push_back(current);
    clear();
    for (const ProfilePtr &target : m_listed)
        addItem(target ? target->name : tr("None (ONNX only)"));
    setCurrentIndex(int(std::ranges::find(m_listed, current) - m_listed.begin()));
    setToolTip(current ? "<p><b>" + current->version.toHtmlEscaped() + "</b></p><p>"
                             + current->about.toHtmlEscaped() + "</p>"
                       : QString());
}

} // namespace opmend
