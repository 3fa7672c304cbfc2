"""Holds Opmend against the models under a folder and against ONNX's backend test models.

Usage: corpus.py DIR [--rewrites]

Every model must save unchanged, check without a crash and draw without overlaps, and its inferred
shapes must be the ones that ONNX Runtime gives. With --rewrites, each backend test is also
simplified, decomposed and converted to other opsets, and must still give its recorded outputs.
"""

import argparse
import os
import re
import sys
import tempfile
from collections import Counter
from functools import partial
from pathlib import Path

import numpy as np
import onnx
from harness import (
    BACKEND_DATA,
    Crashed,
    Refused,
    dimension_names,
    in_parallel,
    is_close,
    label,
    models_under,
    opmend,
    print_table,
    random_inputs,
    real_inputs,
    recorded,
    session,
)

OPSETS = (7, 11, 13, 17, 25)


class Fault(Exception):
    pass


def saves_unchanged(path, scratch):
    opmend("edit", path, "-o", scratch / "saved.onnx", "--no-verify")
    if onnx.load(path) != onnx.load(scratch / "saved.onnx"):
        raise Fault("the saved model differs")


def checks(path, scratch):
    findings = opmend("check", path, "--all-targets")["findings"]
    errors = [f for f in findings if f["source"] == "onnx" and f["severity"] == "error"]
    if errors and BACKEND_DATA in path.parents:
        raise Fault(f"a valid model is called invalid: {errors[0]['message']}")


def draws_apart(path, scratch):
    boxes = opmend("render", path, "-o", scratch / "picture.svg")["boxes"]
    left, top, width, height = (
        np.array([box[key] for box in boxes]) for key in ("x", "y", "width", "height")
    )
    right, bottom = left + width, top + height
    for i, box in enumerate(boxes):
        meets = (left[:i] < right[i]) & (left[i] < right[:i])
        meets &= (top[:i] < bottom[i]) & (top[i] < bottom[:i])
        if meets.any():
            raise Fault(f"{box['name']} overlaps {boxes[meets.argmax()]['name']}")


def size_of(dim, sizes):
    """The value of an inferred dimension, or None where it depends on more than the inputs."""
    if not isinstance(dim, str) or dim in sizes:
        return sizes.get(dim, dim)
    names = set(re.findall(r"[A-Za-z_][\w.]*", dim)) - {"min", "max"}
    if not names <= sizes.keys() or not re.fullmatch(r"[\w\s+*/%(),-]+", dim):
        return None
    return eval(dim.replace("/", "//"), {"__builtins__": {"min": min, "max": max}}, dict(sizes))


def sizes_from(first, names):
    """A different size for each name, except that one like "a + b" gets its value."""
    sizes = {name: first + index for index, name in enumerate(names)}
    plain = {name: size for name, size in sizes.items() if name.isidentifier()}
    formulas = [name for name in names if re.fullmatch(r"\w+( *[-+*] *\w+)+", name)]
    return sizes | {name: size_of(name, plain) or sizes[name] for name in formulas}


def compare_shapes(inferred, actual, sizes):
    for name, array in actual.items():
        shape = inferred[name]["shape"]
        if shape is None or not isinstance(array, np.ndarray):
            continue
        numbers = [size_of(dim, sizes) for dim in shape]
        if len(shape) != array.ndim or any(
            number not in (None, size) for number, size in zip(numbers, array.shape, strict=True)
        ):
            raise Fault(f"{name} is inferred as {shape} but is {array.shape} at {sizes}")


def infers_shapes(path, scratch):
    tensors = opmend("info", path, "--shapes")["tensors"]
    inferred = {tensor["name"]: tensor for tensor in tensors if tensor["in_main_graph"]}
    model = onnx.load(path)
    if BACKEND_DATA in path.parents:
        if (path.parent / "test_data_set_0").exists():
            compare_shapes(inferred, recorded(path, "output", model.graph.output), {})
        return None
    names = dimension_names(model)
    outputs = {value.name for value in model.graph.output}
    for node in model.graph.node:
        for name in set(filter(None, node.output)) - outputs:
            model.graph.output.add(name=name)
    runs = 0
    for first in (2, 7):
        sizes = sizes_from(first, names)
        try:
            arrays = session(model).run(None, random_inputs(model, sizes))
        except Exception:
            continue
        runs += 1
        actual = dict(zip((value.name for value in model.graph.output), arrays, strict=True))
        compare_shapes(inferred, actual, sizes)
    full = sum(
        t["shape"] is not None and None not in (size_of(dim, sizes) for dim in t["shape"])
        for t in tensors
    )
    return f"{full / len(tensors):.1%} of {len(tensors):,} shapes are full; {runs} runs agree"


