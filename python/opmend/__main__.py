"""`python -m opmend` and the `opmend` script: they become the program."""

import os
import signal
import sys

from ._errors import Error
from ._program import environment, program


def main() -> None:
    # Python ignores these, and the program would inherit that.
    for name in ("SIGPIPE", "SIGXFSZ"):
        if hasattr(signal, name):
            signal.signal(getattr(signal, name), signal.SIG_DFL)
    try:
        os.execve(program(), [program(), *sys.argv[1:]], environment())
    except (Error, OSError) as error:
        print(f"opmend: {error}", file=sys.stderr)
        sys.exit(2)


if __name__ == "__main__":
    main()
