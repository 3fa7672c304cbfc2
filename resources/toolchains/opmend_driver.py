"""Lets Opmend ask a toolchain that is a Python package. It runs in that package's environment.

    opmend_driver.py list MODULE...
    opmend_driver.py serve ADAPTER [ARGUMENT]

`list` prints the version of each module that is installed. `serve` imports the toolchain once, and
forks for each folder beside this file that gets a job.json, since toolchains crash and hang. Files
are the only channel, so that this works behind `docker exec` too: a job ends when its folder goes,
and the driver when its own does. It must run on Python 3.8.
"""

from __future__ import annotations

import contextlib
import importlib
import importlib.metadata
import importlib.util
import json
import os
import resource
import signal
import sys
import time
from pathlib import Path

from opmend_job import Adapter, Job

HOME = Path(__file__).resolve().parent


def version_of(word: str) -> str | None:
    """Of MODULE=DISTRIBUTION,...; empty if it is installed and does not tell."""
    module, _, distributions = word.partition("=")
    if importlib.util.find_spec(module) is None:
        return None
    for name in distributions.split(","):
        with contextlib.suppress(importlib.metadata.PackageNotFoundError):
            return importlib.metadata.version(name)
    try:
        return str(importlib.import_module(module).__version__)
    except Exception:
        return ""


def publish(path: Path, content: object) -> None:
    """In one step, since Opmend is watching for it."""
    draft = path.with_suffix(".draft")
    draft.write_text(json.dumps(content))
    draft.replace(path)


def answer(adapter: Adapter, folder: Path, arguments: list[str]) -> int:
    import numpy as np

    asked = json.loads((folder / "job.json").read_text(encoding="utf-8"))
    feeds = {name: np.load(folder / f"in{i}.npy") for i, name in enumerate(asked["inputs"])}
    job = Job(str(folder / "work/model.onnx"), asked["outputs"], feeds, folder / "log.txt")
    try:
        outcome = adapter.ask(job, *arguments)
    except BaseException as error:
        reason = str(error).strip() or type(error).__name__
        print(f"Error: {reason}")
        # Some pass on a whole traceback, of which only the end tells one fault from another.
        if reason.startswith("Traceback"):
            reason = reason.splitlines()[-1]
        publish(folder / "answer.json", {"refusal": reason})
        return 1
    for i, value in enumerate(outcome.values or []):
        if isinstance(value, (np.ndarray, np.generic)) and value.dtype.kind in "biuf":
            np.save(folder / f"out{i}.npy", np.array(value, order="C"))
    publish(folder / "answer.json", {"on_host": outcome.on_host})
    return 0


def start(adapter: Adapter, folder: Path, arguments: list[str]) -> int:
    child = os.fork()
    if child:
        with contextlib.suppress(OSError):
            os.setpgid(child, child)
        return child
    status = 1
    try:
        os.setpgid(0, 0)
        os.chdir(folder / "work")
        log = os.open(folder / "log.txt", os.O_WRONLY | os.O_CREAT | os.O_APPEND)
        os.dup2(log, 1)
        os.dup2(log, 2)
        resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
        status = answer(adapter, folder, arguments)
    except BaseException as error:
        print(f"Error: {error!r}")
    finally:
        sys.stdout.flush()
        os._exit(status)


def end_group(leader: int) -> None:
    with contextlib.suppress(OSError):
        os.killpg(leader, signal.SIGKILL)


def reap(running: dict[int, Path]) -> None:
    for child, folder in list(running.items()):
        if not (folder / "job.json").exists():
            end_group(child)
        ended, status = os.waitpid(child, os.WNOHANG)
        if not ended:
            continue
        del running[child]
        end_group(child)
        has_crashed = os.WIFSIGNALED(status)
        code = os.WTERMSIG(status) if has_crashed else os.WEXITSTATUS(status)
        with contextlib.suppress(OSError):
            publish(folder / "end.json", {"crashed": has_crashed, "status": code})


def serve(name: str, *arguments: str) -> None:
    from opmend_adapters import ADAPTERS

    adapter = ADAPTERS[name]
    for module in adapter.modules:
        importlib.import_module(module)
    # Files that are made in a container must stay ours to remove. The folder above is private.
    os.umask(0)
    running: dict[int, Path] = {}
    started: set[Path] = set()
    try:
        while Path(__file__).exists():
            with contextlib.suppress(OSError):
                for folder in sorted({job.parent for job in HOME.glob("*/job.json")} - started):
                    started.add(folder)
                    running[start(adapter, folder, list(arguments))] = folder
            reap(running)
            time.sleep(0.005)
    finally:
        for child in running:
            end_group(child)


def main(mode: str, *words: str) -> None:
    # It would report usage as soon as OpenVINO is imported.
    sys.modules["openvino_telemetry"] = None  # type: ignore[assignment]
    # A toolchain starts the programs of its own environment.
    os.environ["PATH"] = os.pathsep.join([str(Path(sys.executable).parent), *os.get_exec_path()])
    if mode == "list":
        print("\nopmend-versions:", json.dumps({word: version_of(word) for word in words}))
    else:
        serve(*words)


if __name__ == "__main__":
    main(*sys.argv[1:])
