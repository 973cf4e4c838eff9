"""A PHH hand, set up and played by our own dealer."""

from collections.abc import Mapping, Sequence
from typing import Any

import msgspec

from game import files
from game.cards.card import Card, known, write
from game.characters import printable
from game.errors import WidowError, quoted
from game.hand import events as ev
from game.hand.dealer import Dealer
from game.hand.setup import Seat, Setup, stacked
from game.hand.stakes import Stakes
from game.rules.model import Rules
from game.rules.plan import deal_plan
from game.store.phh import variants
from game.store.phh.chips import Chips
from game.store.phh.fields import MAX_ACTIONS, Fields, Notation, read_fields, read_notations
from game.store.phh.imported import Imported
from game.store.record import Record

_MAX_NAME = 40
_KEY = "phh"


def parse(text: str, title: str = "") -> Imported:
    return play(files.parse_toml(text), title)


def play(keys: Mapping[str, Any], title: str) -> Imported:
    fields = read_fields(keys)
    rules, limit = variants.game_of(fields.variant)
    rules = variants.seating(rules, len(fields.starting_stacks))
    notations = read_notations(fields.actions, len(fields.starting_stacks))
    chips = Chips(fields, limit, notations)
    dealer = Dealer(rules, _set_up(rules, fields, limit, chips, notations))
    _follow(dealer, notations, chips.scale)
    if (stop := _stop(dealer, notations)) is not None:
        dealer = Dealer(rules, msgspec.structs.replace(dealer.setup, stop=stop), dealer.actions)
    event = _printable(fields.event, 100) if isinstance(fields.event, str) else ""
    note = f"amounts × {chips.scale:,}" if chips.scale > 1 else ""
    title = " · ".join(filter(None, [_printable(title, 100), note, event]))
    record = Record(rules, dealer.setup, tuple(dealer.actions), None, title)
    return Imported(record, chips.scale, dealer.state, chips.finishing, chips.winnings)


def _set_up(rules: Rules, fields: Fields, limit: str, chips: Chips, notations: Sequence[Notation]) -> Setup:
    seats = range(len(chips.stacks))
    holes = [_hole(rules, seat, notations) for seat in seats]
    table = [card for notation in notations if notation.verb == "db" for card in notation.cards]
    if len(table) > rules.table:
        raise WidowError(f"it deals {len(table)} table cards. Widow deals {rules.table}, and runs them only once.")
    deck = stacked(rules, _KEY, holes, table)
    seen = {*known(table), *(card for hole in holes for card in known(hole))}
    dealt = [deal_plan(rules, len(seats)).dealt(deck, seat) for seat in seats]
    shown = [_shown(holes[seat], seat, notations) for seat in seats]
    small, big = sorted(chips.blinds[:2])
    return Setup(
        names=_names(fields.players or [""] * len(seats)),
        stacks=chips.stacks,
        stakes=Stakes(limit, chips.bets[0], min(chips.antes), (small, big)),
        antes=chips.antes,
        blinds=chips.blinds,
        first=_first(chips.in_turn, notations),
        deck=deck,
        key=_KEY,
        dead_antes=not fields.ante_trimming_status,
        big_bet=chips.bets[1] if limit == "fixed" else None,
        unknown=tuple(card for card in deck[: deal_plan(rules, len(seats)).first_cards] if card not in seen),
        mucks=_mucks(rules, shown, notations),
        unshown=tuple(card for seat in seats for card in dealt[seat] if card not in (shown[seat] or ())),
        cap=MAX_ACTIONS,  # the format has none
    )


def _first(blinds: Sequence[float], notations: Sequence[Notation]) -> Seat:
    if len(blinds) == 2 and blinds[0] == blinds[1]:
        # Writers differ on who opens between two equal blinds.
        return next((notation.seat for notation in notations if notation.verb in ("f", "cc", "cbr")), 0)
    return (max(range(len(blinds)), key=lambda seat: (blinds[seat], seat)) + 1) % len(blinds)


def _hole(rules: Rules, seat: Seat, notations: Sequence[Notation]) -> list[Card | None]:
    """As dealt, with whatever a later showing makes known."""
    hole = [
        card for notation in notations if notation.verb == "dh" and notation.seat == seat for card in notation.cards
    ]
    hole = hole or [None] * rules.first_deal.cards
    if len(hole) != rules.first_deal.cards:
        raise WidowError(
            f"p{seat + 1} is dealt {quoted(write(hole))}, and {rules.name} has {rules.first_deal.cards} hole cards."
        )
    for notation in notations:
        for card in known(notation.cards) if notation.verb == "show" and notation.seat == seat else ():
            if card not in hole and None not in hole:
                raise WidowError(f"{notation.where}: p{seat + 1} holds {write(hole)}, not {write([card])}.")
            if card not in hole:
                hole[hole.index(None)] = card
    return hole


