import os
import sys

import pytest

from game.ui.table.desktop import open_address


@pytest.mark.skipif(sys.platform != "linux", reason="only the Linux download changes the library path")
@pytest.mark.filterwarnings("ignore::ResourceWarning")
def test_what_the_download_opens_gets_the_players_own_library_path(tmp_path, monkeypatch):
    os.mkfifo(told := tmp_path / "told")
    (opener := tmp_path / "xdg-open").write_text(f'#!/bin/sh\necho "$LD_LIBRARY_PATH $1" > "{told}"\n')
    opener.chmod(0o755)
    monkeypatch.setattr(sys, "frozen", True, raising=False)
    monkeypatch.setenv("PATH", str(tmp_path), prepend=os.pathsep)
    monkeypatch.setenv("LD_LIBRARY_PATH", "/widow/_internal:/mine")
    monkeypatch.setenv("LD_LIBRARY_PATH_ORIG", "/mine")
    assert open_address("file:///card.html")
    assert told.read_text() == "/mine file:///card.html\n"
