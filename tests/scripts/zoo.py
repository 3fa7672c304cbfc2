"""Exports narrow architectures with random weights, by both of PyTorch's exporters.

Usage: zoo.py FOLDER [--half tuning|unseen] [--only NAME]...

Writes FOLDER/HALF/NAME.EXPORTER.onnx, and valid inputs beside it as .npz, unless it is there
already. A hash of the name picks the half, so that nobody does: tune Opmend on one, and publish
figures of the other. Once Opmend is tuned on an unseen architecture, list it in
architectures/studied.txt, which moves it to the tuning half. It needs the PACKAGES of
architectures/__init__.py, and downloads nothing.
"""

import argparse
import hashlib
import logging
import shutil
import tempfile
import warnings
from pathlib import Path

import child
import numpy as np
import onnx
import onnxruntime
import torch
from architectures import (
    decoders,
    dense,
    detection,
    detection_transformers,
    quantized,
    restoration,
    signals,
    speech,
    text,
    vision,
    vision_transformers,
    weights,
    yolo,
)
from torch.utils._pytree import tree_leaves

FAMILIES = (
    vision,
    vision_transformers,
    dense,
    restoration,
    text,
    decoders,
    speech,
    signals,
    detection,
    yolo,
    detection_transformers,
    quantized,
)
CATALOGUE = {
    architecture.name: architecture for family in FAMILIES for architecture in family.ARCHITECTURES
}
HALVES = ("tuning", "unseen")
STUDIED = (Path(__file__).parent / "architectures/studied.txt").read_text().split()
EXPORTERS = ("legacy", "dynamo")
SECONDS_PER_EXPORT = 90
MAX_BYTES = 5_000_000
SAMPLES = 8


class Unfit(Exception):
    """An export that nothing could be measured with."""


class Deployed(torch.nn.Module):
    """Tensors in and tensors out, whatever the library's model takes and gives."""

    def __init__(self, model, architecture):
        super().__init__()
        self.model, self.architecture = model, architecture

    def forward(self, *tensors):
        inputs = dict(zip(self.architecture.inputs, tensors, strict=True))
        return tuple(tree_leaves(self.architecture.call(self.model, inputs)))


def half_of(name):
    if name in STUDIED:
        return "tuning"
    return HALVES[hashlib.sha256(name.encode()).digest()[0] % 2]


def random_inputs(architecture, batch):
    return {name: make(batch) for name, make in architecture.inputs.items()}


def build(architecture):
    model = architecture.build().eval()
    weights.randomize(model)
    batch = random_inputs(architecture, architecture.calibration_batch)
    weights.calibrate(model, lambda: architecture.call(model, batch))
    if architecture.prepare:
        model = architecture.prepare(model)
    return Deployed(model, architecture).eval()


def export(deployed, inputs, exporter, path):
    architecture, tensors = deployed.architecture, tuple(inputs.values())
    with torch.no_grad():
        outputs = [f"output{index}" for index in range(len(deployed(*tensors)))]
    if exporter == "legacy":
        options = dict(dynamo=False, opset_version=architecture.legacy_opset)
        if architecture.dynamic:
            options["dynamic_axes"] = dict.fromkeys(inputs, architecture.dynamic)
            options["dynamic_axes"] |= dict.fromkeys(outputs, {0: "batch"})
    else:
        options = dict(dynamo=True, opset_version=architecture.dynamo_opset, external_data=False)
        if architecture.dynamic:
            options["dynamic_shapes"] = (tuple(dict(architecture.dynamic) for _ in inputs),)
    torch.onnx.export(
        deployed,
        tensors,
        path,
        input_names=list(inputs),
        output_names=outputs,
        verbose=False,
        **options,
    )


def as_feeds(inputs, path):
    """An exporter drops the inputs that nothing reads."""
    return {value.name: inputs[value.name].numpy() for value in onnx.load(path).graph.input}


def require_fit(path, samples):
    if path.stat().st_size > MAX_BYTES:
        raise Unfit(f"it has {path.stat().st_size} bytes")
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = 1
    session = onnxruntime.InferenceSession(path, options)
    first, second = (
        np.concatenate([output.ravel() for output in session.run(None, feeds)])
        for feeds in samples[:2]
    )
    if not np.isfinite(first).all() or np.abs(first).max(initial=0) < 0.01:
        raise Unfit("its outputs vanish or are not finite")
    if first.shape == second.shape and np.allclose(first, second, rtol=1e-3, atol=1e-3):
        raise Unfit("its outputs do not depend on its inputs")
    if session.get_inputs()[0].shape[0] == "batch":
        # An exporter may name the axis and still build the example's size into the graph.
        session.run(None, {name: values[:1] for name, values in samples[0].items()})


def write(job):
    name, exporter, destination = job
    architecture = CATALOGUE[name]
    torch.manual_seed(0)
    deployed = build(architecture)
    # torch.export takes a size of 1 for a constant.
    batch = 2 if architecture.dynamic else 1
    inputs = [random_inputs(architecture, batch) for _ in range(SAMPLES)]
    with tempfile.TemporaryDirectory() as scratch:
        path = Path(scratch, destination.name)
        export(deployed, inputs[0], exporter, path)
        samples = [as_feeds(sample, path) for sample in inputs]
        if architecture.quantize:
            architecture.quantize(path, samples)
        require_fit(path, samples)
        np.savez(destination.with_suffix(".npz"), **samples[0])
        shutil.move(path, destination)
    return (
        f"{len(onnx.load(destination).graph.node)} nodes, {destination.stat().st_size // 1000} kB"
    )


def write_or_raise_cause(job):
    """The dynamo exporter wraps what went wrong in a page of general advice."""
    try:
        return write(job)
    except torch.onnx.OnnxExporterError as error:
        cause = error
        while cause.__cause__:
            cause = cause.__cause__
        raise cause from None


def move_studied(folder):
    (folder / "tuning").mkdir(parents=True, exist_ok=True)
    for name in STUDIED:
        for path in (folder / "unseen").glob(f"{name}.*"):
            path.replace(folder / "tuning" / path.name)


def missing_exports(folder, halves, names):
    for half in halves:
        (folder / half).mkdir(parents=True, exist_ok=True)
        for exporter in EXPORTERS:
            for name in names:
                destination = folder / half / f"{name}.{exporter}.onnx"
                if half_of(name) == half and not destination.exists():
                    yield name, exporter, destination


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("folder", type=Path)
    parser.add_argument("--half", choices=HALVES)
    parser.add_argument("--only", action="append", choices=CATALOGUE, metavar="NAME")
    arguments = parser.parse_args()
    halves = [arguments.half] if arguments.half else HALVES

    warnings.simplefilter("ignore")
    logging.disable(logging.WARNING)
    onnxruntime.set_default_logger_severity(3)
    torch.set_num_threads(1)
    # The fused kernels that PyTorch picks for inference have no form in ONNX.
    torch.backends.mha.set_fastpath_enabled(False)
    child.SECONDS = SECONDS_PER_EXPORT
    move_studied(arguments.folder)
    with child.Child() as worker:
        for job in missing_exports(arguments.folder, halves, arguments.only or CATALOGUE):
            (answer,) = worker.map(write_or_raise_cause, [job])
            if isinstance(answer, child.Failure):
                answer = f"left out: {answer.kind}: {answer.message[:300]}"
            print(f"{job[-1].relative_to(arguments.folder)}: {answer}", flush=True)


if __name__ == "__main__":
    main()
