"""Times the commands on models that grow in one direction, at sizes n, 2n and 4n.

Linear work takes at most 4 times as long at 4n as at n, and quadratic work up to 16 times.
"""

import argparse
import resource
import subprocess
import tempfile
from collections.abc import Callable, Iterable
from pathlib import Path

import onnx
from harness import OPMEND, print_table
from onnx import parser

COMMANDS = {
    "check": ["check", "--target", "glow"],
    "simplify": ["simplify"],
    "fix": ["fix", "--target", "glow"],
    "opset": ["edit", "--opset", "11"],
}
IMPORTS = '<ir_version: 8, opset_import: ["": 17, "local": 1, "ai.onnx.ml": 3]>'
X = "float[1,8] x"
Y = "float[1,8] y"


def each(template: str, count: int, separator: str = " ") -> str:
    """The template for every index `#`, with `@` for the next one."""
    texts = (template.replace("#", str(i)).replace("@", str(i + 1)) for i in range(count))
    return separator.join(texts)


def listed(template: str, count: int) -> str:
    return each(template, count, ", ")


def graph(inputs: str, outputs: str, nodes: str, weights: str = "") -> str:
    return f"{IMPORTS} g ({inputs}) => ({outputs}) <{weights}> {{ {nodes} }}"


def chain(step: str, count: int, inputs: str = X, weights: str = "") -> str:
    """Each step makes `a@` from `a#`."""
    return graph(inputs, Y, f"a0 = Relu(x) {each(step, count)} y = Relu(a{count})", weights)


def function(name: str, nodes: str, takes: str = "x", gives: str = "y") -> str:
    header = '<domain: "local", opset_import: ["": 17, "local": 1]>'
    return f" {header} {name} ({takes}) => ({gives}) {{ {nodes} }}"


def functions(n: int) -> str:
    return chain("a@ = local.F#(a#)", n) + each(function("F#", "t = Tanh(x) y = Add(t, x)"), n)


def nested_functions(n: int) -> str:
    outer = function("F#", "t = local.G#(x) y = Add(t, x)")
    return chain("a@ = local.F#(a#)", n) + each(outer + function("G#", "y = Softsign(x)"), n)


def calls(n: int) -> str:
    return chain("a@ = local.F(a#)", n) + function("F", "t = Tanh(x) y = Add(t, x)")


def split(n: int, width: int) -> str:
    """Inference follows the elements of narrow pieces, and not those of wide ones."""
    nodes = f"{listed('s#', n)} = Split(x) {each('a# = Tanh(s#)', n)}"
    whole = f"float[{n},{width}]"
    return graph(f"{whole} x", f"{whole} y", f"{nodes} y = Concat<axis=0>({listed('a#', n)})")


def inputs(n: int) -> str:
    nodes = f"{each('a# = Identity(x#)', n)} y = Concat<axis=0>({listed('a#', n)})"
    return graph(listed("float[1,8] x#", n), f"float[{n},8] y", nodes)


def dynamic_inputs(n: int) -> str:
    return graph(listed("float[d#,8] x#", n), listed("float[d#,8] y#", n), each("y# = Abs(x#)", n))


def readers(n: int) -> str:
    return graph(X, Y, f"{each('a# = Softsign(x)', n)} y = Sum({listed('a#', n)})")


def twins(n: int) -> str:
    nodes = each("a# = Identity(x) b# = Neg(a#) c# = Neg(b#)", n)
    return graph(X, Y, f"{nodes} y = Sum({listed('c#', n)})")


def refused_between_layers(n: int) -> str:
    weights = f"float[8,8] w = {{{listed('#', 64)}}}"
    return chain("m# = MatMul(a#, w) a@ = Atan(m#)", n, X, weights)


def outputs(n: int) -> str:
    nodes = "a0 = Relu(x) " + each("a@ = Softsign(a#) y# = Identity(a@)", n)
    return graph(X, listed("float[1,8] y#", n), nodes)


def weights_as_inputs(n: int) -> str:
    declared = f"{X}, {listed('float[1] w#', n)}"
    return chain("a@ = Add(a#, w#)", n, declared, listed("float[1] w# = {#}", n))


def constants(n: int) -> str:
    return chain("c# = Constant<value_float=#.5>() d# = Sqrt(c#) a@ = Mul(a#, d#)", n)


def identities(n: int) -> str:
    return chain("a@ = Identity(a#)", n)


def branches(n: int, inputs: str, weights: str) -> str:
    then = "then_branch = t () => (float[1,8] p#) { p# = Tanh(a#) }"
    otherwise = "else_branch = e () => (float[1,8] q#) { q# = Softsign(a#) }"
    return chain(f"a@ = If(c)<{then}, {otherwise}>", n, inputs, weights)


def wide_if(n: int) -> str:
    then = f"t () => ({listed('float[1,8] p#', n)}) {{ {each('p# = Tanh(x)', n)} }}"
    otherwise = f"e () => ({listed('float[1,8] q#', n)}) {{ {each('q# = Relu(x)', n)} }}"
    node = f"{listed('y#', n)} = If(c)<then_branch = {then}, else_branch = {otherwise}>"
    return graph(X, listed("float[1,8] y#", n), node, "bool c = {1}")


