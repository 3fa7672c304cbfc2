"""Opens the window."""

from __future__ import annotations

import subprocess
import sys
import threading
import warnings
from concurrent.futures import Future, wait
from pathlib import Path
from typing import TYPE_CHECKING

from . import _program
from ._errors import Error, Notice
from ._result import Result
from ._scratch import Scratch
from ._words import operand, option_words

if TYPE_CHECKING:
    from typing_extensions import Unpack

    from . import _options as keys

# A missing display or an unknown target shows within this time.
_SECONDS_TO_START = 1


def show(
    *models: keys.Model,
    target: keys.Path | None = None,
    block: bool | None = None,
    **options: Unpack[keys.Show],
) -> None:
    """Opens the window with a tab for each model.

    With `block` it returns when the window is closed. That is the default in a script, and not at a
    prompt or in a notebook.
    """
    scratch = Scratch()
    words = [operand(_path_to_show(model, scratch)) for model in models]
    words += option_words({"target": target, **options}, scratch)
    files = _state_of(scratch)
    child = _program.start(words)
    # From here on the folder may get the user's work.
    scratch.keep()
    if block is None:
        is_interactive = hasattr(sys, "ps1") or sys.flags.interactive or "ipykernel" in sys.modules
        block = bool(options.get("screenshot")) or not is_interactive
    if block:
        _await_closing(child, scratch, files)
        return
    closing: Future[None] = Future()

    def watch() -> None:
        try:
            _await_closing(child, scratch, files)
            closing.set_result(None)
        except Error as error:
            closing.set_exception(error)

    threading.Thread(target=watch, daemon=True).start()
    if wait([closing], _SECONDS_TO_START).done:
        closing.result()


def _path_to_show(model: keys.Model, scratch: Scratch) -> str:
    # A result's own temporary file would go with the result.
    if isinstance(model, Result) and model.json.get("output") is None:
        path = scratch.path("model.onnx")
        model.save(path)
        return str(path)
    return scratch.model(model)


def _state_of(scratch: Scratch) -> dict[Path, tuple[int, int]]:
    files = scratch.folder.iterdir() if scratch.folder else ()
    return {file: (file.stat().st_ino, file.stat().st_mtime_ns) for file in files}


def _await_closing(
    child: subprocess.Popen[str], scratch: Scratch, files: dict[Path, tuple[int, int]]
) -> None:
    try:
        _, said = _program.finish(child)
    finally:
        if _state_of(scratch) == files:
            scratch.remove()
        else:
            message = f"What was saved in the window is in {scratch.folder}."
            warnings.warn(message, Notice, stacklevel=3)
    if child.returncode != 0:
        raise Error(said) if child.returncode > 0 and said else _program.ending(child, said)
