"""What sets one opponent apart from another: how well it plays, and how it likes to."""

from typing import Self

from msgspec import Struct


class Style(Struct, frozen=True):
    """Leanings added to an action's worth, each as a part of what is at stake."""

    stay: float = 0.0  # for paying to stay in
    push: float = 0.0  # for betting and raising
    twist: float = 0.0  # for checking strong hands and betting weak ones

    def with_leaks(self, leaks: Self) -> "Style":
        """A tricky player stays tricky."""
        return Style(self.stay + leaks.stay, self.push + leaks.push, self.twist or leaks.twist)


LEVELS = ("novice", "regular", "expert")

# A regular calls too much, misses thin bets, seldom bluffs or hides a good hand, and only half believes the betting.
REGULAR_LEAKS = Style(stay=0.14, push=-0.09, twist=-0.16)
REGULAR_DOUBT = 0.35  # the part of a rival's range that it takes to be any cards
GUTS_LOOSENESS = {"regular": 0.2, "novice": 0.5}  # how much too often they stay in against one rival; more in a crowd

STYLES = {
    "plain": Style(),
    "tight": Style(stay=-0.15, push=-0.01),
    "loose": Style(stay=0.15),
    "timid": Style(push=-0.1),
    "wild": Style(stay=0.02, push=0.1),
    "tricky": Style(twist=0.2),
}
