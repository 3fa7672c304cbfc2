"""What an adapter gets and gives. A refusal is an exception, whose text is the reason."""

from __future__ import annotations

import re
import sys
from collections.abc import Callable
from pathlib import Path
from typing import Any, NamedTuple


class Job(NamedTuple):
    model: str  # It lies in the working folder, which is removed afterwards.
    outputs: list[str]
    feeds: dict[str, Any]  # In the model's order; empty if no inputs could be made.
    log: Path

    def logged(self) -> str:
        """What has been printed so far, without colours."""
        sys.stdout.flush()
        sys.stderr.flush()
        return re.sub(r"\x1b\[[\d;]*m", "", self.log.read_text(errors="replace"))


class Outcome(NamedTuple):
    values: list[Any] | None = None  # In the order of the outputs; None for one that is not known.
    on_host: dict[str, bool] | None = None  # By the names of the nodes.


class Adapter(NamedTuple):
    modules: list[str]  # Imported once, before any fork.
    ask: Callable[..., Outcome]
