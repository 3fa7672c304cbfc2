"""Spells keyword arguments as the command line's options."""

from __future__ import annotations

import json
import os
import shlex
from collections.abc import Iterator, Mapping
from typing import Any

from ._scratch import Scratch, is_path

# The command line repeats an option where Python has a collection.
_SINGULARS = {
    "dims": "dim",
    "outputs": "output",
    "ranges": "range",
    "run_dims": "run_dim",
    "run_shapes": "run_shape",
    "set_inputs": "set_input",
    "shapes": "shape",
    "skip_passes": "skip_pass",
}
_SEPARATORS = {"range": ":", "run_shape": "x", "shape": "x"}
_MODELS = ("attach", "float_model")
# A literal stays valid in a saved recipe, which a temporary file does not.
_MOST_LITERAL_ELEMENTS = 64


def operand(path: str) -> str:
    return os.path.join(os.curdir, path) if path.startswith("-") else path


def option_words(options: Mapping[str, Any], scratch: Scratch) -> list[str]:
    """In the order given, which is the order of the steps of `edit`."""
    words = [
        word
        for name, value in options.items()
        if value is not None and name != "command"
        for word in _words_of(name, value, scratch)
    ]
    command = options.get("command")
    if command is None:
        return words
    trailer = shlex.split(command) if isinstance(command, str) else [_text(w) for w in command]
    if not trailer:
        raise ValueError("The command is empty.")
    return [*words, "--", *trailer]


def _words_of(name: str, value: Any, scratch: Scratch) -> Iterator[str]:
    if name == "verify":
        name, value = "no_verify", not value
    if isinstance(value, bool):
        yield from [_flag(name)] if value else []
    elif name == "output":
        yield from ("-o", _text(value))
    elif name == "inputs" and not is_path(value):
        yield from (f"--input={key}={path}" for key, path in _input_files(value, scratch))
    elif name in _MODELS:
        yield f"{_flag(name)}={scratch.model(value)}"
    else:
        name = _SINGULARS.get(name, name)
        yield from (f"{_flag(name)}={text}" for text in _texts(name, value, scratch))


def _flag(name: str) -> str:
    return "--" + name.rstrip("_").replace("_", "-")


def _text(value: Any) -> str:
    return os.fsdecode(value) if is_path(value) else str(value)


def _texts(name: str, value: Any, scratch: Scratch) -> list[str]:
    if isinstance(value, Mapping):
        return [f"{key}={_assigned(name, each, scratch)}" for key, each in value.items()]
    if is_path(value) or not hasattr(value, "__iter__") or getattr(value, "shape", None) == ():
        return [_text(value)]
    texts = [_text(each) for each in value]
    return [",".join(texts)] if name == "without" and texts else texts


def _assigned(name: str, value: Any, scratch: Scratch) -> str:
    if is_path(value):
        return _text(value)
    if name in _SEPARATORS:
        return _SEPARATORS[name].join(map(str, value))
    if name != "set_input":
        return _text(value)
    if not hasattr(value, "tolist"):
        return json.dumps(value)
    if 0 < len(value.reshape(-1)) <= _MOST_LITERAL_ELEMENTS:
        return json.dumps(value.tolist())
    return scratch.array(value)


def _input_files(inputs: Any, scratch: Scratch) -> Iterator[tuple[str, str]]:
    if not isinstance(inputs, Mapping):
        samples = _checked_samples(inputs)
        for name in samples[0]:
            yield name, scratch.samples([sample[name] for sample in samples])
        return
    for name, value in inputs.items():
        if is_path(value):
            yield name, _text(value)
        elif isinstance(value, (list, tuple)) and all(map(_is_sample, value)):
            yield name, scratch.samples(list(value))
        else:
            yield name, scratch.array(value)


def _is_sample(value: Any) -> bool:
    return is_path(value) or getattr(value, "ndim", 0) > 0


def _checked_samples(inputs: Any) -> list[Mapping[str, Any]]:
    samples = [inputs] if hasattr(inputs, "shape") else list(inputs)
    if not samples or not all(isinstance(sample, Mapping) for sample in samples):
        raise TypeError("inputs maps the inputs' names to arrays, or is a list of such mappings.")
    if any(set(sample) != set(samples[0]) for sample in samples):
        raise ValueError("Every sample must have the same inputs.")
    return samples
