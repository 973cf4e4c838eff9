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


@pytest.mark.parametrize(("program", "extras"), [("widow", {"widow.desktop", "widow.png"}), ("widow.exe", set())])
def test_an_archive_holds_the_program_and_its_licences_and_matches_its_checksum(tmp_path, program, extras):
    for name in (program, "LICENSES.txt", "widow.png"):
        (tmp_path / name).write_text(name)
    packed = archive.pack(tmp_path / program, "widow-1.0.0", tmp_path, tmp_path)
    shutil.unpack_archive(packed, tmp_path / "unpacked")
    assert {file.name for file in (tmp_path / "unpacked/widow-1.0.0").iterdir()} == {program, "LICENSES.txt", *extras}
    checksum = (tmp_path / f"{packed.name}.sha256").read_text()
    assert checksum == f"{hashlib.sha256(packed.read_bytes()).hexdigest()}  {packed.name}\n"


def test_a_byte_over_35_mib_stops_the_build(tmp_path):
    with (tmp_path / "widow").open("wb") as file:
        file.truncate(35 * 2**20)
        archive.weigh(tmp_path / "widow")
        file.truncate(35 * 2**20 + 1)
    with pytest.raises(BuildError, match="the limit is 35"):
        archive.weigh(tmp_path / "widow")
