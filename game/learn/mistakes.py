"""Why the cards that a learner chose are not their hand: the rule they break, or where a better hand lies."""

from collections.abc import Collection, Sequence
from itertools import combinations

from game.cards import kinds, plain
from game.cards.card import Card, known, rank_of, suit_of
from game.cards.plain import HandValue
from game.cards.ranking import Ranking
from game.hand.judge import best_hand
from game.learn.phrases import line_name, the
from game.rules.model import PotPart, Rules
from game.rules.wilds import NONE_UP, UpCards, dead_ranks
from game.text.cards import a_rank, card_name, plural, rank_name
from game.text.hands import a_hand, kind_name, named_alike
from game.text.words import capital, counted, number, sentences

Table = Sequence[Card | None]


def why_not(
    rules: Rules,
    hole: Sequence[Card],
    table: Table,
    wild: Collection[Card],
    chosen_cards: Collection[Card],
    *,
    part: PotPart | None = None,
    line: int | None = None,
    up: UpCards = NONE_UP,
    hint: bool = True,
) -> str:
    """Empty if these are a legal best hand for the part, or else the first. `line` is one that the player is held to.

    The `hint` is for somebody who will try again, and has not been shown the answer.
    """
    chosen, part = list(dict.fromkeys(chosen_cards)), part or rules.parts[0]
    if fault := broken_rule(rules, hole, table, chosen, line, part=part, up=up):
        return fault
    best = best_hand(rules, hole, table, wild, line, part=part, up=up)
    made = plain.best([chosen], wild, best.ranking or rules.ranking)
    if made.key >= best.key:
        return ""
    verdict = _low_shortfall(part, made, best) if best.is_low else _high_shortfall(made, best, hint=hint)
    return sentences(verdict, _where_to_look(rules, table, made, best) * hint)


def broken_rule(
    rules: Rules,
    hole: Sequence[Card],
    table: Table,
    chosen: Collection[Card],
    line: int | None = None,
    *,
    part: PotPart | None = None,
    up: UpCards = NONE_UP,
) -> str:
    """Empty if these cards may be played together, however poor a hand they make."""
    part, dead = part or rules.parts[0], dead_ranks(rules, table, up)
    ranking = part.ranking if isinstance(part.ranking, Ranking) else rules.ranking
    for card in chosen:
        if card not in hole and card not in table:
            return f"The {card_name(card)} is neither in your hand nor on the table."
        if rank_of(card) in dead:
            return f"{capital(plural(rank_of(card)))} are dead, so the {card_name(card)} doesn’t play."
    if fault := _clash(chosen) if ranking.id == "badugi" else _wrong_size(ranking.size, len(chosen), short=bool(dead)):
        return fault
    if part.held:
        stray = [card for card in chosen if card not in hole]
        return f"Only the cards that you hold play for this half, and not {the(stray)}." if stray else ""
    shared = [card for card in chosen if card not in hole and card in table[: rules.table]]
    count = _wrong_count(rules, len(chosen) - len(shared), len(shared), ranking.size)
    return count or _off_line(rules, table, shared, line if part.line is None else part.line, picked=part.line is None)


def _clash(chosen: Collection[Card]) -> str:
    for pair in combinations(chosen, 2):
        if rank_of(pair[0]) == rank_of(pair[1]):
            return f"{capital(the(pair))} are of one rank, so only one of them counts."
        if suit_of(pair[0]) == suit_of(pair[1]):
            return f"{capital(the(pair))} are of one suit, so only one of them counts."
    return "" if chosen else "You have chosen no card."


def _wrong_size(size: int, count: int, *, short: bool) -> str:
    """Dead cards may leave a hand `short`."""
    if count == size or (short and 0 < count < size):
        return ""
    hand = "A poker hand" if size == 5 else "Here a hand"
    return f"{hand} is exactly {number(size)} cards, and you have chosen {number(count) if count else 'none'}."


