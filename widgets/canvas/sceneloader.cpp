#include "sceneloader.h"

#include <QtConcurrentRun>

namespace opmend {
namespace {

/// Until the causes are known. An error at an input is most often the cause of those at nodes.
Place likelyStart(const Diagnosis &diagnosis)
{
    const auto isError = [](const Finding &each) {
        return (each.node || each.value) && each.severity() == Severity::Error;
    };
    const auto error = std::ranges::find_if(diagnosis.findings, isError);
    return error == diagnosis.findings.end() ? Place() : placeOf(*error);
}

std::set<NodeId> clutterOf(const Diagnosis &diagnosis)
{
    std::set<NodeId> nodes = shapeArithmetic(diagnosis.model, *diagnosis.analysis);
    const auto isOutput = [&](ValueId id) {
        return id && !diagnosis.model.value(id).outputOf.empty();
    };
    for (const NodeId id : diagnosis.model.allNodes()) {
        const Node &node = diagnosis.model.node(id);
        if (diagnosis.shownVerdicts.at(id) == Verdict::Folded && !node.is("Constant")
            && std::ranges::none_of(node.outputs, isOutput))
            nodes.insert(id);
    }
    return nodes;
}

} // namespace

SceneLoader::SceneLoader(Canvas *canvas, QObject *parent)
    : QObject(parent)
    , m_canvas(canvas)
{}

void SceneLoader::reset()
{
    m_layingOut.cancel();
    m_diagnosis.reset();
    m_scene.reset();
    m_graph = {};
    m_opening = {};
    m_foldings.clear();
    m_muted.clear();
    m_startingView.reset();
    m_isExplained = false;
    m_focus.clear();
    m_whenShown = nullptr;
}

void SceneLoader::setDiagnosis(const DiagnosisPtr &diagnosis)
{
    const DiagnosisPtr before = std::exchange(m_diagnosis, diagnosis);
    const Model &model = diagnosis->model;
    if (!model.contains(m_graph))
        m_graph = model.mainGraph();
    if (!before)
        m_start = likelyStart(*diagnosis);
    if (!isFocused())
        return;
    // What an edit adds must not be hidden by the focus.
    for (const NodeId id : model.nodes(m_graph)) {
        if (!before->model.contains(id))
            m_focus.insert(id);
    }
}

void SceneLoader::setGraph(GraphId graph)
{
    m_graph = graph;
    m_focus.clear();
}

void SceneLoader::setExplanation(const ExplanationPtr &explanation)
{
    if (explanation->diagnosis != m_diagnosis)
        return;
    std::set<NodeId> muted = explanation->mutedNodes();
    const bool isRecoloured = muted != m_muted;
    m_muted = std::move(muted);

    const bool isUnmoved =
        !m_scene || m_startingView == std::pair(m_canvas->centre(), m_canvas->zoom());
    m_startingView.reset();
    m_isExplained = true;
    const auto &causes = explanation->causes;
    const Place first = !causes.empty() && causes.front().kind <= Cause::Kind::Fault
                            ? causes.front().place
                            : Place();
    if (isUnmoved && !m_whenShown && first && first != m_start) {
        m_start = first;
        m_foldings.clear();
        whenShown([this] { showStart(); });
        rebuild();
    } else if (isRecoloured) {
        refresh();
    }
}

void SceneLoader::setDetail(const Detail &detail)
{
    m_detail = detail;
    emit detailChanged();
    rebuild();
}

void SceneLoader::setColouring(const Colouring &colouring)
{
    m_colouring = colouring;
    refresh();
}

void SceneLoader::collapseToLayers()
{
    m_startsExpanded = false;
    if (m_scene)
        folding() = {m_scene->scopes->layers()};
    rebuild();
}

void SceneLoader::expandAll()
{
    m_startsExpanded = true;
    m_foldings.clear();
    rebuild();
}

void SceneLoader::prepare(const Model &model, const std::shared_ptr<const Analysis> &analysis,
                          NodeId opened)
{
    m_prepared.reset();
    if (!analysis || !m_scene || isLayingOut() || isFocused() || m_detail.hidesClutter
        || !model.contains(m_graph))
        return;
    const SceneRequest request = requestFor(&m_scene->folding, opened);
    m_prepared = {model.revision(), QtConcurrent::run([=, measure = sceneMeasure()] {
                      return std::make_shared<const Scene>(
                          buildScene(model, *analysis, request, measure));
                  })};
}

void SceneLoader::rebuild(NodeId opened)
{
    if (!m_diagnosis)
        return;
    m_isSceneStale = true;
    if (opened)
        m_opening = opened;
    refresh();
}

SceneRequest SceneLoader::requestFor(const Folding *folding, NodeId opened) const
{
    return {.graph = m_graph,
            .only = m_focus,
            .previous = m_scene && m_scene->graph == m_graph ? m_scene : nullptr,
            .folding = folding ? std::optional(*folding) : std::nullopt,
            .opened = {opened},
            .showsNames = m_detail.showsNames,
            .stacksRepeats = m_detail.stacksRepeats};
}

SceneRequest SceneLoader::nextRequest()
{
    const Folding none;
    if (isFocused())
        return requestFor(&none, {});
    if (m_foldings.contains(m_graph) || m_startsExpanded)
        return requestFor(&m_foldings[m_graph], m_opening);
    return requestFor(nullptr, m_opening ? m_opening : m_start.node);
}

void SceneLoader::showStart()
{
    int box = m_scene->boxOf(m_start);
    // What lies in a subgraph or a function shows as the colour of the box that leads there.
    if (box < 0 && m_start && !m_scene->boxes.empty()) {
        const Picture &picture = m_canvas->picture();
        const auto worst =
            std::ranges::min_element(picture.boxEntries) - picture.boxEntries.begin();
        box = picture.swatchOf(int(worst)).standsOut ? int(worst) : -1;
    }
    m_canvas->showStart(box);
}

void SceneLoader::refresh()
{
    if (!m_diagnosis)
        return;
    const SceneRequest request = nextRequest();
    const uint64_t revision = m_diagnosis->model.revision();
    const bool showsTheSame = request.previous && !m_isSceneStale;
    const bool isCurrent = showsTheSame && m_scene->model.revision() == revision;
    std::optional<Prepared> prepared = std::exchange(m_prepared, std::nullopt);
    if (prepared && (!showsTheSame || prepared->revision != revision))
        prepared.reset();

    const auto sceneFor = [=, diagnosis = m_diagnosis, hidesClutter = m_detail.hidesClutter,
                           measure = sceneMeasure()](const Cancellation &cancellation) -> ScenePtr {
        SceneRequest wanted = request;
        if (hidesClutter)
            wanted.hidden = clutterOf(*diagnosis);
        if (isCurrent && wanted.hidden == request.previous->hidden)
            return request.previous;
        if (prepared)
            return prepared->scene.result();
        return std::make_shared<const Scene>(
            buildScene(diagnosis->model, *diagnosis->analysis, wanted, measure, cancellation));
    };
    m_layingOut.start(
        [sceneFor, diagnosis = m_diagnosis, colouring = m_colouring, muted = m_muted,
         theme = Theme::current()](const Cancellation &cancellation) {
            return colouring.paint(sceneFor(cancellation), *diagnosis, theme, muted);
        },
        [this](const Result<Picture> &picture) {
            if (picture)
                present(*picture);
            else
                emit failed(picture.error());
        });
}

void SceneLoader::present(const Picture &picture)
{
    const bool isSameGraph = m_scene && m_scene->graph == picture.scene->graph;
    const bool isFirst = !std::exchange(m_scene, picture.scene);
    m_isSceneStale = false;
    m_opening = {};
    if (!isFocused())
        m_foldings[m_graph] = m_scene->folding;
    m_canvas->setPicture(picture, isSameGraph);
    if (!isSameGraph)
        showStart();
    if (isFirst && !m_isExplained)
        m_startingView = {m_canvas->centre(), m_canvas->zoom()};
    if (const auto then = std::exchange(m_whenShown, nullptr))
        then();
    emit shown();
}

} // namespace opmend
