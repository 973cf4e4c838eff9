"""What sets one opponent apart from another: how well it plays, and how it likes to."""

from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class Skill:
    holdings: int  # rival holdings sampled for a hand
    cells: int  # holdings times completions of the table, scored once a round
    doubt: float | None  # the part of a rival's bets taken to say nothing of their cards; None: learned from shows
    adapts: float  # the weight of what it has learned of a rival, against a stranger's habits
    bluffs: float  # the part of the gain from folding out better hands that it counts


@dataclass(frozen=True, slots=True)
class Style:
    """Leanings added to an action's value, each as a part of the pot."""

    stay: float = 0.0  # for paying to stay in
    push: float = 0.0  # for betting and raising
    twist: float = 0.0  # for checking strong hands and betting weak ones


SKILLS = {
    "novice": Skill(holdings=120, cells=4_000, doubt=1.0, adapts=0.0, bluffs=0.0),
    "regular": Skill(holdings=120, cells=4_000, doubt=0.7, adapts=0.6, bluffs=0.25),
    "expert": Skill(holdings=256, cells=24_000, doubt=None, adapts=1.0, bluffs=0.85),
}

STYLES = {
    "plain": Style(),
    "tight": Style(stay=-0.09, push=-0.02),
    "loose": Style(stay=0.14),
    "timid": Style(push=-0.14),
    "wild": Style(stay=0.04, push=0.14),
    "tricky": Style(twist=0.14),
}
