"""Feats: things worth doing in one hand. They go by the rules and the cards, never by a game's name."""

from collections.abc import Iterator, Sequence

from game.cards import kinds
from game.cards.card import ACE, known
from game.cards.plain import HandValue
from game.hand import events as ev
from game.hand.setup import Seat
from game.hand.state import HandState

BIG_POT = 15  # big bets

# Each with what to do for it. The ids are stored.
FEATS = {
    "pot": "Win a pot",
    "big-pot": f"Win a pot of {BIG_POT} big bets or more",
    "flush": "Win with a flush or better",
    "full-house": "Win with a full house or better",
    "four-of-a-kind": "Win with four of a kind or better",
    "straight-flush": "Win with a straight flush",
    "five-of-a-kind": "Win with five of a kind",
    "royal": "Win with a royal flush that has no wild card",
    "high-card": "Win a showdown for high without even a pair",
    "natural": "Beat a hand with wild cards, using none yourself",
    "scoop": "Scoop both halves of a pot",
    "low": "Win with a low hand",
    "perfect-low": "Win with the best low there is",
    "both": "Declare both ways, and win",
    "steal": "Bet, and make everyone fold",
    "bluff": "Make a better hand fold, and take the pot",
    "catch": "Call the last bet, and win the showdown",
    "check-raise": "Check, raise, and win the pot",
    "comeback": "Win from behind on the last card",
    "draw": "Change some cards, and win the showdown",
    "pat": "Stand pat, and win the showdown",
    "stud": "Win a showdown at stud",
    "guts": "Win a showdown at guts",
    "all-in": "Go all in, and win",
    "knockout": "Take another player’s last chip",
    "posts": "Win the post pot",
}
_AT_LEAST = {"flush": kinds.FLUSH, "full-house": kinds.FULL_HOUSE, "four-of-a-kind": kinds.QUADS}
_EXACTLY = {"straight-flush": kinds.STRAIGHT_FLUSH, "five-of-a-kind": kinds.FIVES}
_PERFECT_LOWS = {"ace-to-five": "5432A", "deuce-to-seven": "75432", "six-four": "6432A", "badugi": "432A"}
_TIMES = {1: "", 2: ", twice"}


def asked(feat: str, times: int = 1) -> str:
    return FEATS[feat] + _TIMES.get(times, f", {times:,} times")


def feats_in(whole: HandState, seat: Seat) -> set[str]:
    """Those of a finished hand, from the state that sees every card. "posts" is for the table to add."""
    found: set[str] = set()
    began = 0
    last_fold: HandState | None = None
    before_last: HandState | None = None
    for state, event in whole.replay():
        if isinstance(event, ev.Wagered) and event.verb == "fold" and len(state.live) == 2:
            last_fold = state.copy()
        elif isinstance(event, ev.Turned | ev.Shared) or (isinstance(event, ev.Dealt) and event.why == "later"):
            if state.rounds and (before_last is None or before_last.step != state.step):
                before_last = state.copy()
        elif isinstance(event, ev.Cleared | ev.Ended):
            if won := [award for award in state.awards if seat in award.winners]:
                found.update(_of_betting(state, seat, won, state.events[began:], last_fold))
                found.update(_of_showdown(state, seat, won, state.events[began:], before_last))
            began, last_fold, before_last = len(state.events), None, None
    if whole.stacks[seat] <= whole.terms.stacks[seat]:
        found -= {"pot", "big-pot", "all-in"}
    return found


def _of_betting(
    state: HandState, seat: Seat, won: list[ev.Awarded], events: Sequence[ev.Event], last_fold: HandState | None
) -> Iterator[str]:
    yield "pot"
    if sum(dict(award.shares)[seat] for award in won) >= BIG_POT * 2 * state.stakes.bet:
        yield "big-pot"
    if any(not state.stacks[rival] for award in won for rival in award.seats) and not state.rules.guts:
        yield "knockout"
    checked, last = False, ""
    for event in events:
        if isinstance(event, ev.Gathered):
            checked = False
        elif isinstance(event, ev.Wagered) and event.seat == seat:
            checked, last = checked or event.verb == "check", event.verb
            yield from ["check-raise"] * (checked and last == "raise") + ["all-in"] * event.all_in
    if last == "call" and seat in state.shown and len(state.shown) > 1:
        yield "catch"
    if last in ("bet", "raise") and len(state.live) == 1:
        yield "steal"
        if last_fold and _is_behind(last_fold, seat, last_fold.live):
            yield "bluff"


def _of_showdown(
    state: HandState, seat: Seat, won: list[ev.Awarded], events: Sequence[ev.Event], before_last: HandState | None
) -> Iterator[str]:
    won = [award for award in won if len(award.seats) > 1]
    if not won or seat not in state.shown:
        return
    rules, rivals = state.rules, [each for each in state.shown if each != seat]
    for award in won:
        if made := state.shown[seat].hand_for(award.contest):
            yield from _of_hand(made)
            beaten = [state.shown[each].hand_for(award.contest) for each in rivals if each not in award.winners]
            if not made.wild and any(each and each.wild for each in beaten):
                yield "natural"
    main = [award for award in state.awards if award.pot == 0]
    if rules.split and all(award.winners == (seat,) for award in main):
        yield from ["scoop"] + ["both"] * (state.declared.get(seat) == "both")
    if rules.family in ("stud", "guts"):
        yield rules.family
    draws = [each.cards for each in events if isinstance(each, ev.Discarded) and each.seat == seat and each.exchange]
    if draws:
        yield "draw" if any(draws) else "pat"
    if before_last and main[0].winners == (seat,) and _is_behind(before_last, seat, rivals):
        yield "comeback"


def _of_hand(made: HandValue) -> Iterator[str]:
    if made.ranking is None:
        return
    if made.is_low:
        yield "low"
        if made.kind == kinds.HIGH_CARD and made.ranks == _PERFECT_LOWS.get(made.ranking.id):
            yield "perfect-low"
    elif made.ranking.size == 5:
        yield from (feat for feat, kind in _AT_LEAST.items() if made.kind >= kind)
        yield from (feat for feat, kind in _EXACTLY.items() if made.kind == kind)
        if made.kind == kinds.STRAIGHT_FLUSH and made.plays_as[0] == ACE and not made.wild:
            yield "royal"
        if made.kind == kinds.HIGH_CARD:
            yield "high-card"


def _is_behind(state: HandState, seat: Seat, rivals: Sequence[Seat]) -> bool:
    """For the first part of the pot, on the cards that are out."""
    keys = {each: state.hand(each).key for each in {seat, *rivals} if known(state.holes[each])}
    return seat in keys and keys[seat] < max(keys.values())
