"""Adapters of the toolchains that compile for an accelerator. None needs the device."""

from __future__ import annotations

import contextlib
import importlib
import importlib.util
import re
from typing import Any

from opmend_job import Job, Outcome


def add_fed_shapes(builder: Any, network: Any, config: Any, job: Job) -> None:
    profile, is_needed = builder.create_optimization_profile(), False
    for tensor in map(network.get_input, range(network.num_inputs)):
        fed = job.feeds.get(tensor.name)
        if tensor.is_shape_tensor and fed is not None:
            profile.set_shape_input(tensor.name, *[fed.ravel().tolist()] * 3)
        elif -1 in tuple(tensor.shape):
            shape = [abs(size) for size in tensor.shape] if fed is None else fed.shape
            profile.set_shape(tensor.name, shape, shape, shape)
        else:
            continue
        is_needed = True
    if is_needed:
        config.add_optimization_profile(profile)


def tensorrt_rtx(job: Job) -> Outcome:
    if importlib.util.find_spec("tensorrt_rtx_libs"):
        importlib.import_module("tensorrt_rtx_libs")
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
    add_fed_shapes(builder, network, config, job)
    if builder.build_serialized_network(network, config) is None:
        errors = [line for line in job.logged().splitlines() if "[E]" in line]
        raise RuntimeError(errors[0] if errors else "the builder failed")
    return Outcome()


def qnn(job: Job) -> Outcome:
    import onnxruntime as ort
    import onnxruntime_qnn as plugin

    ort.register_execution_provider_library("QNNExecutionProvider", plugin.get_library_path())
    options = ort.SessionOptions()
    options.add_session_config_entry("session.record_ep_graph_assignment_info", "1")
    devices = [device for device in ort.get_ep_devices() if "QNN" in device.ep_name]
    settings = {"backend_path": plugin.get_qnn_htp_path(), "enable_htp_fp16_precision": "1"}
    snapdragon_8_gen_3 = {"soc_model": "57", "htp_arch": "75"}
    options.add_provider_for_devices(devices, {**settings, **snapdragon_8_gen_3})
    session = ort.InferenceSession(job.model, options, enable_fallback=False)
    on_host = {
        node.name: "QNN" not in part.ep_name
        for part in session.get_provider_graph_assignment_info()
        for node in part.get_nodes()
    }
    return Outcome(session.run(job.outputs, job.feeds) if job.feeds else None, on_host)


def hb_mapper(job: Job, march: str) -> Outcome:
    from horizon_tc_ui.hb_mapper import main

    # It can end with status 0 after an error, so its log decides.
    with contextlib.suppress(SystemExit):
        main(["checker", "--model-type", "onnx", "--march", march, "--model", job.model])
    log = job.logged()
    if "End model checking" not in log:
        errors = re.findall(r"ERROR (?:.*\*\*\*, error message: )?(.*)", log)
        raise RuntimeError(" ".join(errors[:2]) or "the check stopped")
    table = re.findall(r"^(\S+)\s+(BPU|CPU)\s+(?:id\(\d+\)|--)", log, re.MULTILINE)
    on_host = {name: unit == "CPU" for name, unit in table}
    return Outcome(mapped_values(job) if job.feeds else None, on_host)


def mapped_values(job: Job) -> list[Any] | None:
    """Of the float model after the mapper's own rewrites: the check does not calibrate."""
    try:
        from horizon_nn.api import ORTExecutor
        from horizon_nn.ir import load_model

        model = load_model(".hb_check/optimized_float_model.onnx")
        values = ORTExecutor(model).create_session().forward(job.feeds)
        return [values.get(name) for name in job.outputs]
    except Exception:
        return None


def rknn(job: Job, platform: str) -> Outcome:
    from rknn.api import RKNN

    converter = RKNN(verbose=True)
    converter.config(target_platform=platform)
    if converter.load_onnx(job.model) != 0 or converter.build(do_quantization=False) != 0:
        errors = re.findall(r"^E .*", job.logged(), re.MULTILINE)
        raise RuntimeError(errors[0] if errors else "the conversion failed")
    # An operator that no processor has is only logged here, and fails on the device.
    log = job.logged()
    if refusal := re.search(r"^E RKNN.*[Uu]nsupport.*", log, re.MULTILINE):
        raise RuntimeError(refusal[0])
    row = r"\] \d+\s+(\w+)\s+\w+\s+(NPU|CPU|GPU)\s.*\s\w+:(\S+)\s*$"
    on_host = {
        name: unit != "NPU"
        for op, unit, name in re.findall(row, log, re.MULTILINE)
        if op not in ("InputOperator", "OutputOperator")
    }
    return Outcome(simulated_values(converter, job) if job.feeds else None, on_host)


def simulated_values(converter: Any, job: Job) -> list[Any] | None:
    """A failure of the simulator says nothing of the device."""
    try:
        converter.init_runtime()
        feeds = list(job.feeds.values())
        return list(converter.inference(feeds, data_format=["nchw"] * len(feeds)))
    except Exception:
        return None
