"""All that an opponent carries from hand to hand, as plain data that a table can save."""

import hashlib
import secrets

from msgspec import Struct, field

from game.ai.styles import LEVELS, STYLES
from game.errors import WidowError, quoted, suggestion
from game.hand.arguments import check_seed
from game.text.words import listed

BASELINES = ("random", "caller", "raiser", "odds", "tight")
MOST_RIVALS = 24


class Habits(Struct, frozen=True, omit_defaults=True):
    """What is known of one rival, as `reading/habits.py` keeps it."""

    weights: tuple[float, ...] = ()
    hands: int = 0  # seen
    precision: bytes = b""
    evidence: float = 0.0  # how much better they have foretold the rival than the solution has, in log-odds
    held_back: float = 0.0  # recent turns at which they could have bet or raised, and did not
    stays: tuple[float, float] = (0.0, 0.0)  # at guts: how often they stayed in, and how often the solution would
    # As the first release kept them. They give the weights their first values.
    folds: dict[str, tuple[float, float]] = {}
    raises: dict[str, tuple[float, float]] = {}


class Mind(Struct, kw_only=True):
    """Stored with a saved table, so a field may be added, with a default, but never changed."""

    level: str
    seed: int
    style: str = "plain"
    hands: int = 0  # observed so far
    rivals: dict[str, Habits] = field(default_factory=dict)  # by name, the longest unseen first


def new_mind(level: str = "regular", seed: int | None = None, style: str = "plain") -> Mind:
    seed = check_seed(seed)
    return Mind(
        level=read_level(level),
        seed=secrets.randbits(52) if seed is None else digest(seed),
        style=_one_of(style, tuple(STYLES), "style"),
    )


def read_level(text: str) -> str:
    """A level or a baseline."""
    return _one_of(text, (*LEVELS, *BASELINES), "bot")


def _one_of(text: str, names: tuple[str, ...], what: str) -> str:
    word = text.strip().lower() if isinstance(text, str) else ""
    if word not in names:
        hint = suggestion(word, names) or f" The {what}s are {listed(names)}."
        raise WidowError(f"There is no {what} called {quoted(text)}.{hint}")
    return word


def digest(*parts: object) -> int:
    """A seed that is the same in every process, and small enough for any reader of JSON."""
    return int.from_bytes(hashlib.blake2b(repr(parts).encode(), digest_size=6).digest())
