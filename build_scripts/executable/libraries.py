"""The native libraries that an executable may hold, and where the terms of each are found."""

import re
from collections.abc import Iterable
from pathlib import PureWindowsPath
from typing import NamedTuple

from . import BuildError


class Library(NamedTuple):
    title: str
    files: str  # a pattern for the start of the name, less any "lib", of each file that holds it
    text: str = ""  # a name in the folder that texts.py fills
    notice: str = ""


_WITH_NUMPY = "The terms are in the section on numpy."
_SDL = "Copyright (C) Sam Lantinga"

LIBRARIES = (
    # Carried by pygame-ce
    Library("SDL", r"sdl2\b", "pygame/sdl2"),
    Library("SDL_image", "sdl2_image", "pygame/sdl2_image"),
    Library("NanoSVG", "sdl2_image", "spdx/Zlib", "Copyright (c) Mikko Mononen"),
    Library("SDL_mixer", "sdl2_mixer", "pygame/sdl2_mixer"),
    Library("SDL_ttf", "sdl2_ttf", "spdx/Zlib", _SDL),
    Library("SDL_gfx", r"transform\.", "spdx/Zlib", "Copyright (C) A. Schiffler"),
    Library("sse2neon", r"transform\.", "pygame/sse2neon-h"),
    Library("ALSA", "asound", "pygame/LGPL", "Copyright (C) Jaroslav Kysela and the ALSA project"),
    Library("Brotli", "brotli", "pillow/brotli"),
    Library("FLAC", "flac", "pygame/FLAC"),
    Library("FluidSynth", "fluidsynth", "pygame/fluidsynth"),
    Library("FreeType", "freetype|sdl2_ttf", "pygame/freetype", "Portions are copyright (C) The FreeType Project."),
    Library("HarfBuzz", "harfbuzz|sdl2_ttf", "pillow/harfbuzz"),
    Library("libjpeg", "jpeg", "pygame/jpeg", "Based in part on the work of the Independent JPEG Group."),
    Library("libpng", "png", "pygame/png"),
    Library("libsndfile", "sndfile", "pygame/LGPL", "Copyright (C) Erik de Castro Lopo and others"),
    Library("LibTIFF", "tiff", "pygame/tiff"),
    Library("libwebp", "webp|sharpyuv", "pygame/webp"),
    Library("libxmp", "xmp", "spdx/MIT", "Copyright (C) Claudio Matsuoka and Hipolito Carraro Jr"),
    Library("mpg123", "mpg123", "pygame/mpg123"),
    Library("Ogg and Vorbis", "ogg|vorbis", "pygame/ogg-vorbis"),
    Library("Opus", r"opus\b", "pygame/opus"),
    Library("opusfile", "opusfile", "pygame/opusfile"),
    Library("PortMidi", "portmidi", "pygame/portmidi"),
    Library("WavPack", "wavpack", "spdx/BSD-3-Clause", "Copyright (c) David Bryant"),
    Library("zlib", r"z\b|zlib|png", "pygame/zlib"),
    # Carried by NumPy
    Library("OpenBLAS and LAPACK", "scipy_openblas", notice=_WITH_NUMPY),
    Library("GCC runtime", "gfortran|quadmath|gcc_s", notice=_WITH_NUMPY),
    # Carried by Python: as files, or in some builds linked into it
    Library("bzip2", "_?bz2", "spdx/bzip2-1.0.6"),
    Library("Expat", "expat|pyexpat", "spdx/MIT", "Copyright (c) Thai Open Source Software Center and others"),
    Library("libedit", r"readline$", "spdx/BSD-3-Clause", "Copyright (c) The Regents of the University of California"),
    Library("libffi", r"ffi|_ctypes\b", "spdx/MIT", "Copyright (c) Anthony Green, Red Hat, Inc and others"),
    Library("libuuid", "_?uuid", "spdx/BSD-3-Clause", "Copyright (C) Theodore Ts'o"),
    Library("Mersenne Twister", r"_random\b", "spdx/BSD-3-Clause", "Copyright (C) Makoto Matsumoto, Takuji Nishimura"),
    Library("mpdecimal", r"mpdec|_decimal\b", "spdx/BSD-2-Clause", "Copyright (c) Stefan Krah"),
    Library("ncurses", r"_curses$", "spdx/MIT", "Copyright Thomas E. Dickey and the Free Software Foundation"),
    Library("OpenSSL", r"_?ssl\b|crypto\b", "spdx/Apache-2.0", "Copyright (c) The OpenSSL Project Authors"),
    Library("SQLite", "_?sqlite3", notice="In the public domain."),
    Library("XZ Utils", "_?lzma", notice="In the public domain, or under the BSD Zero Clause License."),
    Library("Zstandard", "_?zstd", "spdx/BSD-3-Clause", "Copyright (c) Meta Platforms, Inc. and affiliates"),
    Library(
        "Microsoft Visual C++ runtime",
        "vcruntime|msvcp",
        notice="Copyright (C) Microsoft Corporation. Distributable Code under the Visual Studio licence terms.",
    ),
)

# Python itself, and compiled modules, which come under the licence of Python or of their package.
_PYTHON = re.compile(r"python[\d.t]*(\.so[\d.]*|\.dll|\.dylib)?$|.*\.(pyd|(cpython-[\w-]+|abi3)\.so)$")


def _plain(file: str) -> str:
    return PureWindowsPath(file).name.lower().removeprefix("lib")  # it splits at either kind of slash


def held(files: Iterable[str], linked_in: Iterable[str] = ()) -> list[Library]:
    """The libraries in these files and built-in modules. A file of unknown terms stops the build."""
    names = {_plain(file): file for file in files}
    for name, file in names.items():
        if not _PYTHON.match(name) and not any(re.match(library.files, name) for library in LIBRARIES):
            raise BuildError(f"The licence of {file} is not known. Add it to build_scripts/executable/libraries.py.")
    every = [*names, *linked_in]
    return [library for library in LIBRARIES if any(re.match(library.files, name) for name in every)]
