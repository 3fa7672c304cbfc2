"""Recognises results that no rewrite has to keep: unspecified ones, and ONNX Runtime's faults."""

import numpy as np
import onnx


def ignores_axes(op, attributes, inputs, output):
    """ONNX Runtime reduces an empty tensor along none of the negative axes."""
    data = inputs[0]
    axes = inputs[1] if inputs[1:] else attributes.get("axes", [])
    if op.startswith("Arg"):
        axes = [attributes.get("axis", 0)]
    reduced = {axis % data.ndim for axis in axes} or range(data.ndim)
    shape = [1 if axis in reduced else size for axis, size in enumerate(data.shape)]
    if not attributes.get("keepdims", 1):
        shape = [size for axis, size in enumerate(shape) if axis not in reduced]
    return data.size == 0 and output.shape != tuple(shape)


def pads_beyond_input(attributes, inputs):
    """ONNX Runtime then reads beyond the input's memory."""
    mode = attributes.get("mode", b"constant")
    pads = np.reshape(inputs[1] if inputs[1:] else attributes["pads"], (2, -1))
    left = inputs[0].shape + np.minimum(pads, 0).sum(axis=0)
    needed = {b"edge": 1, b"reflect": pads + 1}.get(mode, 0)
    return ((pads > 0) & (left < needed)).any()


@np.errstate(all="ignore")
def is_arbitrary(node, tensors):
    """`tensors` holds the node's inputs and outputs in one run."""
    op, output = node.op_type, tensors[node.output[0]]
    inputs = [tensors[name] for name in node.input if name]
    attributes = {a.name: onnx.helper.get_attribute_value(a) for a in node.attribute}
    if op in ("Cast", "Pow") and output.dtype.kind == "i":
        exponent = inputs[1] if op == "Pow" else 1
        return not (np.abs(inputs[0].astype(float)) ** exponent < np.iinfo(output.dtype).max).all()
    if op.startswith(("Reduce", "Arg")) and ignores_axes(op, attributes, inputs, output):
        return True
    if op == "Pad" and pads_beyond_input(attributes, inputs):
        return True
    # Whether Max, Relu and their like pass a NaN on is not specified.
    loses_nan = any(np.isnan(x).any() for x in inputs) and not np.isnan(output).any()
    return loses_nan and op not in ("Gather", "Shape", "Slice", "Where")
