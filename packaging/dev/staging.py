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
# These leave their licence to another package of the same source.
LICENCE_HOLDERS = {"libfreetype6": "freetype"}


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


class CondaPrefix:
    def __init__(self, path: Path) -> None:
        self.path = path
        self.packages: dict[str, CondaPackage] = {}
        self.owners: dict[Path, CondaPackage] = {}  # By a file's path in the prefix.
        for file in (path / "conda-meta").glob("*.json"):
            record = json.loads(file.read_text())
            name, unpacked = record["name"], Path(record["extracted_package_dir"])
            self.packages[name] = CondaPackage(name, record["version"], record["license"], unpacked)
            self.owners.update(dict.fromkeys(map(Path, record["files"]), self.packages[name]))

    def unpacked(self, package: CondaPackage) -> Path:
        if not (package.unpacked / "info").is_dir():
            sys.exit(f"Conda's cache has lost {package.name}. Remove {self.path}, and try again.")
        return package.unpacked

    def add_licences(self, prefix: Path, packages: Iterable[CondaPackage]) -> None:
        for package in set(packages):
            holder = self.unpacked(self.packages[LICENCE_HOLDERS.get(package.name, package.name)])
            texts = list(holder.glob("*/licenses"))
            if not texts:
                sys.exit(f"{package.name} comes without the text of its licence.")
            folder = prefix / LICENCES / package.name
            for each in texts:
                shutil.copytree(each, folder, dirs_exist_ok=True)
            about = f"{package.name} {package.version}, from conda-forge: {package.licence}\n"
            (folder / "ABOUT").write_text(about)


def add_debian_licences(prefix: Path, packages: Iterable[str]) -> None:
    for package in packages:
        copy(
            Path("/usr/share/doc", package, "copyright"), prefix / LICENCES / package / "copyright"
        )
    # Those files refer to these for the full texts.
    shutil.copytree("/usr/share/common-licenses", prefix / LICENCES / "common", dirs_exist_ok=True)
