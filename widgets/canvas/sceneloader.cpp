#include "sceneloader.h"

#include <QtConcurrentRun>

namespace opmend {
namespace {

NodeId firstNodeWithError(const Diagnosis &diagnosis)
{
    const auto error = std::ranges::find_if(diagnosis.findings, [](const Finding &each) {
        return each.node && each.severity() == Severity::Error;
    });
    return error == diagnosis.findings.end() ? NodeId() : error->node;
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
    m_collapsed.clear();
    m_focus.clear();
    m_whenShown = nullptr;
}

void SceneLoader::setDiagnosis(const DiagnosisPtr &diagnosis)
{
    const DiagnosisPtr before = std::exchange(m_diagnosis, diagnosis);
    const Model &model = diagnosis->model;
    if (!model.contains(m_graph))
        m_graph = model.mainGraph();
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

void SceneLoader::setCollapsed(const std::string &scopePath, bool isCollapsed)
{
    if (isCollapsed)
        m_collapsed[m_graph].insert(scopePath);
    else
        m_collapsed[m_graph].erase(scopePath);
}

bool SceneLoader::isCollapsed(const std::string &scopePath) const
{
    const auto paths = m_collapsed.find(m_graph);
    return paths != m_collapsed.end() && paths->second.contains(scopePath);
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
        m_collapsed[m_graph] = m_scene->scopes->layers();
    rebuild();
}

void SceneLoader::expandAll()
{
    m_startsExpanded = true;
    m_collapsed.clear();
    rebuild();
}

void SceneLoader::prepare(const Model &model, const std::shared_ptr<const Analysis> &analysis,
                          NodeId opened)
{
    m_prepared.reset();
    if (!analysis || !m_scene || isLayingOut() || isFocused() || !model.contains(m_graph))
        return;
    const SceneRequest request{m_graph, {}, m_scene, m_scene->collapsed, opened};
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

SceneRequest SceneLoader::nextRequest()
{
    const bool isSameGraph = m_scene && m_scene->graph == m_graph;
    SceneRequest request{m_graph, m_focus, isSameGraph ? m_scene : nullptr, {}, m_opening};
    if (isFocused())
        request.collapsed = std::set<std::string>();
    else if (m_collapsed.contains(m_graph) || m_startsExpanded)
        request.collapsed = m_collapsed[m_graph];
    else if (!request.opened)
        request.opened = firstNodeWithError(*m_diagnosis);
    return request;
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

    const auto sceneFor = [=, diagnosis = m_diagnosis,
                           measure = sceneMeasure()](const Cancellation &cancellation) -> ScenePtr {
        if (isCurrent)
            return request.previous;
        if (prepared)
            return prepared->scene.result();
        return std::make_shared<const Scene>(
            buildScene(diagnosis->model, *diagnosis->analysis, request, measure, cancellation));
    };
    m_layingOut.start(
        [sceneFor, diagnosis = m_diagnosis, colouring = m_colouring,
         theme = Theme::current()](const Cancellation &cancellation) {
            return colouring.paint(sceneFor(cancellation), *diagnosis, theme);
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
    m_scene = picture.scene;
    m_isSceneStale = false;
    m_opening = {};
    if (!isFocused())
        m_collapsed[m_graph] = m_scene->collapsed;
    m_canvas->setPicture(picture, isSameGraph);
    if (!isSameGraph)
        m_canvas->showStart();
    if (const auto then = std::exchange(m_whenShown, nullptr))
        then();
    emit shown();
}

} // namespace opmend
