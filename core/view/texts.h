// Words shapes, tensors, attributes and amounts for display.
#pragma once

#include "core/analysis/metrics/tensorsummary.h"
#include "core/base/result.h"
#include "core/model/model.h"

namespace opmend {

/// "1×3×224×224", "scalar", or the whole type if it is no tensor; empty if nothing is known.
QString shapeLabel(const ValueType &type);
/// Nested like NumPy's, with at most `limit` elements; or why they cannot be read.
QString tensorText(const Tensor &tensor, size_t limit);
QString attributeText(const Node &node, const Attribute &attribute, size_t limit);
/// "input_ids: 1×sequence", with the sizes that are given put in. Inputs alike share a line.
QStringList dynamicInputLines(const Model &model, const DimSizes &sizes);
/// "1.2 M"
QString countText(double count);
/// Minimum, maximum, mean and so on, as titles and values.
QList<QStringList> summaryRows(const TensorSummary &summary);
/// "-1.5 … 2.25, 3 NaN"
QString rangeText(const TensorSummary &summary);
QString durationText(double microseconds);
QString byteText(int64_t bytes);
/// Where a tensor's bytes are.
QString storageText(const Tensor &tensor);

} // namespace opmend
