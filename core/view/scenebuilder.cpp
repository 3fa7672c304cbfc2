#include "scene.h"

#include "boxtexts.h"
#include "core/model/queries.h"
#include "landmarks.h"

#include <QHash>

#include <cmath>
#include <unordered_set>

namespace opmend {
namespace {

class SceneBuilder
{
public:
    using Kind = Scene::Box::Kind;

    SceneBuilder(const Model &model, const Analysis &analysis, const SceneRequest &request,
                 const TextMeasure &measure)
        : m_model(model)
        , m_analysis(analysis)
        , m_texts(model, analysis)
        , m_request(request)
        , m_measure(measure)
        , m_scene{.model = model,
                  .graph = request.graph,
                  .hidden = request.hidden,
                  .nodeBoxes = model.nodeMap(-1),
                  .valueBoxes = model.valueMap(-1)}
        , m_isDrawn(model.nodeMap(false))
        , m_sources(model.valueMap(-1))
        , m_signals(model.valueMap(-1))
    {}

    Scene build(const Cancellation &cancellation) &&
    {
        const Graph &graph = m_model.graph(m_request.graph);
        const bool isWhole = m_request.only.empty();
        foldScopes();
        std::vector<NodeId> nodes = m_scene.scopes->nodes();
        std::erase_if(nodes, [this](NodeId id) { return !isWanted(id); });
        for (const NodeId id : nodes)
            m_isDrawn[id] = true;
        for (const Piece &piece :
             arrange(m_model, *m_scene.scopes, m_scene.folding, nodes, m_request.stacksRepeats))
            addPiece(piece);
        if (isWhole) {
            for (const Declaration &input : graph.inputs) {
                if (!m_model.value(input.value).initializer)
                    addSource(input.value);
            }
            for (const Declaration &output : graph.outputs) {
                if (!isDrawn(m_model.value(output.value).producer)) {
                    addSource(output.value);
                    addOutputs({output.value});
                }
            }
        }
        for (const auto &[value, box] : m_reads) {
            if (m_sources.at(value) >= 0)
                m_input.links.push_back({m_sources.at(value), box, signalOf(value)});
        }
        if (m_request.previous)
            m_input.cuts = m_request.previous->layout.cuts;
        m_scene.layout = layOut(m_input, cancellation);
        m_scene.links = std::move(m_input.links);
        if (!cancellation.isRequested())
            m_scene.landmarks = landmarksOf(m_scene);
        return std::move(m_scene);
    }

private:
    /// With so many inputs or outputs of its own, a group has one box for them all.
    static constexpr size_t fewestMerged = 5;

    bool isWanted(NodeId id) const
    {
        if (!m_request.only.empty() && !m_request.only.contains(id))
            return false;
        const ValueId result = m_model.node(id).output(0);
        return !result || !heldTensor(m_model, result) || m_model.value(result).uses.empty()
               || !m_model.value(result).outputOf.empty();
    }

    bool isDrawn(NodeId id) const { return m_isDrawn.at(id); }
    bool isHidden(NodeId id) const { return m_request.hidden.contains(id); }

    void foldScopes()
    {
        const ScenePtr &previous = m_request.previous;
        m_scene.scopes = previous && previous->model.revision() == m_model.revision()
                             ? previous->scopes
                             : std::make_shared<Scopes>(m_model, m_request.graph);
        const Scopes &scopes = *m_scene.scopes;
        m_scene.folding = m_request.folding ? *m_request.folding : Folding::atFirstSight(scopes);
        for (const NodeId id : m_request.opened)
            m_scene.folding.expandDownTo(scopes, scopes.innermost(id));
    }

    /// What a line to this value starts at: beyond hidden nodes, and nowhere if they make it up.
    ValueId lineSource(ValueId id) const
    {
        // The count stops a cycle.
        for (size_t steps = 0; id && isHidden(m_model.value(id).producer); ++steps) {
            const Values &inputs = m_model.node(m_model.value(id).producer).inputs;
            const auto isData = [this](ValueId each) {
                return each && m_analysis.constness(each) == Constness::Data;
            };
            const auto data = std::ranges::find_if(inputs, isData);
            id = isData(id) && data != inputs.end() && steps < m_request.hidden.size() ? *data
                                                                                       : ValueId();
        }
        return id && (isDrawn(m_model.value(id).producer) || !heldTensor(m_model, id)) ? id
                                                                                       : ValueId();
    }

