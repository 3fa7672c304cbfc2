"""Runs clang-tidy on every translation unit whose content has not passed before.

Usage: tidy.py CLANG_TIDY BUILD_DIR CACHE_DIR
"""

import hashlib
import json
import os
import re
import shlex
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]


def project_dependencies(build: Path) -> dict[Path, list[Path]]:
    """For each compiled source, the project's files that it includes."""
    listing = subprocess.check_output(["ninja", "-C", build, "-t", "deps"], text=True)
    dependencies = {}
    for block in listing.split("\n\n"):
        files = [Path(os.path.normpath(build / line.strip())) for line in block.splitlines()[1:]]
        if files:
            own = (file for file in files if ROOT in file.parents and build not in file.parents)
            dependencies[files[0]] = sorted(own)
    return dependencies


def fingerprint(settings: str, files: list[Path]) -> str:
    digest = hashlib.sha256(settings.replace(str(ROOT), "").encode())
    for file in files:
        digest.update(str(file.relative_to(ROOT)).encode() + file.read_bytes())
    return digest.hexdigest()


def flags_of(unit: dict[str, str]) -> list[str]:
    """Without GCC's precompiled header, which also shows any include that only it has supplied."""
    flags = re.sub(r" -include \S+/cmake_pch\.hxx| --param\S+| -o .*", "", unit["command"])
    return shlex.split(flags)[1:]


def main(tidy: str, build: Path, cache: Path) -> int:
    cache.mkdir(parents=True, exist_ok=True)
    config = ROOT / ".clang-tidy"
    version = subprocess.check_output([tidy, "--version"], text=True)
    dependencies = project_dependencies(build)

    def passes(unit: dict[str, str]) -> bool:
        files = dependencies[Path(unit["file"])]
        stamp = cache / fingerprint(version + unit["command"], [config, *files])
        if stamp.exists() or not any(file.suffix == ".cpp" for file in files):
            return True
        # The build's warning flags are GCC's, and GCC has enforced them already.
        command = [tidy, f"--config-file={config}", "--quiet", unit["file"], "--", "-w"]
        result = subprocess.run([*command, *flags_of(unit)], capture_output=True, text=True)
        if result.returncode == 0:
            stamp.touch()
        else:
            print(result.stdout or result.stderr, flush=True)
        return result.returncode == 0

    units = json.loads((build / "compile_commands.json").read_text())
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        return 0 if all(list(pool.map(passes, units))) else 1


if __name__ == "__main__":
    sys.exit(main(sys.argv[1], Path(sys.argv[2]).resolve(), Path(sys.argv[3])))
