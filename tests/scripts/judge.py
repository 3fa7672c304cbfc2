"""Asks a real toolchain about models. Runs in that toolchain's own environment.

Usage: judge.py TARGET FOLDER...

Each folder holds job.json, with the model's path and the names of its outputs, and may hold
inputs.npz. It gets log.txt, answer.json and, where the toolchain runs the model, outputs.npz.
Each model gets a process of its own, since some crash.
"""

import contextlib
import importlib
import json
import os
import resource
import signal
import sys
import tempfile
from pathlib import Path

import numpy as np
from adapters import ADAPTERS, Job

SECONDS = 120
MEMORY = 8 << 30


def attempt(adapter, folder):
    inputs = folder / "inputs.npz"
    job = Job(
        **json.loads((folder / "job.json").read_text()),
        feeds=dict(np.load(inputs)) if inputs.exists() else {},
        log=folder / "log.txt",
    )
    try:
        outcome = adapter(job)
    except BaseException as error:
        print(error, flush=True)
        return {"refusal": " ".join(str(error).split())[-600:] or type(error).__name__}
    if outcome.values:
        np.savez(folder / "outputs.npz", *outcome.values)
    return {"refusal": None, "on_host": outcome.on_host, "on_device": outcome.on_device}


def ask(adapter, folder):
    answer = folder / "answer.json"
    with tempfile.TemporaryDirectory() as scratch:
        child = os.fork()
        if child == 0:
            os.setpgid(0, 0)
            os.chdir(scratch)
            # Time on the processor, so that a busy machine changes no answer.
            resource.setrlimit(resource.RLIMIT_CPU, (SECONDS, SECONDS + 5))
            signal.alarm(5 * SECONDS)
            # A misread shape makes some toolchains allocate without bound.
            resource.setrlimit(resource.RLIMIT_DATA, (MEMORY, MEMORY))
            resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
            log = os.open(folder / "log.txt", os.O_WRONLY | os.O_CREAT | os.O_TRUNC)
            os.dup2(log, 1)
            os.dup2(log, 2)
            try:
                answer.write_text(json.dumps(attempt(adapter, folder)))
            finally:
                os._exit(0)
        try:
            status = os.waitstatus_to_exitcode(os.waitpid(child, 0)[1])
        finally:
            end_group(child)
    if status in (-signal.SIGALRM, -signal.SIGXCPU):
        answer.write_text(json.dumps({"refusal": None, "timed_out": True}))
    elif not answer.exists():
        answer.write_text(json.dumps({"refusal": f"the process ended with status {status}"}))


def end_group(leader):
    """Compilers that a toolchain has started would outlive it."""
    with contextlib.suppress(ProcessLookupError):
        os.killpg(leader, signal.SIGKILL)


def main(target, *folders):
    modules, adapter = ADAPTERS[target]
    # It would report usage as soon as OpenVINO is imported.
    sys.modules["openvino_telemetry"] = None
    for module in modules:
        importlib.import_module(module)
    for folder in folders:
        ask(adapter, Path(folder))


if __name__ == "__main__":
    main(*sys.argv[1:])
