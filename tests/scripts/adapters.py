"""Gives one model to each real toolchain. A refusal is an exception."""

import contextlib
import os
import re
import shutil
import sys
from functools import partial
from pathlib import Path
from typing import NamedTuple

# Feeding a converted model takes too much to write twice.
sys.path.append(str(Path(__file__).resolve().parents[2] / "resources/toolchains"))
from opmend_adapters import ADAPTERS as OPMEND_ADAPTERS  # noqa: E402


class Job(NamedTuple):
    model: str
    outputs: list
    feeds: dict
    log: Path

    def logged(self):
        sys.stdout.flush()
        sys.stderr.flush()
        return re.sub(r"\x1b\[[\d;]*m", "", self.log.read_text(errors="replace"))


class Outcome(NamedTuple):
    values: list | None = None
    on_host: list | None = None
    on_device: list | None = None


def placed(values, rows):
    """`rows` holds each node's name and whether it is on the host."""
    on_host = [name for name, is_on_host in rows if is_on_host]
    return Outcome(values, on_host, [name for name, is_on_host in rows if not is_on_host])


def onnxruntime(job):
    import onnxruntime as ort

    options = ort.SessionOptions()
    options.intra_op_num_threads = 1
    # The fused int8 kernels saturate on a processor without VNNI, whatever the model.
    options.add_session_config_entry("session.disable_quant_qdq", "1")
    session = ort.InferenceSession(job.model, options, providers=["CPUExecutionProvider"])
    return Outcome(session.run(job.outputs, job.feeds) if job.feeds else None)


def openvino(job):
    import openvino as ov

    settings = {"INFERENCE_PRECISION_HINT": "f32", "INFERENCE_NUM_THREADS": 1}
    # As with ONNX Runtime, its int8 kernels would saturate without VNNI.
    settings["LP_TRANSFORMS_MODE"] = "NO"
    compiled = ov.Core().compile_model(job.model, "CPU", settings)
    if not job.feeds:
        return Outcome()
    # An input that nothing reads is dropped, and one that is only passed on is renamed.
    feeds = {
        index: job.feeds[next(name for name in port.names if name in job.feeds)]
        for index, port in enumerate(compiled.inputs)
    }
    return Outcome(list(compiled(feeds).values()))


def opencv(job):
    import cv2

    cv2.setNumThreads(1)
    net = cv2.dnn.readNetFromONNX(job.model)
    # Many layers are only created by the first run, and some outputs never are.
    if not job.feeds:
        return Outcome()
    takes_only_floats = cv2.__version__.startswith("4.")
    for name, array in job.feeds.items():
        net.setInput(array.astype("float32") if takes_only_floats else array, name)
    return Outcome(list(net.forward(job.outputs)))


def tensorrt_rtx(job):
    import tensorrt_rtx_bindings as trt

    logger = trt.Logger(trt.Logger.WARNING)
    builder = trt.Builder(logger)
    network = builder.create_network(1 << int(trt.NetworkDefinitionCreationFlag.STRONGLY_TYPED))
    parser = trt.OnnxParser(network, logger)
    if not parser.parse_from_file(job.model):
        raise RuntimeError(parser.get_error(0))

    config = builder.create_builder_config()
    # Naming a generation of GPU lets it build without one.
    config.num_compute_capabilities = 1
    config.set_compute_capability(trt.ComputeCapability.SM89, 0)
    profile, needs_profile = builder.create_optimization_profile(), False
    for tensor in map(network.get_input, range(network.num_inputs)):
        fed = job.feeds.get(tensor.name)
        if tensor.is_shape_tensor and fed is not None:
            profile.set_shape_input(tensor.name, *[fed.ravel().tolist()] * 3)
        elif -1 in tuple(tensor.shape):
            shape = [abs(size) for size in tensor.shape] if fed is None else fed.shape
            profile.set_shape(tensor.name, shape, shape, shape)
        else:
            continue
        needs_profile = True
    if needs_profile:
        config.add_optimization_profile(profile)
    if builder.build_serialized_network(network, config) is None:
        errors = [line for line in job.logged().splitlines() if "[E]" in line]
        raise RuntimeError(errors[0] if errors else "the builder failed")
    return Outcome()


def qnn(job):
    import onnxruntime as ort
    import onnxruntime_qnn as plugin

    ort.register_execution_provider_library("QNNExecutionProvider", plugin.get_library_path())
    options = ort.SessionOptions()
    options.intra_op_num_threads = 1
    options.add_session_config_entry("session.record_ep_graph_assignment_info", "1")
    snapdragon_8_gen_3 = {"soc_model": "57", "htp_arch": "75"}
    options.add_provider_for_devices(
        [device for device in ort.get_ep_devices() if "QNN" in device.ep_name],
        {"backend_path": plugin.get_qnn_htp_path(), "enable_htp_fp16_precision": "1"}
        | snapdragon_8_gen_3,
    )
    session = ort.InferenceSession(job.model, options, enable_fallback=False)
    rows = [
        (node.name, "QNN" not in part.ep_name)
        for part in session.get_provider_graph_assignment_info()
        for node in part.get_nodes()
    ]
    return placed(session.run(job.outputs, job.feeds) if job.feeds else None, rows)


