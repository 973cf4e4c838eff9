"""The names of poker hands, and why one beats another."""

from game.cards import kinds, plain
from game.cards.card import ACE, is_joker, rank_of
from game.cards.plain import HandValue
from game.cards.ranking import LeastHand, Ranking
from game.text.cards import a_rank, a_run, card_name, plural, rank_name, run_of
from game.text.words import capital, listed, number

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


def kind_name(kind: int) -> str:
    """A category with its article, such as "a flush"."""
    return _KINDS[kind]


def hand_name(made: HandValue, *, kicker: bool = False) -> str:
    """Such as "kings full of nines" or "ace-high flush": no article, no capital."""
    return _name(made, kicker, article=False)


def a_hand(made: HandValue, *, kicker: bool = False) -> str:
    """`hand_name` with an article where it takes one, as in "wins with a pair of jacks"."""
    return _name(made, kicker, article=True)


def _name(made: HandValue, kicker: bool, article: bool) -> str:
    ranks = made.plays_as
    if not ranks:
        return "no hand" if made.ranking else "no card"
    if made.ranking is None:
        return "the " * article + card_name(made.cards[0])
    if made.ranking.id == "badugi":
        if len(ranks) == made.ranking.size:
            return f"{a_run(ranks) if article else run_of(ranks)} badugi"
        if len(ranks) == 1:
            return f"{'a ' * article}lone {rank_name(ranks[0])}"
        return f"{'a ' * article}{number(len(ranks))}-card {run_of(ranks)}"
    if made.is_low and made.kind not in (kinds.STRAIGHT, kinds.FLUSH, kinds.STRAIGHT_FLUSH):
        return f"{a_run(ranks) if article else run_of(ranks)} low"
    top, tops = rank_name(ranks[0]), plural(ranks[0])
    match made.kind:
        case kinds.FIVES:
            name = f"five {tops}"
        case kinds.STRAIGHT_FLUSH if ranks[0] == ACE and len(ranks) == 5:
            name = "a royal flush" if article else "royal flush"
        case kinds.QUADS:
            name = f"four {tops}"
        case kinds.FULL_HOUSE:
            name = f"{tops} full of {plural(ranks[3])}"
        case kinds.STRAIGHT_FLUSH | kinds.FLUSH | kinds.STRAIGHT:
            name = f"{a_rank(ranks[0]) if article else top}-high {made.category}"
        case kinds.TRIPS:
            name = f"three {tops}"
        case kinds.TWO_PAIR:
            name = f"{tops} and {plural(ranks[2])}"
        case kinds.PAIR:
            name = f"a pair of {tops}" if article else f"pair of {tops}"
        case _:
            name = f"{top} high"
    body = plain.body_size(made.kind)
    return f"{name}, {rank_name(ranks[body])} kicker" if kicker and body < len(ranks) else name


def least_name(least: LeastHand, ranking: Ranking) -> str:
    """Such as "eight or better", "a pair of jacks or better" or "two pair or better"."""
    if least.rank is None:
        return f"{_KINDS[least.kind]} or better"
    if least.kind == kinds.PAIR:
        return f"a pair of {plural(least.rank)} or better"
    return f"{rank_name(least.rank)} or better" if ranking.is_low else f"{rank_name(least.rank)} high or better"


def named_alike(one: HandValue, other: HandValue) -> bool:
    """Whether two hands for the same half differ, if at all, only in cards that their names leave out."""
    named = 5 if one.is_low else 1 if one.kind == kinds.FLUSH else plain.body_size(one.kind)
    return (one.kind, one.plays_as[:named]) == (other.kind, other.plays_as[:named])


def wilds_as(made: HandValue) -> str:
    """Such as "the wild six as a king". Empty if every wild plays as itself, or there is none."""
    changed = {card: rank for card, rank in made.stands_for().items() if rank != rank_of(card)}
    if len(changed) == 1:
        ((card, rank),) = changed.items()
        wild = card_name(card) if is_joker(card) else f"wild {rank_name(rank_of(card))}"
        return f"the {wild} as {a_rank(rank)}"
    if not changed:
        return ""
    ranks = list(changed.values())
    stand_ins = plural(ranks[0]) if len(set(ranks)) == 1 else listed(map(a_rank, ranks))
    return f"{number(len(ranks))} wilds as {stand_ins}"


def why_better(winner: HandValue, loser: HandValue, whose: str) -> str:
    """One sentence on why `winner` beats `loser`, which is `whose` ("Cal's", "your")."""
    if winner.ranking is None:
        lower = "is lower than" if winner.plays_as < loser.plays_as else "beats"
        return f"The {hand_name(winner)} {lower} {whose} {hand_name(loser)}."
    if len(winner.cards) > len(loser.cards) and winner.ranking.id == "badugi":
        return f"{capital(number(len(winner.cards)))} cards that play beat {whose} {number(len(loser.cards))}."
    if len(winner.cards) > len(loser.cards) and winner.is_low:
        return f"A low takes five cards, and {whose} hand has only {number(len(loser.cards))} alive."
    if winner.kind != loser.kind:
        if winner.kind == kinds.STRAIGHT_FLUSH and loser.kind == kinds.FIVES and not winner.is_low:
            return f"Here a royal flush beats {whose} {hand_name(loser)}."
        if winner.kind < loser.kind and not winner.is_low:
            return f"Here {_KINDS[winner.kind]} beats {whose} {hand_name(loser)}."
        if winner.is_low and loser.kind in (kinds.STRAIGHT, kinds.FLUSH, kinds.STRAIGHT_FLUSH):
            theirs_is = f"{whose} {run_of(loser.plays_as)} is {_KINDS[loser.kind]}"
            return f"Straights and flushes count against this low, and {theirs_is}."
        if not winner.is_low:
            return f"{capital(_KINDS[winner.kind])} beats {whose} {hand_name(loser)}."
        return f"Pairs count against a low, and {whose} {run_of(loser.plays_as)} has {_KINDS[loser.kind]}."
    pairs = enumerate(zip(winner.plays_as, loser.plays_as, strict=False))
    place, (ours, theirs) = next(((i, pair) for i, pair in pairs if pair[0] != pair[1]), (-1, (0, 0)))
    if place < 0 and len(winner.cards) > len(loser.cards):
        return f"The {rank_name(winner.plays_as[len(loser.cards)])} kicker wins, since {whose} hand has no card left."
    if place < 0:
        return f"It ties {whose} {hand_name(loser)}."
    better, worse = rank_name(ours), rank_name(theirs)
    if winner.is_low:
        return f"The {better} is lower than the {worse} in {whose} {run_of(loser.plays_as)}."
    if place >= plain.body_size(winner.kind):
        return f"The {better} kicker beats {whose} {worse}."
    if winner.kind == kinds.FLUSH and place:
        return f"The {better} beats the {worse} in {whose} flush."
    if winner.kind in (kinds.TWO_PAIR, kinds.TRIPS, kinds.QUADS, kinds.FIVES):
        return f"{capital(a_hand(winner))} beat {whose} {hand_name(loser)}."
    return f"{capital(a_hand(winner))} beats {whose} {hand_name(loser)}."