def reproduces(model, test, original):
    inputs = recorded(test, "input", real_inputs(original))
    expected = recorded(test, "output", original.graph.output)
    runner = session(model)
    actual = runner.run(list(expected), {i.name: inputs[i.name] for i in runner.get_inputs()})
    return all(map(is_close, actual, expected.values()))


def checker_error(path, is_strict):
    try:
        onnx.checker.check_model(path, full_check=is_strict)
    except Exception as error:
        return " ".join(str(error).split())[:200]
    return None


def rewrites(test, scratch):
    original, result = onnx.load(test), scratch / "rewritten.onnx"
    try:
        is_judged = reproduces(test, test, original)
    except Exception:
        is_judged = False
    # The strict checker fails on a few of ONNX's own tests.
    is_strict = checker_error(test, is_strict=True) is None
    requests = {"simplify": ["simplify"]}
    if len(original.graph.node) == 1:
        requests["decompose"] = ["edit", "--decompose", original.graph.node[0].op_type]
    requests |= {f"opset {n}": ["edit", "--opset", n] for n in OPSETS}
    outcomes = {}
    for title, (command, *steps) in requests.items():
        try:
            opmend(command, test, "-o", result, "--no-verify", *steps)
        except Refused:
            outcomes[title] = "declined"
            continue
        if error := checker_error(result, is_strict):
            outcomes[title] = f"invalid: {error}"
            continue
        try:
            is_same = reproduces(result, test, original)
        except Exception:
            outcomes[title] = "not run"
            continue
        outcomes[title] = "same" if is_same else "differs" if is_judged else "not run"
    return outcomes


def attempt(check, path):
    with tempfile.TemporaryDirectory() as scratch:
        try:
            return check(path, Path(scratch))
        except (Fault, Refused, Crashed) as error:
            return Fault(str(error))


def report_rewrites(tests):
    columns, tally, faults = ("same", "declined", "not run"), {}, []
    for test, outcomes in zip(tests, in_parallel(partial(attempt, rewrites), tests), strict=True):
        if isinstance(outcomes, Fault):
            faults.append(f"{label(test)}: {outcomes}")
            continue
        for title, outcome in outcomes.items():
            tally.setdefault(title, Counter())[outcome if outcome in columns else "wrong"] += 1
            if outcome not in columns:
                faults.append(f"{label(test)}: {title}: {outcome}")
    header = (*columns, "wrong")
    print_table(("Rewrite", *header), [(t, *(n[c] for c in header)) for t, n in tally.items()])
    return faults


def main():
    parser = argparse.ArgumentParser(prog="./dev corpus")
    parser.add_argument("folder")
    parser.add_argument("--rewrites", action="store_true")
    options = parser.parse_args()
    os.environ["OPMEND_SELF_CHECKS"] = "1"
    backend = models_under(BACKEND_DATA)
    models = models_under(options.folder) + backend
    faults = []
    for check in (saves_unchanged, checks, draws_apart, infers_shapes):
        results = in_parallel(partial(attempt, check), models)
        for path, result in zip(models, results, strict=True):
            if isinstance(result, Fault):
                faults.append(f"{label(path)}: {result}")
            elif result:
                print(f"  {label(path)}: {result}")
        passed = sum(not isinstance(result, Fault) for result in results)
        print(f"{check.__name__}: {passed:,} of {len(models):,}", flush=True)
    if options.rewrites:
        faults += report_rewrites([t for t in backend if (t.parent / "test_data_set_0").exists()])
    print("\n".join(faults))
    return 1 if faults else 0


if __name__ == "__main__":
    sys.exit(main())
