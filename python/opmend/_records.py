"""JSON objects with their keys as attributes."""

from __future__ import annotations

from typing import Any, Dict


class Record(Dict[str, Any]):
    """A dictionary whose keys are also attributes."""

    def __getattribute__(self, name: str) -> Any:
        # Not __getattr__, since a key such as "values" must win over the method.
        return self[name] if name in self else super().__getattribute__(name)

    def __dir__(self) -> list[str]:
        return [*super().__dir__(), *(key for key in self if key.isidentifier())]


class Finding(Record):
    source: str
    basis: str | None
    target: str | None
    severity: str
    verdict: str
    code: str
    message: str
    citation: str | None
    node: str | None
    op: str | None
    value: str | None
    origin: str | None
    line: int | None
    corrected_line: str | None
    fixes: list[str]
    cause: int
    consequence: bool

    def __str__(self) -> str:
        place = self.node or self.value
        return _printable(
            f"{self.severity} {self.code}{f' at {place}' if place else ''}: {self.message}"
        )


class Cause(Record):
    kind: str
    target: str | None
    title: str
    message: str
    verdict: str
    errors: int
    findings: int

    def __str__(self) -> str:
        return _printable(f"{self.title}: {self.message}" if self.message else self.title)


class Verification(Record):
    status: str
    reason: str
    difference: float | None
    tolerance: float | None
    not_run: list[str]
    runtime: str | None

    def __str__(self) -> str:
        return _printable(f"{self.status}: {self.reason}" if self.reason else self.status)


class Toolchain(Record):
    name: str
    version: str | None
    runs: int
    status: str
    message: str | None
    values_compared: bool
    host_nodes: int | None


_KINDS: dict[str, type[Record]] = {
    "causes": Cause,
    "findings": Finding,
    "ignored": Finding,
    "toolchain": Toolchain,
    "verification": Verification,
}


def records_of(answer: dict[str, Any]) -> Record:
    return Record({key: _wrapped(value, _KINDS.get(key, Record)) for key, value in answer.items()})


def _wrapped(value: Any, kind: type[Record]) -> Any:
    if isinstance(value, list):
        return [_wrapped(each, kind) for each in value]
    if isinstance(value, dict):
        return kind({key: _wrapped(each, Record) for key, each in value.items()})
    return value


def _printable(text: str) -> str:
    """A name in a model must not be able to steer the terminal."""
    return "".join(each if each.isprintable() or each in "\n\u00a0" else "\ufffd" for each in text)
