import os

import pytest
from hypothesis import settings

from game.ai.solver import cache
from game.evening import ahead, pricer
from tests.support import effort, pricers

os.environ["SDL_VIDEODRIVER"] = "dummy"
os.environ["SDL_AUDIODRIVER"] = "dummy"
os.environ["PYGAME_HIDE_SUPPORT_PROMPT"] = "1"

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """Every test has a player's folder of its own."""
    folder = tmp_path / "home"
    monkeypatch.setenv("WIDOW_HOME", str(folder))
    return folder


@pytest.fixture(autouse=True)
def opponents(request, tmp_path_factory, monkeypatch):
    """They play at full strength only in the tests of the opponents and the coach, unless those are marked cheap."""
    cheap = request.path.parent.name not in ("ai", "learn") or bool(request.node.get_closest_marker("cheap"))
    effort.use(cheap=cheap)
    run = tmp_path_factory.getbasetemp()
    folder = (run.parent if hasattr(request.config, "workerinput") else run) / ("cheap" if cheap else "full")
    monkeypatch.setattr(cache, "folder", lambda: folder)
    monkeypatch.setattr(ahead, "solve_apart", lambda forecast: None)
    monkeypatch.setattr(pricer, "Pricer", pricers.Idle)