    Values linesTo(NodeId id) const
    {
        Values lines;
        if (isHidden(id))
            return lines;
        for (const ValueId read : valuesShownAsRead(m_model, *m_scene.scopes, id)) {
            if (const ValueId source = lineSource(read))
                lines.push_back(source);
        }
        return lines;
    }

    void addPiece(const Piece &piece)
    {
        if (piece.kind == Piece::Kind::FrameEnd)
            return closeFrame();
        if (std::ranges::all_of(piece.nodes, [this](NodeId id) { return isHidden(id); })) {
            if (piece.kind == Piece::Kind::FrameStart)
                m_openFrames.push_back(-1);
        } else if (piece.kind == Piece::Kind::FrameStart) {
            openFrame(piece);
        } else if (piece.kind == Piece::Kind::Group) {
            addGroup(piece);
        } else {
            addNode(piece.nodes.front());
        }
    }

    /// Inputs and outputs stay outside all frames.
    void openFrame(const Piece &piece)
    {
        if (m_openFrames.empty()) {
            Values reads;
            for (const NodeId id : piece.nodes)
                std::ranges::copy(linesTo(id), std::back_inserter(reads));
            addSourcesOfGroup(reads);
        }
        m_openFrames.push_back(int(m_input.frames.size()));
        const Scene::Frame &frame =
            m_scene.frames.emplace_back(m_texts.frame(*m_scene.scopes, piece));
        m_input.frames.push_back({.firstBox = int(m_scene.boxes.size()),
                                  .leastWidth = widthOf(frame.title, TextStyle::Title)
                                                + widthOf(frame.note, TextStyle::Body) + 64});
    }

    void closeFrame()
    {
        if (m_openFrames.back() >= 0)
            m_input.frames[m_openFrames.back()].endBox = int(m_scene.boxes.size());
        m_openFrames.pop_back();
        addDueOutputs();
    }

    void addNode(NodeId id)
    {
        const Values reads = linesTo(id);
        for (const ValueId read : reads)
            addSource(read);
        Scene::Box texts = m_texts.node(id);
        if (!m_request.showsNames)
            texts.footer.clear();
        const Node &node = m_model.node(id);
        for (size_t i = 0; i < node.inputs.size() && !m_request.hidden.empty(); ++i) {
            if (const ValueId input = node.inputs[i];
                input && isHidden(m_model.value(input).producer) && !lineSource(input)
                && texts.rows.size() < 8)
                texts.rows.push_back(m_texts.computedInput(node, i));
        }
        const int box = addBox(std::move(texts));
        for (const ValueId read : reads)
            m_reads.emplace_back(read, box);
        placeNode(id, box);
        addDueOutputs();
    }

    void addGroup(const Piece &piece)
    {
        const std::unordered_set<NodeId> members(piece.nodes.begin(), piece.nodes.end());
        const auto leavesGroup = [&](const Use &use) { return !members.contains(use.node); };
        std::unordered_set<ValueId> seen;
        Values reads;
        Values results;
        for (const NodeId id : piece.nodes) {
            for (const ValueId read : linesTo(id)) {
                if (!members.contains(m_model.value(read).producer) && seen.insert(read).second)
                    reads.push_back(read);
            }
            for (const ValueId output : m_model.node(id).outputs) {
                if (output && lineSource(output)
                    && std::ranges::any_of(m_model.value(output).uses, leavesGroup))
                    results.push_back(output);
            }
        }
        addSourcesOfGroup(reads);
        Scene::Box texts = m_texts.group(*m_scene.scopes, piece, results);
        listSharedReads(texts, reads);
        const int box = addBox(std::move(texts));
        for (const ValueId read : withoutParallels(reads))
            m_reads.emplace_back(read, box);
        for (const NodeId id : piece.nodes)
            placeNode(id, box);
        addDueOutputs();
    }

    /// Lines from a mask to every collapsed layer would fill the picture and take Graphviz seconds,
    /// so all but the first few list it as a row.
    void listSharedReads(Scene::Box &group, Values &reads)
    {
        constexpr int mostGroupsByLine = 3;
        std::erase_if(reads, [&](ValueId read) {
            const bool isListed = ++m_groupsReading[read] > mostGroupsByLine;
            if (isListed)
                group.rows.push_back({"↑", m_texts.tag(read, 28), read});
            return isListed;
        });
    }

