"""One of our hands as a PHH file."""

import dataclasses
from collections.abc import Iterable, Mapping
from typing import assert_never

import msgspec

from game.cards.card import Card, write
from game.errors import WidowError
from game.hand import events as ev
from game.hand.dealer import Dealer
from game.hand.setup import Seat
from game.hand.state import HandState
from game.rules.steps import Betting, Exchange
from game.store.phh import variants


def dumps(dealer: Dealer, extra: Mapping[str, str | int] | None = None) -> str | None:
    """None where the format has no variant that allows this hand."""
    import tomlkit  # here, since only an export needs it

    setup, stakes = dealer.setup, dealer.setup.stakes
    codes = variants.codes_for(dealer.rules)
    # The format lacks some limits, such as fixed-limit Omaha high. Another will do if it allows the same bets.
    limit = stakes.limit if stakes.limit in codes else next((each for each in codes if _plays(dealer, each)), None)
    stud = dealer.rules.showing_opens
    if limit is None or (stud and not stakes.bring_in):
        return None
    bets = {"small_bet": stakes.bet, "big_bet": setup.big_bet or 2 * stakes.bet}
    order = -1 if len(setup.stacks) == 2 else 1
    fields: dict[str, object] = {
        "variant": codes[limit],
        "ante_trimming_status": not setup.dead_antes,
        "antes": setup.antes[::order],
        **({"bring_in": stakes.bring_in} if stud else {"blinds_or_straddles": setup.blinds[::order]}),
        **(bets if limit == "fixed" else {"min_bet": stakes.bet}),
        "starting_stacks": setup.stacks,
        "actions": tomlkit.item(_actions(dealer)).multiline(True),
        "players": setup.names,
        "finishing_stacks": dealer.state.stacks,
        **(extra or {}),
        **({} if limit == stakes.limit else {"_limit": stakes.limit}),
    }
    return tomlkit.dumps(fields)


def _plays(dealer: Dealer, limit: str) -> bool:
    setup = msgspec.structs.replace(dealer.setup, stakes=dataclasses.replace(dealer.setup.stakes, limit=limit))
    try:
        other = Dealer(dealer.rules, setup, dealer.actions)
    except WidowError:
        return False
    return other.state.events == dealer.state.events


def _actions(dealer: Dealer) -> list[str]:
    def cards(some: Iterable[Card | None]) -> str:
        return write(None if card in dealer.setup.unknown else card for card in some).replace(" ", "")

    state = HandState.opening(dealer.rules, dealer.setup, None)
    actions: list[str] = []
    drawn: list[str] = []  # the format deals the new cards once everyone has discarded
    shown: dict[Seat, int] = {}  # how many cards each seat held as it last showed
    for event in dealer.state.events:
        state.apply(event)
        match event:
            case ev.Dealt(seat, dealt, why):
                (drawn if why == "exchange" else actions).append(f"d dh p{seat + 1} {cards(dealt)}")
            case ev.Discarded(seat, gone):
                actions.append(f"p{seat + 1} sd {cards(gone)}".strip())
            case ev.StepBegan():
                actions, drawn = actions + drawn, []
            case ev.Turned(_, turned):
                actions.append(f"d db {cards(turned)}")
            case ev.Shared(card):
                actions.append(f"d db {cards([card])}")
            case ev.Wagered(seat, verb, _, to) if verb != "blind":
                code = {"fold": "f", "check": "cc", "call": "cc", "bring-in": "pb"}.get(verb, f"cbr {to}")
                actions.append(f"p{seat + 1} {code}")
            case ev.Gathered() if _time_to_show(state):
                for seat in state.live:
                    hole = state.holes[seat]
                    if seat not in shown or not state.face_up.issuperset(hole[shown[seat] :]):
                        actions.append(f"p{seat + 1} sm {'' if seat in dealer.setup.mucks else cards(hole)}".strip())
                        shown[seat] = len(hole)
            case ev.Wagered() | ev.Gathered() | ev.Paid() | ev.Returned() | ev.Awarded() | ev.Ended():
                pass  # the format's reader works these out
            case ev.Laid() | ev.Shown() | ev.Mucked() | ev.Reshuffled():
                pass
            case ev.Triggered() | ev.Cleared() | ev.Passed() | ev.WildsNamed() | ev.Picked() | ev.PicksShown():
                pass  # in no game that the format has
            case ev.SetAside() | ev.Revealed() | ev.Given() | ev.Declared() | ev.DeclarationsShown():
                pass
            case _:
                assert_never(event)
    return actions


def _time_to_show(state: HandState) -> bool:
    """The format shows the hands as soon as nobody has anything left to decide."""
    ahead = {type(step) for step in state.rules.steps[state.step + 1 :]}
    can_bet = Betting in ahead and sum(state.stacks[seat] > 0 for seat in state.live) > 1
    return len(state.live) > 1 and not can_bet and Exchange not in ahead
