"""Puts models and arrays into files, which is how the program takes them."""

from __future__ import annotations

import importlib
import itertools
import os
import shutil
import tempfile
import uuid
import weakref
from pathlib import Path
from typing import Any

from ._errors import Error

_MOST_PROTOBUF_BYTES = 2**31 - 1


def imported(name: str, purpose: str) -> Any:
    """Opmend requires no package, so that it cannot disturb a toolchain's."""
    try:
        return importlib.import_module(name)
    except ImportError as error:
        raise Error(f"{purpose} needs the package {name}: {error}") from error


def is_path(value: object) -> bool:
    return isinstance(value, (str, os.PathLike))


class Scratch:
    """A temporary folder that is made when needed, and goes when nothing refers to it."""

    def __init__(self) -> None:
        self.folder: Path | None = None
        self._numbers = itertools.count(1)

    def path(self, name: str) -> Path:
        if not self.folder:
            self.folder = Path(tempfile.mkdtemp(prefix="opmend-")).absolute()
            self._remover = weakref.finalize(self, _remove, self.folder, os.getpid())
        path = self.folder / name
        while path.exists():
            path = self.folder / f"{next(self._numbers)}-{name}"
        return path

    def remove(self) -> None:
        if self.folder:
            self._remover.detach()
            _remove(self.folder, os.getpid())

    def keep(self) -> None:
        """Only `remove` removes it from now on."""
        if self.folder:
            self._remover.detach()

    def shortened(self, text: str) -> str:
        return text.replace(str(self.folder), "<temporary>") if self.folder else text

    def model(self, model: Any) -> str:
        """The path of a model, which is written first if it is in memory."""
        if hasattr(type(model), "_current_model"):
            model = model._current_model()
        if is_path(model):
            return os.fsdecode(model)
        if not isinstance(model, bytes) and type(model).__name__ != "ModelProto":
            raise TypeError(
                f"A model is a path, an onnx.ModelProto or a Result, not {type(model).__name__}."
            )
        path = self.path("model.onnx")
        content = model if isinstance(model, bytes) else _serialized(model)
        if content is None:
            _save_with_data_file(model, path)
        else:
            path.write_bytes(content)
        return str(path)

    def array(self, array: Any, path: Path | None = None) -> str:
        numpy = imported("numpy", "An array")
        path = path or self.path("array.npy")
        numpy.save(path, numpy.asarray(array), allow_pickle=False)
        return str(path)

    def samples(self, samples: list[Any]) -> str:
        folder = self.path("samples")
        folder.mkdir()
        for number, sample in enumerate(samples):
            if is_path(sample):
                shutil.copyfile(sample, folder / f"{number:08}-{Path(sample).name}")
            else:
                self.array(sample, folder / f"{number:08}.npy")
        return str(folder)


def _remove(folder: Path, owner: int) -> None:
    # A forked child has a copy of every finalizer.
    if os.getpid() == owner:
        shutil.rmtree(folder, ignore_errors=True)


def _serialized(model: Any) -> bytes | None:
    """None if it is too large for protobuf."""
    for tensor in model.graph.initializer:
        if tensor.data_location == tensor.EXTERNAL and not tensor.HasField("raw_data"):
            raise Error(
                f"The data of {tensor.name!r} is in a file that was not loaded with this "
                "ModelProto. Give the model's path instead."
            )
    encode_error = imported("google.protobuf.message", "A ModelProto").EncodeError
    try:
        content: bytes = model.SerializeToString()
    except (ValueError, encode_error):
        return None
    return content if len(content) <= _MOST_PROTOBUF_BYTES else None


def _save_with_data_file(model: Any, path: Path) -> None:
    # onnx takes the weights out of the model that it saves this way.
    copy = type(model)()
    copy.CopyFrom(model)
    imported("onnx", "A ModelProto above 2 GiB").save_model(
        copy,
        str(path),
        save_as_external_data=True,
        # onnx also refuses a name that is taken in the working folder.
        location=f"{uuid.uuid4().hex}.data",
        convert_attribute=True,
    )
