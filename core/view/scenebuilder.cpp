#include "scene.h"

#include "boxtexts.h"
#include "core/model/queries.h"

#include <QHash>

#include <cmath>

namespace opmend {
namespace {

class SceneBuilder
{
public:
    using Kind = Scene::Box::Kind;

    SceneBuilder(const Model &model, const Analysis &analysis, const SceneRequest &request,
                 const TextMeasure &measure)
        : m_model(model)
        , m_texts(model, analysis)
        , m_request(request)
        , m_measure(measure)
        , m_scene{.model = model,
                  .graph = request.graph,
                  .nodeBoxes = model.nodeMap(-1),
                  .valueBoxes = model.valueMap(-1)}
        , m_sources(model.valueMap(-1))
        , m_signals(model.valueMap(-1))
    {}

    Scene build(const Cancellation &cancellation) &&
    {
        const Graph &graph = m_model.graph(m_request.graph);
        const bool isWhole = m_request.only.empty();
        if (isWhole) {
            for (const Declaration &input : graph.inputs) {
                if (!m_model.value(input.value).isUsed() && !m_model.value(input.value).initializer)
                    addSource(input.value);
            }
        }
        addNodes();
        if (isWhole) {
            for (const Declaration &output : graph.outputs) {
                if (!isDrawn(m_model.value(output.value).producer)) {
                    addSource(output.value);
                    addOutput(output.value);
                }
            }
        }
        for (const auto &[value, box] : m_reads)
            m_input.links.push_back({m_sources.at(value), box, signalOf(value)});
        if (m_request.previous)
            m_input.cuts = m_request.previous->layout.cuts;
        m_scene.layout = layOut(m_input, cancellation);
        m_scene.links = std::move(m_input.links);
        return std::move(m_scene);
    }

private:
    bool isDrawn(NodeId id) const
    {
        if (!id)
            return false;
        const Node &node = m_model.node(id);
        if (node.graph != m_request.graph
            || (!m_request.only.empty() && !m_request.only.contains(id)))
            return false;
        return !node.output(0) || !heldTensor(m_model, node.output(0))
               || m_model.value(node.output(0)).uses.empty()
               || !m_model.value(node.output(0)).outputOf.empty();
    }

    /// For each scope, the outermost collapsed one that holds it, or -1.
    std::vector<int> collapseScopes()
    {
        const ScenePtr &previous = m_request.previous;
        m_scene.scopes = previous && previous->model.revision() == m_model.revision()
                             ? previous->scopes
                             : std::make_shared<Scopes>(m_model, m_request.graph);
        const Scopes &scopes = *m_scene.scopes;
        if (m_request.collapsed)
            m_scene.collapsed = *m_request.collapsed;
        else if (scopes.isLarge())
            m_scene.collapsed = scopes.layers();
        for (int scope = scopes.innermost(m_request.opened); scope > 0;
             scope = scopes[scope].parent)
            m_scene.collapsed.erase(scopes[scope].path);

        std::vector<int> groups(scopes.size(), -1);
        for (int scope = 1; scope < int(scopes.size()); ++scope) {
            const int outer = groups[scopes[scope].parent];
            groups[scope] =
                outer < 0 && m_scene.collapsed.contains(scopes[scope].path) ? scope : outer;
        }
        return groups;
    }

    /// A group is a run of the running order, so that collapsing cannot make a cycle.
    void addNodes()
    {
        const std::vector<int> groups = collapseScopes();
        const auto groupOf = [&](NodeId id) { return groups[m_scene.scopes->innermost(id)]; };
        std::vector<NodeId> nodes = runningOrder(m_model, m_request.graph).nodes;
        std::erase_if(nodes, [this](NodeId id) { return !isDrawn(id); });
        for (auto first = nodes.begin(); first != nodes.end();) {
            const int group = groupOf(*first);
            const auto isOutside = [&](NodeId id) { return groupOf(id) != group; };
            const auto end = group < 0 ? first + 1 : std::find_if(first, nodes.end(), isOutside);
            addRun({first, end}, group);
            first = end;
        }
    }

    void addRun(std::span<const NodeId> nodes, int group)
    {
        // A placeholder tells the run's own nodes apart until their box has its number.
        constexpr int inRun = -2;
        for (const NodeId id : nodes)
            m_scene.nodeBoxes[id] = inRun;
        std::vector<ValueId> reads;
        std::vector<ValueId> results;
        for (const NodeId id : nodes) {
            for (const ValueId read : valuesRead(m_model, id)) {
                const bool isInner = group >= 0
                                     && (m_scene.nodeBoxes.at(m_model.value(read).producer) == inRun
                                         || std::ranges::count(reads, read) > 0);
                if (!isInner && !heldTensor(m_model, read))
                    reads.push_back(read);
            }
            const auto leavesRun = [&](const Use &use) {
                return m_scene.nodeBoxes.at(use.node) != inRun;
            };
            std::ranges::copy_if(
                m_model.node(id).outputs, std::back_inserter(results), [&](ValueId output) {
                    return group >= 0 && output
                           && std::ranges::any_of(m_model.value(output).uses, leavesRun);
                });
        }
        for (const ValueId read : reads) {
            if (!isDrawn(m_model.value(read).producer))
                addSource(read);
        }
        const int box = addBox(group < 0 ? m_texts.node(nodes.front())
                                         : groupBox(group, nodes, results, reads));
        for (const ValueId read : reads)
            m_reads.emplace_back(read, box);
        for (const NodeId id : nodes)
            placeNode(id, box);
    }

