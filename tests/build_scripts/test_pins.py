import tomllib

import pytest
from packaging.requirements import Requirement

from build_scripts.executable import ROOT, pins

PROJECT = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))


@pytest.mark.parametrize("line", PROJECT["project"]["dependencies"] + PROJECT["dependency-groups"]["build"])
def test_each_dependency_is_pinned_within_its_range(line):
    wanted = Requirement(line)
    versions = [pin.version for pin in pins.read() if pin.name == wanted.name]
    assert versions, "write the pins again, as docs/building.md says"
    assert all(version in wanted.specifier for version in versions)


def test_pins_have_hashes_and_no_addresses():
    assert all(pin.hashes for pin in pins.read())
    assert "://" not in pins.FILE.read_text(encoding="utf-8")
