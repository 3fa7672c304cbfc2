"""Times Opmend as a whole process, beside Netron, OnnxSlim, onnxsim and cp.

Usage: bench.py CACHE DIR [--only PART...] [--model NAME...] [--target ID...] [--large MODEL]...
"""

import argparse
import itertools
import json
import os
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from functools import partial
from pathlib import Path

import onnx
from harness import (
    OPMEND,
    Refused,
    check_and_pin,
    label,
    models_under,
    opmend,
    print_table,
    pypi_environment,
)
from onnx import helper

PEERS = ["onnxslim==0.1.90", "onnxsim", "onnxruntime", "netron==9.2.1", "playwright"]
# onnxsim is held to standard operators: by default it leaves ONNX Runtime's fusions in the model.
ONNXSIM = "import onnx, onnxsim, sys; onnx.save(onnxsim.simplify(sys.argv[1])[0], sys.argv[2])"
PEER_SECONDS = 120
FIX_TARGETS = ["tensorrt", "qnn", "hailo8"]


def measure(*command, runs=3):
    """Median seconds and peak megabytes."""
    times = []
    for _ in range(runs):
        start = time.perf_counter()
        # A child of this process would start with its peak.
        child = subprocess.run(["time", "-f", "%M", *command], capture_output=True)
        times.append(time.perf_counter() - start)
        if child.returncode not in (0, 1):
            raise subprocess.CalledProcessError(child.returncode, command)
    return statistics.median(times), int(child.stderr.split()[-1]) * 1024 / 1e6


