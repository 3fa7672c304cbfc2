"""Ends with status 0 if a real toolchain takes a model. Runs in that toolchain's own environment.

Usage: accepts.py TARGET MODEL
"""

import sys

from adapters import ADAPTERS, Job

if __name__ == "__main__":
    target, model = sys.argv[1:]
    try:
        ADAPTERS[target][1](Job(model, outputs=[], feeds={}, log=None))
    except Exception as error:
        sys.exit(f"Error: {error}")