def _shown(hole: Sequence[Card | None], seat: Seat, notations: Sequence[Notation]) -> list[Card] | None:
    """The cards that play at a showdown. None if the file neither has them shown nor knows them all."""
    shows = [each.cards or hole for each in notations if each.verb == "show" and each.seat == seat]
    if not shows:
        return None if None in hole else known(hole)
    return [card for card in known(hole) if any(card in cards for cards in shows)]


def _mucks(rules: Rules, shown: Sequence[Sequence[Card] | None], notations: Sequence[Notation]) -> tuple[Seat, ...]:
    """Those who muck, then those who show nothing, then those who show too few cards to make a hand."""
    mucked = [each.seat for each in notations if each.verb == "muck"]
    silent = [seat for seat, cards in enumerate(shown) if cards is None]
    short = [seat for seat, cards in enumerate(shown) if cards is not None and len(cards) < rules.use_hole[0]]
    return tuple(dict.fromkeys([*mucked, *silent, *short]))


def _printable(text: str, most: int) -> str:
    return " ".join("".join(char if printable(char) else " " for char in text[:most]).split())


def _names(players: Sequence[str]) -> tuple[str, ...]:
    names = [_printable(name, _MAX_NAME) or f"Player {seat + 1}" for seat, name in enumerate(players)]
    return tuple(f"{name} ({seat + 1})" if names.count(name) > 1 else name for seat, name in enumerate(names))


def _follow(dealer: Dealer, notations: Sequence[Notation], scale: int) -> None:
    turned = 0
    for notation in notations:
        try:
            turned += len(notation.cards) if notation.verb == "db" else 0
            _make(dealer, notation, turned, scale)
        except WidowError as error:
            scaled = f" (Amounts here are the file's times {scale:,}.)" if scale > 1 and notation.verb == "cbr" else ""
            raise WidowError(f"{notation.where}: {error}{scaled}") from None


def _stop(dealer: Dealer, notations: Sequence[Notation]) -> int | None:
    """Where our dealer has gone on with cards that the file does not give, the number of events before that step."""
    state, turned = dealer.state, sum(len(each.cards) for each in notations if each.verb == "db")
    gave_up = {each.seat for each in notations if each.verb == "muck"}
    contested = [seats for award in state.awards if len(seats := set(award.seats) - gave_up) > 1]
    blind = any(not seats & state.shown.keys() for seats in contested)
    blind |= bool(state.shown and set(state.table) & set(dealer.setup.unknown))
    began = 0
    for index, event in enumerate(state.events):
        began = index if isinstance(event, ev.StepBegan) else began
        if isinstance(event, ev.Turned) and max(event.positions) >= turned:
            return began
    return began if blind else None


def _make(dealer: Dealer, notation: Notation, turned: int, scale: int) -> None:
    state, actor = dealer.state, dealer.actor
    out = len(known(state.table))
    if notation.verb == "db" and turned > out:
        raise WidowError(
            "The hand is over." if actor is None else f"Cards come too soon: p{actor + 1} is still to act."
        )
    if notation.verb == "muck" and actor is not None and notation.seat in state.live:
        raise WidowError(f"The betting is not over: p{actor + 1} is still to act.")
    if notation.verb not in ("f", "cc", "cbr"):
        return
    if notation.verb == "cc" and actor is None and _faces_only_all_ins(dealer, notation.seat):
        return  # some writers record a check that our dealer does not ask for
    if actor is None:
        raise WidowError("The betting is over.")
    if turned != out:
        raise WidowError("The betting round is over, and the next table cards are not dealt.")
    if notation.seat != actor:
        raise WidowError(f"It is p{actor + 1}'s turn.")
    passive = "call" if dealer.legal.call else "check"
    dealer.act({"f": "fold", "cc": passive}.get(notation.verb, f"raise {int(notation.to * scale)}"))


def _faces_only_all_ins(dealer: Dealer, seat: Seat) -> bool:
    state = dealer.state
    paid = [0] * len(state.stacks)
    for event in state.events:
        if isinstance(event, ev.Paid | ev.Wagered):
            paid[event.seat] += event.chips
    rivals = {other for award in state.awards if seat in award.seats for other in award.seats} - {seat}
    return bool(rivals) and all(paid[other] >= state.terms.stacks[other] for other in rivals)
