"""The keywords of each function, for type checkers and editors."""

import os
from collections.abc import Iterable, Mapping, Sequence
from typing import Any, TypedDict

import onnx
from typing_extensions import TypeAlias

Path: TypeAlias = str | os.PathLike[str]
Model: TypeAlias = Path | onnx.ModelProto | bytes
Names: TypeAlias = str | Iterable[str]
Paths: TypeAlias = Path | Iterable[Path]
Shapes: TypeAlias = Mapping[str, str | Sequence[int | str]]

class Inputs(TypedDict, total=False):
    inputs: Path | Mapping[str, Any] | Iterable[Mapping[str, Any]] | None
    image: str | None
    run_dims: Mapping[str, int]
    run_shapes: Shapes
    runtime: Path | None

class Proof(Inputs, total=False):
    tolerance: float | None
    require_verified: bool

class Rewriting(Proof, total=False):
    verify: bool

class Place(TypedDict, total=False):
    python: Paths | None
    prefix: str | None
    shared_folder: Path | None

class Asking(Place, total=False):
    ask: bool
    command: str | Sequence[Path] | None
    time_limit: int | None
    run_limit: int | None
    jobs: int | None
    toolchain_version: str | None
    verbose: bool

class Pinning(TypedDict, total=False):
    dims: Mapping[str, int]
    shapes: Shapes
    set_inputs: Mapping[str, Any]
    static_cache: int | None

class Toolchains(Place, total=False):
    remember: bool
    forget: bool

class Check(Inputs, Asking, total=False):
    all_targets: bool
    log: Path | None
    config: Path | None
    ignore: Names
    accepted: Paths | None
    save_accepted: Path | None
    junit: Path | None
    consequences: bool
    strict: bool

class Simplify(Rewriting, total=False):
    config: Path | None
    keep: Names
    skip_passes: Names
    without: Names

class Fix(Rewriting, Asking, Pinning, total=False):
    log: Path | None
    config: Path | None
    approximate: bool
    without: Names
    save_recipe: Path | None
    save_profile: Path | None

class Probe(Inputs, Asking, total=False): ...

class Edit(Rewriting, Pinning, total=False):
    decompose: Names
    rewrite: Names
    batch: int | str | None
    opset: int | None
    ir: int | None
    embed_data: bool
    external_data: bool
    external_data_per_tensor: bool
    locate_data: Paths | None
    float16: bool
    as_listed: bool
    keep_float: Names
    float_model: Model | None
    preprocess: Mapping[str, str]
    append: Names
    recipe: Paths | None
    config: Path | None

class Compare(Proof, total=False):
    layers: bool
    dump: Path | None
    outputs: Names
    min_sqnr: float | None
    config: Path | None
    title: str | None

class Extract(Rewriting, total=False):
    scope: str | None
    from_: Names
    to: Names

class Split(Rewriting, total=False):
    log: Path | None
    max_size: int | str | None
    at: Names

class Merge(Rewriting, total=False):
    config: Path | None
    connect: Mapping[str, str] | Names

class Handover(Rewriting, Pinning, total=False):
    log: Path | None
    chip: str | None
    ranges: Mapping[str, str | Sequence[int]]

class Run(Inputs, total=False):
    trace: bool
    time: bool

class Reduce(Inputs, total=False):
    random_weights: bool
    time_limit: int | None
    command: str | Sequence[Path] | None

class Report(Inputs, total=False):
    log: Path | None
    config: Path | None
    recipe: Path | None
    attach: Model | None
    trace: bool
    verify: bool

class Show(TypedDict, total=False):
    select: str | None
    log: Path | None
    config: Path | None
    expand_all: bool
    screenshot: Path | None
