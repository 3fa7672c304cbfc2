"""What the development scripts share. None of it uses Opmend's own code."""

import json
import os
import subprocess
import sys
import tempfile
import venv
from concurrent.futures import ProcessPoolExecutor
from functools import cache
from pathlib import Path

import numpy as np
import onnx
import onnxruntime
from onnx import numpy_helper

OPMEND = Path(os.environ.get("OPMEND", Path(__file__).resolve().parents[2] / "build/bin/opmend"))
BACKEND_DATA = Path(onnx.__file__).parent / "backend/test/data"
BATCH, OTHER_SIZE = 1, 8
onnxruntime.set_default_logger_severity(4)


class Refused(Exception):
    """Opmend declined a request, with exit status 2."""


class Crashed(Exception):
    pass


def run_alone(arguments):
    # A toolchain that Opmend starts must not get this script's packages.
    settings = os.environ | {"PYTHONPATH": ""}
    done = subprocess.run([OPMEND, *arguments], capture_output=True, env=settings)
    return done.returncode, done.stdout, done.stderr


@cache
def batch_server(_process):
    """One for each worker; it ends when the worker's pipe closes."""
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "stderr": subprocess.DEVNULL}
    return subprocess.Popen([OPMEND.with_name("opmend-batch")], text=True, **pipes)


def run_in_batch(arguments):
    server = batch_server(os.getpid())
    with tempfile.NamedTemporaryFile() as output, tempfile.NamedTemporaryFile() as errors:
        print(json.dumps([output.name, errors.name, *arguments]), file=server.stdin, flush=True)
        return int(server.stdout.readline()), output.read(), errors.read()


def opmend(*arguments, is_small=False):
    # ONNX's test models are so many and so small that starting the program is all their time.
    is_small = is_small or any(BACKEND_DATA in Path(str(word)).parents for word in arguments)
    run = run_in_batch if is_small else run_alone
    status, output, errors = run([*map(str, arguments), "--json"])
    message = errors.decode(errors="replace").strip()
    if status == 2:
        raise Refused(message)
    if status not in (0, 1, 3):
        raise Crashed(f"{arguments[0]} ended with status {status}: {message[-300:]}")
    return json.loads(output)


def models_under(folder):
    return sorted(Path(folder).resolve().rglob("*.onnx"))


def label(path):
    return path.parent.name if path.name == "model.onnx" else path.stem


def in_parallel(function, items):
    with ProcessPoolExecutor() as pool:
        return list(pool.map(function, items))


def session(model, reuses_memory=True):
    options = onnxruntime.SessionOptions()
    options.enable_cpu_mem_arena = reuses_memory
    options.enable_mem_pattern = options.enable_mem_reuse = reuses_memory
    options.graph_optimization_level = onnxruntime.GraphOptimizationLevel.ORT_DISABLE_ALL
    options.intra_op_num_threads = 1
    source = model.SerializeToString() if isinstance(model, onnx.ModelProto) else str(model)
    return onnxruntime.InferenceSession(source, options, providers=["CPUExecutionProvider"])


def real_inputs(model):
    weights = {tensor.name for tensor in model.graph.initializer}
    return [value for value in model.graph.input if value.name not in weights]


def as_declared(feeds, model):
    return {
        value.name: feeds[value.name].astype(
            onnx.helper.tensor_dtype_to_np_dtype(value.type.tensor_type.elem_type)
        )
        for value in real_inputs(model)
    }


def dimension_names(model):
    shapes = (value.type.tensor_type.shape for value in real_inputs(model))
    return sorted({dim.dim_param for shape in shapes for dim in shape.dim if dim.dim_param})


def pinned_sizes(model):
    names = dimension_names(model)
    return {name: BATCH if "batch" in name.lower() else OTHER_SIZE for name in names}


def check_and_pin(target, path):
    """The report of `check`, and the options that `fix` needs if the target wants fixed sizes."""
    report = opmend("check", path, "--target", target)
    pins = []
    if any(f["code"] == "dynamic-shape" and f["severity"] == "error" for f in report["findings"]):
        sizes = pinned_sizes(onnx.load(path, load_external_data=False))
        pins = [word for name, size in sizes.items() for word in ("--dim", f"{name}={size}")]
    return report, pins


def random_inputs(model, sizes):
    random, feeds = np.random.default_rng(0), {}
    for value in real_inputs(model):
        declared = value.type.tensor_type
        shape = [sizes.get(d.dim_param, max(d.dim_value, 1)) for d in declared.shape.dim]
        dtype = onnx.helper.tensor_dtype_to_np_dtype(declared.elem_type)
        data = random.standard_normal(shape) if dtype.kind == "f" else np.ones(shape)
        feeds[value.name] = np.asarray(data).astype(dtype)
    return feeds


def recorded(test, kind, declarations):
    """The inputs or the outputs that one of ONNX's backend tests comes with."""
    readers = {
        "tensor_type": (onnx.TensorProto, numpy_helper.to_array),
        "sequence_type": (onnx.SequenceProto, numpy_helper.to_list),
        "optional_type": (onnx.OptionalProto, numpy_helper.to_optional),
    }
    values = {}
    for index, value in enumerate(declarations):
        proto, convert = readers[value.type.WhichOneof("value")]
        data = (test.parent / f"test_data_set_0/{kind}_{index}.pb").read_bytes()
        values[value.name] = convert(proto.FromString(data))
    return values


def is_close(actual, expected):
    if isinstance(expected, list):
        return len(actual) == len(expected) and all(map(is_close, actual, expected))
    actual, expected = np.asarray(actual), np.asarray(expected)
    if actual.shape != expected.shape or actual.dtype != expected.dtype:
        return False
    if expected.dtype.kind != "f":
        return np.array_equal(actual, expected)
    tolerance = 1e-2 if expected.dtype == np.float16 else 1e-3
    scale = np.abs(expected[np.isfinite(expected)]).max(initial=1e-3)
    return np.allclose(actual, expected, tolerance, tolerance * scale / 10, equal_nan=True)


def pypi_environment(folder, packages):
    """The Python of a virtual environment that holds these packages."""
    python, stamp = folder / "bin/python", folder / "packages"
    if not stamp.exists() or stamp.read_text() != " ".join(packages):
        print(f"Installing from PyPI into {folder}: {' '.join(packages)}", file=sys.stderr)
        venv.create(folder, clear=True, with_pip=True)
        subprocess.run([python, "-m", "pip", "install", "--quiet", *packages], check=True)
        stamp.write_text(" ".join(packages))
    return python


def print_table(header, rows):
    for row in (header, ["---"] * len(header), *rows):
        print("| " + " | ".join(map(str, row)) + " |")
    print(flush=True)
