"""What the table points out: the cards that play, the line in use, and the words for them."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import lru_cache

from game.cards.card import Card, known, rank_of
from game.cards.plain import HandValue
from game.hand import judge
from game.hand.events import Awarded
from game.hand.setup import Seat
from game.hand.state import HandState
from game.hand.verdicts import Verdict
from game.rules.model import HiddenCard, HiddenSuit, PartId, PotPart, Rules
from game.rules.wilds import UpCards
from game.text.cards import card_name, plural, rank_name, run_of, suit_name
from game.text.hands import hand_name
from game.text.words import capital
from game.ui.art.card_view import as_tag
from game.ui.kit import theme
from game.ui.kit.theme import Color
from game.ui.table.wilds import TableWilds, settled_wilds


@dataclass(frozen=True, slots=True)
class Marks:
    lifted: frozenset[Card] = frozenset()  # raised, and ringed in cyan
    tags: Mapping[Card, str] = field(default_factory=dict)
    line: int | None = None  # lit on the felt; a sliding card goes to it
    dim: bool = False  # every face-up card that is neither lifted nor bright
    bright: frozenset[Card] = frozenset()
    wild_for: Seat | None = None  # whose wilds are marked on the table; the near seat's by default
    part: PartId | None = None  # of the pot: the one that the lifted cards play for, and that shown hands are named by
    part_alone: bool = False  # the winner of the other half is not named by that hand
    all_lines: bool = False  # no table card is dimmed for lying off the line
    made: HandValue | None = None
    headline: str = ""
    detail: str = ""
    color: Color = theme.TEXT  # of the headline
    missed: int | None = None  # a better line than the one picked
    tag_color: Color = theme.GOLD
    aside: str = ""  # said on the felt, in place of what is wild
    paid: frozenset[Card] = frozenset()  # wilds that the player is about to pay for
    would_be_wild: frozenset[Card] | None = None  # in the near hand, after the choice being made
    hide_wilds: bool = False  # while a lesson asks which they are


def tags_of(made: HandValue) -> dict[Card, str]:
    """Every wild says what it stands for."""
    return {card: as_tag(rank) for card, rank in made.stands_for().items()}


@lru_cache(maxsize=64)
def _hands(
    rules: Rules,
    hole: tuple[Card, ...],
    table: tuple[Card | None, ...],
    wild: frozenset[Card],
    line: int | None,
    up: UpCards,
) -> tuple[HandValue, ...]:
    return tuple(judge.best_hand(rules, hole, table, wild, line, part=part, up=up) for part in rules.parts)


def hands_of(
    state: HandState, seat: Seat, line: int | None = None, wild: frozenset[Card] | None = None
) -> tuple[HandValue, ...]:
    """A seat's best so far for each part of the pot, qualifying or not, from the cards that can be seen."""
    wild, line = state.wild_cards(seat) if wild is None else wild, state.picks.get(seat) if line is None else line
    return _hands(state.rules, tuple(known(state.holes[seat])), tuple(state.table), wild, line, state.up)


def nothing_for(part: PotPart) -> str:
    """Said of a hand that can't contest a part."""
    if isinstance(part.ranking, HiddenSuit):
        return f"no {suit_name(part.ranking.suit)} hidden"
    if isinstance(part.ranking, HiddenCard):
        return f"no {card_name(part.ranking.card)}"
    return "no low" if part.ranking.is_low else "doesn’t qualify" if part.qualifier else "no live cards"


def part_hand(state: HandState, part: PotPart, made: HandValue) -> str:
    """A hand in few words, to follow the name of its part."""
    if not made.qualifies or not made.cards:
        return "none yet" if state.cards_to_come else "none"
    return run_of(made.plays_as) if made.is_low and not made.kind else hand_name(made)


