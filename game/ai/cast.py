"""The opponents who can take a seat. Any of them can play at any level."""

from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class Character:
    name: str
    style: str  # a key of `temper.STYLES`
    blurb: str


CAST = (
    Character("Priya", "tricky", "Checks her best hands and waits for you to bet."),
    Character("Dutch", "wild", "Raises first and looks at his cards later."),
    Character("Inez", "tight", "Plays few hands, and plays them to the end."),
    Character("Walt", "loose", "Came to play cards, not to fold them."),
    Character("June", "timid", "Would rather call than raise. When she bets, believe her."),
    Character("Mabel", "tight", "Has all evening, and can wait for a hand."),
    Character("Otto", "timid", "Counts his chips twice before he bets one."),
    Character("Cal", "wild", "Thinks that a small pot is a waste of a deal."),
    Character("Rosa", "loose", "Always wants to see one more card."),
    Character("Ike", "tricky", "Looks weakest when he is strongest."),
    Character("Hana", "tight", "Folds without regret, and rarely pays to look."),
    Character("Theo", "loose", "Calls, because you might be bluffing."),
    Character("Zora", "wild", "Bets until somebody makes her stop."),
    Character("Luis", "tricky", "Loves a check-raise more than the pot it wins."),
    Character("Nell", "timid", "Checks good hands, in case yours is better."),
    Character("Amos", "tight", "Has seen every draw miss, and chases none."),
    Character("Kit", "tricky", "Bets the bad hands and checks the good ones."),
    Character("Omar", "loose", "Finds something to like in every hand."),
)
