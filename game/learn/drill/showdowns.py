"""Drills on a showdown: who wins a part, what a declaration brings, and which line serves both halves."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import permutations
from random import Random

from game.cards import kinds
from game.cards.card import Card, is_joker, known
from game.cards.plain import HandValue
from game.cards.ranking import Ranking
from game.hand import judge
from game.hand.actions import Declaration
from game.learn.drill import deals
from game.learn.drill.cards import hint
from game.learn.drill.model import NAMES, Drill, DrillDeal, DrillHand, Mark
from game.learn.phrases import line_name, part_title, passed_up, the
from game.learn.rulebook import wording
from game.learn.ruling import ruling, rulings, shares
from game.rules.model import Effect, PotPart, Rules
from game.text.hands import a_hand
from game.text.words import capital, listed, sentences

SPLIT, NOBODY = "They split", "Nobody"

_HANDS_DEALT = 5  # at once, to find the two that are nearest
_SHARES = {1: "the whole pot", 0.5: "half the pot", 0: "nothing"}
_MOST_LINES = 4  # offered as answers


def lit(made: Sequence[HandValue | None]) -> frozenset[Card]:
    return frozenset(card for each in made if each for card in each.cards)


def winner(rules: Rules, rng: Random, part: PotPart) -> Drill:
    deal = deals.shown(deals.checked_down(rules, _HANDS_DEALT, rng, careless=True))

    def closeness(pair: tuple[DrillHand, DrillHand]) -> float:
        return _closeness(*(hand.hands.get(part.id) for hand in pair)) + rng.uniform(0, 1)

    return winner_in(rules, replace(deal, hands=max(permutations(deal.hands, 2), key=closeness)), part)


def winner_in(rules: Rules, deal: DrillDeal, part: PotPart) -> Drill:
    made = tuple(hand.hands.get(part.id) for hand in deal.hands)
    low = isinstance(part.ranking, Ranking) and part.ranking.is_low
    short = low and any(trigger.effect is Effect.DEAD_RANK for trigger in rules.triggers)
    nobody = rules.split and (bool(part.qualifier) or part.id == "card" or short)
    result = ruling(rules, part, NAMES, made) if rules.split else rulings(rules, NAMES, _hands(deal))[0]
    options = (*NAMES[:2], *[SPLIT] * (part.id != "card"), *[NOBODY] * nobody)
    answer = options.index({0: NOBODY, 2: SPLIT}.get(len(result.winners)) or NAMES[result.winners[0]])
    missed = (_passed_up(rules, deal, part, i) for i in range(len(made)) if i not in result.winners)
    cards = lit([made[i] for i in result.winners])
    key = Mark(True, result.headline, sentences(result.reason, *missed), cards, made, result.winners, answer)
    question = f"Who wins {part_title(rules, part)}?" if rules.split else "Who wins?"
    said = sentences(hint(rules, part, deal), *_paid(rules, deal), "Here the cards speak." * rules.declares)
    return Drill(rules, "winner", question, said, with_picks(rules, deal), part, options, key, None, _closeness(*made))


def _hands(deal: DrillDeal) -> dict[int, judge.Hands]:
    return {i: hand.hands for i, hand in enumerate(deal.hands)}


def with_picks(rules: Rules, deal: DrillDeal) -> DrillDeal:
    def noted(hand: DrillHand) -> DrillHand:
        picked = "" if hand.pick is None else f"picked {line_name(rules, hand.pick)}"
        return replace(hand, note=listed(filter(None, [picked, hand.note])))

    return replace(deal, hands=tuple(map(noted, deal.hands)))


def _passed_up(rules: Rules, deal: DrillDeal, part: PotPart, i: int) -> str:
    hand = deal.hands[i]
    if hand.pick is None or (made := hand.hands.get(part.id)) is None:
        return ""
    best = judge.best_hand(rules, known(hand.hole), deal.table, hand.wild, part=part, up=deal.up)
    return passed_up(rules, NAMES[i], made, best)


def _paid(rules: Rules, deal: DrillDeal) -> list[str]:
    def bought(hand: DrillHand) -> str:
        return the(card for card in known([*hand.hole, *deal.table]) if card in hand.wild and not is_joker(card))

    return [f"{NAMES[i]} paid for {bought(hand) or 'none'}." for i, hand in enumerate(deal.hands)] * rules.sells_wilds


def _closeness(first: HandValue | None, second: HandValue | None) -> float:
    if first is None or second is None:
        return 1.5 if first or second else 0.8
    if first.key == second.key or first.ranking is None:
        return 2
    if first.kind != second.kind:
        if (first.kind > second.kind) != ((first.key > second.key) != first.is_low):
            return 4  # the ranking departs from the usual order
        if first.is_low:
            return 4 * (max(first.kind, second.kind) in (kinds.STRAIGHT, kinds.FLUSH))
        return 1.8 if abs(first.kind - second.kind) == 1 and min(first.kind, second.kind) >= kinds.TRIPS else 0
    if len(first.cards) != len(second.cards):
        return 2.4
    return 2 + 0.7 * (first.plays_as[:1] == second.plays_as[:1]) - (first.is_low == bool(first.kind))


def declaration(rules: Rules, rng: Random) -> Drill:
    deal = deals.shown(deals.checked_down(rules, 3, rng))
    best = judge.part_winners(rules, _hands(deal))

    def way(seat: int) -> Declaration:
        won = [part for part in ("high", "low") if seat in best.get(part, ())]
        if rng.random() < (0.6 if won and not seat else 0.15):
            return "both"
        return (
            "low" if won == ["low"] or (not won and "low" in deal.hands[seat].hands and rng.random() < 0.6) else "high"
        )

    return declaration_in(rules, deal, [way(seat) for seat in range(len(deal.hands))])


def declaration_in(rules: Rules, deal: DrillDeal, ways: Sequence[Declaration]) -> Drill:
    found = rulings(rules, NAMES, _hands(deal), dict(enumerate(ways)))
    share = shares(found, len(ways))[0]
    spoken = shares(rulings(rules, NAMES, _hands(deal)), len(ways))[0]
    answer = list(_SHARES).index(share) if share in _SHARES else len(_SHARES)
    said = [*(each.remark for each in found), *(f"{each.headline}." if each.winners else each.reason for each in found)]
    made = tuple(hand.hands.get("low" if way == "low" else "high") for hand, way in zip(deal.hands, ways, strict=True))
    winners = tuple(sorted({seat for each in found for seat in each.winners}))
    key = Mark(
        True,
        f"Ann wins {_SHARES.get(share, 'a share of a tie')}",
        sentences(*said),
        lit(made[:1]),
        made,
        winners,
        answer,
    )
    hands = tuple(replace(hand, note=f"declared {way}") for hand, way in zip(deal.hands, ways, strict=True))
    rule = sentences(*list(wording.declaring(rules))[1:3], hint(rules, rules.parts[1], deal), *_paid(rules, deal))
    difficulty = 1.5 * (share != spoken) + (ways[0] == "both") - 3 * (share not in _SHARES)
    options = ("All of it", "Half", "Nothing", "A tied share")
    deal = with_picks(rules, replace(deal, hands=hands))
    return Drill(
        rules, "declare", "How much of the pot does Ann win?", rule, deal, None, options, key, None, difficulty
    )


def line(rules: Rules, rng: Random) -> Drill:
    return line_in(rules, deals.shown(deals.checked_down(rules, 2, rng)), rng)


def line_in(rules: Rules, deal: DrillDeal, rng: Random) -> Drill:
    """Ann has yet to pick, and the one line must serve for both halves."""
    ann, ben = deal.hands
    lines = range(len(rules.lines))
    made = [judge.best_hands(rules, known(ann.hole), deal.table, ann.wild, each, deal.up) for each in lines]
    worth = [shares(rulings(rules, NAMES, {0: hands, 1: ben.hands}), 2)[0] for hands in made]
    first = rules.parts[0]
    tempting = max(lines, key=lambda each: made[each][first.id].key)
    best = max(lines, key=lambda each: (worth[each], each == tempting))
    poorer = sorted(
        (each for each in lines if worth[each] < worth[best]), key=lambda each: (each != tempting, rng.random())
    )
    offered = sorted([best, *poorer[: _MOST_LINES - 1]])

    def both(hands: judge.Hands) -> str:
        return listed(a_hand(each) for each in hands.values())

    reason = f"There Ann has {both(made[best])}, and Ben has {both(ben.hands)}."
    if worth[tempting] < worth[best]:
        wins = _SHARES.get(worth[tempting], "less")
        reason += f" {capital(line_name(rules, tempting))} is her best for {first.name}, but it wins {wins}."
    options = [capital(rules.line_names[each]) for each in offered]
    headline, answer = (
        f"{capital(line_name(rules, best))} wins {_SHARES.get(worth[best], 'the most')}",
        offered.index(best),
    )
    if not poorer:
        options = [capital(name) for name in rules.line_names[: _MOST_LINES - 1]]
        headline, answer = "Every line wins the same", len(options)
    options += ["All the same"] * (len(options) < _MOST_LINES)
    shown = (made[best][first.id], ben.hands[first.id])
    key = Mark(True, headline, reason, lit(list(made[best].values())), shown, (0,), answer)
    said = sentences("One line must serve for both halves, and the cards speak.", hint(rules, rules.parts[1], deal))
    difficulty = 2 * (worth[tempting] < worth[best]) + 2 * (len(offered) == min(_MOST_LINES, len(lines))) + bool(poorer)
    deal = with_picks(rules, replace(deal, hands=(replace(ann, pick=None), ben)))
    return Drill(
        rules, "line", "Which line wins Ann the most?", said, deal, None, tuple(options), key, None, difficulty
    )
