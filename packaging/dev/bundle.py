"""Gathers the portable build with every library but the C library, to run from anywhere."""

import re
import sys
from pathlib import Path

from staging import LIBRARIES, CondaPrefix, add_debian_licences, copy, install, output_of
from symbolversions import drop_newest_versions

DESKTOP = Path(__file__).resolve().parents[1] / "desktop"
# The C library must be the one that belongs to the system's loader.
GLIBC = re.compile(r"ld-linux|lib(c|m|dl|rt|pthread|resolv|util)\.so")
QT_PLUGINS = (
    "platforms/libqxcb.so",
    "platforms/libqoffscreen.so",
    "platforminputcontexts/libcomposeplatforminputcontextplugin.so",
    "platforminputcontexts/libibusplatforminputcontextplugin.so",
    "imageformats/libqgif.so",
    "imageformats/libqjpeg.so",
    "imageformats/libqsvg.so",
    "imageformats/libqtiff.so",
    "imageformats/libqwebp.so",
    "iconengines/libqsvgicon.so",
)
FONTS = ("DejaVuSans.ttf", "DejaVuSans-Bold.ttf", "DejaVuSansMono.ttf", "wqy-microhei.ttc")
# Their code is inside the programs.
COMPILED_IN_FROM_CONDA = ("cpp-expected",)
FROM_DEBIAN = ("libqscintilla2-qt6-dev", "fonts-dejavu-core", "fonts-wqy-microhei")


class Bundle:
    def __init__(self, root: Path, conda: CondaPrefix) -> None:
        self.root = root
        self.conda = conda
        self.packages = {conda.packages[name] for name in COMPILED_IN_FROM_CONDA}

    def take(self, name: Path, destination: Path) -> Path:
        """Copies a file as it was published, so that it looks for nothing on the build machine."""
        name = (self.conda.path / name).resolve().relative_to(self.conda.path)
        package = self.conda.owners[name]
        self.packages.add(package)
        return copy(self.conda.unpacked(package) / name, destination)

    def carry_needs(self, file: Path) -> None:
        """And those of the libraries that it needs."""
        for soname in output_of("patchelf", "--print-needed", file).split():
            carried = self.root / LIBRARIES / soname
            if not GLIBC.match(soname) and not carried.exists():
                self.take(self.find(soname), carried)
                # Nine tenths of libstdc++ are for a debugger.
                if soname.startswith("libstdc++"):
                    output_of("strip", "--strip-debug", carried)
                self.carry_needs(carried)
        drop_newest_versions(file, self.root / LIBRARIES)
        # As RPATH it comes before LD_LIBRARY_PATH, which toolchains fill with their own libraries.
        way = (self.root / LIBRARIES).relative_to(file.parent, walk_up=True)
        output_of("patchelf", "--force-rpath", "--set-rpath", "$ORIGIN" / way, file)

    def find(self, soname: str) -> Path:
        for name in (Path("lib", soname), Path("lib/graphviz", soname)):
            if (self.conda.path / name).exists():
                return name
        sys.exit(f"{soname} is needed, and is not in {self.conda.path}.")


def gather(build: Path, conda: CondaPrefix, root: Path) -> None:
    install(build, root)
    bundle = Bundle(root, conda)
    installed = [*(root / "bin").iterdir(), *(root / LIBRARIES).iterdir()]
    plugins = [
        bundle.take(Path("lib/qt6/plugins", name), root / LIBRARIES / "plugins" / name)
        for name in QT_PLUGINS
    ]
    for file in [*installed, *plugins]:
        if not file.is_symlink():
            bundle.carry_needs(file)

    data = root / "share/opmend"
    bundle.take(Path("share/qt6/translations/qtbase_zh_CN.qm"), data / "qtbase_zh_CN.qm")
    for name in FONTS:
        copy(next(Path("/usr/share/fonts").rglob(name)), data / "fonts" / name)
    copy(DESKTOP / "fonts.conf", data / "fonts/fonts.conf")
    paths = f"Prefix = ..\nPlugins = {LIBRARIES}/plugins\nTranslations = share/opmend\n"
    (root / "bin/qt.conf").write_text("[Paths]\n" + paths)
    conda.add_licences(root, bundle.packages)
    add_debian_licences(root, FROM_DEBIAN)
