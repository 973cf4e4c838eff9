"""A player's best hand for each part of the pot, and who wins each part."""

from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from itertools import combinations

from game.cards import plain
from game.cards.card import RANKS, Card, is_joker, known, rank_of, suit_of
from game.cards.kinds import HIGH_CARD
from game.cards.plain import HandValue
from game.cards.ranking import Ranking
from game.hand.actions import Declaration
from game.rules.model import HiddenCard, HiddenSuit, PartId, PotPart, Rules
from game.rules.wilds import NONE_UP, UpCards, dead_ranks

Hands = Mapping[PartId, HandValue]
Declared = Mapping[int, Declaration | None]


def legal_hands(
    rules: Rules, hole: Sequence[Card], shared: Sequence[Card], size: int = 5
) -> Iterator[tuple[Card, ...]]:
    """Every hand of this size that the rules allow from one line, or the longest there are with fewer cards."""
    least, most = (min(count, size) for count in rules.use_hole)
    splits = {(min(count, len(hole)), min(size - count, len(shared))) for count in range(least, most + 1)}
    longest = max(map(sum, splits))
    for from_hole, from_table in sorted(splits, reverse=True):
        if from_hole + from_table == longest:
            for held in combinations(hole, from_hole):
                for common in combinations(shared, from_table):
                    yield held + common


def best_hand(
    rules: Rules,
    hole: Sequence[Card],
    table: Sequence[Card | None],
    wild: Collection[Card],
    line: int | None = None,
    *,
    part: PotPart | None = None,
    up: UpCards = NONE_UP,
) -> HandValue:
    """The best hand so far for a part, or else the first, on the given line or the best one. It may not qualify."""
    part, dead = part or rules.parts[0], dead_ranks(rules, table, up)
    hole, ranking = [card for card in hole if rank_of(card) not in dead], part.ranking
    if not isinstance(ranking, Ranking):
        return _hidden_card(ranking, [card for card in hole if card not in up.now])
    if part.held:
        made = plain.best(combinations(hole, min(ranking.size, len(hole))), wild, ranking)
    else:
        line, hands = line if part.line is None else part.line, []
        for i in range(len(rules.pools)) if line is None else [line]:
            pool = known([*(table[position] for position in rules.pools[i]), *table[rules.table :]])
            shared = [card for card in pool if rank_of(card) not in dead]
            made = plain.best(legal_hands(rules, hole, shared, ranking.size), wild, ranking)
            hands.append(replace(made, line=i) if rules.lines else made)
        made = max(hands, key=lambda made: (made.key, -len(made.wild)))
    whole = len(made.cards) == ranking.size or not ranking.is_low or ranking.id == "badugi"
    qualifies = made.reaches(part.qualifier) if part.qualifier else whole
    return made if qualifies else replace(made, qualifies=False)


def _hidden_card(contest: HiddenSuit | HiddenCard, hidden: Sequence[Card]) -> HandValue:
    if isinstance(contest, HiddenCard):
        cards, sign = [card for card in hidden if card == contest.card], 1
    else:
        cards = [card for card in hidden if suit_of(card) == contest.suit and not is_joker(card)]
        sign = -1 if contest.lowest else 1
    if not cards:
        return HandValue(-len(RANKS), HIGH_CARD, (), (), frozenset(), None, qualifies=False)
    card = max(cards, key=lambda card: sign * card)
    return HandValue(sign * rank_of(card), HIGH_CARD, (rank_of(card),), (card,), frozenset(), None)


def best_hands(
    rules: Rules,
    hole: Sequence[Card],
    table: Sequence[Card | None],
    wild: Collection[Card],
    line: int | None = None,
    up: UpCards = NONE_UP,
) -> dict[PartId, HandValue]:
    """The hand for the first part of the pot, and for the second if it qualifies."""
    hands = {part.id: best_hand(rules, hole, table, wild, line, part=part, up=up) for part in rules.parts}
    return {ident: made for ident, made in hands.items() if made.qualifies or ident == rules.parts[0].id}


def winners(hands: Mapping[int, HandValue | None]) -> list[int]:
    keys = {seat: made.key for seat, made in hands.items() if made}
    return [seat for seat, key in keys.items() if key == max(keys.values())]


def _best(hands: Mapping[int, Hands], part: PartId, seats: Iterable[int]) -> list[int]:
    return winners({seat: made for seat in seats if (made := hands[seat].get(part)) and made.qualifies})


def _going(hands: Mapping[int, Hands], declared: Declared, part: PartId) -> list[int]:
    return [seat for seat in hands if declared.get(seat) in (part, "both")]


def failed_both(rules: Rules, hands: Mapping[int, Hands], declared: Declared) -> list[int]:
    """Those who went both ways, and did not win or tie each against all who declared for it."""
    ahead = [_best(hands, part.id, _going(hands, declared, part.id)) for part in rules.parts]
    return [seat for seat in hands if declared.get(seat) == "both" and not all(seat in each for each in ahead)]


def declared_winners(rules: Rules, hands: Mapping[int, Hands], declared: Declared) -> dict[PartId, list[int]]:
    failed = failed_both(rules, hands, declared)
    left = {seat: made for seat, made in hands.items() if seat not in failed}
    return {part.id: _best(left, part.id, _going(left, declared, part.id)) for part in rules.parts}


def part_winners(rules: Rules, hands: Mapping[int, Hands], declared: Declared | None = None) -> dict[PartId, list[int]]:
    """Who wins each part of one pot, among those entitled to it. A part that is left out goes to the other."""
    won = declared_winners(rules, hands, declared) if declared and rules.declares else {}
    if not any(won.values()):
        won = {part.id: _best(hands, part.id, hands) for part in rules.parts}
    if not any(won.values()):
        first = rules.parts[0].id
        won = {first: winners({seat: made.get(first) for seat, made in hands.items()})}
    return {part: seats for part, seats in won.items() if seats}
