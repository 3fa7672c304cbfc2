"""A function for each subcommand."""

from __future__ import annotations

import os
import warnings
from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING, Any

from ._call import answer_of
from ._errors import Notice
from ._result import ModelFile, Result
from ._scratch import Scratch, is_path

if TYPE_CHECKING:
    from typing_extensions import Unpack

    from . import _options as keys
    from ._options import Model, Path, Paths

_WRITES_A_MODEL = ("simplify", "fix", "edit", "extract", "merge", "reduce")
_DRAWS_ITS_INPUT = ("check", "info", "render")


def targets() -> Result:
    """Lists the built-in targets and the user's profiles."""
    return _result("targets", [], {})


def toolchains(**options: Unpack[keys.Toolchains]) -> Result:
    """Lists the installed toolchains, which `ask=True` can use."""
    return _result("toolchains", [], options)


def rewrites(*, all: bool = False) -> Result:
    """Lists the rewrites that findings offer, or all single rules too."""
    return _result("rewrites", [], {"all": all})


def info(model: Model, *, tensor: str | None = None, shapes: bool = False) -> Result:
    """Describes a model, one of its tensors, or the shapes of all."""
    return _result("info", [model], {"tensor": tensor, "shapes": shapes})


def check(model: Model, target: Paths | None = None, **options: Unpack[keys.Check]) -> Result:
    """Lists what is invalid, and what targets refuse. The result is false if there are errors."""
    return _result("check", [model], options, target=target)


def render(
    model: Model,
    output: Path | None = None,
    *,
    target: Path | None = None,
    scope: str | None = None,
) -> Result:
    """Draws the graph as SVG, PNG or PDF. Without `output`, only a notebook shows it."""
    return _result("render", [model], {"scope": scope}, target=target, output=output)


def simplify(
    model: Model,
    output: Path | None = None,
    *,
    target: Path | None = None,
    **options: Unpack[keys.Simplify],
) -> Result:
    """Simplifies a model, and verifies that its outputs are unchanged."""
    return _result("simplify", [model], options, target=target, output=output)


def fix(
    model: Model,
    target: Path | None = None,
    output: Path | None = None,
    **options: Unpack[keys.Fix],
) -> Result:
    """Rewrites what the target refuses, and verifies that. The result is false if errors remain."""
    return _result("fix", [model], options, target=target, output=output)


def probe(
    *models: Model, output: Path, target: Path | None = None, **options: Unpack[keys.Probe]
) -> Result:
    """Asks a toolchain about small models, and writes its answers as a profile."""
    return _result("probe", models, options, target=target, output=output)


def edit(
    model: Model,
    output: Path | None = None,
    *,
    target: Path | None = None,
    **options: Unpack[keys.Edit],
) -> Result:
    """Applies steps in the order of their keywords, and verifies the result."""
    return _result("edit", [model], options, target=target, output=output)


def compare(
    a: Model,
    b: Model | None = None,
    *,
    output: Path | None = None,
    target: Path | None = None,
    **options: Unpack[keys.Compare],
) -> Result:
    """Compares two models, or one with a dump. The result is false if their outputs differ."""
    return _result("compare", [a] if b is None else [a, b], options, target=target, output=output)


def extract(model: Model, output: Path | None = None, **options: Unpack[keys.Extract]) -> Result:
    """Cuts out a scope, or what lies between `from_` and `to`."""
    return _result("extract", [model], options, output=output)


def split(
    model: Model, output: Path, *, target: Path | None = None, **options: Unpack[keys.Split]
) -> Result:
    """Splits a model into parts, in the folder `output`."""
    return _result("split", [model], options, target=target, output=output)


def merge(a: Model, b: Model, output: Path | None = None, **options: Unpack[keys.Merge]) -> Result:
    """Joins two models, with the outputs of `a` feeding the inputs of `b`."""
    return _result("merge", [a, b], options, output=output)


def handover(model: Model, target: Path, output: Path, **options: Unpack[keys.Handover]) -> Result:
    """Writes the device's part and the toolchain's own files into the folder `output`."""
    return _result("handover", [model], options, target=target, output=output)


def run(model: Model, output: Path | None = None, **options: Unpack[keys.Run]) -> Result:
    """Runs a model in ONNX Runtime. The folder `output` gets its outputs as .npy files."""
    return _result("run", [model], options, output=output)


def reduce(model: Model, output: Path | None = None, **options: Unpack[keys.Reduce]) -> Result:
    """Shrinks a model for as long as it fails, in ONNX Runtime or under `command`."""
    return _result("reduce", [model], options, output=output)


def report(
    model: Model, output: Path, *, target: Path | None = None, **options: Unpack[keys.Report]
) -> Result:
    """Writes a report as HTML or ZIP."""
    return _result("report", [model], options, target=target, output=output)


def _result(
    subcommand: str,
    models: Sequence[Model],
    options: Mapping[str, Any],
    *,
    target: Any = None,
    output: Path | None = None,
) -> Result:
    chosen = [target] if is_path(target) else list(target or ())
    writes_model = subcommand in _WRITES_A_MODEL
    scratch = Scratch()
    try:
        paths = [scratch.model(model) for model in models]
        path = output
        if output is None and (writes_model or subcommand == "render"):
            path = scratch.path("result.onnx" if writes_model else "graph.svg")
        answer = answer_of(
            subcommand, paths, {**options, "target": chosen, "output": path}, scratch
        )
    except BaseException:
        # A traceback that is kept would keep gigabytes.
        scratch.remove()
        raise
    if path is not output:
        answer.json["output"] = None
    if answer.notices:
        warnings.warn(answer.notices, Notice, stacklevel=3)
    written = checked = None
    if writes_model and path and os.path.exists(path):
        written = ModelFile(os.fspath(path), scratch)
    elif subcommand in _DRAWS_ITS_INPUT:
        # The input may be an earlier result, which owns its file.
        checked = ModelFile(paths[0], (scratch, models[0] if is_path(models[0]) else None))
    return Result(
        answer,
        written=written,
        checked=checked,
        target=chosen[0] if chosen else None,
    )
