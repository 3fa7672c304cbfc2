"""Builds INT8 models from hand-overs with the real toolchains, and judges RKNN's result.

Usage: handovers.py CACHE MODEL PICTURES [--image SPEC]

CACHE is that of `./dev oracle`. MODEL is a detector with one input and one output of boxes and
scores. Nothing that `handover` writes is edited. RKNN's simulator runs the device part, and ONNX
Runtime the host's; the same toolkit on the whole model shows what the cut gains. The last quarter
of the pictures is kept out of the calibration, and judges.
"""

import argparse
import json
import os
import shutil
import subprocess
import tempfile
from pathlib import Path

import numpy as np
import onnxruntime
from harness import OPMEND
from toolchains import python_of

SIMULATE = """
import glob, sys, numpy
sys.path.insert(0, ".")
import convert
rknn = convert.build()
rknn.init_runtime()
for i, path in enumerate(sorted(glob.glob(sys.argv[1] + "/*.npy"))):
    numpy.savez(f"result_{i}.npz", *rknn.inference([numpy.load(path)], data_format=["nchw"]))
"""


def hand_over(options, target, pictures, folder, image):
    name = onnxruntime.InferenceSession(options.model).get_inputs()[0].name
    command = [OPMEND, "handover", options.model, "--target", target, "-o", folder]
    command += ["--image", image, "--input", f"{name}={pictures}", "--require-verified"]
    subprocess.run(command, check=True, stdout=subprocess.DEVNULL)
    return folder


def run_in(cache, target, folder, *command):
    programs = Path(python_of(cache, target)).parent
    settings = {**os.environ, "PATH": f"{programs}{os.pathsep}{os.environ['PATH']}"}
    settings.pop("PYTHONPATH", None)
    with (folder / "log.txt").open("w") as log:
        subprocess.run(command, cwd=folder, env=settings, stdout=log, stderr=log, check=True)


def simulated(cache, folder, samples):
    run_in(cache, "rknn", folder, "python", "-c", SIMULATE, samples)
    count = len(list(samples.iterdir()))
    return [list(np.load(folder / f"result_{i}.npz").values()) for i in range(count)]


def report(title, expected, actual):
    expected, actual = np.array(expected), np.array(actual)
    boxes, scores = np.s_[..., :4, :], np.s_[..., 4:, :]
    print(
        f"{title}: boxes are off by {np.abs(actual - expected)[boxes].mean():.3g} pixels on average"
        f" and scores by {np.abs(actual - expected)[scores].mean():.3g}"
        f" (at most {np.abs(actual - expected)[scores].max():.3g}),"
        f" with {len(np.unique(actual[scores]))} levels up to {expected[scores].max():.3g}"
    )


def judge_rknn(options, scratch, folder):
    # A hand-over's calibration data is the pictures as pixels, and hb_compile's is normalised.
    held = scratch / "held"
    pixels = hand_over(options, "rknn", held, scratch / "pixels", options.image)
    tensors = hand_over(options, "horizon-j6", held, scratch / "tensors", options.image)
    original = onnxruntime.InferenceSession(options.model)
    expected = [
        original.run(None, {original.get_inputs()[0].name: np.load(path)})[0]
        for path in sorted((tensors / "calibration/input_0").iterdir())
    ]
    host = onnxruntime.InferenceSession(folder / "host.onnx")
    names = json.loads((folder / "handover.json").read_text())["parts"][0]["outputs"]
    results = simulated(options.cache, folder, pixels / "calibration/input_0")
    decoded = [host.run(None, dict(zip(names, each, strict=True)))[0] for each in results]
    report("Cut", expected, decoded)
    shutil.copy(options.model, folder / "model.onnx")
    whole = simulated(options.cache, folder, pixels / "calibration/input_0")
    report("Whole", expected, [each[0] for each in whole])


def main(options, scratch):
    pictures = sorted(options.pictures.iterdir())
    for i, picture in enumerate(pictures):
        share = scratch / ("calibration" if i < len(pictures) * 3 // 4 else "held")
        share.mkdir(exist_ok=True)
        shutil.copy(picture, share)
    mapper = ["hb_mapper", "makertbin", "--config", "config.yaml", "--model-type", "onnx"]
    for target, command, built in [
        ("horizon-x5", mapper, "output/model.bin"),
        ("horizon-x3", mapper, "output/model.bin"),
        ("rknn", ["python", "convert.py"], "model.rknn"),
    ]:
        folder = hand_over(
            options, target, scratch / "calibration", scratch / target, options.image
        )
        run_in(options.cache, target, folder, *command)
        print(f"{target}: built {built}, {(folder / built).stat().st_size} bytes")
    judge_rknn(options, scratch, scratch / "rknn")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    for operand in ("cache", "model", "pictures"):
        parser.add_argument(operand, type=lambda text: Path(text).resolve())
    parser.add_argument("--image", default="scale=1/255,letterbox")
    with tempfile.TemporaryDirectory() as directory:
        main(parser.parse_args(), Path(directory))
