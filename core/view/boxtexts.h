// What the boxes of a scene say.
#pragma once

#include "scene.h"

namespace opmend {

class BoxTexts
{
public:
    BoxTexts(const Model &model, const Analysis &analysis);

    Scene::Box node(NodeId id) const;
    Scene::Box terminal(Scene::Box::Kind kind, ValueId id) const;
    Scene::Box group(const Scopes &scopes, int scope, std::span<const NodeId> members,
                     const std::vector<ValueId> &results) const;
    QString tag(ValueId id, int length = 60) const;

private:
    std::vector<Scene::Row> rowsOf(const Node &node) const;
    QString constantText(ValueId id, const Tensor &tensor) const;
    QString captionOf(const std::vector<ValueId> &outputs) const;

    const Model &m_model;
    const Analysis &m_analysis;
};

} // namespace opmend
