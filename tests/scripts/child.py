"""Calls functions in a forked process, since ONNX Runtime crashes on some inputs."""

import os
import resource
import signal
from multiprocessing import Pipe
from typing import NamedTuple

SECONDS = 120


class Failure(NamedTuple):
    kind: str
    message: str


def serve(connection):
    resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
    while True:
        function, items = connection.recv()
        for item in items:
            signal.alarm(SECONDS)
            try:
                answer = function(item)
            except Exception as error:
                answer = Failure(type(error).__name__, " ".join(str(error).split()))
            signal.alarm(0)
            connection.send(answer)


class Child:
    """One process serves many calls, because a fork costs more than a small model's runs."""

    def __enter__(self):
        self.start()
        return self

    def __exit__(self, *_):
        self.end()

    def start(self):
        self.connection, other_end = Pipe()
        self.pid, self.is_fresh = os.fork(), True
        if self.pid == 0:
            try:
                self.connection.close()
                serve(other_end)
            finally:
                os._exit(0)
        other_end.close()

    def end(self):
        self.connection.close()
        return os.waitstatus_to_exitcode(os.waitpid(self.pid, 0)[1])

    def map(self, function, items):
        """The function's value for each item, or a Failure."""
        answers = []
        while len(answers) < len(items):
            try:
                self.connection.send((function, items[len(answers) :]))
                while len(answers) < len(items):
                    answers.append(self.connection.recv())
                    self.is_fresh = False
            except (EOFError, OSError):
                status = self.end()
                # An earlier item may have damaged the heap, so this one gets a process to itself.
                if self.is_fresh:
                    answers.append(Failure("Crash", f"the process ended with status {status}"))
                self.start()
        return answers
