"""Measures what `fix` achieves in the eyes of a real toolchain."""

from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from statistics import median
from typing import NamedTuple

from agreement import errors_in, is_about_opset
from harness import Crashed, Refused, label, opmend, print_table
from samples import Sample, rewritten
from toolchains import Answer, ask, python_of


class Pair(NamedTuple):
    sample: Sample
    before: Answer
    report: dict | None  # None if `fix` has written nothing
    after: Answer

    def errors(self):
        return errors_in(self.report) if self.report else []

    def is_called_success(self):
        if self.report and "toolchain" in self.report:
            return self.report["toolchain"]["status"] == "accepted"
        return self.report is not None and not self.errors()

    def is_called_supported(self):
        doubts = ("unknown", "doubtful")
        return self.is_called_success() and not any(
            finding["verdict"] in doubts for finding in self.report["findings"]
        )


def lacks_sizes(report):
    if "toolchain" in report:
        return any("--dim" in note for note in report["notes"])
    return any(finding["code"] == "dynamic-shape" for finding in errors_in(report))


def fix(target, asking, sample, result):
    """As a user would: plainly, and with the inputs' sizes if it then asks for them."""
    command = ("fix", sample.path, "-o", result, "--target", target, *asking)
    sizes = [f"{name}={'x'.join(map(str, x.shape))}" for name, x in sample.feeds.items() if x.ndim]
    result.unlink(missing_ok=True)
    try:
        errors = errors_in(opmend("check", sample.path, "--target", target))
        needs_sizes = any(f["code"] == "dynamic-shape" and not f["node"] for f in errors)
        report = None if needs_sizes else opmend(*command)
        if report is None or lacks_sizes(report):
            result.unlink(missing_ok=True)
            report = opmend(*command, *(word for size in sizes for word in ("--shape", size)))
    except (Refused, Crashed) as error:
        print(f"{target}: {label(sample.path)}: {error}")
        return None
    if not result.exists():
        print(f"{target}: {label(sample.path)}: not written: {report['verification']}")
    return report if result.exists() else None


def measure(cache, target, samples, results, workers, asks=False):
    results.mkdir(parents=True, exist_ok=True)
    asking = ("--ask", "--python", python_of(cache, target), "--jobs", 1) if asks else ()
    for failing in results.glob("*.failing*.onnx"):
        failing.unlink()
    paths = [results / f"{label(sample.path)}.onnx" for sample in samples]
    with ThreadPoolExecutor(workers) as pool:
        reports = list(pool.map(partial(fix, target, asking), samples, paths))
    fixed = [
        rewritten(sample, path) if report and report["rewrites"] else sample
        for sample, path, report in zip(samples, paths, reports, strict=True)
    ]
    answers = ask(cache, target, samples + fixed, workers)
    return list(map(Pair, samples, answers, reports, answers[len(samples) :]))


def outcomes(pair):
    """The columns that a pair counts in."""
    if "timeout" in (pair.before.status, pair.after.status):
        return ["timed out"]
    kind = "for the opset" if is_about_opset(pair.before) else "otherwise"
    on_host = len(pair.before.on_host or []), len(pair.after.on_host or [])
    tests = {
        f"refused {kind}": pair.before.has_failed,
        f"rescued {kind}": pair.before.has_failed and not pair.after.has_failed,
        "successes": pair.is_called_success(),
        "false successes": pair.is_called_success() and pair.after.has_failed,
        "falsely supported": pair.is_called_supported() and pair.after.has_failed,
        "made worse": pair.after.has_failed and not pair.before.has_failed,
        "more on the host": not pair.before.has_failed and on_host[1] > on_host[0],
    }
    return [name for name, holds in tests.items() if holds]


def describe(target, pair):
    counted = outcomes(pair)
    notable = [name for name in counted if not name.startswith(("re", "successes"))]
    if pair.after.has_failed and pair.before.has_failed:
        notable.insert(0, "not rescued")
    if not pair.after.has_failed and not pair.is_called_success():
        notable.append("accepted despite errors")
    if notable:
        print(f"{target}: {label(pair.sample.path)}: {', '.join(notable)}")
        if pair.after.has_failed:
            print(f"    {pair.after.status}: {pair.after.message[:400]}\n    {pair.after.log}")
        if pair.report and "toolchain" in pair.report:
            print(f"    {pair.report['toolchain']}"[:400])
        for message in list(dict.fromkeys(f["message"] for f in pair.errors()))[:3]:
            print(f"    fix leaves: {message[:200]}")


def run_counts(pairs):
    """The median and the most, over the pairs that are rescued with the toolchain in the loop."""
    runs = [
        pair.report["toolchain"]["runs"]
        for pair in pairs
        if pair.before.has_failed and not pair.after.has_failed and "toolchain" in pair.report
    ]
    return f"{median(runs):g}, {max(runs)}" if runs else ""


def print_rescues(pairs_by_target):
    def row(name, pairs):
        tally = Counter(outcome for pair in pairs for outcome in outcomes(pair))
        shares = [("rescued for the opset", "refused for the opset")]
        shares += [("rescued otherwise", "refused otherwise"), ("false successes", "successes")]
        counts = ("falsely supported", "made worse", "more on the host", "timed out")
        cells = *(f"{tally[a]} of {tally[b]}" for a, b in shares), *(tally[c] for c in counts)
        return name, *cells, run_counts(pairs)

    for target, pairs in pairs_by_target.items():
        for pair in pairs:
            describe(target, pair)
    rows = [row(f"`{target}`", pairs) for target, pairs in pairs_by_target.items()]
    rows.append(row("All", [pair for pairs in pairs_by_target.values() for pair in pairs]))
    header = ("Target", "Rescued, refused for the opset", "Rescued, others", "False successes")
    header += ("Called supported", "Made worse", "More on the host", "Timed out", "Runs")
    print_table(header, rows)
