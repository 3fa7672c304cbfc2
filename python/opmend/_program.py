"""Finds and runs the program."""

from __future__ import annotations

import os
import subprocess
import sys
from pathlib import Path

from ._errors import Error

# A child that has been told to end needs no time: what it was writing has no name yet.
_SECONDS_TO_END = 2


def program() -> str:
    path = os.environ.get("OPMEND_PROGRAM") or str(Path(__file__).parent / "program/bin/opmend")
    if not os.path.isfile(path):
        raise Error(f"{path} is missing. Install Opmend with pip, or set OPMEND_PROGRAM.")
    return path


def environment() -> dict[str, str]:
    """Lets the program find the toolchains beside this Python, also without activation."""
    return {**os.environ, "OPMEND_PYTHON": sys.executable or ""}


def start(words: list[str], stderr: int | None = subprocess.PIPE) -> subprocess.Popen[str]:
    try:
        return subprocess.Popen(
            [program(), *words],
            stdin=subprocess.DEVNULL,
            stdout=subprocess.PIPE,
            stderr=stderr,
            env=environment(),
            encoding="utf-8",
            errors="replace",
        )
    except (OSError, ValueError) as error:
        raise Error(f"{program()} cannot be started: {error}") from error


def finish(child: subprocess.Popen[str]) -> tuple[str, str]:
    """Its standard output and error. Whatever ends the wait, such as Ctrl+C, ends the child."""
    with child:
        try:
            out, err = child.communicate()
        except BaseException:
            child.terminate()
            try:
                child.wait(_SECONDS_TO_END)
            except subprocess.TimeoutExpired:
                child.kill()
                child.wait()
            raise
    return out, ("\n" + (err or "")).replace("\nopmend: ", "\n").strip()


def ending(child: subprocess.Popen[str], said: str) -> Error:
    """For a child that has ended without an answer."""
    status = child.returncode
    how = f"was ended by signal {-status}" if status < 0 else f"ended with status {status}"
    return Error(f"Opmend {how}. {said}".strip())
