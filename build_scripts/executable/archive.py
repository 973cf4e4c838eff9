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


def pack(program: Path, name: str, system: str, work: Path, into: Path) -> Path:
    """Of a single file, a folder's contents or an app bundle. The archive unpacks to one folder of the same name."""
    folder = work / name
    folder.mkdir()
    shutil.copy(work / "LICENSES.txt", folder)
    archive = into / f"{name}{'.tar.gz' if system == 'linux' else '.zip'}"
    if system == "macos":  # ditto keeps the links and the signature that a bundle depends on
        call("ditto", program, folder / program.name)
        call("ditto", "-c", "-k", "--keepParent", folder, archive)
    else:
        if program.is_dir():
            shutil.copytree(program, folder, symlinks=True, dirs_exist_ok=True)
        else:
            shutil.copy(program, folder)
        if system == "windows":
            shutil.make_archive(str(into / name), "zip", work, name)
        else:
            for file in (HERE / "widow.desktop", work / "widow.png"):
                shutil.copy(file, folder)
            with tarfile.open(archive, "w:gz", compresslevel=6) as tar:  # 9 takes far longer, for 1% less
                tar.add(folder, name, filter=_unowned)
    weigh(archive)
    digest = hashlib.sha256(archive.read_bytes()).hexdigest()
    Path(f"{archive}.sha256").write_bytes(f"{digest}  {archive.name}\n".encode())
    return archive
