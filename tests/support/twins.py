"""For each rule that the cards to come can set off: a call in a game that has it, and in its twin that does not."""

from typing import NamedTuple

from tests.support.tables import check_until, deal

BASE = (
    'format = 1\nname = "Twin"\nseats = 6\nhole = 3\ntable = "1 2 3"\nplay = ["turn 1-2", "bet", "turn 3", "big bet"]\n'
)
LEVY = 'on_turn = [{ when = "2 3 4 5 6 7 8 9 10 J Q", do = "levy" }]'
EXTRA = 'on_turn = [{ when = "2 3 4 5 6 7 8 9 10 J Q K A", card = 3, do = "extra card" }]'
REDEAL = 'on_turn = [{ when = "2 4 6 10 Q A", card = 3, do = "redeal" }]'


class Twins(NamedTuple):
    rule: str
    hole: str
    gain: float  # the least that the rule adds to the worth of a call, or takes from it
    without: str = ""
    table: str = "Ks 8d"


RULES_TO_COME = {
    "a levy costs a weak hand": Twins(LEVY, "7c 4d 2h", -1),
    "a levy pays a strong hand": Twins(LEVY, "Kc Kd 8h", 1),
    "a fee makes a weak wild dear": Twins(
        'wild = { ranks = "3", fee = 4 }', "3c 4d 6h", -4, 'wild = { ranks = "3" }', "Ks 8d Jc"
    ),
    "an extra card helps a draw": Twins(EXTRA, "7s 4s 2s", 2),
    "a redeal helps a weak hand": Twins(REDEAL, "7c 5d 3h", 2),
    "a redeal hurts a strong hand": Twins(REDEAL, "Kc Kd 8h", -5),
}


def twins(name, folder):
    """Two hands in which seat 1 faces a bet."""
    case = RULES_TO_COME[name]
    for rule in (case.rule, case.without):
        (folder / "twin.toml").write_text(BASE + rule)
        hand = deal(str(folder / "twin.toml"), hands=[None, case.hole], table=case.table)
        check_until(hand, lambda view: case.table in view.table)
        hand.act(f"raise {hand.legal.raise_to[0]}")
        yield hand
