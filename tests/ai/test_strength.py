import numpy as np
import pytest

from game.ai.rating import strength


@pytest.mark.parametrize("at_once", [1, 64, 2**15])
def test_places_and_profiles_are_the_plain_counts_however_the_work_is_cut(monkeypatch, at_once):
    monkeypatch.setattr(strength, "_AT_ONCE", at_once)
    rng = np.random.default_rng(0)
    scores, possible = rng.integers(0, 12, (2, 9, 30)), rng.random((9, 30)) < 0.8
    mine, theirs = scores[..., None], scores[..., None, :]
    points = (((mine > theirs) + (mine == theirs) / 2) * possible[:, None]).sum(axis=3)
    places = strength.percentiles(scores, possible)
    assert places == pytest.approx(points / possible.sum(axis=1, keepdims=True) * possible)
    levels = strength.band(places, strength.LEVELS)
    assert (np.diff(levels.ravel()[places.argsort(axis=None)].astype(int)) >= 0).all()
    times = ((levels[..., None] == np.arange(strength.LEVELS)) * possible[..., None]).sum(axis=1)
    assert strength.profiles(levels, possible) == pytest.approx(times / possible.sum(axis=0)[:, None], abs=1e-6)
