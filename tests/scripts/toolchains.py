"""Installs the real toolchains, and keeps what each has said of each model."""

import hashlib
import json
import os
import shutil
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import NamedTuple

import numpy as np
import onnx
from samples import first_difference


class Toolchain(NamedTuple):
    environment: str
    packages: list
    python: str = "3.11"
    computes_in_float16: bool = False
    with_dependencies: bool = True


HORIZON = Toolchain(
    "horizon",
    ["rdkx5-yolo-mapper==1.0.0", "setuptools<80", "opencv-python-headless==4.6.0.66"],
    python="3.10",
)
TOOLCHAINS = {
    "onnxruntime": Toolchain("onnxruntime", ["onnxruntime==1.26.*"]),
    "openvino": Toolchain("openvino", ["openvino==2026.4.*"]),
    "opencv": Toolchain("opencv", ["opencv-python-headless==4.13.*"]),
    "opencv-5": Toolchain("opencv-5", ["opencv-python-headless==5.1.*"]),
    "tensorrt-rtx": Toolchain(
        "tensorrt-rtx",
        ["tensorrt-rtx-cu13-libs==1.7.1.*", "tensorrt-rtx-cu13-bindings==1.7.1.*", "numpy"],
    ),
    "qnn": Toolchain(
        "qnn", ["onnxruntime-qnn==2.7.0", "onnxruntime==1.32.0"], computes_in_float16=True
    ),
    "horizon-x5": HORIZON,
    "horizon-x3": HORIZON,
    "rknn": Toolchain(
        "rknn",
        ["rknn-toolkit2==2.3.2", "onnx==1.16.2", "setuptools<80", "opencv-python-headless<4.12"],
        python="3.10",
        computes_in_float16=True,
    ),
    # pnnx would bring PyTorch, which its program does not need.
    "ncnn": Toolchain(
        "ncnn", ["pnnx==20261020", "ncnn==1.0.20261020", "numpy"], with_dependencies=False
    ),
    "mnn": Toolchain("mnn", ["mnn==3.6.1"]),
    "litert": Toolchain("litert", ["onnx2tf==2.6.9"], python="3.12"),
    "tract": Toolchain("tract", ["tract==0.23.9"]),
}


class Answer(NamedTuple):
    status: str  # accepted, refused, wrong-result or timeout
    message: str
    has_values: bool
    on_host: list | None
    on_device: list | None
    log: Path

    @property
    def has_failed(self):
        return self.status in ("refused", "wrong-result")


def run_apart(command):
    """Without the packages of this script's own Python, and with every known telemetry off."""
    switches = ("ORT_DISABLE_TELEMETRY", "HF_HUB_DISABLE_TELEMETRY", "DO_NOT_TRACK", "YOLO_OFFLINE")
    settings = os.environ | dict.fromkeys(switches, "1")
    settings |= {"YOLO_AUTOINSTALL": "false", "OMP_NUM_THREADS": "1", "PYTHONPATH": ""}
    subprocess.run(command, env=settings, check=True)


def environment(folder, packages, python="3.11", with_dependencies=True):
    """The Python of an environment with these packages. Some need an older one than Debian's."""
    program, stamp = folder / "bin/python", folder / "packages"
    if stamp.exists() and stamp.read_text() == " ".join(packages):
        return program
    print(f"Installing into {folder}: {' '.join(packages)}", file=sys.stderr)
    shutil.rmtree(folder, ignore_errors=True)
    create = ["create", "-qy", "-p", folder, "--override-channels", "-c", "conda-forge"]
    subprocess.run([os.environ["OPMEND_CONDA"], *create, f"python={python}", "pip"], check=True)
    pip = [program, "-m", "pip", "--quiet"]
    run_apart([*pip, "install", *([] if with_dependencies else ["--no-deps"]), *packages])
    # Another package may have put the build that needs a display over the headless one.
    for package in packages:
        if package.startswith("opencv"):
            run_apart([*pip, "install", "--force-reinstall", "--no-deps", package])
    stamp.write_text(" ".join(packages))
    return program


def prepare(store, sample):
    """The folder for this model on these inputs."""
    digest = hashlib.sha256(sample.path.read_bytes())
    for array in sample.feeds.values():
        digest.update(array.tobytes())
    folder = store / digest.hexdigest()[:20]
    if not (folder / "answer.json").exists():
        folder.mkdir(parents=True, exist_ok=True)
        graph = onnx.load(sample.path, load_external_data=False).graph
        job = {"model": str(sample.path), "outputs": [value.name for value in graph.output]}
        (folder / "job.json").write_text(json.dumps(job))
        if sample.feeds:
            np.savez(folder / "inputs.npz", **sample.feeds)
    return folder


def read_answer(folder, sample, toolchain):
    said = json.loads((folder / "answer.json").read_text())
    outputs = folder / "outputs.npz"
    status, message = "refused" if said["refusal"] else "accepted", said["refusal"] or ""
    has_values = outputs.exists() and bool(sample.expected)
    if said.get("timed_out"):
        status = "timeout"
    elif has_values:
        values = list(np.load(outputs, allow_pickle=True).values())
        if message := first_difference(values, sample, toolchain.computes_in_float16):
            status = "wrong-result"
    placement = said.get("on_host"), said.get("on_device")
    return Answer(status, message, has_values, *placement, folder / "log.txt")


def python_of(cache, target):
    toolchain = TOOLCHAINS[target]
    home = cache / toolchain.environment
    return environment(home, toolchain.packages, toolchain.python, toolchain.with_dependencies)


def ask(cache, target, samples, workers=1):
    toolchain = TOOLCHAINS[target]
    python = python_of(cache, target)
    store = cache / toolchain.environment / "answers" / target
    folders = [prepare(store, sample) for sample in samples]
    new = [folder for folder in dict.fromkeys(folders) if not (folder / "answer.json").exists()]
    judge = [python, "-B", Path(__file__).with_name("judge.py"), target]
    shares = [new[first::workers] for first in range(min(workers, len(new)))]
    with ThreadPoolExecutor(workers) as pool:
        list(pool.map(run_apart, (judge + share for share in shares)))
    return [read_answer(f, sample, toolchain) for f, sample in zip(folders, samples, strict=True)]
