// What the type rules for operators outside ONNX read a node through.
#pragma once

#include "fact.h"

namespace opmend {

/// Reads the inputs of a node that no schema has checked: whatever is missing is unknown.
class UncheckedNode
{
public:
    explicit UncheckedNode(const NodeFacts &facts)
        : m_facts(facts)
    {}

    ValueType like(size_t input) const
    {
        return m_facts.has(input) ? m_facts.inputs[input]->type : ValueType();
    }
    ValueType shaped(Shape shape, size_t typeOf = 0) const
    {
        return ValueType::tensor(like(typeOf).element, std::move(shape));
    }
    size_t rank(size_t input) const
    {
        return m_facts.shape(input) ? m_facts.shape(input)->size() : 0;
    }
    Dim dim(size_t input, size_t axis) const
    {
        return axis < rank(input) ? (*m_facts.shape(input))[axis] : Dim();
    }
    Dim attribute(const char *name, int64_t fallback = 0) const
    {
        const int64_t size = m_facts.node.integer(name, fallback);
        return size > 0 ? Dim(size) : Dim();
    }
    const NodeFacts &facts() const { return m_facts; }

private:
    const NodeFacts &m_facts;
};

} // namespace opmend