def _wrong_count(rules: Rules, held: int, shared: int, size: int) -> str:
    least, most = (min(count, size) for count in rules.use_hole)
    if held <= most and shared <= size - least:
        return ""
    used = f"That uses {'only ' * (0 < held < least)}{number(held) if held else 'none'} of your own cards."
    if least == most == 0:
        return f"{used} Here all {number(size)} must come from the table."
    if least == most:
        return f"{used} You must play exactly {number(least)} of them, with {number(size - least)} from the table."
    if held > most:
        return f"{used} No more than {number(most)} of them may play."
    return (
        f"That uses {counted(shared, 'table card', 'table cards')}, and no more than {number(size - least)} may play."
    )


def _lines_holding(rules: Rules, table: Table, cards: Collection[Card]) -> list[int]:
    return [i for i, pool in enumerate(rules.pools) if set(cards) <= {table[position] for position in pool}]


def _off_line(rules: Rules, table: Table, shared: Sequence[Card], line: int | None, *, picked: bool) -> str:
    if line is not None:
        stray = [card for card in shared if line not in _lines_holding(rules, table, [card])]
        bound = "You picked" if picked else "This half is played on"
        return f"{bound} {line_name(rules, line)}, and the {card_name(stray[0])} is not on it." if stray else ""
    if _lines_holding(rules, table, shared):
        return ""
    for i, card in enumerate(shared):
        if not _lines_holding(rules, table, [card]):
            return f"The {card_name(card)} lies on no line, so nobody can play it."
        for other in shared[:i]:
            if not _lines_holding(rules, table, [other, card]):
                return (
                    f"The {card_name(other)} and the {card_name(card)} are not on the same line, and lines never mix."
                )
    return "No one line holds all of those table cards, and lines never mix."


def _those(made: HandValue) -> str:
    return f"Those {number(len(made.cards))} make" if made.cards[1:] else "That makes"


def _high_shortfall(made: HandValue, best: HandValue, *, hint: bool) -> str:
    if len(made.cards) < len(best.cards):
        return f"You can play {number(len(best.cards))} cards, and a missing one ranks below any other."
    if made.kind != best.kind and not hint:
        return f"The {number(len(made.cards))} you chose make only {a_hand(made)}."
    if made.kind != best.kind:
        return f"{_those(made)} {a_hand(made)}, but you can make {kind_name(best.kind)}."
    if not named_alike(made, best):
        return f"{_those(made)} {a_hand(made)}. That is the right kind of hand, but you have a higher one."
    ours = next(a for a, b in zip(made.plays_as, best.plays_as, strict=True) if a != b)
    whole = f"all {number(len(made.cards))} cards count in a tie"
    return f"You have found {a_hand(made)}, but {whole}, and you can beat the {rank_name(ours)}."


def _low_shortfall(part: PotPart, made: HandValue, best: HandValue) -> str:
    if len(made.cards) < len(best.cards):
        return f"You can play {number(len(best.cards))} cards, and more cards beat fewer."
    if made.kind > best.kind and made.kind in (kinds.STRAIGHT, kinds.FLUSH, kinds.STRAIGHT_FLUSH):
        return f"Those five make {kind_name(made.kind)}, which counts against this low."
    if made.kind > best.kind == kinds.HIGH_CARD:
        return f"Pairs count against a low, and those five repeat {plural(made.plays_as[0])}."
    if (least := part.qualifier) and least.rank is not None and best.qualifies and not made.reaches(least):
        return f"A low may have nothing above {a_rank(least.rank)}, so the {rank_name(made.plays_as[0])} spoils it."
    return f"{_those(made)} {a_hand(made)}, but you can go lower. A low is judged from its highest card down."


def _where_to_look(rules: Rules, table: Table, made: HandValue, best: HandValue) -> str:
    shared = [card for card in made.cards if card in known(table)]
    if best.line is not None and best.line not in _lines_holding(rules, table, shared):
        return f"Try {line_name(rules, best.line)}."
    if len(best.wild) > len(made.wild):
        spare = [card for card in best.cards if card in best.wild - made.wild]
        return f"Remember that {the(spare)} are wild." if spare[1:] else f"Remember that {the(spare)} is wild."
    ranks = {rank_of(card) for card in made.cards}
    missing = [card for card in best.cards if card not in made.cards]
    card = next((card for card in missing if rank_of(card) not in ranks), missing[0])
    return f"Look again at the {card_name(card)}."