    void placeNode(NodeId id, int box)
    {
        const Node &node = m_model.node(id);
        m_scene.nodeBoxes[id] = box;
        for (const ValueId input : node.inputs) {
            if (heldTensor(m_model, input) && m_scene.valueBoxes.at(input) < 0) {
                m_scene.valueBoxes[input] = box;
                if (const NodeId constant = m_model.value(input).producer;
                    constant && !isDrawn(constant))
                    m_scene.nodeBoxes[constant] = box;
            }
        }
        for (const ValueId output : node.outputs) {
            if (!output)
                continue;
            m_sources[output] = m_scene.valueBoxes[output] = box;
            const Value &value = m_model.value(output);
            const auto leavesView = [&](const Use &use) {
                return !isDrawn(enclosingNode(m_model, use.node, m_request.graph));
            };
            if (std::ranges::count(value.outputOf, m_request.graph) > 0
                || (!m_request.only.empty() && std::ranges::any_of(value.uses, leavesView)))
                addOutput(output);
        }
    }

    /// Lines from a mask to every collapsed layer would fill the picture and take Graphviz seconds,
    /// so all but the first list it as a row.
    Scene::Box groupBox(int group, std::span<const NodeId> nodes,
                        const std::vector<ValueId> &results, std::vector<ValueId> &reads)
    {
        constexpr size_t mostReadersByLine = 8;
        Scene::Box box = m_texts.group(*m_scene.scopes, group, nodes, results);
        std::erase_if(reads, [&](ValueId read) {
            const bool isListed = m_model.value(read).uses.size() > mostReadersByLine
                                  && !m_readByGroups.insert(read).second;
            if (isListed)
                box.rows.push_back({"↑", m_texts.tag(read, 28), read});
            return isListed;
        });
        return box;
    }

    Kind sourceKind(const Value &value) const
    {
        if (!value.isDefined())
            return Kind::Missing;
        return value.graph == m_request.graph && !value.producer ? Kind::Input : Kind::Outer;
    }

    void addSource(ValueId id)
    {
        const Kind kind = sourceKind(m_model.value(id));
        if (m_sources.at(id) < 0)
            m_sources[id] = m_scene.valueBoxes[id] = addBox(m_texts.terminal(kind, id));
    }

    void addOutput(ValueId id)
    {
        m_reads.emplace_back(id, addBox(m_texts.terminal(Kind::Output, id)));
    }

    double widthOf(const QString &text, TextStyle style)
    {
        double &width = m_widths[size_t(style)][text];
        if (width <= 0)
            width = m_measure(text, style);
        return width;
    }

    static double leastWidth(const Scene::Box &box)
    {
        if (box.kind == Kind::Group)
            return 200;
        return box.footer.isEmpty() ? 72 : 120;
    }

    int addBox(Scene::Box box)
    {
        double width = widthOf(box.title, TextStyle::Title) + Scene::glyphWidth;
        for (const Scene::Row &row : box.rows)
            width = std::max(width, widthOf(row.label, TextStyle::Body)
                                        + widthOf(row.text, TextStyle::Body) + 14);
        const size_t lines = box.rows.size() + (box.footer.isEmpty() ? 0 : 1);
        width = std::max(width + 2 * Scene::padding, leastWidth(box));
        // Rounded, so that boxes of similar content line up and more bands are equal.
        constexpr double widthStep = 8;
        const QSizeF size(std::ceil(width / widthStep) * widthStep,
                          Scene::headerHeight
                              + (lines > 0 ? double(lines) * Scene::rowHeight + 4 : 0));
        const QSizeF caption =
            box.caption.isEmpty()
                ? QSizeF(0, 0)
                : QSizeF(widthOf(box.caption, TextStyle::Small), Scene::captionHeight);
        const uint32_t index = box.place.node ? box.place.node.index : box.place.value.index;
        const uint64_t key = uint64_t(box.kind) << 32 | index;
        m_input.boxes.push_back({size, caption, key});
        m_scene.boxes.push_back(std::move(box));
        return int(m_scene.boxes.size()) - 1;
    }

    int signalOf(ValueId id)
    {
        if (m_signals.at(id) < 0) {
            m_signals[id] = int(m_scene.wires.size());
            m_scene.wires.push_back({id, m_texts.tag(id)});
            m_input.tagSizes.emplace_back(136, 20);
        }
        return m_signals.at(id);
    }

    const Model &m_model;
    BoxTexts m_texts;
    const SceneRequest &m_request;
    const TextMeasure &m_measure;
    Scene m_scene;
    LayoutInput m_input;
    IdMap<ValueId, int> m_sources;
    IdMap<ValueId, int> m_signals;
    std::vector<std::pair<ValueId, int>> m_reads;
    std::set<ValueId> m_readByGroups;
    std::array<QHash<QString, double>, 3> m_widths;
};

} // namespace

Scene buildScene(const Model &model, const Analysis &analysis, const SceneRequest &request,
                 const TextMeasure &measure, const Cancellation &cancellation)
{
    return SceneBuilder(model, analysis, request, measure).build(cancellation);
}

} // namespace opmend
