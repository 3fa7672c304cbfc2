"""A model with inputs and the outputs that ONNX Runtime gives, to hold a toolchain against."""

from pathlib import Path
from typing import NamedTuple

import numpy as np
import onnx
from child import Child, Failure
from harness import pinned_sizes, random_inputs, real_inputs, recorded, session

# By whether the model is quantized or the toolchain computes in float16: how far the inputs are
# moved to find the outputs that rounding decides, and the error allowed, as a share of the norm.
NUDGE = {False: 1e-5, True: 1e-3}
TOLERANCE = {False: 1e-2, True: 1e-1}
NUDGED_RUNS = 3


class Sample(NamedTuple):
    path: Path
    feeds: dict
    expected: list
    nudged: dict
    is_quantized: bool = False


def inputs_for(path):
    """Empty where they are strings or sequences."""
    if path.with_suffix(".npz").exists():
        return dict(np.load(path.with_suffix(".npz")))
    model = onnx.load(path, load_external_data=False)
    try:
        if (path.parent / "test_data_set_0").exists():
            feeds = recorded(path, "input", real_inputs(model))
        else:
            feeds = random_inputs(model, pinned_sizes(model))
        return feeds if all(array.dtype.kind in "biuf" for array in feeds.values()) else {}
    except (AttributeError, KeyError, ValueError):
        return {}


def nudge(feeds, share, seed):
    random = np.random.default_rng(seed)
    return {
        name: np.asarray(array * random.normal(1, share, array.shape)).astype(array.dtype)
        if array.dtype.kind == "f"
        else array
        for name, array in feeds.items()
    }


def run_reference(sample):
    reference = session(sample.path)
    nudged = {
        key: [reference.run(None, nudge(sample.feeds, share, seed)) for seed in range(NUDGED_RUNS)]
        for key, share in NUDGE.items()
    }
    nodes = onnx.load(sample.path, load_external_data=False).graph.node
    is_quantized = any("Quantize" in node.op_type for node in nodes)
    expected = reference.run(None, sample.feeds)
    return sample._replace(expected=expected, nudged=nudged, is_quantized=is_quantized)


def samples_of(paths):
    bare = [Sample(path, inputs_for(path), [], {}) for path in paths]
    with Child() as child:
        run = child.map(run_reference, bare)
    return [b if isinstance(r, Failure) else r for b, r in zip(bare, run, strict=True)]


def rewritten(sample, path):
    """For a rewritten model, whose inputs may have other types or be the original's tensors."""
    inputs = real_inputs(onnx.load(path, load_external_data=False))
    feeds = dict(sample.feeds)
    if inner := [value.name for value in inputs if feeds and value.name not in feeds]:
        original = onnx.load(sample.path)
        original.graph.output.extend(onnx.ValueInfoProto(name=name) for name in inner)
        feeds |= zip(inner, session(original).run(inner, sample.feeds), strict=True)
    types = {value.name: value.type.tensor_type.elem_type for value in inputs if feeds}
    as_type = onnx.helper.tensor_dtype_to_np_dtype
    return sample._replace(path=path, feeds={n: feeds[n].astype(as_type(types[n])) for n in types})


@np.errstate(all="ignore")
def relative_error(actual, expected):
    """Flat, since OpenCV 4 and the NPUs keep the order of the elements but not the rank."""
    actual, expected = (np.asarray(x, np.float64).ravel() for x in (actual, expected))
    if actual.size != expected.size:
        return np.inf
    error = np.where((actual == expected) | np.isnan(expected), 0, actual - expected)
    scale = max(np.linalg.norm(expected[np.isfinite(expected)]), 1e-6)
    return np.nan_to_num(np.linalg.norm(error) / scale, nan=np.inf)


def first_difference(values, sample, is_float16):
    """Empty if there is none. An output that the rounding of the inputs moves is not compared."""
    if len(values) != len(sample.expected):
        return f"{len(values)} outputs in place of {len(sample.expected)}"
    is_coarse = is_float16 or sample.is_quantized
    tolerance = TOLERANCE[is_coarse]
    for index, expected in enumerate(sample.expected):
        if not isinstance(expected, np.ndarray) or expected.dtype.kind not in "biuf":
            continue
        moves = [relative_error(run[index], expected) for run in sample.nudged[is_coarse]]
        is_steady = max(moves) < tolerance / 4
        if is_steady and (error := relative_error(values[index], expected)) > tolerance:
            shapes = f"{list(np.shape(values[index]))} for {list(expected.shape)}"
            return f"output {index} is off by {error:.2g} of its norm, with the shape {shapes}"
    return ""
