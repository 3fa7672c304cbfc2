"""Installs a build into a folder, with the licences of what it carries."""

import json
import shutil
import subprocess
import sys
from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path

LIBRARIES = "lib/opmend"
LICENCES = "share/doc/opmend/third-party"


@dataclass(frozen=True)
class CondaPackage:
    name: str
    version: str
    licence: str
    unpacked: Path  # As published, before conda wrote the prefix's path into its files.


def output_of(*command: str | Path, cwd: Path | None = None) -> str:
    return subprocess.check_output(command, text=True, cwd=cwd).strip()


def copy(source: Path, destination: Path) -> Path:
    destination.parent.mkdir(parents=True, exist_ok=True)
    return Path(shutil.copy(source, destination))


def install(build: Path, prefix: Path) -> None:
    output_of("cmake", "--install", build, "--prefix", prefix, "--strip")


def conda_owners(conda: Path) -> dict[Path, CondaPackage]:
    """By a file's path in the prefix."""
    owners = {}
    for file in (conda / "conda-meta").glob("*.json"):
        record = json.loads(file.read_text())
        unpacked = Path(record["extracted_package_dir"])
        package = CondaPackage(record["name"], record["version"], record["license"], unpacked)
        owners.update({Path(name): package for name in record["files"]})
    return owners


def require_unpacked(package: CondaPackage, conda: Path) -> Path:
    if not (package.unpacked / "info").is_dir():
        sys.exit(f"Conda's cache has lost {package.name}. Remove {conda}, and try again.")
    return package.unpacked


def add_conda_licences(prefix: Path, packages: Iterable[CondaPackage], conda: Path) -> None:
    for package in set(packages):
        folder = prefix / LICENCES / package.name
        folder.mkdir(parents=True, exist_ok=True)
        about = f"{package.name} {package.version}, from conda-forge: {package.licence}\n"
        (folder / "ABOUT").write_text(about)
        if (texts := require_unpacked(package, conda) / "info/licenses").exists():
            shutil.copytree(texts, folder, dirs_exist_ok=True)


def add_debian_licences(prefix: Path, packages: Iterable[str]) -> None:
    for package in packages:
        copy(
            Path("/usr/share/doc", package, "copyright"), prefix / LICENCES / package / "copyright"
        )
    # Those files refer to these for the full texts.
    shutil.copytree("/usr/share/common-licenses", prefix / LICENCES / "common", dirs_exist_ok=True)
