"""The functions, held against onnx and the command line."""

import ast
import json
import os
import pickle
import re
import subprocess
import tomllib
from pathlib import Path
from unittest import mock

import numpy as np
import onnx
import opmend
from opmend import _scratch, _words
from support import FolderTest, model_of, operators, wordy

PACKAGE = Path(opmend.__file__).parent


def printed(*words):
    command = [os.environ["OPMEND_PROGRAM"], *words]
    return subprocess.run(command, capture_output=True, text=True, check=False).stdout


class FunctionsTest(FolderTest):
    def test_a_proto_comes_back_as_one_and_is_left_alone(self):
        model = wordy()
        result = opmend.simplify(model)
        self.assertEqual(operators(result.model), ["Softsign", "Relu"])
        self.assertEqual(result.verification.status, "passed")
        self.assertIsNone(result.output)
        self.assertEqual(model, wordy())
        self.assertNotIn(str(self.temporary), repr(result))
        del result
        self.assertEqual(list(self.temporary.iterdir()), [])

    def test_a_result_is_the_command_lines_json_and_text(self):
        onnx.save(wordy(), "-m.onnx")
        result = opmend.check(Path("-m.onnx"), target="own.yaml")
        words = ("check", "./-m.onnx", "--target", "own.yaml")
        self.assertEqual(result.json, json.loads(printed(*words, "--json")))
        self.assertEqual(str(result), printed(*words).rstrip())
        self.assertEqual([(each.node, each.op) for each in result.findings], [("sign", "Softsign")])
        self.assertEqual((result.exit_status, result.ok, bool(result)), (1, False, False))
        self.assertTrue(opmend.check(wordy(), "own.yaml", ignore=[result.findings[0].code]))

    def test_results_chain_and_save(self):
        fixed = opmend.fix(opmend.simplify(wordy()), target="own.yaml", dims={"batch": 2})
        fixed.save("saved.onnx")
        saved = onnx.load("saved.onnx")
        self.assertNotIn("Softsign", operators(saved))
        self.assertEqual(saved.graph.input[0].type.tensor_type.shape.dim[0].dim_value, 2)
        self.assertTrue(opmend.compare(wordy(), fixed, run_dims={"batch": 2}))

    def test_a_result_does_not_pass_off_a_later_file_as_its_own(self):
        first = opmend.simplify(wordy(), output="out.onnx")
        opmend.edit(wordy(), output="out.onnx", decompose="Softsign")
        with self.assertRaisesRegex(opmend.Error, "has changed"):
            _ = first.model

    def test_changes_to_a_results_model_count(self):
        result = opmend.simplify(wordy(), output="out.onnx")
        result.model.graph.node[0].op_type = "Abs"
        self.assertTrue(opmend.check(result, "own.yaml"))
        result.save("out.onnx")
        self.assertEqual(operators(onnx.load(os.fspath(result))), ["Abs", "Relu"])

    def test_a_result_survives_pickling(self):
        copy = pickle.loads(pickle.dumps(opmend.simplify(wordy())))
        self.assertEqual(list(self.temporary.iterdir()), [])
        self.assertEqual(opmend.info(copy).outputs[0].name, "y")
        self.assertEqual(copy.verification.status, "passed")

    def test_values_that_an_input_cannot_hold_are_told_of(self):
        model = model_of("(int32[2] x) => (int32[2] y) { y = Abs(x) }")
        self.assertEqual(opmend.run(model, inputs={"x": [1, -2]}).notices, "")
        for values in ([2**40, 1], [0.7, 1]):
            self.assertIn("cannot hold", opmend.run(model, inputs={"x": values}).notices)

    def test_steps_keep_their_order(self):
        result = opmend.edit(wordy(), shapes={"x": ("n", 4)}, dims={"n": 3}, opset=17)
        self.assertEqual(opmend.info(result).inputs[0].shape, [3, 4])
        self.assertEqual(result.model.opset_import[0].version, 17)
        with self.assertRaises(opmend.Error):
            opmend.edit(wordy(), dims={"n": 3}, shapes={"x": ("n", 4)})

    def test_arrays_are_inputs_and_constants(self):
        x = np.arange(-4, 4, dtype=np.float32).reshape(4, 2).T
        opmend.run(wordy(), "out", inputs={"x": x})
        np.testing.assert_allclose(np.load("out/y.npy"), np.maximum(x / (1 + abs(x)), 0), 1e-6)
        np.save("x.npy", x)
        for samples in ({"x": [x, -x, "x.npy"]}, [{"x": x}] * 3):
            self.assertEqual(
                opmend.compare(wordy(), wordy(), layers=True, inputs=samples).samples, 3
            )
        for size in (3, 300):
            adding = model_of(
                f"(float[{size}] x, float[{size}] k) => (float[{size}] y) {{ y = Add(x, k) }}"
            )
            k = np.linspace(0.1, 1, size, dtype=np.float32)
            (constant,) = opmend.edit(adding, set_inputs={"k": k}).model.graph.initializer
            np.testing.assert_array_equal(onnx.numpy_helper.to_array(constant), k)

    def test_a_proto_too_large_for_protobuf_goes_through_a_data_file(self):
        model = model_of("(float[2000] x) => (float[2000] y) { a = Identity(x) y = Add(a, w) }")
        weights = np.arange(2000, dtype=np.float32)
        model.graph.initializer.append(onnx.numpy_helper.from_array(weights, "w"))
        before = model.SerializeToString()
        with mock.patch.object(_scratch, "_MOST_PROTOBUF_BYTES", 1000):
            result = opmend.simplify(model)
        (given,) = self.temporary.glob("*/model.onnx")
        self.assertLess(given.stat().st_size, 1000)
        self.assertEqual(model.SerializeToString(), before)
        self.assertEqual(result.model.graph.initializer[0].raw_data, weights.tobytes())
        result.save("kept.onnx")
        del result
        self.assertEqual(onnx.load("kept.onnx").graph.initializer[0].raw_data, weights.tobytes())
        with self.assertRaisesRegex(opmend.Error, "Give the model's path"):
            opmend.check(onnx.load("kept.onnx", load_external_data=False))

    def test_statuses_2_and_3_raise(self):
        with self.assertRaisesRegex(opmend.Error, "missing.onnx"):
            opmend.check("missing.onnx")
        with self.assertRaisesRegex(opmend.Error, "stricct"):
            opmend.check(wordy(), stricct=True)
        with self.assertRaisesRegex(TypeError, "not GraphProto"):
            opmend.check(wordy().graph)
        custom = wordy()
        custom.graph.node[2].domain = "mine"
        custom.opset_import.add(domain="mine", version=1)
        with self.assertWarnsRegex(opmend.Notice, "Not verified"):
            self.assertIn("Not verified", str(opmend.simplify(custom)))
        with self.assertRaises(opmend.VerificationError) as caught:
            opmend.simplify(custom, output="out.onnx", require_verified=True)
        self.assertEqual(caught.exception.verification.status, "skipped")
        self.assertFalse(Path("out.onnx").exists())
        self.assertEqual(list(self.temporary.iterdir()), [])

    def test_a_notebook_gets_the_graph_and_names_stay_text(self):
        model = wordy()
        model.graph.node[1].name = "<script>alert(1)</script>\x1b[2J"
        result = opmend.check(model, target="own.yaml")
        page = result._repr_html_()
        self.assertRegex(page, r"(?s)<pre.*&lt;script&gt;.*<svg.*Softsign")
        self.assertNotIn("<script", page)
        self.assertNotIn("\x1b", str(result) + str(result.findings[0]))

    def test_every_subcommand_and_option_has_its_name(self):
        stubs = ast.parse((PACKAGE / "_options.pyi").read_text())
        classes = {node.name: node for node in stubs.body if isinstance(node, ast.ClassDef)}

        def keywords(name):
            if name not in classes:
                return set()
            own = {each.target.id for each in classes[name].body if isinstance(each, ast.AnnAssign)}
            return own.union(*(keywords(base.id) for base in classes[name].bases))

        subcommands = re.findall(r"^  ([a-z]+)  ", printed("--help"), re.M)
        self.assertGreater(len(subcommands), 15)
        for name in subcommands:
            code = getattr(opmend, name).__code__
            own = set(code.co_varnames[: code.co_argcount + code.co_kwonlyargcount])
            singulars = {} if name == "info" else _words._SINGULARS
            typed = {_words._flag(singulars.get(key, key)) for key in keywords(name.title()) | own}
            offered = set(re.findall(r"^  (?:-o, )?(--[\w-]+)", printed(name, "--help"), re.M))
            spelt_otherwise = {"--json", "--input", "--no-verify"}
            self.assertEqual(offered - typed - spelt_otherwise, set(), name)
            operands = {"--model", "--a", "--b", "--command", "--verify"}
            self.assertEqual(typed - offered - operands, set(), name)

    def test_the_versions_agree(self):
        project = tomllib.loads((PACKAGE.parents[1] / "pyproject.toml").read_text())["project"]
        self.assertEqual(printed("--version").split()[1], opmend.__version__)
        self.assertEqual(project["version"], opmend.__version__)
        self.assertNotIn("dependencies", project)
