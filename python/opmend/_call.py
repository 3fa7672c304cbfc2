"""Runs one subcommand and reads its JSON."""

from __future__ import annotations

import json
import subprocess
from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

from . import _program
from ._errors import Error, VerificationError
from ._records import Record, records_of
from ._scratch import Scratch
from ._words import operand, option_words

_CANNOT_BE_MET = 2
_OUTPUTS_DIFFER = 3


class Answer(NamedTuple):
    status: int
    json: Record
    text: str
    notices: str


def answer_of(
    subcommand: str, paths: Sequence[str], options: Mapping[str, Any], scratch: Scratch
) -> Answer:
    words = [subcommand, "--json", "--for-python", *map(operand, paths)]
    words += option_words(options, scratch)
    # Whoever asks for each run wants to see it as it happens.
    child = _program.start(words, stderr=None if options.get("verbose") else subprocess.PIPE)
    out, notices = _program.finish(child)
    notices = scratch.shortened(notices)
    try:
        parsed = records_of(json.loads(out))
    except ValueError:
        raise _program.ending(child, notices) from None
    if child.returncode == _CANNOT_BE_MET:
        raise Error(scratch.shortened(parsed["error"]))
    if child.returncode == _OUTPUTS_DIFFER:
        error = VerificationError(notices or parsed["text"].strip() or str(parsed["verification"]))
        error.verification = parsed["verification"]
        raise error
    if child.returncode not in (0, 1):
        raise _program.ending(child, notices)
    text = scratch.shortened(parsed.pop("text"))
    return Answer(child.returncode, parsed, text, notices)
