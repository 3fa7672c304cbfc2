"""Decides in ONNX Runtime whether a rewritten model does what its original does."""

import ctypes
import re
from functools import cached_property

import numpy as np
import onnx
from arbitrary import is_arbitrary
from child import Failure
from harness import as_declared, real_inputs, session
from onnx import numpy_helper
from rounding import UNDERFLOW, Stepper

TOLERANCE = 1e-4
SHAKEN_RUNS = 64
NOISE_MARGIN = 4
LIBC = ctypes.CDLL(None)
M_PERTURB = -6  # glibc's option that fills new memory with a byte


class NoKernel(Exception):
    """ONNX Runtime lacks a kernel for a valid model, which therefore cannot be judged."""


def warm_up():
    """Every forked child would otherwise register the schemas and the kernels anew."""
    text = '<ir_version: 8, opset_import: ["": 17]> g (float[1] x) => (float[1] y) { y = Relu(x) }'
    Runner(onnx.parser.parse_model(text), is_checked=True)({"x": np.zeros(1)})


class Runner:
    """Gives a model's outputs by name. It loads the model in the process that first calls it."""

    def __init__(self, model, is_checked=False, fillings=(0,)):
        """Each run is made once for each of the bytes that new memory is to be filled with."""
        self.model, self.is_checked, self.fillings = model, is_checked, fillings
        self.names = [value.name for value in model.graph.output]

    @cached_property
    def session(self):
        if self.is_checked:
            onnx.checker.check_model(self.model, full_check=True)
        return session(self.model, reuses_memory=False)

    def __call__(self, feeds):
        given, runs = as_declared(feeds, self.model), []
        for filling in self.fillings:
            LIBC.mallopt(M_PERTURB, filling)
            runs.append(self.session.run(self.names, given))
        if len({b"".join(array.tobytes() for array in arrays) for arrays in runs}) > 1:
            return Failure("Unwritten", "a kernel leaves a part of its output unwritten")
        return dict(zip(self.names, runs[0], strict=True))


def distance(actual, expected):
    """Element by element. Anything may stand for a NaN."""
    with np.errstate(invalid="ignore"):
        gap = np.abs(actual.astype(np.longdouble) - expected.astype(np.longdouble))
    gap = np.where(np.isnan(gap), np.inf, gap)
    return np.where((actual == expected) | np.isnan(expected), 0, gap)


def allowance(expected, approximation):
    if expected.dtype.kind != "f" or expected.size == 0:
        return 0
    magnitudes = np.abs(np.where(np.isfinite(expected), expected, 0))
    if approximation:
        return approximation * magnitudes.max()
    # One huge element must not hide the errors of the others.
    return TOLERANCE * np.maximum(magnitudes, np.median(magnitudes)) + UNDERFLOW


def difference(expected, actual, approximation, shaken_runs=()):
    """The first output that is further off than tolerance and rounding allow, in words."""
    for name, wanted in expected.items():
        if np.array_equal(actual[name], wanted):
            continue
        gap = distance(actual[name], wanted)
        moves = [distance(r[name], wanted) for r in shaken_runs if r[name].shape == wanted.shape]
        noise = NOISE_MARGIN * np.max(moves, axis=0, initial=0)
        if (is_wrong := gap > allowance(wanted, approximation) + noise).any():
            worst = np.argmax(np.where(is_wrong, gap, 0))
            return (
                f"{name} has {actual[name].flat[worst]} for {wanted.flat[worst]}; "
                f"{is_wrong.sum()} of {wanted.size} elements differ"
            )
    return None


def opset_of(model):
    return next(entry.version for entry in model.opset_import if entry.domain in ("", "ai.onnx"))


def stored_in(model):
    stored = {tensor.name: tensor for tensor in model.graph.initializer}
    stored |= {n.output[0]: n.attribute[0].t for n in model.graph.node if n.op_type == "Constant"}
    return {name: numpy_helper.to_array(t) for name, t in stored.items() if t.data_type}


def counts_from_the_back(model):
    """A node with a negative axis or index of the kinds that came with opset 11."""
    stored = stored_in(model)
    for node in model.graph.node:
        numbers = [number for a in node.attribute if a.name == "axes" for number in a.ints]
        if node.op_type in ("Concat", "Flatten", "Split"):
            numbers += [a.i for a in node.attribute if a.name == "axis"]
        for name in {"Gather": node.input[1:2], "Slice": node.input[3:4]}.get(node.op_type, ()):
            if name in stored:
                numbers += list(stored[name].flat)
        if min(numbers, default=0) < 0:
            return node
    return None


