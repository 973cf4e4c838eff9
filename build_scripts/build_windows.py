# /// script
# requires-python = ">=3.11"
# ///
"""Builds and checks widow.exe on Linux, under Wine: `uv run build_scripts/build_windows.py`."""

import sys

from executable import pins

if __name__ == "__main__":
    sys.exit(pins.run("executable.wine", sys.argv[1:]))
