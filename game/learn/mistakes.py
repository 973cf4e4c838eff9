"""Why five cards that a learner chose are not their hand: the rule they break, or where a better hand lies."""

from collections.abc import Collection, Sequence

from game.cards import kinds, plain
from game.cards.card import Card, known, rank_of
from game.cards.plain import HandValue
from game.cards.ranking import ACE_TO_FIVE, EIGHT_OR_BETTER, HIGH
from game.hand.judge import best_hand
from game.learn.phrases import line_name, needs_eight, the
from game.rules.model import Rules
from game.text.cards import card_name, plural, rank_name
from game.text.hands import a_hand, kind_name, named_alike
from game.text.words import counted, number, sentences

Table = Sequence[Card | None]


def why_not(
    rules: Rules,
    hole: Sequence[Card],
    table: Table,
    wild: Collection[Card],
    chosen_cards: Collection[Card],
    *,
    low: bool = False,
    line: int | None = None,
    hint: bool = True,
) -> str:
    """Empty if these five are a legal best hand. `line` is the one picked, where the player is held to it.

    The `hint` is for somebody who will try again, and has not been shown the answer.
    """
    chosen = list(dict.fromkeys(chosen_cards))
    if fault := broken_rule(rules, hole, table, chosen, line):
        return fault
    made, best = (
        plain.best([chosen], wild, ACE_TO_FIVE if low else HIGH),
        best_hand(rules, hole, table, wild, line, part=rules.parts[low]),
    )
    if made.key >= best.key:
        return ""
    verdict = _low_shortfall(rules, made, best) if low else _high_shortfall(made, best, hint=hint)
    return sentences(verdict, _where_to_look(rules, table, made, best) * hint)


def broken_rule(
    rules: Rules, hole: Sequence[Card], table: Table, chosen: Collection[Card], line: int | None = None
) -> str:
    """Empty if these cards may be played together, however poor a hand they make."""
    for card in chosen:
        if card not in hole and card not in table:
            return f"The {card_name(card)} is neither in your hand nor on the table."
    if len(chosen) != 5:
        return f"A poker hand is exactly five cards, and you have chosen {number(len(chosen)) if chosen else 'none'}."
    shared = [card for card in chosen if card not in hole]
    return _wrong_count(rules, 5 - len(shared)) or _off_line(rules, table, shared, line)


def _wrong_count(rules: Rules, held: int) -> str:
    least, most = rules.use_hole
    if least <= held <= most:
        return ""
    used = f"That uses {'only ' * (0 < held < least)}{number(held) if held else 'none'} of your own cards."
    if least == most == 0:
        return f"{used} Here all five must come from the table."
    if least == most:
        return f"{used} You must play exactly {number(least)} of them, with {number(5 - least)} from the table."
    if held > most:
        return f"{used} No more than {number(most)} of them may play."
    return f"That uses {counted(5 - held, 'table card', 'table cards')}, and no more than {number(5 - least)} may play."


def _lines_holding(rules: Rules, table: Table, cards: Collection[Card]) -> list[int]:
    return [i for i, pool in enumerate(rules.pools) if set(cards) <= {table[position] for position in pool}]


def _off_line(rules: Rules, table: Table, shared: Sequence[Card], line: int | None) -> str:
    if line is not None:
        stray = [card for card in shared if line not in _lines_holding(rules, table, [card])]
        return f"You picked {line_name(rules, line)}, and the {card_name(stray[0])} is not on it." if stray else ""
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


def _high_shortfall(made: HandValue, best: HandValue, *, hint: bool) -> str:
    if made.kind != best.kind and not hint:
        return f"The five you chose make only {a_hand(made)}."
    if made.kind != best.kind:
        return f"Those five make {a_hand(made)}, but you can make {kind_name(best.kind)}."
    if not named_alike(made, best):
        return f"Those five make {a_hand(made)}. That is the right kind of hand, but you have a higher one."
    ours = next(a for a, b in zip(made.plays_as, best.plays_as, strict=True) if a != b)
    return f"You have found {a_hand(made)}, but all five cards count in a tie, and you can beat the {rank_name(ours)}."


def _low_shortfall(rules: Rules, made: HandValue, best: HandValue) -> str:
    if made.kind > best.kind == kinds.HIGH_CARD:
        return f"Pairs count against a low, and those five repeat {plural(made.plays_as[0])}."
    if needs_eight(rules) and best.reaches(EIGHT_OR_BETTER) and not made.reaches(EIGHT_OR_BETTER):
        return f"A low may have nothing above an eight, so the {rank_name(made.plays_as[0])} spoils it."
    return f"Those five make {a_hand(made)}, but you can go lower. A low is judged from its highest card down."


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
