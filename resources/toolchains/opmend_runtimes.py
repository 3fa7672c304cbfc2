"""Adapters of the toolchains that run a model on this machine's processor."""

from __future__ import annotations

from opmend_job import Job, Outcome


def onnxruntime(job: Job) -> Outcome:
    import onnxruntime as ort

    options = ort.SessionOptions()
    # The fused int8 kernels saturate on a processor without VNNI, whatever the model.
    options.add_session_config_entry("session.disable_quant_qdq", "1")
    session = ort.InferenceSession(job.model, options, providers=["CPUExecutionProvider"])
    return Outcome(session.run(job.outputs, job.feeds) if job.feeds else None)


def openvino(job: Job) -> Outcome:
    import openvino as ov

    # Without the int8 kernels, which would saturate as ONNX Runtime's do.
    settings = {"INFERENCE_PRECISION_HINT": "f32", "LP_TRANSFORMS_MODE": "NO"}
    compiled = ov.Core().compile_model(job.model, "CPU", settings)
    if not job.feeds:
        return Outcome()
    # An input that nothing reads is dropped, and one that is only passed on is renamed.
    names = [next((n for n in port.names if n in job.feeds), None) for port in compiled.inputs]
    if None in names:
        return Outcome()
    feeds = {index: job.feeds[name] for index, name in enumerate(names) if name is not None}
    return Outcome(list(compiled(feeds).values()))


def opencv(job: Job) -> Outcome:
    import cv2

    net = cv2.dnn.readNetFromONNX(job.model)
    if not job.feeds:
        return Outcome()
    # Many layers are only created by the first run.
    takes_only_floats = cv2.__version__.startswith("4.")
    for name, array in job.feeds.items():
        net.setInput(array.astype("float32") if takes_only_floats else array, name)
    return Outcome(list(net.forward(job.outputs)))
