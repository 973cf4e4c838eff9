import sys

import pytest

from build_scripts.executable import entry
from game.cli import main


def windowed(monkeypatch, words):
    """The status and the message boxes of a launch with no console."""
    boxes = []
    with monkeypatch.context() as patch:
        patch.setattr(entry, "_join_console", lambda: False)
        patch.setattr(sys, "stdout", None)
        patch.setattr(sys, "stderr", None)
        status = entry.run(lambda: main(words), boxes.append)
        sys.stdout.close()
        sys.stderr.close()
    return status, boxes


@pytest.mark.parametrize(("words", "cause"), [(["rules", "snap"], "snap"), (["games", "--loud"], "--loud")])
def test_bad_input_with_no_console_gets_a_message_box(monkeypatch, words, cause):
    status, (box,) = windowed(monkeypatch, words)
    assert status == 2
    assert cause in box


@pytest.mark.parametrize("words", [["games"], ["--version"]])
def test_printing_with_no_console_is_no_error(monkeypatch, words):
    assert windowed(monkeypatch, words) == (0, [])


def test_bad_input_at_a_console_is_printed(capsys):
    boxes = []
    assert entry.run(lambda: main(["rules", "snap"]), boxes.append) == 2
    assert "snap" in capsys.readouterr().err
    assert not boxes