def interface_of(model):
    sides = (real_inputs(model), model.graph.output)
    return [[(value.name, value.type.tensor_type.elem_type) for value in side] for side in sides]


def fits(declared, shape):
    if not declared.HasField("shape"):
        return True
    dims = declared.shape.dim
    return len(dims) == len(shape) and all(
        not dim.HasField("dim_value") or dim.dim_value == size
        for dim, size in zip(dims, shape, strict=True)
    )


def shape_fault(original, result, expected, actual):
    if isinstance(actual, Failure):
        return "does not run: " + re.sub(
            r"\[ONNX.*?running |Status Message: \S+", "", actual.message
        )
    for former, value in zip(original.graph.output, result.graph.output, strict=True):
        shape, wanted = actual[value.name].shape, expected[value.name].shape
        if shape != wanted:
            return f"{value.name} has the shape {shape}, not {wanted}"
        if fits(former.type.tensor_type, shape) and not fits(value.type.tensor_type, shape):
            declared = onnx.helper.printable_type(value.type)
            return f"{value.name} is declared as {declared} but has the shape {shape}"
    return None


class Reference:
    """An original, and its outputs on those trials that it runs on."""

    def __init__(self, model, trials, child):
        self.model, self.child = model, child
        outputs = child.map(Runner(model, fillings=(0x55, 0xBB)), [trial.feeds for trial in trials])
        pairs = zip(trials, outputs, strict=True)
        self.runs = [(trial, output) for trial, output in pairs if not isinstance(output, Failure)]

    def fault_of(self, result, pinned, may_retype, approximation):
        """What is wrong with the result, or None. It is run at the sizes that agree with `pinned`.

        `approximation` is the tolerance of a result that was declared approximate, or None. The
        values of such a result are only held to the original's on ordinary inputs.
        """
        if fault := self.form_fault(result, may_retype):
            return fault
        runs = [run for run in self.runs if pinned.items() <= run[0].sizes.items()]
        results = self.child.map(Runner(result, is_checked=True), [t.feeds for t, _ in runs])
        for (trial, expected), actual in zip(runs, results, strict=True):
            if isinstance(actual, Failure) and actual.kind == "NotImplemented":
                raise NoKernel(actual.message)
            if isinstance(actual, Failure) and actual.kind in ("InferenceError", "ValidationError"):
                return f"invalid: {actual.message}"
            fault = shape_fault(self.model, result, expected, actual)
            is_held = not approximation or trial.values == "ordinary"
            if not fault and is_held and (fault := difference(expected, actual, approximation)):
                fault = self.on_closer_look(fault, result, trial, may_retype, approximation)
            if fault and self.is_defined(trial):
                return f"{trial}: {fault}"
        return None

    def form_fault(self, result, may_retype):
        before, after = interface_of(self.model), interface_of(result)
        if may_retype:
            before, after = ([list(dict(side)) for side in each] for each in (before, after))
            # `fix` may drop an input that nothing reads; the runs show whether that is true.
            before[0] = [name for name in before[0] if name in after[0]]
        if before != after:
            return f"the inputs and outputs are {after}, not {before}"
        if opset_of(result) < 11 <= opset_of(self.model) and (node := counts_from_the_back(result)):
            return f"invalid: {node.op_type} counts from the back at opset {opset_of(result)}"
        return None

    def on_closer_look(self, fault, result, trial, may_retype, approximation):
        """Runs both node by node, as ONNX Runtime merges Casts, at times wrongly, in a session."""
        steps = [(trial.feeds, seed) for seed in (None, *range(SHAKEN_RUNS))]
        plain, *shaken = self.child.map(Stepper(self.model, may_widen=may_retype), steps)
        (actual,) = self.child.map(Stepper(result), steps[:1])
        if isinstance(plain, Failure) or isinstance(actual, Failure):
            return fault
        expected = {value.name: plain[value.name] for value in self.model.graph.output}
        shaken = [run for run in shaken if not isinstance(run, Failure)]
        return shape_fault(self.model, result, expected, actual) or difference(
            expected, actual, approximation, shaken
        )

    def is_defined(self, trial):
        """Whether the original's outputs follow from the specification on this trial."""
        (tensors,) = self.child.map(Stepper(self.model), [(trial.feeds, None)])
        if isinstance(tensors, Failure):
            return True
        return not any(is_arbitrary(node, tensors) for node in self.model.graph.node)
