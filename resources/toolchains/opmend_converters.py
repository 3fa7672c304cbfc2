"""Adapters of the toolchains that convert a model to a format of their own, and run that.

Conversion changes layouts and element types. Where it is not certain how to feed an input or read
an output there is no value, since a guess would be taken for the toolchain's wrong result.
"""

# Python 3.8 has no strict zip.
# ruff: noqa: B905

from __future__ import annotations

import contextlib
import importlib.util
import os
import re
import shutil
import subprocess
import sys
from pathlib import Path
from typing import Any

from opmend_job import Job, Outcome

# pnnx and onnx2tf both run ONNX Runtime.
os.environ["ORT_DISABLE_TELEMETRY"] = "1"
# onnx2tf's progress bars would bury its messages. This is read on import.
os.environ["TQDM_DISABLE"] = "1"


def refusal(job: Job, patterns: list[str], otherwise: str) -> RuntimeError:
    """With the first of the patterns that the log has."""
    log = job.logged()
    found = (re.search(pattern, log, re.MULTILINE) for pattern in patterns)
    return RuntimeError(next((line[0] for line in found if line), otherwise))


def as_type(array: Any, dtype: Any) -> Any | None:
    """None if that would do more than round floats."""
    import numpy as np

    with np.errstate(all="ignore"):
        cast = np.array(array, dtype, order="C")
    if array.dtype.kind == "f" and cast.dtype.kind == "f":
        return cast if np.array_equal(np.isinf(cast), np.isinf(array)) else None
    return cast if np.array_equal(cast, array) else None


PNNX_FAULTS = [r"^ort \w+ failed.*", r"what\(\):.*", r"^.*(?:[Uu]nsupported|failed|mismatch).*"]
PNNX_TYPES = {"float16", "float32", "float64", "int8", "int16", "int32", "int64", "uint8"}
NCNN_FAULTS = [r"^layer \S+ not exists.*", r"^(?:layer |load_|parse |ParamDict|ModelBin).*"]
NCNN_NO_BATCH = 233


def run_pnnx(job: Job) -> None:
    import numpy as np

    # Importing the package would import PyTorch, which its program does not need.
    package = importlib.util.find_spec("pnnx")
    if package is None or package.origin is None:
        raise ModuleNotFoundError("No module named 'pnnx'")
    command = [str(Path(package.origin).with_name("pnnx")), Path(job.model).name, "fp16=0"]
    # It would make up the sizes of dynamic dimensions, and build them into the model.
    if job.feeds and all(x.size and x.dtype.name in PNNX_TYPES for x in job.feeds.values()):
        for i, array in enumerate(job.feeds.values()):
            np.save(f"in{i}.npy", array)
        command.append("input=" + ",".join(f"in{i}.npy" for i in range(len(job.feeds))))
    status = subprocess.run(command).returncode
    if status != 0 or not Path("model.ncnn.param").exists():
        raise refusal(job, PNNX_FAULTS, f"pnnx ended with status {status} and no model")


def ncnn(job: Job) -> Outcome:
    import ncnn as runtime

    run_pnnx(job)
    net = runtime.Net()
    net.opt.num_threads = 1
    net.opt.use_fp16_packed = net.opt.use_fp16_storage = net.opt.use_fp16_arithmetic = False
    net.opt.use_bf16_storage = False
    # pnnx writes out an operator that it does not know, and ends with status 0.
    if net.load_param("model.ncnn.param") != 0 or net.load_model("model.ncnn.bin") != 0:
        raise refusal(job, NCNN_FAULTS, "ncnn cannot load the converted model")

    axes = ncnn_batch_axes()
    blobs = [f"out{i}" for i in range(len(job.outputs))]
    feeds = ncnn_feeds(job, axes)
    if not feeds or {blob for blob in axes if blob.startswith("out")} != set(blobs):
        return Outcome()
    extractor = net.create_extractor()
    for blob, array in feeds.items():
        extractor.input(blob, runtime.Mat(array, batch_index=axes[blob]).clone())
    values = []
    for blob, is_float in zip(blobs, pnnx_float_outputs()):
        status, mat = extractor.extract(blob)
        if status != 0:
            raise RuntimeError(f"ncnn cannot compute {blob}: extract returned {status}")
        value = None
        # A Mat has no type, and layers differ in how they store integers.
        if is_float and not mat.empty():
            with contextlib.suppress(RuntimeError, ValueError):
                value = mat.numpy(batch_index=axes[blob]).copy()
        values.append(value)
    return Outcome(values)


def ncnn_batch_axes() -> dict[str, int]:
    """By blob. Only the sample program that pnnx writes tells which axis it took for the batch."""
    sample = Path("model_ncnn.py").read_text(errors="replace")
    uses = re.findall(r"\b((?:in|out)\d+)\.numpy\((?:\), )?batch_index=(\d+)\)", sample)
    return {blob: int(axis) for blob, axis in uses}


