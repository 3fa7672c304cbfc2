"""Rewrites random graphs with verification on, and judges the results without Opmend.

Usage: differential.py DIR [--seeds A:B] [--only REWRITE]... [--quick] [--programs DIR] [--keep DIR]

DIR/tools/random_graphs.py makes the graphs. Each is simplified, converted to a lower and a higher
opset, decomposed, and fixed for one target. The status is 1 if a wrong result passed verification
or Opmend crashed. --quick has only the wrong results verified: it finds the same wrong passes, but
no false refusals.
"""

import argparse
import importlib
import os
import random
import shutil
import sys
import tempfile
from collections import Counter
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from pathlib import Path
from typing import NamedTuple

import harness
import onnx
from child import Child, Failure
from equivalence import NoKernel, Reference, opset_of, warm_up
from harness import Crashed, Refused, opmend, print_table
from trials import trials_for

REWRITES = ("simplify", "opset-down", "opset-up", "decompose", "fix")
OPSETS = range(7, 26)
APPROXIMATE_TOLERANCE = 2e-2
OUTCOMES = {
    ("right", "passed"): "right, passed",
    ("right", "skipped"): "right, skipped",
    ("right", "failed"): "false refusal",
    ("wrong", "failed"): "wrong, caught",
    ("wrong", "skipped"): "wrong, skipped",
    ("wrong", "passed"): "WRONG, PASSED",
}
UNREMARKABLE = ("right, passed", "approximate, passed", "right, skipped", "refused", "not judged")
REMARKABLE = ("wrong, caught", "false refusal", "wrong, skipped", "crashed", "WRONG, PASSED")


class Request(NamedTuple):
    rewrite: str
    words: list
    pinned: dict


class Result(NamedTuple):
    seed: int
    request: Request
    outcome: str
    detail: str


def requests_for(seed, reference, targets):
    choose, opset = random.Random(seed).choice, opset_of(reference.model)
    lower, higher = [n for n in OPSETS if n < opset], [n for n in OPSETS if n > opset]
    # Many targets need fixed sizes before anything else is mended, so two rounds in three pin them.
    pinned = {}
    if seed // len(targets) % 3:
        pinned = choose([t.sizes for t, _ in reference.runs if 0 not in t.sizes.values()])
    pins = [word for name, size in pinned.items() for word in ("--dim", f"{name}={size}")]
    return [
        Request("simplify", ["simplify"], {}),
        Request("opset-down", ["edit", "--opset", str(choose(lower))], {}),
        Request("opset-up", ["edit", "--opset", str(choose(higher))], {}),
        Request("decompose", ["edit", "--rewrite", "decompose"], {}),
        Request("fix", ["fix", "--target", targets[seed % len(targets)], *pins], pinned),
    ]


def outcome_of(request, reference, original, result, is_quick):
    """The outcome of a request, and the reason for it."""
    command, *options = request.words
    rewrite = partial(opmend, command, original, "-o", result, *options, is_small=True)

    def fault(approximation=None):
        return reference.fault_of(
            onnx.load(result), request.pinned, command == "fix", approximation
        )

    if is_quick:
        rewrite("--no-verify")
        if not fault():
            return "right, skipped", ""
    verification = rewrite()["verification"]
    if verification["status"] == "failed":
        rewrite("--no-verify")
    tolerance = verification.get("tolerance") or 0
    found = fault(tolerance if tolerance == APPROXIMATE_TOLERANCE else None)
    outcome = OUTCOMES["wrong" if found else "right", verification["status"]]
    if tolerance == APPROXIMATE_TOLERANCE and outcome == "right, passed":
        outcome = "approximate, passed"
    return outcome, found or verification["reason"]


def attempt(*arguments):
    try:
        return outcome_of(*arguments)
    except Refused as error:
        return "refused", str(error)
    except Crashed as error:
        return "crashed", str(error)
    except NoKernel as error:
        return "not judged", str(error)


