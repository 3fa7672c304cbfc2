#include "targetselector.h"

#include <QSettings>

namespace opmend {

TargetSelector::TargetSelector(Document *document, QWidget *parent)
    : QComboBox(parent)
    , m_document(document)
{
    setAccessibleName(tr("Target"));
    setMaxVisibleItems(30);
    setMinimumContentsLength(20);
    setSizeAdjustPolicy(AdjustToMinimumContentsLengthWithIcon);
    fill();
    connect(document, &Document::criteriaChanged, this, &TargetSelector::fill,
            Qt::QueuedConnection);
    connect(this, &QComboBox::activated, this, [this](int index) {
        const ProfilePtr target = m_listed[index];
        QSettings().setValue("target", target ? target->id : QString());
        m_document->setTarget(target);
    });
    m_reading.start(
        [catalog = document->catalog()](const Cancellation &) { return catalog->all(); },
        [this](const std::vector<ProfilePtr> &targets) {
            m_known = targets;
            std::ranges::stable_sort(
                m_known, {}, [](const ProfilePtr &target) { return target->name.toLower(); });
            fill();
            if (const QStringList problems = m_document->catalog()->problems(); !problems.isEmpty())
                emit m_document->message(Document::Tone::Warning, problems.join('\n'));
        });
}

void TargetSelector::fill()
{
    const ProfilePtr &current = m_document->criteria().target;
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
