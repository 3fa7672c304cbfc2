#include "lessons.h"

#include "core/analysis/declaredshapes.h"

#include <QRegularExpression>

#include <ranges>

namespace opmend {
namespace {

std::map<NodeId, Findings> predictionsIn(const Specimen &specimen)
{
    std::map<NodeId, Findings> byNode;
    for (const Finding &finding : specimen.diagnosis().findings) {
        if (finding.node && finding.isPredicted())
            byNode[finding.node].push_back(finding);
    }
    return byNode;
}

/// Empty unless they are few, and all lead straight to the last, as a pattern's lines must.
QStringList patternOf(const Specimen &piece, const std::vector<NodeId> &steps)
{
    constexpr size_t mostLines = 5;
    static const QRegularExpression plainOperator(R"(\A[\w.]+\z)");
    const Model &model = piece.model();
    std::map<ValueId, QString> names;
    std::set<NodeId> unread;
    QStringList lines;
    for (const NodeId id : steps) {
        const Node &node = model.node(id);
        if (steps.size() > mostLines || !display(node.qualifiedOp()).contains(plainOperator))
            return {};
        QStringList inputs;
        for (const ValueId input : node.inputs) {
            if (input)
                unread.erase(model.value(input).producer);
            inputs += input
                          ? names.try_emplace(input, QString("t%1").arg(names.size())).first->second
                          : "_";
        }
        const QString name = QString("n%1").arg(lines.size());
        for (const ValueId output : node.outputs)
            names[output] = name;
        unread.insert(id);
        lines += QString("%1 = %2(%3) if %4")
                     .arg(name, display(node.qualifiedOp()), inputs.join(", "),
                          piece.form(id).condition());
    }
    return unread.size() == 1 ? lines : QStringList();
}

} // namespace

Treatment treatmentIn(const Answer &answer)
{
    if (answer.isAccepted())
        return answer.hostNodeCount() > 0 ? Treatment::OnHost : Treatment::Runs;
    return answer.status == Answer::Status::WrongResult ? Treatment::Miscomputed
                                                        : Treatment::Refused;
}

void Lessons::addAccepted(const Specimen &specimen, const Answer &answer)
{
    const Model &model = specimen.model();
    opsets[model.standardOpset(model.mainGraph())] = true;
    irVersions[model.header().irVersion] = true;
    if (!dynamicAxes(model).empty())
        takesDynamicInputs = true;
    hasSeenHost = hasSeenHost || answer.hostNodeCount() > 0;

    std::map<NodeId, Findings> predictions = predictionsIn(specimen);
    // A branch that is never taken, or a function that is never called, may not have been read.
    for (const NodeId id : specimen.steps()) {
        const Form &form = specimen.form(id);
        m_takenKinds.insert(form.kind);
        MeasuredForm &measured =
            taken[form.op].try_emplace(form.identity, MeasuredForm{form}).first->second;
        measured.hasRightValues = measured.hasRightValues || answer.hasComparedValues;
        if (measured.predictions.empty())
            measured.predictions = std::move(predictions[id]);
        const std::string &name = model.node(id).name;
        if (!answer.onHost || !answer.onHost->contains(name))
            continue;
        // The host also gets nodes for the sake of their neighbours, so the device's word stands.
        if (!measured.isPlaced || !answer.onHost->at(name))
            measured.treatment = answer.onHost->at(name) ? Treatment::OnHost : Treatment::Runs;
        measured.isPlaced = true;
    }
}

void Lessons::addFault(const Specimen &piece, const std::vector<NodeId> &steps,
                       const Answer &answer)
{
    if (steps.size() == 1) {
        const Form &form = piece.form(steps.front());
        failed[form.op][form.identity] = {.form = form,
                                          .treatment = treatmentIn(answer),
                                          .predictions = predictionsIn(piece)[steps.front()]};
    } else if (const QStringList pattern = patternOf(piece, steps);
               !pattern.isEmpty()
               && std::ranges::count(groups, pattern, &FailingGroup::pattern) == 0) {
        groups.push_back({pattern, treatmentIn(answer)});
    }
}

bool Lessons::takesExactly(const Form &form) const
{
    return taken.contains(form.op) && taken.at(form.op).contains(form.identity);
}

bool Lessons::failsKind(const Form &form) const
{
    return failed.contains(form.op) && !takesKind(form)
           && std::ranges::any_of(
               failed.at(form.op) | std::views::values,
               [&](const MeasuredForm &each) { return each.form.kind == form.kind; });
}

} // namespace opmend
