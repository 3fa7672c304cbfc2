#include "inquiry.h"

#include "core/model/queries.h"
#include "core/partition/parts.h"
#include "core/runtime/trace/run.h"

namespace opmend {

Inquiry::Inquiry(Examiner &examiner, const Catalog &catalog, ProfilePtr target, InputOptions inputs)
    : m_examiner(examiner)
    , m_catalog(catalog)
    , m_target(std::move(target))
    , m_inputs(std::move(inputs))
{}

Specimen Inquiry::specimenOf(const Model &model) const
{
    Specimen specimen(model, m_target);
    if (!m_examiner.takesInputs())
        return specimen;
    const Result<RunReport> run =
        runModel(model, {.inputs = m_inputs, .cancellation = m_examiner.cancellation()});
    specimen.setInputs(run && !run->hasFailed() ? run->inputs : madeUpInputs(specimen, m_inputs));
    return specimen;
}

Specimen Inquiry::derivedFrom(const Specimen &source, const Model &model)
{
    Specimen specimen(model, m_target);
    if (!m_examiner.takesInputs())
        return specimen;
    Tensors known;
    std::vector<ValueId> inner;
    for (const Declaration &input : requiredInputs(model)) {
        if (const auto fed = source.inputs().find(model.value(input.value).name);
            fed != source.inputs().end())
            known.insert(*fed);
        else if (source.model().contains(input.value) && source.model().value(input.value).producer)
            inner.push_back(input.value);
    }
    known.merge(valuesIn(source, inner));
    specimen.setInputs(madeUpInputs(specimen, {known}));
    return specimen;
}

Tensors Inquiry::valuesIn(const Specimen &source, const std::vector<ValueId> &values)
{
    if (values.empty())
        return {};
    if (!m_runner)
        m_runner.emplace(m_examiner.cancellation());
    // Only what leads to them, since ONNX Runtime may not know every operator of the rest.
    return extractBetween(source.diagnosis(), {}, values)
        .and_then([&](const Part &part) {
            return m_runner->load(part.model)
                .and_then([&] { return fitInputs(source.inputs(), part.model); })
                .and_then([&](const Tensors &inputs) { return m_runner->run(inputs); });
        })
        .value_or(Tensors());
}

std::optional<Specimen> Inquiry::pieceOf(const Specimen &whole, const std::set<NodeId> &steps)
{
    if (steps.size() == whole.steps().size())
        return whole;
    const Result<Part> part = nodesInContext(whole.diagnosis(), steps);
    return part ? std::optional(derivedFrom(whole, part->model)) : std::nullopt;
}

Answer Inquiry::ask(const Specimen &specimen, const QString &title, bool isPiece)
{
    Answer answer = m_examiner.ask({specimen.model(), specimen.inputs(), title, isPiece});
    if (answer.isAccepted())
        m_lessons.addAccepted(specimen, answer);
    return answer;
}

std::vector<Answer> Inquiry::askAll(const std::vector<Query> &queries)
{
    std::vector<Question> questions;
    questions.reserve(queries.size());
    for (const Query &query : queries)
        questions.push_back({query.specimen.model(), query.specimen.inputs(), query.title});
    std::vector<Answer> answers = m_examiner.askAll(questions);
    for (size_t i = 0; i < answers.size(); ++i) {
        if (answers[i].isAccepted())
            m_lessons.addAccepted(queries[i].specimen, answers[i]);
    }
    return answers;
}

std::shared_ptr<const LogReading> Inquiry::readingOf(const Specimen &specimen,
                                                     const Answer &answer) const
{
    return std::make_shared<LogReading>(readLog(LogText(answer.log), specimen.model(),
                                                *specimen.diagnosis().analysis, m_catalog,
                                                m_target));
}

Tensors madeUpInputs(const Specimen &specimen, const InputOptions &given)
{
    const InputMaker maker(specimen.model(), *specimen.diagnosis().analysis, given);
    return maker.make(maker.attempt(0))
        .and_then([&](const Tensors &made) { return fitInputs(made, specimen.model()); })
        .value_or(Tensors());
}

} // namespace opmend