def try_seed(options, targets, seed):
    graphs, results = importlib.import_module("random_graphs"), []
    with Child() as child, tempfile.TemporaryDirectory() as scratch:
        (model,) = child.map(graphs.make, [seed])
        # The generator runs its nodes in ONNX Runtime, which aborts on about one seed in a hundred.
        if model is None or isinstance(model, Failure):
            return []
        reference = Reference(model, trials_for(model, graphs.SIZES, seed), child)
        if all(0 in trial.sizes.values() for trial, _ in reference.runs):
            return []
        original = Path(scratch, f"{seed}.onnx")
        onnx.save(model, original)
        for request in requests_for(seed, reference, targets):
            if request.rewrite not in (options.only or REWRITES):
                continue
            written = Path(scratch, f"{seed}.{request.rewrite}.onnx")
            outcome, detail = attempt(request, reference, original, written, options.quick)
            results.append(Result(seed, request, outcome, detail))
            if outcome in REMARKABLE:
                options.keep.mkdir(parents=True, exist_ok=True)
                for path in filter(Path.exists, (original, written)):
                    shutil.copy(path, options.keep)
    return results


def report(results, options):
    for outcome in REMARKABLE:
        listed = [result for result in results if result.outcome == outcome]
        if listed:
            seeds = dict.fromkeys(str(result.seed) for result in listed)
            print(f"{outcome}: seeds {' '.join(seeds)}")
            for seed, request, _, detail in listed:
                print(f"  {seed}: {' '.join(request.words)}: {detail[:400]}")
            print()
    tally = Counter((result.request.rewrite, result.outcome) for result in results)
    columns, rows = (*UNREMARKABLE, *REMARKABLE), dict.fromkeys(rewrite for rewrite, _ in tally)
    print_table(("Rewrite", *columns), [(r, *(tally[r, c] for c in columns)) for r in rows])
    if any(result.outcome in REMARKABLE for result in results):
        print(f"The listed models are in {options.keep}.")
    if unused := sorted(set(options.seeds) - {result.seed for result in results}):
        print(f"Seeds that give no graph that runs: {' '.join(map(str, unused))}")


def seed_range(text):
    first, end = map(int, text.split(":"))
    if not 0 <= first < end:
        raise ValueError(text)
    return range(first, end)


def main():
    parser = argparse.ArgumentParser(prog="./dev differential")
    parser.add_argument("folder", type=Path, help="holds tools/random_graphs.py")
    parser.add_argument("--seeds", type=seed_range, default="0:2000", help="A:B, without B")
    parser.add_argument("--only", action="append", choices=REWRITES)
    parser.add_argument("--quick", action="store_true", help="verify only the wrong results")
    parser.add_argument("--programs", type=Path, help="holds opmend and opmend-batch")
    kept = Path(__file__).resolve().parents[2] / "build/differential"
    parser.add_argument("--keep", type=Path, default=kept, help="for the models that are listed")
    options = parser.parse_args()
    if not (options.folder / "tools/random_graphs.py").is_file():
        parser.error(f"{options.folder} has no tools/random_graphs.py")
    sys.path.append(str(options.folder / "tools"))
    if options.programs:
        harness.OPMEND = options.programs.resolve() / "opmend"
    os.environ["OPMEND_SELF_CHECKS"] = "1"
    targets, results = [target["id"] for target in opmend("targets")["targets"]], []
    warm_up()
    with ProcessPoolExecutor() as pool:
        for done, each in enumerate(
            pool.map(partial(try_seed, options, targets), options.seeds), 1
        ):
            results += each
            if done % 100 == 0:
                print(f"{done:,} of {len(options.seeds):,} seeds", file=sys.stderr)
    report(results, options)
    outcomes = {result.outcome for result in results}
    return 1 if not outcomes or outcomes & {"WRONG, PASSED", "crashed"} else 0


if __name__ == "__main__":
    sys.exit(main())
