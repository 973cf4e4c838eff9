import subprocess
import sys
import threading

import pytest

from game.ui.platform import crash
from game.ui.platform.worker import Workers


def test_cancelled_work_is_never_delivered_and_an_error_is_raised_where_it_can_be_shown():
    workers, begun, go_on, delivered = Workers(), threading.Event(), threading.Event(), []
    running = workers.start(lambda: (begun.set(), go_on.wait()), delivered.append, "lane")
    waiting = workers.start(lambda: delivered.append("begun"), delivered.append, "lane")
    workers.start(lambda: "kept", delivered.append, "lane")
    failing = workers.start(lambda: 1 / 0, delivered.append, "lane")
    begun.wait()
    running.cancel()
    waiting.cancel()
    go_on.set()
    failing.exception()
    with pytest.raises(ZeroDivisionError):
        workers.deliver()
    assert delivered == ["kept"] and not workers.pending


def test_quitting_does_not_wait_for_work_that_never_ends():
    script = """
import threading, game.ui.launch
app, begun = game.ui.launch.make_app(), threading.Event()
app.work(lambda: (begun.set(), threading.Event().wait()), print)
begun.wait()
app.close()
"""
    assert subprocess.run([sys.executable, "-c", script], timeout=120).returncode == 0


def test_a_full_crash_log_is_set_aside_and_not_lost(home, monkeypatch):
    monkeypatch.setattr(crash, "_MAX_BYTES", 1_000)
    for word in ("first", "second"):
        crash.report(ValueError(f"{word} 100% \udc80{'.' * 600}"))
    assert "second 100%" in (home / "errors.log").read_text() and "first" in (home / "errors.log.1").read_text()
