"""Makes a .deb of the build against the system's Qt."""

from pathlib import Path

from staging import LIBRARIES, CondaPrefix, add_debian_licences, copy, install, output_of

CONTROL = """\
Package: opmend
Version: {version}
Architecture: {architecture}
Maintainer: The Opmend project <opmend@localhost>
Section: science
Priority: optional
Installed-Size: {kilobytes}
Depends: {depends}, qt6-qpa-plugins, fonts-dejavu-core
Recommends: fonts-wqy-microhei, qt6-translations-l10n, qt6-wayland
Description: viewer and editor for ONNX models that a toolchain refuses
 Opmend colours every node that a target cannot take, says why, rewrites what
 it can, and proves in ONNX Runtime that the outputs are unchanged.
"""


def build_deb(build: Path, conda: CondaPrefix, scratch: Path, version: str) -> Path:
    root = scratch / "debian/opmend"
    install(build, root / "usr")
    carried = [Path("lib", file.name) for file in (root / "usr" / LIBRARIES).iterdir()]
    conda.add_licences(root / "usr", [conda.owners[f] for f in carried if f in conda.owners])
    add_debian_licences(root / "usr", ["libexpected-dev"])
    copy(root / "usr/share/doc/opmend/LICENSE", root / "usr/share/doc/opmend/copyright")
    output_of("gzip", "-9n", root / "usr/share/man/man1/opmend.1")
    (root / "DEBIAN").mkdir()
    (scratch / "debian/control").touch()
    scan = ["dpkg-shlibdeps", "-O", "--ignore-missing-info", "--warnings=0"]
    needs = output_of(*scan, *(root / "usr/bin").iterdir(), cwd=scratch).partition("=")[2]
    architecture = output_of("dpkg", "--print-architecture")
    kilobytes = output_of("du", "-sk", root).split()[0]
    (root / "DEBIAN/control").write_text(
        CONTROL.format(
            version=version, architecture=architecture, kilobytes=kilobytes, depends=needs
        )
    )
    deb = build / f"packages/opmend_{version}_{architecture}.deb"
    output_of("dpkg-deb", "--root-owner-group", "-Zgzip", "--build", root, deb)
    return deb
