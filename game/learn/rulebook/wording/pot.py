"""Who wins: the parts of the pot, their rankings, declaring and guts."""

from collections.abc import Iterator
from typing import assert_never

from game.cards.card import ACE, TWO, rank_of
from game.cards.ranking import Ranking
from game.learn.phrases import line_name
from game.learn.rulebook.wording.hands import no_choice
from game.learn.rulebook.wording.terms import price
from game.rules.model import Effect, HiddenCard, HiddenSuit, PotPart, Rules
from game.rules.steps import MOST_GUTS_DEALS, MOST_MATCHED
from game.text.cards import a_rank, card_name, rank_name, run_of, suit_name
from game.text.hands import least_name
from game.text.words import number, sentences

_HANDS = {"badugi": "badugi", "two-card": "two-card hand", "three-card": "three-card hand"}


def contest(rules: Rules, part: PotPart) -> str:
    """What wins a part, such as "the best low" or "the highest spade held face down"."""
    match ranking := part.ranking:
        case HiddenCard(card):
            return f"the {card_name(card)} held face down"
        case HiddenSuit(suit, lowest):
            return f"the {'lowest' if lowest else 'highest'} {suit_name(suit).removesuffix('s')} held face down"
        case Ranking():
            plain = "low" if ranking.is_low else "high hand" if rules.high_low else "hand"
            if ranking.is_low and rules.low_only and rules.split:
                plain = f"{ranking.id} low"
            where = "" if part.line is None else f" on {line_name(rules, part.line)}"
            if not part.held and not where and rules.table and any(each.held for each in rules.parts):
                where = " made with the table"
            return f"the best {_HANDS.get(ranking.id, plain)}{where}{' among the cards held' * part.held}"
    assert_never(ranking)


def winner(rules: Rules) -> str:
    first, *others = rules.parts
    if not others:
        if rules.guts:
            return f"Among those who are in, {contest(rules, first)} takes the pot."
        lowest = rules.ranking.is_low and rules.ranking.id != "badugi"
        return "The lowest hand takes the pot." if lowest else f"T{contest(rules, first)[1:]} takes the pot."
    (second,) = others
    limit = ""
    if second.id == "low" and second.qualifier and second.qualifier.rank is not None:
        limit = f", if it has no card above {a_rank(second.qualifier.rank)}"
    return f"T{contest(rules, first)[1:]} splits the pot with {contest(rules, second)}{limit}."


def ranking_rule(ranking: Ranking) -> str:
    """How a ranking differs from that of ordinary poker. Empty if it doesn't."""
    match ranking.id:
        case "high":
            return ""
        case "short-deck":
            run = run_of([ACE, *reversed(ranking.straights[-1][:-1])])
            return f"A flush beats a full house, and {run} is the lowest straight."
        case "ace-to-five":
            return "For low, aces are low, straights and flushes don’t count and pairs hurt: 5-4-3-2-A is best."
        case "deuce-to-seven":
            return "For low, aces are only high, and pairs, straights and flushes all hurt: 7-5-4-3-2 is best."
        case "six-four":
            return "For low, aces are only low, and pairs, straights and flushes all hurt: 6-4-3-2-A is best."
        case "badugi":
            return (
                "In badugi only cards that differ in both rank and suit count. More of them win, then the lowest, "
                "and aces are low: 4-3-2-A in four suits is best."
            )
        case "two-card":
            return "With two cards any pair beats any high card, and there are no straights or flushes."
        case "three-card":
            return (
                "With three cards, three of a kind beats a straight and a straight beats a flush. "
                "3-2-A is the lowest straight."
            )
    assert_never(ranking.id)


