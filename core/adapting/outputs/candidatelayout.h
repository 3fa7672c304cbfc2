// How a detector's outputs hold its candidate boxes and their scores.
#pragma once

#include "appendix.h"

#include "core/analysis/analysis.h"

namespace opmend {

/// A candidate's columns are its box, perhaps its objectness, its classes and then any extras.
struct CandidateLayout
{
    /// Each is [batch, candidates, columns]. A second one has the columns after the box.
    std::vector<ValueId> sources;
    bool hasColumnsFirst = false; ///< They are [batch, columns, candidates].
    Appendix::Boxes boxes = Appendix::Boxes::Centres;
    bool hasObjectness = false;
    bool hasBackground = false; ///< Class 0 stands for no object.
    int64_t classes = 0;
    int64_t extras = 0;      ///< Such as keypoints, or the weights of masks.
    QStringList assumptions; ///< What neither the graph nor the user has said.

    int64_t firstClass() const { return hasObjectness ? 5 : 4; }
    int64_t columns() const { return firstClass() + classes + extras; }
    /// As the settings that would say so.
    QString text() const;
};

/// Recognises what `appendix` leaves open by running the model's decoding on flat maps, and refuses
/// if that does not tell.
CandidateLayout candidateLayoutOf(const Model &model, const Analysis &analysis,
                                  const Appendix &appendix, const Cancellation &cancellation);

} // namespace opmend
