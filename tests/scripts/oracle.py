"""Measures Opmend's verdicts against the toolchains that install from PyPI.

Usage: oracle.py CACHE DIR [--target ID]... [--fixed]

Without --fixed: agreement on ONNX's backend tests and the models under DIR. With it: every model
under DIR against every target before and after `fix`, and whether the toolchains take the results.
"""

import argparse
import hashlib
import json
import subprocess
import tempfile
from collections import Counter
from functools import partial
from pathlib import Path

import numpy as np
import onnx
from harness import (
    BACKEND_DATA,
    check_and_pin,
    in_parallel,
    label,
    models_under,
    opmend,
    pinned_sizes,
    print_table,
    pypi_environment,
    random_inputs,
    real_inputs,
    recorded,
)

PACKAGES = {
    "onnxruntime": ["onnxruntime==1.26.*"],
    "openvino": ["openvino==2026.4.*"],
    "opencv": ["opencv-python-headless==4.13.*"],
    "rknn": ["rknn-toolkit2==2.3.2", "onnx==1.16.2", "setuptools<80", "opencv-python-headless<5"],
}


def save_inputs(model, path, file):
    """As float32, which is all that OpenCV takes. None where they are strings or sequences."""
    try:
        if (path.parent / "test_data_set_0").exists():
            inputs = recorded(path, "input", real_inputs(model))
        else:
            inputs = random_inputs(model, pinned_sizes(model))
        with np.errstate(over="ignore"):
            np.savez(file, **{name: array.astype(np.float32) for name, array in inputs.items()})
    except (AttributeError, KeyError, ValueError):
        return None
    return str(file)


def describe(path, inputs_file):
    model = onnx.load(path, load_external_data=False)
    outputs = [value.name for value in model.graph.output]
    return str(path), save_inputs(model, path, inputs_file), outputs


def ask_toolchain(cache, target, models):
    """For each model None if the toolchain takes it, else its message. Kept by content."""
    python = pypi_environment(cache / target, PACKAGES[target])
    store = cache / target / "answers.json"
    known = json.loads(store.read_text()) if store.exists() else {}
    keys = [hashlib.sha256(path.read_bytes()).hexdigest() for path in models]
    new = {key: path for key, path in zip(keys, models, strict=True) if key not in known}
    with tempfile.TemporaryDirectory() as scratch:
        jobs, answers = Path(scratch, "jobs.json"), Path(scratch, "answers.json")
        listed = [describe(path, Path(scratch, f"{key}.npz")) for key, path in new.items()]
        jobs.write_text(json.dumps(listed))
        judge = Path(__file__).with_name("judge.py")
        subprocess.run([python, "-B", judge, target, jobs, answers], check=True)
        known |= zip(new, json.loads(answers.read_text()), strict=True)
    store.write_text(json.dumps(known))
    return [known[key] for key in keys]


def classify(report, refusal):
    (score,) = report["targets"]
    if refusal == "timeout":
        return "timed out"
    if score["errors"]:
        return "agreed" if refusal else "false alarms"
    if score["unconfirmed"]:
        return "unknown"
    return "missed refusals" if refusal else "agreed"


def check(target, path):
    return opmend("check", path, "--target", target)


def measure_agreement(cache, folder, targets):
    models = models_under(folder) + models_under(BACKEND_DATA)
    columns, rows = ("agreed", "missed refusals", "false alarms", "unknown", "timed out"), []
    for target in targets:
        refusals = ask_toolchain(cache, target, models)
        reports, tally = in_parallel(partial(check, target), models), Counter()
        for path, report, refusal in zip(models, reports, refusals, strict=True):
            outcome = classify(report, refusal)
            tally[outcome] += 1
            if outcome in ("missed refusals", "false alarms"):
                errors = (f["message"] for f in report["findings"] if f["severity"] == "error")
                print(f"{target}: {outcome}: {label(path)}: {refusal or next(errors)}")
        given = sum(tally[column] for column in columns[:3])
        rows.append((target, f"{tally['agreed'] / given:.1%}", *(tally[c] for c in columns)))
    print_table(("Target", "Agreement", *columns), rows)


def fix(scratch, job):
    path, target = job
    before, pins = check_and_pin(target, path)
    result = scratch / f"{label(path)}.{target}.onnx"
    after = opmend("fix", path, "-o", result, "--target", target, *pins)
    errors = sum(finding["severity"] == "error" for finding in after["findings"])
    cell = f"{before['targets'][0]['errors']}→{errors}"
    status = after["verification"]["status"]
    return result, cell if status == "passed" else f"{cell} ({status})"


def tabulate_fixes(cache, folder, confirming):
    models = models_under(folder)
    targets = [target["id"] for target in opmend("targets")["targets"]]
    jobs = [(path, target) for target in targets for path in models]
    with tempfile.TemporaryDirectory() as scratch:
        fixed = dict(zip(jobs, in_parallel(partial(fix, Path(scratch)), jobs), strict=True))
        rows = []
        for target in targets:
            results, cells = zip(*(fixed[path, target] for path in models), strict=True)
            if target in confirming:
                written = [result for result in results if result.exists()]
                refusals = dict(zip(written, ask_toolchain(cache, target, written), strict=True))
                for result, refusal in refusals.items():
                    if refusal:
                        print(f"{result.name}: {refusal}")
                marks = [
                    {None: " ✔", "timeout": ""}.get(refusals.get(r, ""), " ✖") for r in results
                ]
                cells = map(str.__add__, cells, marks)
            rows.append((f"`{target}`", *cells))
    print_table(("Target", *map(label, models)), rows)


if __name__ == "__main__":
    parser = argparse.ArgumentParser()
    parser.add_argument("cache", type=Path)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--target", action="append", choices=PACKAGES)
    parser.add_argument("--fixed", action="store_true")
    options = parser.parse_args()
    measure = tabulate_fixes if options.fixed else measure_agreement
    measure(options.cache, options.folder, options.target or list(PACKAGES))