def layers_in(path: str) -> list[list[str]]:
    """The words of each: type, name, the numbers of inputs and outputs, those, and parameters."""
    return [line.split() for line in Path(path).read_text(errors="replace").splitlines()[2:]]


def pnnx_float_outputs() -> list[bool]:
    """It writes no type for a scalar."""
    ends = [words for words in layers_in("model.pnnx.param") if words[0] == "pnnx.Output"]
    return [bool(re.search(r"\)f\d+$", words[-1])) for words in ends]


def ncnn_feeds(job: Job, axes: dict[str, int]) -> dict[str, Any] | None:
    import numpy as np

    layers = layers_in("model.ncnn.param")
    blobs = {words[1]: words[4] for words in layers if words[0] == "Input"}
    if set(blobs) != {f"in{i}" for i in range(len(job.feeds))}:
        return None
    feeds = {}
    for i, array in enumerate(job.feeds.values()):
        blob = blobs[f"in{i}"]
        readers = {words[0] for words in layers if blob in words[4 : 4 + int(words[2])]}
        # Other layers would read the bits of an integer as a float.
        if array.dtype.kind != "f" and readers != {"Embed"}:
            return None
        cast = as_type(array, "float32" if array.dtype.kind == "f" else "int32")
        highest_rank = 4 if axes.get(blob) == NCNN_NO_BATCH else 5
        if cast is None or blob not in axes or not array.size or array.ndim > highest_rank:
            return None
        feeds[blob] = np.atleast_1d(cast)
    return feeds


MNN_FAULTS = [
    r"MNN only support.*",
    r"These Op Not Support.*",
    r"(?:Compute Shape Error|Create execution error|Don't support type|Can't find input).*",
    r"^.*(?:[Ee]rror|ERROR|[Ff]ailed|[Nn]ot [Ss]upport|[Dd]on't support|Can't|[Ii]nvalid).*",
    r"^code=\d+ in onForward.*",
]


def mnn_refusal(job: Job, otherwise: str) -> RuntimeError:
    import ctypes

    # MNN prints through C's buffer.
    ctypes.CDLL(None).fflush(None)
    return refusal(job, MNN_FAULTS, otherwise)


def mnn(job: Job) -> Outcome:
    # The native modules, since the Python ones around them report usage.
    import _mnncengine as engine
    import _tools

    _tools.mnnconvert(["mnnconvert", "-f", "ONNX", "--modelFile", job.model, "--MNNModel", "m.mnn"])
    if not Path("m.mnn").exists():
        raise mnn_refusal(job, "the converter wrote no model")
    expr = engine._expr
    modes = expr.MemoryMode.Normal, expr.PowerMode.Normal, expr.PrecisionMode.High
    try:
        # As MNN.nn calls it: shapes may change, and there is one thread.
        module = engine._nn.load_module_from_file(
            None, [], [], "m.mnn", False, True, False, expr.Backend.CPU, *modes, 1
        )
    except Exception as error:
        raise mnn_refusal(job, str(error)) from error
    info = module.get_info()
    feeds = [
        mnn_feed(expr, declared, job.feeds.get(name))
        for name, declared in zip(info["inputNames"], info["inputs"])
    ]
    if not job.feeds or any(feed is None for feed in feeds):
        return Outcome()
    results = module.onForward(feeds)
    if len(results) != len(info["outputNames"]):
        raise mnn_refusal(job, "MNN cannot run the converted model")
    by_name = dict(zip(info["outputNames"], results))
    return Outcome([mnn_value(expr, by_name.get(name)) for name in job.outputs])


def mnn_feed(expr: Any, declared: Any, array: Any | None) -> Any | None:
    if array is None or not array.size or declared.data_format != expr.data_format.NCHW:
        return None
    # The binding cannot fill a tensor of another type.
    types = {"float": "float32", "int": "int32", "uint8": "uint8"}
    dtype = next((types[n] for n in types if getattr(expr.dtype, n) == declared.dtype), None)
    cast = as_type(array, dtype) if dtype else None
    if cast is None:
        return None
    return expr.const(cast, list(array.shape), declared.data_format, declared.dtype)


def mnn_value(expr: Any, result: Any | None) -> Any | None:
    import numpy as np

    if result is None:
        return None
    if 0 in (result.shape or []):
        return np.zeros(result.shape, "float32")
    if result.data_format == expr.data_format.NC4HW4:
        result = expr.convert(result, expr.data_format.NCHW)
    try:
        return result.read().copy()
    except Exception:
        return None


def simplify(path: str) -> None:
    """Does what onnx2tf starts three Pythons for, which take longer than all the rest."""
    import onnxsim

    sys.stdout.flush()
    # As there, a failure or a crash only leaves the model as it was.
    if child := os.fork():
        os.waitpid(child, 0)
        return
    try:
        # Its complaints would be taken for the converter's.
        for stream in (1, 2):
            os.dup2(os.open(os.devnull, os.O_WRONLY), stream)
        sys.argv = ["onnxsim", path, "simplified.onnx"]
        for _ in range(3):
            onnxsim.main()
            os.replace("simplified.onnx", path)
    finally:
        os._exit(0)


