"""Builds the wheel and the archive from the portable build, and the .deb from the system's.

Usage: package.py BUILD ONNX_PREFIX PORTABLE_PREFIX
"""

import json
import re
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

from bundle import gather
from deb import build_deb
from staging import LIBRARIES, CondaPrefix, output_of

SOURCES = Path(__file__).resolve().parents[2]
PLATFORM = "manylinux_2_28_x86_64"
MOST_WHEEL_BYTES = 100_000_000


def check_bundle(root: Path, conda: Path) -> None:
    """Loads every file with glibc 2.28's own loader, which gets no other library of the system."""
    glibc = conda / "x86_64-conda-linux-gnu/sysroot/lib64"
    loader: list[str | Path] = [glibc / "ld-linux-x86-64.so.2", "--library-path", glibc]
    # As `ldd -r` does it, which also looks up every symbol.
    tracing = dict.fromkeys(("LD_TRACE_LOADED_OBJECTS", "LD_WARN", "LD_BIND_NOW"), "1")
    for file in [*root.glob("bin/opmend*"), *(root / LIBRARIES).rglob("*.so*")]:
        trace = subprocess.run([*loader, file], capture_output=True, text=True, env=tracing)
        if trace.returncode != 0 or trace.stderr or "not found" in trace.stdout:
            sys.exit(f"{file.name} does not load: {trace.stderr or trace.stdout}")
        for path in re.findall(r"=> (.*) \(0x", trace.stdout):
            if not Path(path).resolve().is_relative_to(root) and not Path(path).is_relative_to(
                glibc
            ):
                sys.exit(f"{file.name} takes {path} from the system.")
    if not json.loads(output_of(*loader, root / "bin/opmend", "targets", "--json"))["targets"]:
        sys.exit("The portable build lists no targets.")


def build_archive(root: Path, packages: Path) -> Path:
    archive = packages / f"{root.name}.tar.gz"
    output_of("tar", "--owner=0", "--group=0", "-czf", archive, "-C", root.parent, root.name)
    return archive


def build_wheel(root: Path, packages: Path, scratch: Path) -> Path:
    """As pip would, but with the finished program in place of a run of CMake."""
    shutil.copytree(SOURCES / "python", scratch / "python")
    shutil.copytree(root, scratch / "python/opmend/program")
    for name in ("pyproject.toml", "CMakeLists.txt", "README.md", "LICENSE"):
        shutil.copy(SOURCES / name, scratch)
    settings = ["-Cwheel.cmake=false", "-Cwheel.platlib=true", "-Cwheel.exclude=__pycache__"]
    output_of(sys.executable, "-m", "build", "--wheel", "--no-isolation", *settings, cwd=scratch)
    (untagged,) = (scratch / "dist").glob("*.whl")
    name = output_of("wheel", "tags", "--remove", "--platform-tag", PLATFORM, untagged)
    wheel = untagged.with_name(name)
    audit = " ".join(output_of("auditwheel", "show", wheel).split())
    if f'is consistent with the following platform tag: "{PLATFORM}"' not in audit:
        sys.exit(f"auditwheel does not confirm {PLATFORM}: {audit}")
    if wheel.stat().st_size >= MOST_WHEEL_BYTES:
        sys.exit(f"The wheel has {wheel.stat().st_size} bytes, more than PyPI takes.")
    return Path(shutil.copy(wheel, packages))


def main(build: Path, onnx_prefix: Path, portable_prefix: Path) -> None:
    version = output_of(build / "bin/opmend", "--version").split()[-1]
    packages = build / "packages"
    packages.mkdir(exist_ok=True)
    with tempfile.TemporaryDirectory() as name:
        scratch = Path(name).resolve()
        root = scratch / f"opmend-{version}-linux-x86_64"
        gather(build / "portable", CondaPrefix(portable_prefix), root)
        check_bundle(root, portable_prefix)
        print(build_wheel(root, packages, scratch / "wheel"))
        print(build_archive(root, packages))
        print(build_deb(build, CondaPrefix(onnx_prefix), scratch / "deb", version))


if __name__ == "__main__":
    main(*(Path(argument).resolve() for argument in sys.argv[1:]))