def _caveat(state: HandState, seat: Seat, made: HandValue, priced: bool) -> str:
    """What must happen for the wilds in a hand to count."""
    if unsure := sorted(made.wild - settled_wilds(state, seat)):
        rank = rank_of(unsure[0])
        alone = sum(rank_of(card) == rank for card in state.wilds(seat).cards) == 1
        return f"if the {rank_name(rank)} stays wild" if alone else f"if {plural(rank)} stay wild"
    unpaid = made.wild - set(state.rules.jokers) and state.rules.sells_wilds and seat not in state.named
    return "if you pay for the wilds" if unpaid and not priced else ""


def _other_half(state: HandState, part: PotPart, made: HandValue, line: int | None) -> str:
    if not made.qualifies and made.is_low:
        return "No low yet" if state.cards_to_come else "No low"
    elsewhere = made.qualifies and part.line is None and made.line is not None and made.line != line
    where = f" on the {state.rules.line_names[made.line or 0]}" if elsewhere else ""
    return f"{capital(part.name)}: {part_hand(state, part, made)}{where}"


def hand_marks(
    state: HandState,
    seat: Seat | None,
    line: int | None = None,
    *,
    part: PartId | None = None,
    hints: bool = False,
    wild: frozenset[Card] | None = None,
) -> Marks:
    """A seat's hand as it stands for a `part`, or else the first, on the `line` pointed at or else its best.

    Where the player must pick, the best line is given away only with `hints`.
    """
    rules = state.rules
    if seat is None or not state.holes[seat] or None in state.holes[seat]:
        return Marks(line=line)
    line = state.picks.get(seat) if line is None else line
    turned = bool(known(state.table))
    if line is None and rules.picks and turned and not hints:
        return Marks(headline="Which line is yours?", detail="Point at a line to see the hand it makes.")
    hands = dict(zip(rules.parts, hands_of(state, seat, line, wild), strict=True))
    lead = next((each for each in hands if each.id == part or (line is not None and each.line == line)), rules.parts[0])
    made = hands.pop(lead)
    if lead.held or made.ranking is None:
        line = None
    elif (line is None or lead.line is not None) and known(state.table[p] for p in rules.pools[made.line or 0]):
        line = made.line
    if not made.cards or (lead is not rules.parts[0] and not made.qualifies):
        made, headline = replace(made, cards=(), plays_as=(), wild=frozenset()), nothing_for(lead)
    else:
        headline = hand_name(made, kicker=True)
    notes = [
        "" if line is None else f"on the {rules.line_names[line]}",
        "in the cards you hold" * (lead.held and turned),
        _caveat(state, seat, made, wild is not None),
        "not enough to qualify" * bool(made.cards and lead.qualifier and not made.qualifies),
    ]
    halves = [_other_half(state, *each, line) for each in hands.items() if turned or not rules.table]
    whole = not rules.table and len(made.cards) == len(state.holes[seat])  # lifting them all would say nothing
    return Marks(
        frozenset(known(state.set_aside.get(seat, () if whole else made.cards))),
        tags_of(made),
        line=line,
        part=lead.id,
        all_lines=any(each.line is not None for each in rules.parts),
        made=made if made.cards else None,
        headline=capital(headline),
        detail=" · ".join(filter(None, [capital(", ".join(filter(None, notes))), *halves])),
    )


@lru_cache(maxsize=1)
def shown_marks(wilds: TableWilds, seat: Seat | None, line: int | None, part: PartId | None, hints: bool) -> Marks:
    """`hand_marks` of a stage's state, worked out again only when its `wilds` are."""
    return hand_marks(wilds.state, seat, line, part=part, hints=hints)


def verdict_marks(state: HandState, verdict: Verdict, you: Seat | None, awards: Sequence[Awarded]) -> Marks:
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
        part=award.contest,
        made=made,
        headline=verdict.headline,
        detail=verdict.detail,
        color=color,
    )


def _winning_hands(state: HandState, award: Awarded) -> list[HandValue]:
    return [
        hand for seat in award.winners if seat in state.shown and (hand := state.shown[seat].hand_for(award.contest))
    ]
