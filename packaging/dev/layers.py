"""Fails on an include that points the wrong way, and on a header that does not say what it is for.
Two headers must not define one type either: the linker would take one's functions for both.

Usage: layers.py [ROOT]

A folder may include itself and the libraries that its `opmend_library` call links, directly or not.
"""

import re
import sys
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

PARTS = ("core", "widgets", "app")
# Inside a library: the folder on the left must not include the one on the right.
FORBIDDEN = (
    ("core/io/wire", "core/io/codec"),
    ("core/io/wire", "core/io/files"),
    ("core/analysis/inference", "core/analysis/validity"),
    ("core/analysis/inference", "core/analysis/metrics"),
    ("core/targets/profile", "core/targets/logs"),
    ("core/targets/profile", "core/targets/configs"),
    ("core/runtime/process", "core/runtime/inputs"),
    ("core/runtime/process", "core/runtime/verify"),
    ("core/runtime/process", "core/runtime/trace"),
    ("core/rewrite/engine", "core/rewrite/rules"),
)
SYSTEM_HEADER = re.compile(
    r"(sys|linux|mach)/|(unistd|fcntl|poll|dlfcn|malloc|pthread|spawn|signal|windows)\.h|csignal"
)


@dataclass
class Library:
    folder: str
    uses: list[str]


def libraries_in(root: Path) -> dict[str, Library]:
    found = {}
    for part in PARTS:
        text = (root / part / "CMakeLists.txt").read_text()
        for name, arguments in re.findall(r"^opmend_library\((\w+)([^)]*)\)", text, re.MULTILINE):
            found[name] = Library(f"{part}/{name}", re.findall(r"\bopmend_(\w+)", arguments))
    return found


def folders_open_to(name: str, libraries: dict[str, Library]) -> set[str]:
    below = (folders_open_to(used, libraries) for used in libraries[name].uses)
    return {libraries[name].folder}.union(*below)


def order_faults(libraries: dict[str, Library]) -> Iterator[str]:
    """Declaring from the bottom up rules out a cycle, which CMake allows static libraries."""
    declared: set[str] = set()
    for name, library in libraries.items():
        for used in sorted(set(library.uses) - declared):
            yield f"{library.folder} links {used}, which is not declared before it."
        declared.add(name)


def include_faults(root: Path, file: Path, allowed: set[str]) -> Iterator[str]:
    own = file.relative_to(root)
    for number, line in enumerate(file.read_text().splitlines(), 1):
        include = re.match(r'\s*#\s*include\s*["<]([^">]+)', line)
        if not include:
            continue
        if SYSTEM_HEADER.match(include[1]) and not own.is_relative_to("core/base/platform"):
            yield f"{own}:{number}: Only core/base/platform may include {include[1]}."
        beside = file.parent / include[1]
        path = (beside if beside.is_file() else root / include[1]).resolve()
        if not path.is_file() or root not in path.parents:
            continue
        target = path.relative_to(root)
        is_forbidden = any(own.is_relative_to(a) and target.is_relative_to(b) for a, b in FORBIDDEN)
        if is_forbidden or not any(target.is_relative_to(folder) for folder in allowed):
            yield f"{own}:{number}: {own.parent} must not include {target.parent}."


def twin_faults(root: Path, headers: list[Path]) -> Iterator[str]:
    homes: dict[tuple[str, str], Path] = {}
    for header in headers:
        text = header.read_text()
        for space, body in re.findall(
            r"^namespace ([\w:]+) {(.*?)^} // namespace", text, re.M | re.S
        ):
            for name in re.findall(r"^(?:class|struct|enum class) (\w+)(?: [:{].*)?$", body, re.M):
                if (home := homes.setdefault((space, name), header)) != header:
                    first, second = home.relative_to(root), header.relative_to(root)
                    yield f"{second}: {first} defines {name} too."


def faults_in(root: Path) -> list[str]:
    libraries = libraries_in(root)
    if faults := list(order_faults(libraries)):
        return faults
    for name, library in libraries.items():
        allowed = folders_open_to(name, libraries)
        for file in sorted((root / library.folder).rglob("*.[hc]*")):
            faults += include_faults(root, file, allowed)
    headers = [each for part in (*PARTS, "tests") for each in sorted((root / part).rglob("*.h"))]
    for header in headers:
        if not header.read_text().startswith("// "):
            faults.append(f"{header.relative_to(root)}:1: Say in a line what the header is for.")
    return [*faults, *twin_faults(root, headers)]


if __name__ == "__main__":
    here = Path(__file__).parents[2]
    problems = faults_in(Path(sys.argv[1] if len(sys.argv) > 1 else here).resolve())
    sys.exit("\n".join(problems) or 0)