    /// Many lines from one box to another say no more than a few.
    Values withoutParallels(Values reads) const
    {
        constexpr int mostParallels = 3;
        std::map<int, int> counts;
        std::erase_if(reads,
                      [&](ValueId id) { return ++counts[m_sources.at(id)] > mostParallels; });
        return reads;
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
                return !isDrawn(enclosingNode(m_model, use.node, node.graph));
            };
            if (std::ranges::count(value.outputOf, m_request.graph) > 0
                || (!m_request.only.empty() && std::ranges::any_of(value.uses, leavesView)))
                m_dueOutputs[box].push_back(output);
        }
    }

    Kind sourceKind(const Value &value) const
    {
        if (!value.isDefined())
            return Kind::Missing;
        return value.graph == m_request.graph && !value.producer ? Kind::Input : Kind::Outer;
    }

    bool lacksSource(ValueId id) const
    {
        return m_sources.at(id) < 0 && !isDrawn(m_model.value(id).producer);
    }

    void addSource(ValueId id)
    {
        if (lacksSource(id) && m_request.showsEnds)
            m_sources[id] = m_scene.valueBoxes[id] =
                addBox(m_texts.terminal(sourceKind(m_model.value(id)), id));
    }

    void addSourcesOfGroup(const Values &reads)
    {
        // The first inputs are the ones that a reader looks for, and the many are a cache.
        const std::vector<Declaration> &inputs = m_model.graph(m_request.graph).inputs;
        const std::set<ValueId> isRead(reads.begin(), reads.end());
        std::map<size_t, Values> byRank;
        for (const Declaration &input : inputs) {
            if (isRead.contains(input.value) && lacksSource(input.value) && input.type.shape)
                byRank[input.type.shape->size()].push_back(input.value);
        }
        for (const auto &[rank, alike] : byRank) {
            if (alike.size() < fewestMerged)
                continue;
            const int box = addBox(m_texts.terminals(Kind::Input, alike));
            for (const ValueId id : alike)
                m_sources[id] = m_scene.valueBoxes[id] = box;
        }
        for (const ValueId read : reads)
            addSource(read);
    }

    void addOutputs(const Values &ids)
    {
        m_reads.emplace_back(ids.front(),
                             addBox(ids.size() == 1 ? m_texts.terminal(Kind::Output, ids.front())
                                                    : m_texts.terminals(Kind::Output, ids)));
    }

    void addDueOutputs()
    {
        if (!m_openFrames.empty() || !m_request.showsEnds)
            return;
        for (const auto &[box, outputs] : std::exchange(m_dueOutputs, {})) {
            if (m_scene.boxes[box].kind == Kind::Group && outputs.size() >= fewestMerged) {
                addOutputs(outputs);
                continue;
            }
            for (const ValueId id : outputs)
                addOutputs({id});
        }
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
        double width = widthOf(box.title, TextStyle::Title)
                       + Scene::glyphWidth * (box.kind == Kind::Group ? 2 : 1);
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
            m_scene.wires.push_back(
                {id, m_texts.tag(id), m_analysis.constness(id) == Constness::Data});
            m_input.tagSizes.emplace_back(136, 20);
        }
        return m_signals.at(id);
    }

    const Model &m_model;
    const Analysis &m_analysis;
    BoxTexts m_texts;
    const SceneRequest &m_request;
    const TextMeasure &m_measure;
    Scene m_scene;
    LayoutInput m_input;
    IdMap<NodeId, bool> m_isDrawn;
    IdMap<ValueId, int> m_sources;
    IdMap<ValueId, int> m_signals;
    std::vector<std::pair<ValueId, int>> m_reads;
    std::map<ValueId, int> m_groupsReading;
    std::vector<int> m_openFrames;      ///< -1 for one that has nothing to show.
    std::map<int, Values> m_dueOutputs; ///< By the box that gives them.
    std::array<QHash<QString, double>, 3> m_widths;
};

} // namespace

Scene buildScene(const Model &model, const Analysis &analysis, const SceneRequest &request,
                 const TextMeasure &measure, const Cancellation &cancellation)
{
    return SceneBuilder(model, analysis, request, measure).build(cancellation);
}

} // namespace opmend
