"""What the table points out: the cards that play, the line in use, and the words for them."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from functools import lru_cache

from game.cards.card import Card, known, rank_of
from game.cards.plain import HandValue
from game.hand import judge, narrate
from game.hand.events import Awarded
from game.hand.setup import Seat
from game.hand.state import HandState
from game.rules.model import Rules
from game.text.cards import plural, rank_name, run_of
from game.text.hands import hand_name
from game.text.words import capital
from game.ui.art.card_view import as_tag
from game.ui.kit import theme
from game.ui.kit.theme import Color


@dataclass(frozen=True, slots=True)
class Marks:
    lifted: frozenset[Card] = frozenset()  # raised, and ringed in cyan
    tags: Mapping[Card, str] = field(default_factory=dict)
    line: int | None = None  # lit on the felt; a sliding card goes to it
    dim: bool = False  # every face-up card that is neither lifted nor bright
    bright: frozenset[Card] = frozenset()
    wild_for: Seat | None = None  # whose wilds are marked on the table; the near seat's by default
    low: bool = False  # shown hands are named by their low
    made: HandValue | None = None
    headline: str = ""
    detail: str = ""
    color: Color = theme.TEXT  # of the headline
    missed: int | None = None  # a better line than the one picked
    tag_color: Color = theme.GOLD
    aside: str = ""  # said on the felt, in place of what is wild
    paid: frozenset[Card] = frozenset()  # wilds that the player is about to pay for
    hide_wilds: bool = False  # while a lesson asks which they are


def tags_of(made: HandValue) -> dict[Card, str]:
    """Every wild says what it stands for."""
    return {card: as_tag(rank) for card, rank in made.stands_for().items()}


@lru_cache(maxsize=64)
def _hands(
    rules: Rules, hole: tuple[Card, ...], table: tuple[Card | None, ...], wild: frozenset[Card], line: int | None
) -> tuple[HandValue, HandValue | None]:
    return judge.best_hand(rules, hole, table, wild, line), judge.best_hands(rules, hole, table, wild, line).get("low")


def hands_of(
    state: HandState, seat: Seat, line: int | None = None, wild: frozenset[Card] | None = None
) -> tuple[HandValue, HandValue | None]:
    """A seat's best high and low so far, from the cards that can be seen."""
    wild = state.wild_cards(seat) if wild is None else wild
    return _hands(state.rules, tuple(known(state.holes[seat])), tuple(state.table), wild, line)


def hand_marks(
    state: HandState,
    seat: Seat | None,
    line: int | None = None,
    *,
    hints: bool = False,
    wild: frozenset[Card] | None = None,
) -> Marks:
    """A seat's hand as it stands, on the `line` pointed at or else its best.

    Where the player must pick, the best line is given away only with `hints`.
    """
    rules = state.rules
    if seat is None or not state.holes[seat] or None in state.holes[seat]:
        return Marks(line=line)
    line = state.picks.get(seat) if line is None else line
    turned = bool(known(state.table))
    if line is None and rules.picks and turned and not hints:
        return Marks(headline="Which line is yours?", detail="Point at a line to see the hand it makes.")
    high, low = hands_of(state, seat, line, wild)
    headline = capital(hand_name(high, kicker=True))
    notes = []
    if line is None and known(state.table[p] for p in rules.pools[high.line or 0]):
        line = high.line
    if line is not None:
        notes.append(f"on the {rules.line_names[line]}")
    wilds = state.wilds(seat)
    if high.wild and not wilds.settled:
        one = wilds.only_one
        notes.append(
            f"if the {rank_name(wilds.ranks[0])} stays wild" if one else f"if {plural(wilds.ranks[0])} stay wild"
        )
    elif high.wild and rules.sells_wilds and seat not in state.named and wild is None:
        notes.append("if you pay for the wilds")
    detail = capital(", ".join(notes))
    if rules.split and turned:
        elsewhere = f" on the {rules.line_names[low.line]}" if low and low.line is not None and low.line != line else ""
        half = (
            f"Low: {run_of(low.plays_as)}{elsewhere}" if low else "No low" if not state.cards_to_come else "No low yet"
        )
        detail = " · ".join(filter(None, [detail, half]))
    return Marks(frozenset(high.cards), tags_of(high), line=line, made=high, headline=headline, detail=detail)


def verdict_marks(state: HandState, verdict: narrate.Verdict, you: Seat | None, awards: Sequence[Awarded]) -> Marks:
    """The cards of one pot's winners are lifted. The rest are dimmed, but for those that win the other `awards`."""
    award, made = verdict.award, verdict.hand
    color = theme.GOLD if you is None or you in award.winners else theme.TEXT
    if made is None:
        return Marks(headline=verdict.headline, detail=verdict.detail, color=color)
    hands = _winning_hands(state, award)
    stand_ins = {card: rank for hand in (*hands, made) for card, rank in hand.stands_for().items()}
    return Marks(
        frozenset(card for hand in hands for card in hand.cards),
        {card: as_tag(rank) for card, rank in stand_ins.items() if rank != rank_of(card)},
        line=made.line,
        dim=True,
        bright=frozenset(card for each in awards for hand in _winning_hands(state, each) for card in hand.cards),
        wild_for=you if you is not None and you in award.winners else award.winners[0],
        low=award.part == "low",
        made=made,
        headline=verdict.headline,
        detail=verdict.detail,
        color=color,
    )


def _winning_hands(state: HandState, award: Awarded) -> list[HandValue]:
    return [hand for seat in award.winners if seat in state.shown and (hand := state.shown[seat].hand_for(award.part))]
