// What the boxes of a scene say.
#pragma once

#include "arrangement.h"
#include "core/ops/operators.h"
#include "scene.h"

namespace opmend {

class BoxTexts
{
public:
    BoxTexts(const Model &model, const Analysis &analysis);

    Scene::Box node(NodeId id) const;
    Scene::Box terminal(Scene::Box::Kind kind, ValueId id) const;
    /// For several inputs or outputs, such as the cache of a stack of layers.
    Scene::Box terminals(Scene::Box::Kind kind, const Values &ids) const;
    Scene::Box group(const Scopes &scopes, const Piece &piece, const Values &results) const;
    Scene::Frame frame(const Scopes &scopes, const Piece &piece) const;
    /// For an input of a node whose source is not drawn.
    Scene::Row computedInput(const Node &node, size_t index) const;
    QString tag(ValueId id, int length = 60) const;

private:
    const OperatorInfo *infoOf(const Node &node) const;
    QString commonestOperators(const std::vector<NodeId> &nodes) const;
    std::vector<Scene::Row> rowsOf(const Node &node) const;
    QString constantText(ValueId id, const Tensor &tensor) const;
    QString captionOf(const std::vector<ValueId> &outputs) const;

    const Model &m_model;
    const Analysis &m_analysis;
};

} // namespace opmend
