"""Checks, mends and shows ONNX models that a toolchain refuses.

    result = opmend.fix("model.onnx", target="rknn", dims={"batch": 1}, output="fixed.onnx")
    print(result)

Each function runs the subcommand of its name, and gives that one's JSON as attributes. A keyword
is the option of the same name; `opmend SUBCOMMAND --help` explains them.
"""

from ._commands import (
    check,
    compare,
    edit,
    extract,
    fix,
    handover,
    info,
    merge,
    probe,
    reduce,
    render,
    report,
    rewrites,
    run,
    simplify,
    split,
    targets,
    toolchains,
)
from ._errors import Error, Notice, VerificationError
from ._records import Cause, Finding, Record, Toolchain, Verification
from ._result import Result
from ._window import show

__version__ = "0.1.0"

__all__ = [
    "Cause",
    "Error",
    "Finding",
    "Notice",
    "Record",
    "Result",
    "Toolchain",
    "Verification",
    "VerificationError",
    "check",
    "compare",
    "edit",
    "extract",
    "fix",
    "handover",
    "info",
    "merge",
    "probe",
    "reduce",
    "render",
    "report",
    "rewrites",
    "run",
    "show",
    "simplify",
    "split",
    "targets",
    "toolchains",
]
