"""Takes the newest symbol versions off a file's references to the carried C++ runtime.

auditwheel holds a version such as GLIBCXX_3.4.32 against the system's libstdc++, even where the
wheel brings its own. A reference without a version binds to the same symbol of the carried library.
The versions of the C library, which does come from the system, are never touched.
"""

import re
import struct
import sys
from functools import cache
from pathlib import Path

from elftools.elf.elffile import ELFFile

# What every manylinux_2_28 system has.
NEWEST = {"GLIBCXX": (3, 4, 24), "CXXABI": (1, 3, 11), "GCC": (7, 0, 0), "ZLIB": (1, 2, 9)}
UNVERSIONED = 1
FIRST_VERSION = 2
HIDDEN = 0x8000
COUNT_IN_VERNEED, FIRST_IN_VERNEED, NEXT_IN_VERNAUX = 2, 8, 12


def is_too_new(version: str) -> bool:
    match = re.fullmatch(r"([A-Z]+)_([\d.]+)", version)
    if not match or match[1] not in NEWEST:
        return False
    return tuple(map(int, match[2].split("."))) > NEWEST[match[1]]


def symbols_in(elf: ELFFile) -> list[tuple[str, int]]:
    """Each dynamic symbol's name, with the index of its version."""
    indices = struct.iter_unpack("<H", elf.get_section_by_name(".gnu.version").data())
    symbols = elf.get_section_by_name(".dynsym").iter_symbols()
    return [(symbol.name, index) for symbol, (index,) in zip(symbols, indices, strict=True)]


@cache
def unversioned_bindings(library: Path) -> dict[str, str]:
    """The version that the loader picks for each name: the library's first, else the default."""
    with library.open("rb") as stream:
        elf = ELFFile(stream)
        definitions = elf.get_section_by_name(".gnu.version_d").iter_versions()
        versions = {entry["vd_ndx"]: next(names).name for entry, names in definitions}
        symbols = symbols_in(elf)
    default = {name: versions[index] for name, index in symbols if index in versions}
    first = (name for name, index in symbols if index & ~HIDDEN == FIRST_VERSION)
    return default | dict.fromkeys(first, versions[FIRST_VERSION])


def drop_newest_versions(file: Path, libraries: Path) -> None:
    content = bytearray(file.read_bytes())
    with file.open("rb") as stream:
        elf = ELFFile(stream)
        needs = elf.get_section_by_name(".gnu.version_r")
        if not needs:
            return
        dropped = {}
        start = needs["sh_offset"]
        for need, versions in needs.iter_versions():
            kept = []
            place = start + need["vn_aux"]
            for version in versions:
                if is_too_new(version.name):
                    dropped[version["vna_other"]] = (libraries / need.name, version.name)
                else:
                    kept.append(place)
                place += version["vna_next"]
            if not kept:
                sys.exit(f"{file.name} needs only the newest versions of {need.name}.")
            relink(content, start, kept)
            start += need["vn_next"]
        table = elf.get_section_by_name(".gnu.version")["sh_offset"]
        for number, (name, index) in enumerate(symbols_in(elf) if dropped else []):
            if index not in dropped:
                continue
            library, version = dropped[index]
            if unversioned_bindings(library).get(name) != version:
                sys.exit(f"Without its version, {name} of {file.name} would be another symbol.")
            struct.pack_into("<H", content, table + 2 * number, UNVERSIONED)
    file.write_bytes(content)


def relink(content: bytearray, need: int, versions: list[int]) -> None:
    """Makes the list of one library's versions hold those at these offsets."""
    struct.pack_into("<H", content, need + COUNT_IN_VERNEED, len(versions))
    struct.pack_into("<I", content, need + FIRST_IN_VERNEED, versions[0] - need)
    for place, following in zip(versions, [*versions[1:], versions[-1]], strict=True):
        struct.pack_into("<I", content, place + NEXT_IN_VERNAUX, following - place)