def litert_name(name: str) -> str:
    return name.replace(":", "__")


def run_onnx2tf(job: Job) -> None:
    import onnx2tf

    # It overwrites the file that it is given.
    shutil.copyfile(job.model, "copy.onnx")
    simplify("copy.onnx")
    try:
        onnx2tf.convert(
            "copy.onnx",
            output_folder_path="litert",
            # The other back end needs TensorFlow, and downloads sample images.
            tflite_backend="flatbuffer_direct",
            not_use_onnxsim=True,
            # Otherwise it makes some inputs channels-last, and does not tell which.
            keep_shape_absolutely_input_names=[*map(litert_name, job.feeds)] or None,
            verbosity="warn",
        )
    except SystemExit as error:
        raise refusal(job, [r"ERROR.*"], "onnx2tf stopped") from error
    except RuntimeError as error:
        # Its own text says only that the conversion failed.
        cause = error.__cause__ or error
        raise RuntimeError(f"{type(cause).__name__}: {cause}") from error


def litert(job: Job) -> Outcome:
    from ai_edge_litert.interpreter import Interpreter

    # Nothing else in a short log tells whose it is.
    print("Converting with onnx2tf")
    run_onnx2tf(job)
    interpreter = Interpreter("litert/copy_float32.tflite", num_threads=1)
    # An operator that onnx2tf does not know has become a custom one. After a dynamic tensor, LiteRT
    # would say this only once a run got that far.
    for operator in interpreter._get_ops_details():
        if operator["op_name"].startswith("ONNX_"):
            raise RuntimeError(f"Encountered unresolved custom op: {operator['op_name']}.")
    ports = interpreter.get_input_details()
    feeds = litert_feeds(job, ports)
    for port in ports:
        if -1 in port["shape_signature"]:
            # Dynamic dimensions start at 1, which need not fit the model.
            if feeds is None:
                return Outcome()
            interpreter.resize_tensor_input(port["index"], feeds[port["index"]].shape)
    interpreter.allocate_tensors()
    if feeds is None:
        return Outcome()
    for index, array in feeds.items():
        interpreter.set_tensor(index, array)
    interpreter.invoke()
    results = {
        port["name"]: interpreter.get_tensor(port["index"])
        for port in interpreter.get_output_details()
    }
    return Outcome(in_onnx_layout(job, [results.get(litert_name(name)) for name in job.outputs]))


def litert_feeds(job: Job, ports: list[dict[str, Any]]) -> dict[int, Any] | None:
    arrays = {litert_name(name): array for name, array in job.feeds.items()}
    feeds = {}
    for port in ports:
        array = arrays.get(port["name"])
        cast = None if array is None or not array.size else as_type(array, port["dtype"])
        if cast is None:
            return None
        sizes = list(port["shape_signature"])
        # A scalar gets one axis.
        cast = cast.reshape(1) if cast.ndim == 0 and len(sizes) == 1 else cast
        if len(sizes) != cast.ndim or any(a not in (-1, b) for a, b in zip(sizes, cast.shape)):
            return None
        feeds[port["index"]] = cast
    return feeds if job.feeds else None


def in_onnx_layout(job: Job, values: list[Any]) -> list[Any]:
    """onnx2tf leaves some outputs channels-last. The file does not tell which; the original can."""
    import onnxruntime as ort

    is_open = [value is not None and 3 <= value.ndim <= 5 for value in values]
    originals = [None] * len(values)
    if any(is_open):
        options = ort.SessionOptions()
        options.intra_op_num_threads = 1
        options.log_severity_level = 4
        options.graph_optimization_level = ort.GraphOptimizationLevel.ORT_DISABLE_ALL
        with contextlib.suppress(Exception):
            session = ort.InferenceSession(job.model, options, providers=["CPUExecutionProvider"])
            originals = session.run(job.outputs, job.feeds)
    return [
        nearest_layout(value, original) if may_be_last else value
        for value, original, may_be_last in zip(values, originals, is_open)
    ]


def nearest_layout(value: Any, original: Any) -> Any | None:
    import numpy as np

    if not isinstance(original, np.ndarray) or original.dtype.kind not in "biuf":
        return None
    if value.size != original.size:
        return value

    def distance(layout: Any) -> float:
        with np.errstate(all="ignore"):
            differences = np.abs(layout.ravel().astype("float64") - original.ravel())
        return float(differences[np.isfinite(differences)].sum())

    layouts = value, np.moveaxis(value, -1, 1)
    fitting = [layout for layout in layouts if layout.squeeze().shape == original.squeeze().shape]
    return min(fitting, key=distance, default=None)
