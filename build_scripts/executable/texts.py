"""The terms of native libraries, which pygame-ce's wheels leave out. They are taken from other pinned packages."""

import hashlib
import os
import re
import shutil
import tempfile
from importlib import metadata
from pathlib import Path

import platformdirs
from unearth import PackageFinder

from . import BuildError, libraries, licences, pins

CACHE = platformdirs.user_cache_path("widow-build", appauthor=False)


def _pygame() -> Path:
    """The licence folder of pygame-ce's source archive, which is fetched once."""
    pin = next(pin for pin in pins.read() if pin.name == "pygame-ce")
    kept = CACHE / f"pygame-ce-{pin.version}-{hashlib.sha256(repr(pin).encode()).hexdigest()[:8]}"
    if kept.is_dir():
        return kept
    index = os.environ.get("UV_DEFAULT_INDEX")
    finder = PackageFinder(index_urls=[index] if index else (), no_binary=[pin.name])
    hashes = {"sha256": pin.hashes}
    best = finder.find_best_match(f"{pin.name}=={pin.version}", hashes=hashes).best
    if best is None:
        raise BuildError(f"The source of pygame-ce {pin.version}, which has its libraries' licences, can't be fetched.")
    CACHE.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(dir=CACHE) as scratch:
        docs = finder.download_and_unpack(best.link, Path(scratch, "source"), hashes=hashes) / "docs"
        (docs / "LGPL.txt").rename(docs / "licenses" / "LICENSE.LGPL.txt")
        (docs / "licenses").rename(kept)
    return kept


def _from_pillow(name: str) -> str:
    """Its wheels carry some of the same libraries, under headings whose form depends on the system."""
    parts = re.split(r"^(?:----\n\n|===== )([A-Za-z]\w*)(?:-\S+ =====)?$", licences.package("pillow")[1], flags=re.M)
    return str({title.lower(): text for title, text in zip(parts[1::2], parts[2::2], strict=True)}[name])


def _standard(name: str) -> str:
    """A standard licence, less the blank for its copyright line."""
    text = Path(str(metadata.distribution("spdx").locate_file(f"spdx/data/{name}.txt"))).read_text(encoding="utf-8")
    text = re.sub(r"<<var;name=\w+;original=(.*?);match=.*?>>", r"\1", text)
    return re.sub(r"^Copyright \(c\) +<.*\n+", "", text, flags=re.M | re.I)


def fill(folder: Path) -> None:
    pygame = _pygame()
    for text in {library.text for library in libraries.LIBRARIES if library.text}:
        source, name = text.split("/")
        path = folder / f"{text}.txt"
        path.parent.mkdir(parents=True, exist_ok=True)
        if source == "pygame":
            shutil.copyfile(pygame / f"LICENSE.{name}.txt", path)
        else:
            path.write_text(_from_pillow(name) if source == "pillow" else _standard(name), encoding="utf-8")
