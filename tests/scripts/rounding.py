"""Runs a model node by node with other rounding errors, to show which differences those explain.

Only operators that round are disturbed. Values that are merely moved, chosen or compared keep their
ties, so a rewrite that breaks a tie the wrong way is not excused.
"""

import numpy as np
import onnx
from harness import as_declared, session
from onnx import helper, numpy_helper

STEP = 1e-6
UNDERFLOW = 1e-30

# These are exact on numbers with few digits.
SUMS_AND_PRODUCTS = {"Add", "CumSum", "Mul", "ReduceL1", "ReduceSum", "Sub", "Sum"}
# These are computed from terms near 1, so their error does not shrink with their result.
CURVES = {"Celu", "Elu", "Erf", "Gelu", "HardSigmoid", "HardSwish", "LogSoftmax", "Mish", "Selu"}
CURVES |= {"ReduceLogSumExp", "Sigmoid", "Softplus", "Tanh"}
ROUNDING = SUMS_AND_PRODUCTS | CURVES | {"If", "Loop"}
ROUNDING |= {
    "AveragePool",
    "Conv",
    "ConvTranspose",
    "Einsum",
    "Gemm",
    "GlobalAveragePool",
    "MatMul",
}
ROUNDING |= {"Div", "LeakyRelu", "Mean", "Pow", "PRelu", "Softmax", "Softsign", "Sqrt"}
ROUNDING |= {"ReduceL2", "ReduceMean", "ReduceSumSquare"}


def rounds(node):
    if node.op_type in ("Resize", "Upsample"):
        return any(a.name == "mode" and a.s != b"nearest" for a in node.attribute)
    return node.op_type in ROUNDING or node.op_type.endswith("Normalization")


def names_read(node):
    """With those that its subgraphs read, their own included."""
    inner = (each for attribute in node.attribute for each in attribute.g.node)
    return {*node.input, *(name for each in inner for name in names_read(each))}


def shaken(x, random, keeps_short):
    if x.dtype.kind != "f":
        return x
    factor = 1 + random.uniform(-STEP, STEP, x.shape)
    if keeps_short:
        factor = np.where((x * 64 % 1 == 0) & (np.abs(x) < 2**14), 1, factor)
    return np.asarray(x * factor).astype(x.dtype)


class Stepper:
    """Gives every tensor of the main graph. A trial is its feeds, and a seed or None."""

    def __init__(self, model, may_widen=False):
        self.model, self.may_widen, self.sessions = model, may_widen, {}

    def run(self, node, inputs):
        key = node.output[0], *(x.dtype for x in inputs.values())
        if key not in self.sessions:
            declared = [
                helper.make_tensor_value_info(name, helper.np_dtype_to_tensor_dtype(x.dtype), None)
                for name, x in inputs.items()
            ]
            outputs = [onnx.ValueInfoProto(name=name) for name in node.output]
            graph = helper.make_graph([node], "step", declared, outputs)
            versions = {
                "opset_imports": self.model.opset_import,
                "ir_version": self.model.ir_version,
            }
            self.sessions[key] = session(helper.make_model(graph, **versions))
        return self.sessions[key].run(None, inputs)

    def run_shaken(self, node, inputs, random):
        op = node.op_type
        to_half = (
            op == "Cast" and helper.get_node_attr_value(node, "to") == onnx.TensorProto.FLOAT16
        )
        if to_half and self.may_widen and random.integers(2):
            return [inputs[node.input[0]].astype(np.float32)]
        if not rounds(node):
            return self.run(node, inputs)
        keeps_short = op in SUMS_AND_PRODUCTS
        # Disturbing the input shows cancellation inside the operator.
        first = inputs[node.input[0]]
        inputs[node.input[0]] = shaken(first, random, keeps_short)
        outputs = [shaken(y, random, keeps_short) for y in self.run(node, inputs)]
        if op in CURVES:
            error = random.uniform(-STEP / 4, STEP / 4, outputs[0].shape)
            is_exact = (first == 0) & (outputs[0] == 0) if first.shape == error.shape else False
            outputs[0] += np.where(is_exact, 0, error).astype(outputs[0].dtype)
        if op == "Softmax":
            # Kernels differ in where Exp becomes 0.
            tiny = outputs[0] < UNDERFLOW
            outputs[0][tiny] = UNDERFLOW * random.integers(2, size=tiny.sum())
        return outputs

    @np.errstate(all="ignore")
    def __call__(self, trial):
        feeds, seed = trial
        random = np.random.default_rng(seed)
        tensors = as_declared(feeds, self.model)
        tensors |= {t.name: numpy_helper.to_array(t) for t in self.model.graph.initializer}
        for node in self.model.graph.node:
            inputs = {name: tensors[name] for name in sorted(names_read(node)) if name in tensors}
            outputs = (
                self.run(node, inputs) if seed is None else self.run_shaken(node, inputs, random)
            )
            tensors |= zip(node.output, outputs, strict=True)
        return tensors
