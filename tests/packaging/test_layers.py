"""Holds the lint of includes against small trees."""

import sys
import tempfile
import unittest
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parents[2] / "packaging/dev"))
from layers import faults_in  # noqa: E402

TREE = {
    "core/CMakeLists.txt": "opmend_library(base)\nopmend_library(io PUBLIC opmend_base)\n"
    "opmend_library(layout\n    PUBLIC opmend_base)\n",
    "widgets/CMakeLists.txt": "opmend_library(canvas PUBLIC opmend_io)\n",
    "app/CMakeLists.txt": "",
    "core/base/a.h": "// A.\n",
    "core/io/codec/b.h": "// B.\n",
    "core/layout/c.h": "// C.\n",
    "widgets/canvas/d.cpp": '#include "core/base/a.h"\n#include "core/io/codec/b.h"\n',
}


def faults_with(files):
    with tempfile.TemporaryDirectory() as folder:
        root = Path(folder).resolve()
        for name, text in (TREE | files).items():
            (root / name).parent.mkdir(parents=True, exist_ok=True)
            (root / name).write_text(text)
        return faults_in(root)


class LayersTest(unittest.TestCase):
    def test_includes_of_lower_layers_pass(self):
        self.assertEqual(faults_with({}), [])

    def test_any_other_include_fails_however_it_is_spelt(self):
        for file, include, target in (
            ("core/base/x.cpp", '"core/io/codec/b.h"', "core/io/codec"),
            ("core/base/x.cpp", '"../io/codec/b.h"', "core/io/codec"),
            ("core/io/x.cpp", "<core/layout/c.h>", "core/layout"),
            ("core/io/wire/x.cpp", '"core/io/codec/b.h"', "core/io/codec"),
        ):
            self.assertEqual(
                faults_with({file: f"#include {include}\n"}),
                [f"{file}:1: {Path(file).parent} must not include {target}."],
            )

    def test_only_the_platform_layer_includes_the_systems_headers(self):
        for header in ("unistd.h", "sys/prctl.h"):
            source = f"#include <{header}>\n"
            self.assertEqual(faults_with({"core/base/platform/x.cpp": source}), [])
            self.assertIn(header, faults_with({"core/io/x.cpp": source})[0])

    def test_a_cycle_of_libraries_fails(self):
        cycle = "opmend_library(base PUBLIC opmend_io)\nopmend_library(io PUBLIC opmend_base)\n"
        self.assertEqual(
            faults_with({"core/CMakeLists.txt": cycle}),
            ["core/base links io, which is not declared before it."],
        )

    def test_two_headers_must_not_define_one_type(self):
        header = "// A.\nnamespace {} {{\nclass Seen;\nstruct Piece\n{{\n}};\n}} // namespace\n"
        first = {"core/base/a.h": header.format("opmend")}
        self.assertEqual(faults_with(first | {"core/layout/c.h": header.format("opmend::x")}), [])
        self.assertEqual(
            faults_with(first | {"core/layout/c.h": header.format("opmend")}),
            ["core/layout/c.h: core/base/a.h defines Piece too."],
        )

    def test_a_header_must_say_what_it_is_for(self):
        self.assertEqual(
            faults_with({"core/base/a.h": "#pragma once\n"}),
            ["core/base/a.h:1: Say in a line what the header is for."],
        )


if __name__ == "__main__":
    unittest.main()
