"""Measures `check` and `fix` against the toolchains that install from PyPI.

docs/accuracy.md gives the method.
"""

import argparse
import hashlib
import os
from pathlib import Path

import agreement
import rescue
from architectures import PACKAGES
from harness import BACKEND_DATA, OPMEND, label, models_under
from samples import samples_of
from toolchains import TOOLCHAINS, ask, environment, python_of, run_apart


def exported_zoo(cache, half):
    folder, stamp = cache / "zoo", cache / "zoo" / f"{half}.done"
    sources = sorted(Path(__file__).with_name("architectures").glob("*.*"))
    catalogue = hashlib.sha256(b"".join(map(Path.read_bytes, sources))).hexdigest()
    if not stamp.exists() or stamp.read_text() != catalogue:
        python = environment(cache / "exporters", PACKAGES)
        script = Path(__file__).with_name("zoo.py")
        run_apart([python, "-B", script, folder, "--half", half])
        stamp.write_text(catalogue)
    return folder / half


def probed_profile(cache, target):
    """From a command that gives only a status and a log, and with no profile to inherit from."""
    profile = cache / f"probed-{target}.yaml"
    if not profile.exists():
        script = Path(__file__).with_name("accepts.py")
        command = [python_of(cache, target), "-B", script, target, "{}"]
        run_apart([OPMEND, "probe", "-o", profile, "--", *command])
    return profile


def main(options):
    if options.zoo:
        folder = exported_zoo(options.cache, options.zoo)
    else:
        folder = BACKEND_DATA if options.backend_tests else options.folder
    paths = models_under(folder)
    paths = [p for p in paths if any(text in label(p) for text in options.only or [""])]
    # By a hash of the name, so that nobody picks.
    paths.sort(key=lambda path: hashlib.sha256(label(path).encode()).digest())
    samples = samples_of(sorted(paths[: options.sample]))
    rows, pairs = [], {}
    for target in options.target or [target for target in TOOLCHAINS if target != "tract"]:
        profile = probed_profile(options.cache, target) if options.probed else target
        if options.fixed or options.asked:
            results = (options.results or options.cache / "fixed") / target
            pairs[target] = rescue.measure(
                options.cache, target, samples, results, options.jobs, options.asked
            )
        answers = ask(options.cache, target, samples, options.jobs)
        rows.append(agreement.compare(target, profile, samples, answers))
    agreement.print_agreement(rows)
    if pairs:
        rescue.print_rescues(pairs)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(prog="./dev oracle")
    parser.add_argument("cache", type=Path, help=argparse.SUPPRESS)
    models = parser.add_mutually_exclusive_group(required=True)
    models.add_argument("folder", type=Path, nargs="?")
    models.add_argument("--zoo", choices=("tuning", "unseen"))
    models.add_argument("--backend-tests", action="store_true")
    parser.add_argument("--target", action="append", choices=TOOLCHAINS)
    parser.add_argument("--only", action="append", help="models whose name holds this")
    parser.add_argument("--fixed", action="store_true", help="also measure fix")
    parser.add_argument("--asked", action="store_true", help="also measure fix --ask")
    parser.add_argument("--probed", action="store_true", help="check with a profile from probe")
    parser.add_argument("--sample", type=int, help="only so many of the models")
    parser.add_argument("--results", type=Path, help="where the fixed models go")
    parser.add_argument("--jobs", type=int, default=os.cpu_count())
    main(parser.parse_args())
