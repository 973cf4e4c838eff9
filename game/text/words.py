"""Cards, hands and figures as they are said at the table."""

from collections.abc import Iterable, Sequence

from game.cards import plain
from game.cards.card import ACE, RANKS, Card, Rank, rank_of, suit_of
from game.cards.plain import HandValue

_RANKS = ("two", "three", "four", "five", "six", "seven", "eight", "nine", "ten", "jack", "queen", "king", "ace")
_SUITS = ("clubs", "diamonds", "hearts", "spades")
_NUMBERS = ("no", "one", *_RANKS[:9], "eleven", "twelve")
_KINDS = (
    "a high card",
    "a pair",
    "two pair",
    "three of a kind",
    "a straight",
    "a flush",
    "a full house",
    "four of a kind",
    "a straight flush",
    "five of a kind",
)


def capital(text: str) -> str:
    return text[:1].upper() + text[1:]


def listed(words: Iterable[str], joiner: str = "and") -> str:
    *rest, last = list(words) or [""]
    return f"{', '.join(rest)} {joiner} {last}" if rest else last


def number(count: int) -> str:
    return _NUMBERS[count] if count < len(_NUMBERS) else f"{count:,}"


def ordinal(place: int) -> str:
    return f"{place}{'th' if place % 100 in (11, 12, 13) else {1: 'st', 2: 'nd', 3: 'rd'}.get(place % 10, 'th')}"


def counted(count: int, noun: str) -> str:
    """Such as "one card" or "three cards"."""
    return f"{number(count)} {noun}{'' if count == 1 else 's'}"


def tallied(count: int, noun: str) -> str:
    """Like `counted`, in figures: "1 hand" or "1,200 hands"."""
    return f"{count:,} {noun}{'' if count == 1 else 's'}"


def signed(chips: int) -> str:
    return f"{chips:+,}".replace("-", "−") if chips else "0"


def percent(share: float, *, exact: bool = False) -> str:
    """A sampled figure is never a certainty, so only an `exact` one may be shown as 0% or 100%."""
    if exact and share in (0, 1):
        return f"{share:.0%}"
    return "<1%" if share <= 0.005 else ">99%" if share >= 0.995 else f"{share:.0%}"


def index(rank: Rank) -> str:
    """The rank as a card's corner shows it."""
    return "10" if RANKS[rank] == "T" else RANKS[rank]


def rank_name(rank: Rank) -> str:
    return _RANKS[rank]


def plural(rank: Rank) -> str:
    return "sixes" if _RANKS[rank] == "six" else _RANKS[rank] + "s"


def a_rank(rank: Rank) -> str:
    return f"{'an' if _RANKS[rank][0] in 'ae' else 'a'} {_RANKS[rank]}"


def suit_name(suit: int) -> str:
    return _SUITS[suit]


def card_name(card: Card) -> str:
    return f"{_RANKS[rank_of(card)]} of {_SUITS[suit_of(card)]}"


def kind_name(kind: int) -> str:
    """A category with its article, such as "a flush"."""
    return _KINDS[kind]


def run_of(ranks: Sequence[Rank]) -> str:
    return "-".join(index(rank) for rank in ranks)


def hand_name(made: HandValue, *, kicker: bool = False) -> str:
    """Such as "kings full of nines" or "ace-high flush": no article, no capital."""
    ranks = made.plays_as
    if not ranks:
        return "no hand yet"
    if made.is_low:
        return f"{run_of(ranks)} low"
    top, tops = _RANKS[ranks[0]], plural(ranks[0])
    match made.kind:
        case plain.FIVES:
            name = f"five {tops}"
        case plain.STRAIGHT_FLUSH:
            name = "royal flush" if ranks[0] == ACE else f"{top}-high straight flush"
        case plain.QUADS:
            name = f"four {tops}"
        case plain.FULL_HOUSE:
            name = f"{tops} full of {plural(ranks[3])}"
        case plain.FLUSH | plain.STRAIGHT:
            name = f"{top}-high {made.category}"
        case plain.TRIPS:
            name = f"three {tops}"
        case plain.TWO_PAIR:
            name = f"{tops} and {plural(ranks[2])}"
        case plain.PAIR:
            name = f"pair of {tops}"
        case _:
            name = f"{top} high"
    body = plain.body_size(made.kind)
    return f"{name}, {_RANKS[ranks[body]]} kicker" if kicker and body < len(ranks) else name


def a_hand(made: HandValue, *, kicker: bool = False) -> str:
    """`hand_name` with an article where it takes one, as in "wins with a pair of jacks"."""
    name = hand_name(made, kicker=kicker)
    if made.cards and (made.is_low or made.kind in (plain.PAIR, plain.STRAIGHT, plain.FLUSH, plain.STRAIGHT_FLUSH)):
        return f"{'an' if name[0] in 'ae8A' else 'a'} {name}"
    return name


def wilds_as(made: HandValue) -> str:
    """Such as "the wild six as a king". Empty if every wild plays as itself, or there is none."""
    changed = {card: rank for card, rank in made.stands_for().items() if rank != rank_of(card)}
    if len(changed) == 1:
        ((card, rank),) = changed.items()
        return f"the wild {_RANKS[rank_of(card)]} as {a_rank(rank)}"
    if not changed:
        return ""
    ranks = list(changed.values())
    stand_ins = plural(ranks[0]) if len(set(ranks)) == 1 else listed(map(a_rank, ranks))
    return f"{number(len(ranks))} wilds as {stand_ins}"


def why_better(winner: HandValue, loser: HandValue, whose: str) -> str:
    """One sentence on why `winner` beats `loser`, which is `whose` ("Cal's", "your")."""
    if winner.kind != loser.kind:
        if not winner.is_low:
            return f"{capital(_KINDS[winner.kind])} beats {whose} {hand_name(loser)}."
        return f"Pairs count against a low, and {whose} {run_of(loser.plays_as)} has {_KINDS[loser.kind]}."
    pairs = enumerate(zip(winner.plays_as, loser.plays_as, strict=False))
    place, (ours, theirs) = next(((i, pair) for i, pair in pairs if pair[0] != pair[1]), (-1, (0, 0)))
    if place < 0:
        return f"It ties {whose} {hand_name(loser)}."
    better, worse = _RANKS[ours], _RANKS[theirs]
    if winner.is_low:
        return f"The {better} is lower than the {worse} in {whose} {run_of(loser.plays_as)}."
    if place >= plain.body_size(winner.kind):
        return f"The {better} kicker beats {whose} {worse}."
    if winner.kind == plain.FLUSH and place:
        return f"The {better} beats the {worse} in {whose} flush."
    verb = "beat" if winner.kind in (plain.TWO_PAIR, plain.TRIPS, plain.QUADS, plain.FIVES) else "beats"
    return f"{capital(a_hand(winner))} {verb} {whose} {hand_name(loser)}."