def horizon(march, job):
    from horizon_tc_ui.hb_mapper import main

    os.environ["PATH"] = f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}"
    # It can end with status 0 after an error, so its log decides.
    with contextlib.suppress(SystemExit):
        main(["checker", "--model-type", "onnx", "--march", march, "--model", job.model])
    log = job.logged()
    if "End model checking" not in log:
        raise RuntimeError(log[log.find("ERROR") :][:600] if "ERROR" in log else log)
    table = re.findall(r"^(\S+)\s+(BPU|CPU)\s+(?:id\(\d+\)|--)", log, re.MULTILINE)
    rows = [(name, unit == "CPU") for name, unit in table]
    return placed(horizon_values(job) if job.feeds else None, rows)


def horizon_values(job):
    """Of the float model after the mapper's own rewrites: the check does not calibrate."""
    from horizon_nn.api import ORTExecutor
    from horizon_nn.ir import load_model

    try:
        model = load_model(".hb_check/optimized_float_model.onnx")
        values = ORTExecutor(model).create_session().forward(job.feeds)
        return [values[name] for name in job.outputs]
    except Exception as error:
        print("No values:", error)
        return None


def rknn(job):
    from rknn.api import RKNN

    converter = RKNN(verbose=True)
    converter.config(target_platform="rk3588")
    if converter.load_onnx(job.model) != 0 or converter.build(do_quantization=False) != 0:
        raise RuntimeError("the conversion failed")
    # An operator that no processor has is only logged here, and fails on the device.
    log = job.logged()
    if refusal := re.search(r"^E RKNN.*[Uu]nsupport.*", log, re.MULTILINE):
        raise RuntimeError(refusal[0])
    table = re.findall(
        r"\] \d+\s+(\w+)\s+\w+\s+(NPU|CPU|GPU)\s.*\s\w+:(\S+)\s*$", log, re.MULTILINE
    )
    ends = ("InputOperator", "OutputOperator")
    rows = [(name, unit != "NPU") for op, unit, name in table if op not in ends]
    return placed(rknn_values(converter, job) if job.feeds else None, rows)


def rknn_values(converter, job):
    """From the simulator, whose failure says nothing of the device."""
    try:
        converter.init_runtime()
        feeds = list(job.feeds.values())
        return converter.inference(feeds, data_format=["nchw"] * len(feeds))
    except Exception as error:
        print("No values:", error)
        return None


def converted(adapter, job):
    """Opmend's adapters expect model.onnx in the working folder, with its data files."""
    source = Path(job.model)
    content = source.read_bytes()
    Path("model.onnx").write_bytes(content)
    # A tensor's external data is the entry "location", followed by the length of a file's name.
    for entry in re.finditer(rb"\x0a\x08location\x12([\x01-\x7f])", content):
        name = os.fsdecode(content[entry.end() : entry.end() + ord(entry[1])])
        if Path(name).name == name and (source.parent / name).is_file() and not Path(name).exists():
            shutil.copyfile(source.parent / name, name)
    values = adapter(job._replace(model=os.path.abspath("model.onnx"))).values
    # The judge compares all outputs or none.
    return Outcome(values if values and all(value is not None for value in values) else None)


def tract(job):
    import tract

    try:
        tract.onnx().load(job.model).into_model().into_runnable()
    except tract.TractError as error:
        raise RuntimeError(str(error).partition("Stack backtrace")[0]) from None
    return Outcome()


# With the modules that are imported once, before any model's process is forked.
ADAPTERS = {
    "onnxruntime": (["onnxruntime"], onnxruntime),
    "openvino": (["openvino"], openvino),
    "opencv": (["cv2"], opencv),
    "opencv-5": (["cv2"], opencv),
    "tensorrt-rtx": (["tensorrt_rtx_libs", "tensorrt_rtx_bindings"], tensorrt_rtx),
    "qnn": (["onnxruntime", "onnxruntime_qnn"], qnn),
    "horizon-x5": (["horizon_tc_ui.hb_mapper"], partial(horizon, "bayes-e")),
    "horizon-x3": (["horizon_tc_ui.hb_mapper"], partial(horizon, "bernoulli2")),
    "rknn": (["rknn.api"], rknn),
    **{
        name: (OPMEND_ADAPTERS[name].modules, partial(converted, OPMEND_ADAPTERS[name].ask))
        for name in ("ncnn", "mnn", "litert")
    },
    "tract": (["tract"], tract),
}
