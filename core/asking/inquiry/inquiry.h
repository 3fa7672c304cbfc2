// One spell of asking a toolchain: makes specimens, asks about them and keeps the lessons.
#pragma once

#include "core/runtime/inputs/testinputs.h"
#include "core/toolchains/examiner.h"
#include "lessons.h"

namespace opmend {

class Inquiry
{
public:
    struct Query
    {
        Specimen specimen;
        QString title;
    };

    /// The target may be null.
    Inquiry(Examiner &examiner, const Catalog &catalog, ProfilePtr target,
            InputOptions inputs = {});

    Examiner &examiner() const { return m_examiner; }
    const ProfilePtr &target() const { return m_target; }
    Lessons &lessons() { return m_lessons; }
    const Lessons &lessons() const { return m_lessons; }
    bool isOver() const { return m_examiner.isOver(); }

    /// With the user's inputs, and others on which ONNX Runtime runs it.
    Specimen specimenOf(const Model &model) const;
    /// A piece or a rewritten form of `source`, fed what its inputs hold in that one's run.
    Specimen derivedFrom(const Specimen &source, const Model &model);
    std::optional<Specimen> pieceOf(const Specimen &whole, const std::set<NodeId> &steps);

    Answer ask(const Specimen &specimen, const QString &title, bool isPiece = true);
    std::vector<Answer> askAll(const std::vector<Query> &queries);
    std::shared_ptr<const LogReading> readingOf(const Specimen &specimen,
                                                const Answer &answer) const;

private:
    Tensors valuesIn(const Specimen &source, const std::vector<ValueId> &values);

    Examiner &m_examiner;
    const Catalog &m_catalog;
    ProfilePtr m_target;
    InputOptions m_inputs;
    Lessons m_lessons;
    std::optional<Runner> m_runner;
};

/// Made up around those that are given, without running the model. Empty if that cannot be done.
Tensors madeUpInputs(const Specimen &specimen, const InputOptions &given = {});

} // namespace opmend
