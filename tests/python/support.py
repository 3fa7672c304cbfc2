"""Small models and scratch folders for the tests of the Python functions."""

import os
import tempfile
import unittest
import warnings
from pathlib import Path
from unittest import mock

import onnx.parser


def model_of(graph, opset=13):
    return onnx.parser.parse_model(f'<ir_version: 8, opset_import: ["" : {opset}]> g {graph}')


def wordy():
    return model_of("""(float[batch, 4] x) => (float[batch, 4] y)
        { [copy] a = Identity(x) [sign] b = Softsign(a) [last] y = Relu(b) }""")


def operators(model):
    return [node.op_type for node in model.graph.node]


class FolderTest(unittest.TestCase):
    """Runs in an empty folder, with temporary files and settings of its own."""

    def setUp(self):
        self.folder = Path(self.enterContext(tempfile.TemporaryDirectory()))
        self.temporary = self.folder / "tmp"
        self.temporary.mkdir()
        names = ("XDG_CONFIG_HOME", "XDG_CACHE_HOME", "XDG_DATA_HOME", "XDG_RUNTIME_DIR")
        settings = dict.fromkeys(names, str(self.folder)) | {"LC_ALL": "C.UTF-8", "LANGUAGE": ""}
        self.enterContext(mock.patch.dict(os.environ, settings, TMPDIR=str(self.temporary)))
        self.enterContext(mock.patch.object(tempfile, "tempdir", str(self.temporary)))
        self.enterContext(warnings.catch_warnings())
        warnings.simplefilter("ignore")
        self.addCleanup(os.chdir, os.getcwd())
        os.chdir(self.folder)
        Path("own.yaml").write_text(
            "format: 1\nid: own\nname: Own\nconfidence: high\nunlisted: {verdict: supported}\n"
            "operators:\n- {ops: [Softsign], verdict: unsupported, why: No.}\n"
        )
