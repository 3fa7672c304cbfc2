"""What a function gives back."""

from __future__ import annotations

import contextlib
import html
import os
from functools import cached_property
from typing import TYPE_CHECKING, Any

from . import _call
from ._errors import Error
from ._records import Cause, Finding, Record, Toolchain, Verification
from ._scratch import Scratch, imported

if TYPE_CHECKING:
    import onnx

    from ._options import Path

# Beyond this a notebook becomes slow to save and to scroll.
_MOST_DRAWING_BYTES = 12 << 20


class ModelFile:
    """A model on disk, as long as that is the one that the result is about."""

    def __init__(self, path: str, keeper: object) -> None:
        self._path = os.path.abspath(path)
        self._keeper = keeper  # Keeps a temporary file alive.
        self._state = self._current_state()

    def path(self) -> str:
        if self._current_state() != self._state:
            raise Error(f"{self._path} has changed since this result was made.")
        return self._path

    def is_at(self, path: Path) -> bool:
        return os.path.abspath(path) == self._path

    def _current_state(self) -> tuple[int, int, int] | None:
        try:
            status = os.stat(self._path)
        except OSError:
            return None
        return status.st_ino, status.st_size, status.st_mtime_ns


class Result:
    """A subcommand's answer. The keys of its JSON are attributes, and it prints as its text.

    It is true if the exit status was 0. One that holds a model can be given to another function.
    """

    __module__ = "opmend"

    findings: list[Finding]
    causes: list[Cause]
    verification: Verification
    toolchain: Toolchain
    output: str | None

    def __init__(
        self,
        answer: _call.Answer,
        *,
        written: ModelFile | None = None,
        checked: ModelFile | None = None,
        target: Path | None = None,
    ) -> None:
        self.json: Record = answer.json
        self.exit_status: int = answer.status
        self.text: str = answer.text
        self.notices: str = answer.notices
        self._written = written
        self._checked = checked
        self._target = target

    @property
    def ok(self) -> bool:
        """False if errors remain, the outputs differ, or the model fails."""
        return self.exit_status == 0

    @cached_property
    def model(self) -> onnx.ModelProto:
        """The model that was written. Only this needs the package onnx."""
        model: onnx.ModelProto = imported("onnx", "Result.model").load(self.__fspath__())
        return model

    def save(self, path: Path) -> None:
        """Saves the model, with its data files and with whatever has been changed in `model`."""
        scratch = Scratch()
        is_own_file = self._written is not None and self._written.is_at(path)
        _call.answer_of("edit", [scratch.model(self)], {"output": path}, scratch)
        if is_own_file:
            self._written = ModelFile(os.fspath(path), None)

    def _current_model(self) -> onnx.ModelProto | str:
        """The file, which also has the way that weights are stored, unless `model` differs."""
        if "model" not in self.__dict__:
            return self.__fspath__()
        with contextlib.suppress(Error):
            if self.model == imported("onnx", "Result.model").load(self.__fspath__()):
                return self.__fspath__()
        return self.model

    def __fspath__(self) -> str:
        if not self._written:
            raise Error("This result has no model's file.")
        return self._written.path()

    def __getstate__(self) -> dict[str, Any]:
        """A temporary file goes with the original, so a copy holds the model itself."""
        state = {**self.__dict__, "_checked": None}
        if self._written and self.json["output"] is None:
            state.update(model=self.model, _written=None)
        elif self._written:
            state["_written"] = ModelFile(self._written.path(), None)
        return state

    def __getattr__(self, name: str) -> Any:
        answer = self.__dict__.get("json", {})
        if name not in answer:
            raise AttributeError(f"This result has no {name!r}, only {', '.join(answer)}.")
        return answer[name]

    def __dir__(self) -> list[str]:
        return [*super().__dir__(), *self.json]

    def __bool__(self) -> bool:
        return self.ok

    def __repr__(self) -> str:
        return "\n".join(text.rstrip() for text in (self.text, self.notices) if text)

    def _repr_html_(self) -> str:
        try:
            drawing = self._drawing()
        except Error as error:
            drawing = f"<p>{html.escape(str(error))}</p>"
        return f'<pre style="white-space: pre-wrap">{html.escape(repr(self))}</pre>{drawing}'

    def _drawing(self) -> str:
        if not (self._checked or self._written or "model" in self.__dict__):
            return ""
        scratch = Scratch()
        picture = scratch.path("graph.svg")
        options = {"output": picture, "target": self._target}
        _call.answer_of(
            "render",
            [scratch.model(self._checked.path() if self._checked else self)],
            options,
            scratch,
        )
        if picture.stat().st_size > _MOST_DRAWING_BYTES:
            return "<p>The graph is too large for a notebook. opmend.show opens the window.</p>"
        svg = picture.read_text(encoding="utf-8")
        return f'<div style="max-height: 600px; overflow: auto">{svg[svg.index("<svg") :]}</div>'
