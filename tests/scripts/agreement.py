"""Holds the verdicts of `check` against what a real toolchain does."""

import re
from collections import Counter

import onnx
from harness import label, opmend, print_table

COLUMNS = ("agreed", "missed", "false alarm", "unknown", "opset", "timed out")


def errors_in(report):
    return [finding for finding in report["findings"] if finding["severity"] == "error"]


def is_about_opset(answer):
    """Such a refusal is easy to foresee, and hides whatever else is wrong."""
    versions = (
        r"opset version|[Uu]nsupport\w* (onnx )?opset|[Oo]pset \d+ is|ir[_ ]version|IR version"
    )
    return answer.status == "refused" and re.search(versions, answer.message) is not None


def classify(report, answer):
    (score,) = report["targets"]
    if answer.status == "timeout":
        return "timed out"
    if score["errors"] and is_about_opset(answer):
        return "opset"
    if score["errors"]:
        return "agreed" if answer.has_failed else "false alarm"
    if score["unconfirmed"]:
        return "unknown"
    return "missed" if answer.has_failed else "agreed"


def placements(path, report, answer):
    """For each node that the toolchain lists by its name: on the host, and foreseen to be."""
    if answer.on_host is None or answer.has_failed:
        return []
    names = {node.name for node in onnx.load(path, load_external_data=False).graph.node}
    foreseen = {f["node"] for f in report["findings"] if f["verdict"] == "fallback"}
    return [
        (name in answer.on_host, name in foreseen)
        for name in names & {*answer.on_host, *answer.on_device}
    ]


def compare(target, profile, samples, answers):
    """One row of the table. Each disagreement is printed."""
    tally, nodes = Counter(), Counter()
    for sample, answer in zip(samples, answers, strict=True):
        report = opmend("check", sample.path, "--target", profile)
        outcome = classify(report, answer)
        tally[outcome] += 1
        nodes.update(placements(sample.path, report, answer))
        tally["by errors alone"] += bool(errors_in(report)) == answer.has_failed
        if outcome in ("missed", "false alarm"):
            reason = answer.message or errors_in(report)[0]["message"]
            print(f"{target}: {outcome}: {label(sample.path)}: {reason[:300]}")
    decided = sum(tally[column] for column in COLUMNS[:3])
    hits = nodes[True, True]
    placement = (
        f"{hits} of {hits + nodes[True, False]}",
        f"{nodes[False, True]} of {nodes[False, True] + nodes[False, False]}",
    )
    share = f"{tally['agreed'] / decided:.0%}" if decided else ""
    of_all = f"{tally['by errors alone']} of {len(samples)}"
    counts = (tally[column] for column in COLUMNS)
    return f"`{target}`", share, of_all, *counts, *(placement if nodes else ("", ""))


def print_agreement(rows):
    header = ("Target", "Agreement", "Of all", "Agreed", "Missed", "False alarms", "Unknown")
    header += ("Opset", "Timed out", "Host nodes foreseen", "Device nodes called host")
    print_table(header, rows)