def wide_call(n: int) -> str:
    ins, outs = listed("x#", n), listed("y#", n)
    main = graph(listed("float[1,8] x#", n), listed("float[1,8] y#", n), f"{outs} = local.F({ins})")
    return main + function("F", each("y# = Tanh(x#)", n), ins, outs)


def unnamed_dimensions(n: int) -> str:
    return graph(listed("float[-1,8] x#", n), listed("float[-1,8] y#", n), each("y# = Abs(x#)", n))


def loops(n: int) -> str:
    signature = "(int64 i#, bool c#, float[1,8] p#) => (bool d#, float[1,8] q#)"
    body = f"b {signature} {{ d# = Identity(c#) q# = Tanh(p#) }}"
    return chain(f"a@ = Loop(m, c, a#)<body = {body}>", n, X, "int64 m = {2}, bool c = {1}")


def computed_shapes(n: int) -> str:
    nodes = f"s0 = Shape(x) {each('s@ = Abs(s#) y# = Reshape(x, s@)', n)}"
    return graph("float[b,8] x", listed("float[b,8] y#", n), nodes)


def trees(n: int) -> str:
    """Trees of one leaf each."""
    zeros = ["nodeids", "featureids", "truenodeids", "falsenodeids"]
    lists = {f"nodes_{name}": "0" for name in zeros}
    lists |= {"nodes_treeids": "#", "nodes_modes": '"LEAF"', "nodes_values": "0.0"}
    lists |= {"target_treeids": "#", "target_nodeids": "0", "target_ids": "0"}
    lists |= {"target_weights": "0.5"}
    attributes = ", ".join(f"{name} = [{listed(item, n)}]" for name, item in lists.items())
    node = f"y = ai.onnx.ml.TreeEnsembleRegressor<n_targets = 1, {attributes}>(x)"
    return graph(X, "float[1,1] y", node)


FORMS: dict[str, tuple[Callable[[int], str], int]] = {
    "functions": (functions, 1000),
    "nested-functions": (nested_functions, 500),
    "calls": (calls, 2000),
    "wide-call": (wide_call, 2500),
    "split": (lambda n: split(n, 8), 2500),
    "wide-split": (lambda n: split(n, 512), 2500),
    "inputs": (inputs, 2500),
    "dynamic-inputs": (dynamic_inputs, 1000),
    "readers": (readers, 2500),
    "twins": (twins, 2500),
    "unnamed-dimensions": (unnamed_dimensions, 1000),
    "refused-between-layers": (refused_between_layers, 500),
    "outputs": (outputs, 2000),
    "weights-as-inputs": (weights_as_inputs, 2500),
    "constants": (constants, 2000),
    "identities": (identities, 2500),
    "open-ifs": (lambda n: branches(n, f"{X}, bool c", ""), 500),
    "decided-ifs": (lambda n: branches(n, X, "bool c = {1}"), 500),
    "wide-if": (wide_if, 1000),
    "loops": (loops, 500),
    "computed-shapes": (computed_shapes, 1000),
    "trees": (trees, 25000),
}


def seconds(command: list[str], model: Path, limit: float) -> float | None:
    """Processor time, which other work on the machine disturbs least. None past the limit."""
    saving = [] if command[0] == "check" else ["--no-verify", "-o", str(model.with_stem("out"))]
    before = resource.getrusage(resource.RUSAGE_CHILDREN)
    try:
        done = subprocess.run(
            [OPMEND, command[0], model, *command[1:], *saving], capture_output=True, timeout=limit
        )
    except subprocess.TimeoutExpired:
        return None
    if done.returncode not in (0, 1, 2):
        raise SystemExit(f"{command[0]} ended with status {done.returncode} on {model.name}")
    after = resource.getrusage(resource.RUSAGE_CHILDREN)
    return after.ru_utime + after.ru_stime - before.ru_utime - before.ru_stime


def cells(command: list[str], models: Iterable[Path], limit: float) -> list[str]:
    times: list[float] = []
    for model in models:
        time = seconds(command, model, limit)
        if time is None:
            return [f"{t:.2f}" for t in times] + [f"over {limit:g}"] * (3 - len(times)) + [""]
        times.append(time)
    return [f"{t:.2f}" for t in times] + [f"{times[-1] / times[0]:.1f}"]


def main() -> None:
    options = argparse.ArgumentParser(description=__doc__)
    options.add_argument("forms", nargs="*", help=f"by default all: {', '.join(FORMS)}")
    options.add_argument("--scale", type=float, default=1, help="a factor on each form's n")
    options.add_argument("--limit", type=float, default=60, help="seconds for one run")
    arguments = options.parse_args()
    if unknown := set(arguments.forms) - set(FORMS):
        options.error(f"no such form: {', '.join(sorted(unknown))}")

    rows = []
    with tempfile.TemporaryDirectory() as folder:
        for name in arguments.forms or FORMS:
            text, usual = FORMS[name]
            n = max(1, round(usual * arguments.scale))
            models = {size: Path(folder, f"{name}-{size}.onnx") for size in (n, 2 * n, 4 * n)}
            for size, path in models.items():
                onnx.save(parser.parse_model(text(size)), path)
            for title, command in COMMANDS.items():
                rows.append([name, title, n, *cells(command, models.values(), arguments.limit)])
    print_table(["Form", "Command", "n", "Seconds at n", "2n", "4n", "4n / n"], rows)


if __name__ == "__main__":
    main()
