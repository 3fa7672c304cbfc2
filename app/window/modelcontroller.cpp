#include "modelcontroller.h"

#include "commandcontroller.h"
#include "core/analysis/declaredshapes.h"
#include "core/commands/assignments.h"
#include "core/commands/registry.h"
#include "core/io/files/load.h"
#include "core/model/queries.h"
#include "filecontroller.h"
#include "widgets/dialogs/formdialog.h"
#include "widgets/dialogs/previewdialog.h"

#include <QFileDialog>

namespace opmend {

ModelController::ModelController(Session *session, CommandController *commands, QWidget *window)
    : QObject(window)
    , m_session(session)
    , m_commands(commands)
    , m_window(window)
{
    connect(session->document(), &Document::opened, this, [this] { m_pinned.clear(); });
}

PreviewDialog *ModelController::openPreview(const QString &title)
{
    auto *dialog = new PreviewDialog(title, m_session, m_window);
    dialog->show();
    return dialog;
}

void ModelController::fixForTarget()
{
    const DiagnosisPtr diagnosis = m_session->checker()->diagnosis();
    const auto needsSizes = [](const Finding &finding) {
        return finding.code == Code::DynamicShape && finding.verdict != Verdict::Unknown;
    };
    auto commands = diagnosis && std::ranges::any_of(diagnosis->findings, needsSizes)
                        ? askForSizes(tr("The target wants static shapes. Give each dimension a "
                                         "size, or leave it empty to keep it dynamic."))
                        : std::vector<Command>();
    if (!commands)
        return;
    commands->push_back({"fix"});
    m_commands->run(*commands);
}

void ModelController::simplify()
{
    Command command{"simplify", {}, {m_pinned.begin(), m_pinned.end()}};
    std::erase_if(command.nodes,
                  [this](NodeId id) { return !m_session->document()->model().contains(id); });
    m_commands->run({command});
}

std::optional<std::vector<Command>> ModelController::askForSizes(const QString &explanation)
{
    QList<std::pair<QString, QString>> fields;
    for (const std::string &name : dynamicDimensions(m_session->document()->model()))
        fields.emplace_back(display(name), fields.isEmpty() ? "1" : "");
    std::vector<Command> commands;
    const auto collect = [&](const QStringList &sizes) -> Result<> {
        commands.clear();
        for (qsizetype i = 0; i < sizes.size(); ++i) {
            if (sizes[i].isEmpty())
                continue;
            commands.push_back({"dim", fields[i].first + '=' + sizes[i]});
            if (Result<> checked = checkCommand(commands.back()); !checked)
                return checked;
        }
        return {};
    };
    return fields.isEmpty()
                   || askForLines(m_window, tr("Pin Dimensions"), explanation, fields, collect)
               ? std::optional(commands)
               : std::nullopt;
}

void ModelController::pinDimensions()
{
    if (const auto commands =
            askForSizes(tr("Give each dimension a size, or leave it empty to keep it dynamic.")))
        m_session->edits()->run(*commands);
}

void ModelController::editShape(ValueId input)
{
    const Diagnosis &diagnosis = *m_session->checker()->diagnosis();
    const QString name = display(diagnosis.model.value(input).name);
    const auto lines = askForLines(
        m_window, tr("Input Shape"),
        tr("Numbers are fixed sizes, and names are dynamic dimensions."),
        {{name, display(shapeText(diagnosis.analysis->type(input).shape.value_or(Shape()), ", "))}},
        [&](const QStringList &shape) { return checkCommand({"shape", name + '=' + shape[0]}); });
    if (lines)
        m_session->edits()->run({{"shape", name + '=' + lines->first()}});
}

void ModelController::convertVersions()
{
    const Model &model = m_session->document()->model();
    const QStringList current{QString::number(model.standardOpset(model.mainGraph())),
                              QString::number(model.header().irVersion)};
    const auto lines = askForLines(m_window, tr("Convert"),
                                   tr("Nodes are rewritten so that they keep their meaning."),
                                   {{tr("Opset"), current[0]}, {tr("IR version"), current[1]}});
    if (!lines)
        return;
    std::vector<Command> commands{{"opset", lines->at(0)}};
    if (lines->at(1) != current[1])
        commands.push_back({"ir", lines->at(1)});
    m_session->edits()->run(commands);
}

void ModelController::chooseTestInputs()
{
    const Model model = m_session->document()->model();
    QList<std::pair<QString, QString>> fields;
    for (const Declaration &input : requiredInputs(model)) {
        const auto given =
            m_session->verifier()->inputs().shapes.find(model.value(input.value).name);
        fields.emplace_back(
            display(model.value(input.value).name),
            given == m_session->verifier()->inputs().shapes.end()
                ? QString()
                : display(shapeText(Shape(given->second.begin(), given->second.end()), "x")));
    }
    const std::optional<double> tolerance = m_session->verifier()->options().tolerance;
    fields.emplace_back(tr("Tolerance"), tolerance ? QString::number(*tolerance) : QString());
    const auto adopt = [&](QStringList lines) -> Result<> {
        VerificationOptions chosen;
        if (const QString text = lines.takeLast(); !text.isEmpty()) {
            const Result<double> parsed = parseTolerance(text);
            if (!parsed)
                return failure(parsed.error());
            chosen.tolerance = *parsed;
        }
        QStringList files;
        QStringList shapes;
        for (qsizetype i = 0; i < lines.size(); ++i) {
            if (!lines[i].isEmpty())
                (lines[i].endsWith(".npy") ? files : shapes) += fields[i].first + '=' + lines[i];
        }
        return readInputOptions(files, {}, shapes).and_then([&](const InputOptions &options) {
            return checkInputOptions(options, {model}).map([&] {
                chosen.inputs = options;
                m_session->verifier()->setOptions(chosen);
                for (const QString &file : std::as_const(files))
                    m_session->document()->noteInput(file.section('=', 1));
            });
        });
    };
    askForLines(m_window, tr("Test Inputs"),
                tr("For each input, give the path of a .npy file or a shape like 1x3x224x224. "
                   "Opmend makes up what is left empty. The tolerance is the largest difference "
                   "allowed, as a share of a tensor's scale."),
                fields, adopt);
}

void ModelController::compareWithStep(size_t position)
{
    const History &history = m_session->document()->history();
    const auto steps = std::span(history.steps()).first(std::max(position, history.position()));
    const bool keepsSizes =
        std::ranges::none_of(steps, [](const Step &step) { return step.edit.changesBatch; });
    openPreview(tr("Compare"))
        ->compare([model = history.modelAt(position)] { return model; }, history.model(),
                  keepsSizes && position <= history.position());
}

void ModelController::compareWithFile()
{
    const QString path = QFileDialog::getOpenFileName(
        m_window, tr("Compare With"), QFileInfo(m_session->document()->path()).path(),
        FileController::modelFilter());
    if (!path.isEmpty())
        openPreview(tr("Compare with %1").arg(QFileInfo(path).fileName()))
            ->compare([path] { return loadModel(path); }, m_session->document()->model(), false);
}

void ModelController::setPinned(const std::vector<NodeId> &nodes, bool isPinned)
{
    for (const NodeId node : nodes) {
        if (isPinned)
            m_pinned.insert(node);
        else
            m_pinned.erase(node);
    }
}

} // namespace opmend
