"""Drills on who bets first: the bring-in, the best hand showing, and a least hand to open."""

from random import Random

from game.cards.card import ACE, rank_of, suit_of
from game.cards.ranking import HIGH
from game.hand import order
from game.hand.dealer import OPENERS
from game.hand.state import HandState
from game.learn.drill import deals
from game.learn.drill.model import NAMES, Drill, Mark
from game.learn.phrases import the
from game.learn.rulebook import wording
from game.learn.rulebook.wording.dealing import wild_brings_in
from game.rules.model import Rules
from game.rules.steps import Betting
from game.text.cards import suit_name
from game.text.hands import a_hand, least_name, why_better
from game.text.words import capital, sentences


def rounds(rules: Rules) -> list[int]:
    """The betting steps in which the cards decide who may or must open."""

    def by_cards(step: int) -> bool:
        if step == rules.first_betting and (rules.open_with or rules.forced != "ante"):
            return rules.forced != "blinds"
        return rules.showing_opens and rules.ups_in(slice(step)) > 0

    sure = [i for i, step in enumerate(rules.steps) if isinstance(step, Betting) and not step.if_exchanged]
    return list(filter(by_cards, sure))


def opener(rules: Rules, rng: Random, step: int) -> Drill:
    final = deals.checked_down(rules, len(NAMES), rng)
    return opener_in(next(state for state in deals.moments(final) if state.step == step))


def opener_in(state: HandState) -> Drill:
    """As a betting round begins."""
    rules = state.rules
    if state.step != rules.first_betting:
        return _best_showing(state)
    return _may_open(state) if rules.open_with else _bring_in(state) if state.stakes.bring_in else _best_showing(state)


def _actor(state: HandState) -> int:
    assert state.betting
    assert state.betting.actor is not None
    return state.betting.actor


def _bring_in(state: HandState) -> Drill:
    rules, seat, wild = state.rules, _actor(state), state.wilds(None).cards
    card = order.bring_in_card(rules, state.face_up, wild)
    twins = [each for each in sorted(state.face_up - wild - {card}) if rank_of(each) == rank_of(card)]
    end = "highest" if rules.low_only else "lowest"
    ace = any(rank_of(each) == ACE for each in state.face_up)
    reason = sentences(
        f"{capital(the([card]))} is the {end} card showing.",
        f"Between equal ranks the suit decides, and here {suit_name(suit_of(card))} are {end}." * bool(twins),
        ("The ace counts low here." if rules.low_only and rules.ranking.ace_low else "The ace counts high here.") * ace,
        wild_brings_in(rules) * bool(wild & state.face_up),
    )
    key = Mark(True, f"{NAMES[seat]} brings it in", reason, frozenset([card]), (), (seat,), seat)
    hint = sentences(wording.bring_in(rules), wording.wild(rules) * bool(rules.wilds))
    options, difficulty = NAMES[: len(state.live)], 2 * bool(twins) + ace
    return Drill(
        rules, "opens", "Who brings it in?", hint, deals.seen(state, None), None, options, key, None, difficulty
    )


def _best_showing(state: HandState) -> Drill:
    rules, seat = state.rules, _actor(state)
    made = state.hands_showing()
    rival = max((each for each in state.live if each != seat), key=lambda each: made[each].key)
    why = why_better(made[seat], made[rival], f"{NAMES[rival]}’s")
    tied = made[seat].key == made[rival].key
    reason = sentences(why, "Of equal hands, the earliest seat opens." * tied)
    headline = f"{NAMES[seat]} opens, showing {a_hand(made[seat])}"
    key = Mark(True, headline, reason, frozenset(made[seat].cards), (), (seat,), seat)
    rule = f"The {'lowest' if rules.low_only else 'best'} hand showing opens. Straights and flushes are ignored."
    hint = sentences(rule, "Of equal hands, the first one here opens.", wording.wild(rules) * bool(rules.wilds))
    difficulty = (made[seat].kind == made[rival].kind) + (made[seat].plays_as[:1] == made[rival].plays_as[:1])
    options, deal = NAMES[: len(state.live)], deals.seen(state, None)
    return Drill(
        rules,
        "opens",
        "Who opens this round?",
        hint,
        deal,
        None,
        options,
        key,
        None,
        difficulty + bool(made[seat].wild),
    )


def _may_open(state: HandState) -> Drill:
    rules, least = state.rules, state.rules.open_with
    assert least
    made = state.hand(0, OPENERS)
    may, needed = made.reaches(least), least_name(least, HIGH)
    reason = f"You have {a_hand(made)}, and it takes {needed}."
    key = Mark(
        True, "You may open" if may else "You may only check", reason, frozenset(made.cards), (made,), (), int(not may)
    )
    hint = sentences(next(wording.opening(rules)), wording.wild(rules) * bool(rules.wilds))
    deal, difficulty = deals.alone(deals.seen(state, 0)), 2 * (made.kind == least.kind) + may
    return Drill(rules, "opens", "May you open the betting?", hint, deal, OPENERS, ("Yes", "No"), key, None, difficulty)
