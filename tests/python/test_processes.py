"""What happens between Python, the program and a toolchain."""

import os
import signal
import subprocess
import sys
import time
import venv
from pathlib import Path
from unittest import mock

import onnx
import opmend
from support import FolderTest, wordy


def wait_until(condition):
    deadline = time.monotonic() + 120
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.02)


def is_running(pid):
    try:
        os.kill(pid, 0)
    except ProcessLookupError:
        return False
    return True


class ProcessesTest(FolderTest):
    def setUp(self):
        super().setUp()
        onnx.save(wordy(), "m.onnx")

    def test_paths_need_no_package(self):
        script = (
            "import opmend, sys; assert opmend.simplify('m.onnx', output='out.onnx'); "
            "print([name for name in ('onnx', 'numpy', 'google.protobuf') if name in sys.modules])"
        )
        self.assertEqual(subprocess.check_output([sys.executable, "-c", script], text=True), "[]\n")

    def test_the_module_is_the_program(self):
        command = [sys.executable, "-m", "opmend", "check", "m.onnx", "--target", "own.yaml"]
        result = subprocess.run(command, capture_output=True, text=True, check=False)
        self.assertEqual(result.returncode, 1)
        self.assertIn("Softsign", result.stdout)

    def end_python_during_a_run(self, number):
        """Gives what Python has said."""
        mark = self.folder / "pid"
        tool = f"echo $$ > {mark}.new && mv {mark}.new {mark} && exec sleep 600"
        script = (
            "import signal; signal.signal(signal.SIGINT, signal.default_int_handler); import onnx, "
            f"opmend; opmend.fix(onnx.load('m.onnx'), command=['sh', '-c', {tool!r}, '{{}}'])"
        )
        with subprocess.Popen([sys.executable, "-c", script], stderr=subprocess.PIPE) as python:
            wait_until(mark.exists)
            # To Python alone, as a notebook's button may.
            python.send_signal(number)
            said = python.communicate()[1]
        wait_until(lambda: not is_running(int(mark.read_text())))
        return said

    def test_ctrl_c_ends_the_child_and_its_toolchain(self):
        self.assertIn(b"KeyboardInterrupt", self.end_python_during_a_run(signal.SIGINT))
        self.assertEqual(list(self.temporary.iterdir()), [])

    def test_so_does_killing_python(self):
        self.assertEqual(self.end_python_during_a_run(signal.SIGKILL), b"")

    def test_a_toolchain_beside_python_is_found_without_activation(self):
        venv.create("env", symlinks=True)
        (packages,) = Path("env").glob("lib/python3.*/site-packages")
        (packages / "cv2.py").write_text("__version__ = '4.99'\n")
        tool = Path("env/bin/trtexec")
        tool.write_text("#!/bin/sh\n")
        tool.chmod(0o755)
        script = "import opmend; print(*(t.target for t in opmend.toolchains().toolchains))"
        found = subprocess.check_output(
            [self.folder / "env/bin/python", "-c", script], env=os.environ | {"PATH": ""}, text=True
        )
        self.assertIn("opencv", found.split())
        self.assertIn("tensorrt", found)

    def test_show_opens_the_window(self):
        with mock.patch.dict(os.environ, QT_QPA_PLATFORM="offscreen"):
            opmend.show(opmend.simplify(wordy()), target="own.yaml", screenshot="window.png")
        self.assertEqual(Path("window.png").read_bytes()[1:4], b"PNG")
        self.assertEqual(list(self.temporary.iterdir()), [])
        no_display = dict.fromkeys(("DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM"), "")
        with (
            mock.patch.dict(os.environ, no_display),
            self.assertRaisesRegex(opmend.Error, "no display"),
        ):
            opmend.show("m.onnx")

    def test_what_the_window_has_saved_over_a_temporary_model_is_kept(self):
        window = self.folder / "window"
        window.write_text('#!/bin/sh\necho edited > "$1.new" && mv "$1.new" "$1"\n')
        window.chmod(0o755)
        with (
            mock.patch.dict(os.environ, OPMEND_PROGRAM=str(window)),
            self.assertWarnsRegex(opmend.Notice, "What was saved"),
        ):
            opmend.show(wordy())
        (saved,) = self.temporary.glob("*/model.onnx")
        self.assertEqual(saved.read_text(), "edited\n")
