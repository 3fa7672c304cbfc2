"""Makes the batch of static random graphs dynamic, and judges the results without Opmend.

Usage: batches.py DIR [--seeds A:B] [--programs DIR] [--keep DIR]

DIR/tools/random_graphs.py makes the graphs. Every other one is simplified first. A result is right
if, on three times the original's batch, each part equals the original's run on that part alone.
The status is 1 if a result is wrong, whether or not verification has caught it, or Opmend crashed.
"""

import argparse
import importlib
import os
import re
import sys
import tempfile
from collections import Counter
from functools import partial
from pathlib import Path

import harness
import numpy as np
import onnx
from child import Child, Failure
from differential import seed_range
from harness import Crashed, Refused, is_close, opmend, print_table, real_inputs, session

NAME, PARTS = "samples", 3
SAMPLE_SHAPES = [[4, 8, 7], [2, 6, 6], [3, 8, 6], [5, 8], [4, 5], [6], [4], ["seq", 8], ["seq"]]
FAULTS = ("wrong, passed", "wrong, skipped", "wrong, failed", "right, failed", "crashed")


def static_graph(seed):
    graphs = importlib.import_module("random_graphs")
    batch = 2 if seed % 5 == 0 else 1
    graphs.LAYOUTS = [[batch, *shape] for shape in SAMPLE_SHAPES]
    return graphs.make(seed)


def batch_axes(model):
    shapes = {value.name: value.type.tensor_type.shape.dim for value in real_inputs(model)}
    return {
        name: axis
        for name, dims in shapes.items()
        for axis, dim in enumerate(dims)
        if dim.dim_param == NAME
    }


def parts_for(model, axes):
    """The inputs of each run of the original. Those without a batch are the same in all."""
    random, parts = np.random.default_rng(0), [{} for _ in range(PARTS)]
    for value in real_inputs(model):
        shape = [dim.dim_value or 5 for dim in value.type.tensor_type.shape.dim]
        for part in parts:
            is_shared = value.name not in axes and value.name in parts[0]
            part[value.name] = parts[0][value.name] if is_shared else random.normal(0, 2, shape)
    return [harness.as_declared(part, model) for part in parts]


def pieces(whole, shape):
    if whole.shape == shape:
        return [whole] * PARTS
    sizes = zip(whole.shape, shape, strict=True)
    return np.split(whole, PARTS, next(axis for axis, (a, b) in enumerate(sizes) if a != b))


def fault_of(paths):
    original, result = map(onnx.load, paths)
    axes = batch_axes(result)
    parts = parts_for(original, axes)
    joined = {name: np.concatenate([part[name] for part in parts], axes[name]) for name in axes}
    run = session(original).run
    expected = zip(*(run(None, part) for part in parts), strict=True)
    actual = session(result).run(None, parts[0] | joined)
    for output, whole, alone in zip(original.graph.output, actual, expected, strict=True):
        if not all(map(is_close, pieces(whole, alone[0].shape), alone)):
            return f"{output.name} differs"
    return ""


def outcome_of(seed, original, child):
    """The outcome for one graph, and the reason for it."""
    source, result = original, original.with_suffix(".batch.onnx")
    if seed % 2:
        source = original.with_suffix(".simple.onnx")
        opmend("simplify", original, "-o", source, "--no-verify")
    edit = partial(opmend, "edit", source, "-o", result, "--batch", NAME)
    try:
        verification = edit()["verification"]
    except Refused as error:
        return "refused", str(error)
    except Crashed as error:
        return "crashed", str(error)
    if verification["status"] == "failed":
        edit("--no-verify")
    (fault,) = child.map(fault_of, [(original, result)])
    outcome = f"{'wrong' if fault else 'right'}, {verification['status']}"
    return outcome, str(fault or verification["reason"])


def try_seed(seed, folder, child):
    original = folder / f"{seed}.onnx"
    if not original.exists():
        (model,) = child.map(static_graph, [seed])
        if model is None or isinstance(model, Failure):
            return "no graph", ""
        onnx.save(model, original)
    return outcome_of(seed, original, child)


def main():
    parser = argparse.ArgumentParser()
    parser.add_argument("folder", type=Path, help="holds tools/random_graphs.py")
    parser.add_argument("--seeds", type=seed_range, default="0:500", help="A:B, without B")
    parser.add_argument("--programs", type=Path, help="holds opmend")
    parser.add_argument("--keep", type=Path, help="for the graphs, which a later run takes up")
    options = parser.parse_args()
    sys.path.append(str(options.folder / "tools"))
    if options.programs:
        harness.OPMEND = options.programs.resolve() / "opmend"
    os.environ["OPMEND_SELF_CHECKS"] = "1"
    outcomes, refusals = Counter(), Counter()
    with Child() as child, tempfile.TemporaryDirectory() as scratch:
        folder = options.keep or Path(scratch)
        folder.mkdir(parents=True, exist_ok=True)
        for seed in options.seeds:
            outcome, detail = try_seed(seed, folder, child)
            outcomes[outcome] += 1
            if outcome == "refused":
                refusals[re.sub(r"^.*?\. |“.*?”", "", detail)] += 1
            if outcome != "right, passed":
                print(f"{seed}: {outcome}: {detail[:300]}", flush=True)
    print_table(("Refusal", "Graphs"), refusals.most_common())
    print_table(("Outcome", "Graphs"), outcomes.most_common())
    return 1 if any(outcomes[fault] for fault in FAULTS) else 0


if __name__ == "__main__":
    sys.exit(main())
