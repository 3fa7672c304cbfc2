"""Configures the project without some of its dependencies, as `pip install` from sources would."""

import os
import subprocess
import sys
import tempfile
import unittest
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
CMAKE = sys.argv.pop(1) if len(sys.argv) > 1 else "cmake"


class DependenciesTest(unittest.TestCase):
    def test_one_message_names_all_that_is_missing(self):
        folder = self.enterContext(tempfile.TemporaryDirectory())
        hidden = ("yaml-cpp", "tl-expected", "ONNX")
        switches = [f"-DCMAKE_DISABLE_FIND_PACKAGE_{name}=ON" for name in hidden]
        result = subprocess.run(
            [CMAKE, "-S", ROOT, "-B", folder, "-G", "Ninja", *switches],
            env=os.environ | {"OPMEND_CACHE": folder},
            capture_output=True,
            text=True,
        )
        message = " ".join(result.stderr.split())
        self.assertNotEqual(result.returncode, 0)
        self.assertEqual(message.count("CMake Error"), 1, message)
        self.assertIn("apt-get install libyaml-cpp-dev libexpected-dev ", message)
        self.assertIn("libonnx=1.22", message)
        self.assertNotIn("qt6-base-dev", message)


if __name__ == "__main__":
    unittest.main()
