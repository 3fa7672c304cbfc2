#include "editqueue.h"

#include "core/commands/pipeline.h"
#include "core/targets/configs/confignames.h"

namespace opmend {

EditQueue::EditQueue(Document *document, const Checker *checker,
                     std::shared_ptr<const Catalog> catalog, Messages *messages)
    : m_document(document)
    , m_checker(checker)
    , m_catalog(std::move(catalog))
    , m_messages(messages)
{
    connect(document, &Document::opened, this, &EditQueue::cancel);
    connect(document, &Document::moved, this, &EditQueue::cancel);
    connect(&m_performing, &Job::runningChanged, this, &EditQueue::busyChanged);
}

void EditQueue::run(const Commands &commands)
{
    m_waiting.emplace_back(commands);
    startNext();
}

void EditQueue::replay(const Recipe &recipe)
{
    m_waiting.emplace_back(recipe);
    startNext();
}

void EditQueue::cancel()
{
    m_waiting.clear();
    m_performing.cancel();
}

void EditQueue::startNext()
{
    if (isBusy() || m_waiting.empty())
        return;
    const auto next = std::move(m_waiting.front());
    m_waiting.pop_front();
    std::visit([this](const auto &work) { start(work); }, next);
}

void EditQueue::start(const Commands &commands)
{
    m_performing.start(
        [commands, model = m_document->model(),
         criteria = m_checker->criteria()](const Cancellation &cancellation) {
            return perform(model, commands, criteria, cancellation);
        },
        [this](const Result<Proposal> &proposal) {
            if (proposal)
                apply(*proposal);
            else
                m_messages->warn(proposal.error());
            startNext();
        });
}

void EditQueue::start(const Recipe &recipe)
{
    m_performing.start(
        [recipe, model = m_document->model(),
         catalog = m_catalog](const Cancellation &cancellation) {
            return opmend::replay(recipe, model, *catalog, cancellation);
        },
        [this](const Result<std::vector<Proposal>> &proposals) {
            if (proposals) {
                for (Proposal proposal : *proposals) {
                    proposal.edit.notes +=
                        namesLostToConfig(m_checker->criteria().config.value_or(QString()),
                                          proposal.original(), proposal.result());
                    apply(proposal);
                }
            } else {
                m_messages->post(Tone::Failure,
                                 proposals.error().message + ' ' + tr("Nothing was applied."));
            }
            startNext();
        });
}

void EditQueue::apply(const Proposal &proposal, const std::optional<Verification> &verification)
{
    const Edit &edit = proposal.edit;
    const QString &label = edit.patch.label;
    if (proposal.original().revision() != m_document->model().revision())
        return m_messages->post(
            Tone::Warning,
            tr("The model has changed since “%1” was planned. Nothing was applied.").arg(label));
    if (edit.isEmpty())
        return m_messages->post(
            Tone::Warning,
            (QStringList{tr("There is nothing to change.")} + edit.remarks()).join(' '));

    m_document->push(proposal, verification);
    if (verification)
        m_messages->reportProof(label, *verification, edit.remarks());
    else if (edit.exactness == Exactness::ChangesMeaning)
        m_messages->post(edit.remarks().isEmpty() ? Tone::Plain : Tone::Warning,
                         (QStringList{label + '.'} + edit.remarks()).join(' '));
}

} // namespace opmend
