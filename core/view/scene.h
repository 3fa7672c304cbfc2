// One graph as it is drawn.
#pragma once

#include "core/analysis/analysis.h"
#include "core/analysis/names.h"
#include "core/analysis/scopes.h"
#include "core/layout/layout.h"

#include <span>

namespace opmend {

enum class TextStyle { Title, Body, Small };
/// The width of a text, in scene units.
using TextMeasure = std::function<double(const QString &, TextStyle)>;

/// It knows no verdicts, so it holds still when the target changes.
struct Scene
{
    static constexpr double headerHeight = 26;
    static constexpr double rowHeight = 17;
    static constexpr double captionHeight = 20;
    static constexpr double padding = 8;
    static constexpr double glyphWidth = 18;

    /// A constant, an attribute, or a graph to enter.
    struct Row
    {
        QString label;
        QString text;
        ValueId value;
        GraphId graph;
    };
    struct Box
    {
        /// Outer is a value from beyond what is shown, and Missing one that nothing defines. A
        /// Group is a piece of a collapsed scope, placed at its first node.
        enum class Kind { Node, Input, Output, Outer, Missing, Group };

        Kind kind = Kind::Node;
        Place place;
        QString title;
        std::vector<Row> rows;
        QString footer;  ///< A node's name.
        QString caption; ///< The shape on its outgoing edges.
        int scope = -1;  ///< Of a group.
        std::vector<NodeId> members;

        std::span<const NodeId> nodes() const
        {
            return kind == Kind::Node ? std::span(&place.node, 1) : std::span(members);
        }
    };
    struct Signal
    {
        ValueId value;
        QString tag;
    };
    struct Hit
    {
        int box = -1;
        const Row *row = nullptr;
        const Layout::Tag *tag = nullptr;
        ValueId edge;
    };

    Model model;
    GraphId graph;
    std::shared_ptr<const Scopes> scopes;
    std::set<std::string> collapsed;
    std::vector<Box> boxes;
    std::vector<LayoutInput::Link> links;
    std::vector<Signal> wires;
    Layout layout;
    IdMap<NodeId, int> nodeBoxes;
    IdMap<ValueId, int> valueBoxes; ///< Of its producer, or of the first box that has it as a row.

    /// -1 if the place is in another graph.
    int boxOf(const Place &place) const;
    std::span<const Layout::Band> bandsIn(const QRectF &area) const;
    QRectF rowRect(int box, size_t row) const;
    Hit hitTest(QPointF point, double tolerance) const;
    std::vector<int> boxesIn(const QRectF &area) const;
    /// Down to a reader, up to a source, or sideways in the same row; -1 if there is none.
    int neighbour(int box, Qt::ArrowType direction) const;
    /// The box whose centre is nearest; -1 in an empty scene.
    int nearestBox(QPointF point) const;
};

using ScenePtr = std::shared_ptr<const Scene>;

struct SceneRequest
{
    GraphId graph;
    std::set<NodeId> only; ///< If not empty, the nodes to draw.
    ScenePtr previous;     ///< Keeps the picture still where the model has not changed.
    /// The paths of the scopes to draw as one box; if absent, a large graph's layers.
    std::optional<std::set<std::string>> collapsed = std::set<std::string>();
    NodeId opened; ///< The scopes around it are not collapsed.
};

Scene buildScene(const Model &model, const Analysis &analysis, const SceneRequest &request,
                 const TextMeasure &measure, const Cancellation &cancellation = {});

/// The node whose box has a place as itself, its result or a row.
NodeId nodeShowing(const Model &model, const Place &place);
/// The graph in which a place is drawn.
GraphId graphShowing(const Model &model, const Place &place);

} // namespace opmend
