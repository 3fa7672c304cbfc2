// One graph as it is drawn.
#pragma once

#include "core/analysis/analysis.h"
#include "core/analysis/metrics/costs.h"
#include "core/analysis/names.h"
#include "core/layout/layout.h"
#include "folding.h"

#include <span>

namespace opmend {

enum class TextStyle { Title, Body, Small };
/// The width of a text, in scene units.
using TextMeasure = std::function<double(const QString &, TextStyle)>;

/// It knows no verdicts, so it holds still when the target changes, unless that hides other nodes.
struct Scene
{
    static constexpr double headerHeight = 26;
    static constexpr double rowHeight = 17;
    static constexpr double captionHeight = 15;
    static constexpr double padding = 9;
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
        int copies = 1; ///< The scopes alike, or the inputs or outputs, that it stands for.
        OperatorKind operatorKind = OperatorKind::Other;

        std::span<const NodeId> nodes() const
        {
            return kind == Kind::Node ? std::span(&place.node, 1) : std::span(members);
        }
    };
    struct Signal
    {
        ValueId value;
        QString tag;
        bool carriesData = true; ///< And not only sizes.
    };
    /// An expanded scope, or a branch.
    struct Frame
    {
        int scope = 0;
        QString title;
        QString note;
    };
    /// A layer's name, for finding one's way where no box can be read.
    struct Landmark
    {
        QString title;
        QRectF bounds;
    };
    struct Hit
    {
        int box = -1;
        const Row *row = nullptr;
        const Layout::Tag *tag = nullptr;
        ValueId edge;
        int frame = -1; ///< Whose header it is.
        bool isOnChevron = false;
    };

    Model model;
    GraphId graph;
    std::shared_ptr<const Scopes> scopes;
    Folding folding;
    std::set<NodeId> hidden;
    std::vector<Box> boxes;
    std::vector<Frame> frames;
    std::vector<Landmark> landmarks;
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
    /// Of the boxes that reach into an area.
    QRectF extentIn(const QRectF &area) const;
    /// Down to a reader, up to a source, or sideways in the same row; -1 if there is none.
    int neighbour(int box, Qt::ArrowType direction) const;
    /// The first input that anything reads, or else the first box; -1 in an empty scene.
    int startBox() const;
    /// The box whose centre is nearest; -1 in an empty scene.
    int nearestBox(QPointF point) const;
};

using ScenePtr = std::shared_ptr<const Scene>;

struct SceneRequest
{
    GraphId graph;
    std::set<NodeId> only; ///< If not empty, the nodes to draw.
    ScenePtr previous;     ///< Keeps the picture still where the model has not changed.
    /// If absent, `Folding::atFirstSight`.
    std::optional<Folding> folding = Folding();
    std::vector<NodeId> opened; ///< The scopes around them are expanded.
    bool showsNames = true;
    bool showsEnds = true;     ///< Boxes for the tensors that come into the view and leave it.
    bool stacksRepeats = true; ///< Collapsed layers that are alike become one box.
    /// Lines pass through these nodes, and what has no line left becomes a row of its reader.
    std::set<NodeId> hidden;
};

Scene buildScene(const Model &model, const Analysis &analysis, const SceneRequest &request,
                 const TextMeasure &measure, const Cancellation &cancellation = {});

/// The nodes that compute from shapes and constants alone, as far as they are not outputs.
std::set<NodeId> shapeArithmetic(const Model &model, const Analysis &analysis);

/// The node whose box has a place as itself, its result or a row.
NodeId nodeShowing(const Model &model, const Place &place);
/// The graph in which a place is drawn.
GraphId graphShowing(const Model &model, const Place &place);

} // namespace opmend