def qualifier(rules: Rules, part: PotPart) -> str:
    """What a hand needs to contest a part. Empty if there is nothing to say."""
    ranking, least = part.ranking, part.qualifier
    if not isinstance(ranking, Ranking):
        return ""
    if least is None:
        return "Any low qualifies, however poor." if ranking.is_low and rules.high_low else ""
    if not ranking.is_low or least.rank is None:
        whose = f"For the {part.name} half a hand" if rules.split else "A hand"
        return f"{whose} needs {least_name(least, ranking)}."
    if ranking.id == "badugi":
        return f"A badugi needs four cards that count, none above {rank_name(least.rank)}."
    plain = ", and no straight or flush" * bool(ranking.straights)
    return f"A low needs five different ranks, none above {rank_name(least.rank)}{plain}."


def winner_details(rules: Rules) -> Iterator[str]:
    rankings = [part.ranking for part in rules.parts if isinstance(part.ranking, Ranking)]
    said = [*map(ranking_rule, rankings), *(qualifier(rules, part) for part in rules.parts)]
    yield from filter(None, dict.fromkeys(said))
    if any(each.is_low for each in rankings):
        yield "Lows are compared from the highest card down."
        if rank_of(min(rules.deck)) != TWO:
            yield "With the low ranks out of this deck, the best low is higher than usual."
    if any(each.royal_on_top for each in rankings):
        yield "A royal flush, with wilds or without, beats five of a kind."
    yield from _unwon(rules)
    if rules.split and not rules.declares:
        yield sentences(
            "Nobody declares, so you can win both halves." if rules.high_low else "One player can win both halves.",
            _two_hands(rules) * (len(rankings) > 1),
        )
    yield "Equal hands share, and suits never break a tie."
    if not rules.guts:
        yield "If all the others fold, you win without showing."


def may_go_unwon(rules: Rules, part: PotPart) -> bool:
    """Whether a showdown can find nobody with a hand for this part. Dead ranks can leave too few cards for a low."""
    if part.qualifier or not isinstance(part.ranking, Ranking):
        return True
    deadly = any(trigger.effect is Effect.DEAD_RANK for trigger in rules.triggers)
    return deadly and part.ranking.is_low and part.ranking.size == 5


def _unwon(rules: Rules) -> Iterator[str]:
    first, last = rules.parts[0], rules.parts[-1]
    if last.id == "card":
        printed = ", and no wild stands in for it" * bool(rules.wilds)
        yield f"For the {last.name} half the card must be face down{printed}."
        yield f"If nobody has one, {contest(rules, first)} takes the whole pot."
    elif rules.high_low and may_go_unwon(rules, last) and not first.qualifier:
        yield f"If nobody has {'one' if last.qualifier else f'a {last.id}'}, {first.id} takes it all."
    elif rules.split and (first.qualifier or last.qualifier):
        yield "A half that nobody qualifies for goes to the other."
    if all(part.qualifier for part in rules.parts):
        yield f"If nobody qualifies at all, {contest(rules, first)} wins even so."


def _two_hands(rules: Rules) -> str:
    if len(rules.lines) > 1 and not rules.picks and all(part.line is None and not part.held for part in rules.parts):
        return "Your two hands may use different cards and different lines."
    return "" if no_choice(rules) else "Your two hands may use different cards."


def declaring(rules: Rules) -> Iterator[str]:
    if rules.declares:
        yield "After the last bet, all say at once whether they go high, low or both ways."
        yield "Each half goes to the best qualifying hand that declared for it."
        yield "To go both ways you must win or tie both sides against all who declared for them, or you win nothing."
        yield sentences(
            "A half with nobody left in it goes to the other. With nobody in either, the cards speak for everyone.",
            _two_hands(rules),
        )


def guts(rules: Rules) -> Iterator[str]:
    if rules.guts:
        yield "All say at once whether they are in or out. Whoever is in and loses matches the pot for another deal."
        yield "A player alone in takes the pot, and no deal follows. If nobody is in, all ante again."
        yield f"A match is the size of the pot, but at most {price(MOST_MATCHED)} and at most your chips."
        yield "Equal best hands share the pot, and don’t match it."
        yield "Those who were out pay nothing, and are dealt in again."
        yield f"There are at most {number(MOST_GUTS_DEALS)} deals. In the last everyone is in, and nobody matches."
