#include "core/base/inputfiles.h"
#include "core/model/queries.h"
#include "options.h"
#include "widgets/drawing/export.h"

namespace opmend::cli {
namespace {

/// A prefix of node names, or the name of a function or subgraph.
SceneRequest scopeRequest(const Model &model, const QString &name)
{
    const std::string scope = name.toStdString();
    for (const GraphId graph : model.allGraphs()) {
        if (model.graph(graph).name == scope)
            return {graph};
    }
    for (const GraphId graph : model.allGraphs()) {
        if (const std::set<NodeId> nodes = nodesUnder(model, graph, scope); !nodes.empty())
            return {graph, nodes};
    }
    throw Stop{Tr::tr("No node's name lies under “%1”, and no graph or function has that name.")
                   .arg(name)};
}

Outcome render(const QCommandLineParser &parser)
{
    const QString path = requiredValue(parser, "o");
    const ProfilePtr target = chosenTarget(parser);
    const Model model = loadOperand(parser);
    require(InputGuard::checkWriting(path));
    const SceneRequest request = parser.isSet("scope")
                                     ? scopeRequest(model, requiredValue(parser, "scope"))
                                     : SceneRequest{model.mainGraph()};
    const Diagnosis diagnosis = diagnose(model, {target});
    const auto scene = std::make_shared<const Scene>(
        buildScene(model, *diagnosis.analysis, request, sceneMeasure()));
    if (require(exportPicture(Picture::byVerdict(scene, diagnosis, Theme::light()), path)) < 0.5)
        printNotice(Tr::tr(
            "The graph is too large for a readable PNG and was scaled down. Use SVG, or --scope."));

    QJsonArray boxes;
    for (size_t i = 0; i < scene->boxes.size(); ++i) {
        const Place &place = scene->boxes[i].place;
        const QRectF &rect = scene->layout.boxes[i];
        boxes += QJsonObject{{"name", place.node ? nodeLabel(model, place.node)
                                                 : display(model.value(place.value).name)},
                             {"x", rect.x()},
                             {"y", rect.y()},
                             {"width", rect.width()},
                             {"height", rect.height()}};
    }
    return {Tr::tr("Wrote %1.").arg(path), {{"output", path}, {"boxes", boxes}}};
}

} // namespace

Subcommand renderSubcommand()
{
    return {Tr::tr("Draw the graph as SVG, PNG or PDF."),
            {"MODEL"},
            {outputOption("FILE"),
             targetOption(),
             {"scope", Tr::tr("Draw only the nodes under this name, or this function or subgraph."),
              "NAME"}},
            render};
}

} // namespace opmend::cli
