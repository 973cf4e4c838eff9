"""What a player downloads: an archive, and its checksum."""

import hashlib
import shutil
import tarfile
from pathlib import Path

from . import HERE, BuildError, call, say

_MIB = 1024 * 1024
MOST_MIB = 35


def weigh(path: Path) -> None:
    size = path.stat().st_size / _MIB
    if size > MOST_MIB:
        raise BuildError(f"{path.name} is {size:.1f} MiB, and the limit is {MOST_MIB}.")
    say(f"{path.name}: {size:.1f} MiB")


def _unowned(member: tarfile.TarInfo) -> tarfile.TarInfo:
    member.uid, member.gid, member.uname, member.gname = 0, 0, "", ""
    return member


def pack(program: Path, name: str, work: Path, into: Path) -> Path:
    """The archive unpacks to one folder of the same name."""
    folder = work / name
    folder.mkdir()
    shutil.copy(work / "LICENSES.txt", folder)
    archive = into / f"{name}{'.zip' if program.suffix else '.tar.gz'}"
    if program.suffix == ".app":  # ditto keeps the links and the signature that a bundle depends on
        call("ditto", program, folder / program.name)
        call("ditto", "-c", "-k", "--keepParent", folder, archive)
    elif program.suffix == ".exe":
        shutil.copy(program, folder)
        shutil.make_archive(str(into / name), "zip", work, name)
    else:
        for file in (program, HERE / "widow.desktop", work / "widow.png"):
            shutil.copy(file, folder)
        with tarfile.open(archive, "w:gz") as tar:
            tar.add(folder, name, filter=_unowned)
    weigh(archive)
    digest = hashlib.sha256(archive.read_bytes()).hexdigest()
    Path(f"{archive}.sha256").write_bytes(f"{digest}  {archive.name}\n".encode())
    return archive
