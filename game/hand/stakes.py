"""A table's limit and forced bets."""

from dataclasses import dataclass

from game.errors import WidowError, length, quoted, suggestion, whole

LIMITS = ("fixed", "pot-limit", "no-limit")
MAX_CHIPS = 10**15

_LIMIT_WORDS = {"fixed": "fixed", "fixed-limit": "fixed", "pot-limit": "pot-limit", "no-limit": "no-limit"}


def read_limit(text: str) -> str:
    word = "-".join(text.lower().replace("_", " ").split()) if isinstance(text, str) else ""
    if word not in _LIMIT_WORDS:
        raise WidowError(f"The limit is fixed, pot-limit or no-limit, not {quoted(text)}.{suggestion(word, LIMITS)}")
    return _LIMIT_WORDS[word]


@dataclass(frozen=True, slots=True)
class Stakes:
    """`bet` is the small bet and the least bet. There are no forced bets unless they are given."""

    limit: str = "fixed"
    bet: int = 10
    ante: int = 0
    blinds: tuple[int, int] | None = None

    def __post_init__(self) -> None:
        object.__setattr__(self, "limit", read_limit(self.limit))
        object.__setattr__(self, "bet", whole(self.bet, "The bet", 1, MAX_CHIPS))
        object.__setattr__(self, "ante", whole(self.ante, "The ante", 0, MAX_CHIPS))
        if self.blinds is not None:
            if length(self.blinds) != 2:
                raise WidowError(f"Blinds are a small and a big one, such as (5, 10), not {quoted(self.blinds)}.")
            big = whole(self.blinds[1], "The big blind", 0, MAX_CHIPS)
            small = whole(self.blinds[0], "The small blind", 0, big)
            object.__setattr__(self, "blinds", (small, big) if big else None)


def house_stakes(forced: str, limit: str = "fixed", bet: int = 10) -> Stakes:
    """The usual stakes for a game's `forced`: an ante of half the bet, or blinds of half the bet and the bet."""
    half = max(1, bet // 2)
    return Stakes(limit, bet, blinds=(half, bet)) if forced == "blinds" else Stakes(limit, bet, ante=half)
