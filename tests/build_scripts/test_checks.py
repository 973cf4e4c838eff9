import hashlib
import shutil

import pygame
import pytest

from build_scripts.executable import BuildError, archive, check
from game.cli import main


def test_a_drawn_table_is_not_blank_and_a_bare_felt_is(tmp_path):
    table, bare = tmp_path / "table.png", tmp_path / "bare.png"
    main(["play", "--players", "2", "--seed", "1", "--watch", "--hands", "1", "--speed", "0", f"--screenshot={table}"])
    surface = pygame.Surface((1280, 720))
    surface.fill("darkgreen", (100, 100, 1080, 520))
    pygame.image.save(surface, bare)
    assert not check.is_blank(table)
    assert check.is_blank(bare)


@pytest.mark.parametrize("whole_folder", [False, True])
@pytest.mark.parametrize(
    ("system", "program", "extras"),
    [("linux", "widow", {"widow.desktop", "widow.png"}), ("windows", "widow.exe", set())],
)
def test_an_archive_holds_the_program_and_its_licences_and_matches_its_checksum(
    tmp_path, system, program, extras, whole_folder
):
    (tmp_path / "made/_internal").mkdir(parents=True)
    for name in (f"made/{program}", "made/_internal/library", "LICENSES.txt", "widow.png"):
        (tmp_path / name).write_text(name)
    form = tmp_path / "made" if whole_folder else tmp_path / "made" / program
    packed = archive.pack(form, "widow-1.0.0", system, tmp_path, tmp_path)
    shutil.unpack_archive(packed, tmp_path / "unpacked")
    top = tmp_path / "unpacked/widow-1.0.0"
    files = {file.relative_to(top).as_posix() for file in top.rglob("*") if file.is_file()}
    assert files == {program, "LICENSES.txt", *extras, *["_internal/library"] * whole_folder}
    checksum = (tmp_path / f"{packed.name}.sha256").read_text()
    assert checksum == f"{hashlib.sha256(packed.read_bytes()).hexdigest()}  {packed.name}\n"


def test_a_byte_over_35_mib_stops_the_build(tmp_path):
    with (tmp_path / "widow").open("wb") as file:
        file.truncate(35 * 2**20)
        archive.weigh(tmp_path / "widow")
        file.truncate(35 * 2**20 + 1)
    with pytest.raises(BuildError, match="the limit is 35"):
        archive.weigh(tmp_path / "widow")
