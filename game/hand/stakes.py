"""A table's limit and forced bets."""

from dataclasses import dataclass

from game.errors import WidowError, length, quoted, suggestion, whole

LIMITS = ("fixed", "pot-limit", "no-limit")
MAX_CHIPS = 10**15
RAISES, MAX_RAISES = 3, 100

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
    bring_in: int = 0
    raises: int = RAISES  # after the bet, in a fixed-limit round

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
        object.__setattr__(self, "raises", whole(self.raises, "The number of raises", 0, MAX_RAISES))
        object.__setattr__(self, "bring_in", whole(self.bring_in, "The bring-in", 0, MAX_CHIPS))
        if self.bring_in >= self.bet:
            raise WidowError(f"The bring-in must be less than the bet of {self.bet:,}, and it is {self.bring_in:,}.")
        if self.bring_in and self.blinds:
            raise WidowError("A table has blinds or a bring-in, not both.")


def house_stakes(forced: str, limit: str = "fixed", bet: int = 10) -> Stakes:
    """A game's usual stakes: an ante or small blind of half the bet, or a small ante and a bring-in."""
    if forced == "bring-in":
        return Stakes(limit, bet, ante=max(1, bet // 10), bring_in=min(bet - 1, max(1, 3 * bet // 10)))
    half = max(1, bet // 2)
    return Stakes(limit, bet, blinds=(half, bet)) if forced == "blinds" else Stakes(limit, bet, ante=half)
