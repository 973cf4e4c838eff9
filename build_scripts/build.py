# /// script
# requires-python = ">=3.11"
# ///
"""Builds Widow for the system that this runs on, and checks the result: `uv run build_scripts/build.py`."""

import sys

from executable import pins

if __name__ == "__main__":
    sys.exit(pins.run("executable.make", sys.argv[1:]))