def write_deep_model(path, node_count):
    nodes = []
    for layer in range(node_count // 4):
        x, scope = f"x{layer}", f"/layers.{layer}/"
        for op, inputs, output in (
            ("MatMul", [x, "weight"], scope + "product"),
            ("Sigmoid", [scope + "product"], scope + "gate"),
            ("Mul", [scope + "product", scope + "gate"], scope + "update"),
            ("Add", [x, scope + "update"], f"x{layer + 1}"),
        ):
            nodes.append(helper.make_node(op, inputs, [output], scope + op))
    ends = [
        [helper.make_tensor_value_info(name, onnx.TensorProto.FLOAT, ["batch", 8])]
        for name in ("x0", nodes[-1].output[0])
    ]
    weight = helper.make_tensor("weight", onnx.TensorProto.FLOAT, [8, 8], [0.01] * 64)
    graph = helper.make_graph(nodes, "deep", *ends, [weight])
    onnx.save(helper.make_model(graph, opset_imports=[helper.make_opsetid("", 17)]), path)


def window(path, scratch, *options):
    return measure(
        OPMEND, path, "--target", "tensorrt", *options, "--screenshot", scratch / "w.png"
    )


def cell(seconds, megabytes):
    return f"{seconds:.2f} s, {megabytes:.0f} MB"


def in_window(path, scratch):
    program = OPMEND.with_name("opmend-bench")
    return json.loads(subprocess.check_output([program, path, scratch / "saved.onnx"]))


def time_viewing(models, scratch, peers):
    python, rows = peers(), []
    for path in models:
        peer = [python, Path(__file__).with_name("netron_peer.py"), path]
        netron = subprocess.check_output(peer, text=True).splitlines()[-1]
        ours = window(path, scratch)
        factor = "" if netron.startswith("over") else f"{float(netron) / ours[0]:.0f}×"
        check, _ = measure(OPMEND, "check", path, "--target", "tensorrt")
        nodes, expanded = opmend("info", path)["nodes"], window(path, scratch, "--expand-all")
        rows.append(
            (
                label(path),
                f"{nodes:,}",
                cell(*ours),
                cell(*expanded),
                netron,
                factor,
                f"{check:.2f} s",
            )
        )
    print_table(("Model", "Nodes", "Window", "Expanded", "Netron, s", "Ratio", "Check"), rows)


def time_interaction(models, scratch, _peers=None):
    rows = []
    for path in models:
        figures = in_window(path, scratch)
        frame = f"{figures['frame']:.1f} ms at {figures['zoom']:.1%}"
        edit = f"{figures['edit']:.0f} ms"
        rows.append(
            (label(path), frame, edit, f"{figures['still']:.0%}", f"{figures['stall']:.0f} ms")
        )
    print_table(("Model", "95% of frames", "Edit", "Boxes that stay", "Longest stall"), rows)


def time_scaling(_models, scratch, _peers):
    paths = [scratch / f"{count}.onnx" for count in (20_000, 200_000)]
    for path in paths:
        write_deep_model(path, int(path.stem))
    works = {
        "Open": lambda path: measure(OPMEND, "info", path),
        "Check": lambda path: measure(OPMEND, "check", path, "--target", "tensorrt"),
        "Simplify": lambda path: measure(
            OPMEND, "simplify", path, "-o", scratch / "s.onnx", "--no-verify"
        ),
        "Draw, expanded": lambda path: window(path, scratch, "--expand-all"),
    }
    rows = []
    for title, work in works.items():
        small, large = map(work, paths)
        rows.append(
            (
                title,
                cell(*small),
                cell(*large),
                f"{large[0] / small[0]:.1f}×, {large[1] / small[1]:.1f}×",
            )
        )
    print_table(("Work", "20,000 nodes", "200,000 nodes", "Ratio"), rows)
    time_interaction(paths[1:], scratch)


def time_writing(folder, *command):
    """Each run starts with an empty folder and ends with its files on disk."""
    results = []
    for _ in range(3):
        folder.mkdir()
        os.sync()
        seconds, megabytes = measure(*command, runs=1)
        results.append((seconds + measure("sync", runs=1)[0], megabytes))
        shutil.rmtree(folder)
    return sorted(results)[1]


def time_weights(large, scratch):
    write_deep_model(scratch / "tiny.onnx", 8)
    tiny, _ = window(scratch / "tiny.onnx", scratch)
    out, rows = scratch / "out", []
    for path in large:
        files = [path, *(path.parent / name for name in opmend("info", path)["data_files"])]
        opening = window(path, scratch)
        copying, _ = time_writing(out, "cp", "--reflink=never", *files, out)
        saving = time_writing(out, OPMEND, "edit", path, "-o", out / "m.onnx", "--no-verify")
        splitting = time_writing(
            out, OPMEND, "split", path, "-o", out, "--max-size", "1GB", "--no-verify"
        )
        size = f"{sum(file.stat().st_size for file in files) / 1e9:.1f} GB"
        cells = (
            f"{cell(*work)} ({work[0] / peer:.2f}×)"
            for work, peer in ((opening, tiny), (saving, copying), (splitting, copying))
        )
        rows.append((size, "external" if files[1:] else "embedded", f"{copying:.1f} s", *cells))
    print_table(
        ("Size", "Weights", "cp and sync", "Open (tiny model)", "Save (cp)", "Split (cp)"), rows
    )


def attempt(*command, runs):
    """Median seconds, or what went wrong."""
    try:
        return measure(*command, runs=runs)[0]
    except subprocess.CalledProcessError as error:
        return "timed out" if error.returncode == 124 else f"status {error.returncode}"


def duration(seconds):
    return seconds if isinstance(seconds, str) else f"{seconds:.2f} s"


def ratio(seconds, base):
    return f"{seconds / base:.1f}×" if {type(seconds), type(base)} == {float} else ""


def with_and_without_proof(*arguments):
    """The verification's status, and the two times. The first run fills the file cache."""
    try:
        status = opmend(*arguments)["verification"]["status"]
    except Refused:
        status = "refused"
    return status, *(attempt(OPMEND, *arguments, *more, runs=3) for more in ([], ["--no-verify"]))


def time_simplifying(models, scratch, peers):
    python, result, rows = peers(), scratch / "simple.onnx", []

    def outcome(seconds):
        if isinstance(seconds, str):
            return seconds
        return f"{opmend('info', result)['operators']:,} in {duration(seconds)}"

    for path in models:
        status, proved, unproved = with_and_without_proof("simplify", path, "-o", result)
        row = [label(path), f"{opmend('info', path)['operators']:,}", outcome(proved), status]
        row.append(duration(unproved))
        for peer in ([python.with_name("onnxslim")], [python, "-c", ONNXSIM]):
            result.unlink(missing_ok=True)
            seconds = attempt("timeout", str(PEER_SECONDS), *peer, path, result, runs=1)
            # Python ends with status 1 on an exception, which for Opmend is a finished run.
            if not isinstance(seconds, str) and not result.exists():
                seconds = "failed"
            row += [outcome(seconds), ratio(seconds, proved)]
        rows.append(row)
    ours = ("Model", "Operators", "Opmend", "Verification", "Without it")
    print_table((*ours, "OnnxSlim", "Ratio", "onnxsim", "Ratio"), rows)


def time_fixing(models, scratch, _peers, targets):
    rows = []
    for path, target in itertools.product(models, targets):
        _, pins = check_and_pin(target, path)
        status, proved, unproved = with_and_without_proof(
            "fix", path, "-o", scratch / "fixed.onnx", "--target", target, *pins
        )
        times = duration(proved), duration(unproved), ratio(proved, unproved)
        rows.append((label(path), target, " ".join(pins[1::2]), status, *times))
    print_table(("Model", "Target", "Pinned", "Verification", "With", "Without", "Ratio"), rows)


def chosen_models(folder, names):
    """A name is that of a model under the folder, or the path of any model."""
    known = models_under(folder)
    if not names:
        return known
    chosen = []
    for name in names:
        found = [path for path in known if label(path) == name]
        if not found and not Path(name).is_file():
            sys.exit(f"There is no model {name} under {folder}, and no such file.")
        chosen += found or [Path(name).resolve()]
    return chosen


PARTS = {
    "viewing": time_viewing,
    "interaction": time_interaction,
    "scaling": time_scaling,
    "simplifying": time_simplifying,
    "fixing": time_fixing,
}

if __name__ == "__main__":
    parser = argparse.ArgumentParser()
    parser.add_argument("cache", type=Path)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--only", action="extend", nargs="+", choices=[*PARTS, "weights"])
    parser.add_argument("--model", action="extend", nargs="+", help="a name or a path")
    parser.add_argument("--target", action="extend", nargs="+", help="for fixing")
    parser.add_argument("--large", action="append", type=Path, help="a model of several GB")
    options = parser.parse_args()
    chosen = chosen_models(options.folder, options.model)
    peers = partial(pypi_environment, options.cache, PEERS)
    parts = PARTS | {"fixing": partial(time_fixing, targets=options.target or FIX_TARGETS)}
    with tempfile.TemporaryDirectory() as name:
        os.environ["XDG_CONFIG_HOME"] = os.environ["XDG_DATA_HOME"] = name
        for part in PARTS.keys() if not options.only else (p for p in options.only if p in PARTS):
            parts[part](chosen, Path(name), peers)
        if options.large:
            time_weights(options.large, Path(name))
