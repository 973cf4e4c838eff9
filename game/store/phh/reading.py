"""A PHH hand, set up and played by our own dealer."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction
from pathlib import Path

from game import files
from game.cards.card import Card, known, write
from game.characters import printable
from game.errors import WidowError, quoted
from game.hand import arguments
from game.hand import events as ev
from game.hand.dealer import Dealer
from game.hand.setup import Seat, Setup, stacked
from game.hand.stakes import Stakes
from game.rules.model import Rules
from game.rules.plan import deal_plan
from game.store.phh import variants
from game.store.phh.fields import (
    MAX_BYTES,
    MAX_DECIMALS,
    Fields,
    Notation,
    exact,
    read_fields,
    read_notations,
    scale_for,
)
from game.store.record import Record

_MAX_NAME = 40
_KEY = "phh"


@dataclass(frozen=True, slots=True)
class Imported:
    record: Record
    scale: int  # chips on our table for each unit in the file
    stacks: tuple[int, ...]  # as our dealer ends the hand
    expected: tuple[Fraction | None, ...] | None  # the file's finishing stacks, in chips; None for one it doesn't know

    def differences(self) -> list[str]:
        """A sentence for each finishing stack that is not ours. A third of a chip can only be matched to the chip."""
        return [
            f"p{seat + 1} ends with {self._units(ours)}, and the file says {self._units(theirs)}."
            for seat, (ours, theirs) in enumerate(zip(self.stacks, self.expected or (), strict=False))
            if theirs is not None and abs(ours - theirs) >= 1
        ]

    def _units(self, chips: Fraction | int) -> str:
        return f"{float(chips / self.scale):,.{MAX_DECIMALS}f}".rstrip("0").rstrip(".")


def load(path: Path) -> Imported:
    try:
        return parse(files.read_text(path, MAX_BYTES), path.name)
    except WidowError as error:
        raise WidowError(f"{path}: {error}") from None


def parse(text: str, title: str = "") -> Imported:
    fields = read_fields(text)
    rules, limit = variants.game_of(fields.variant)
    arguments.check_players(rules, len(fields.starting_stacks))
    notations = read_notations(fields.actions, len(fields.starting_stacks))
    chips = _Chips(fields, limit, notations)
    dealer = Dealer(rules, _set_up(rules, fields, limit, chips, notations))
    _play(dealer, notations, chips.scale)
    event = _printable(fields.event, 100) if isinstance(fields.event, str) else ""
    note = f"amounts × {chips.scale:,}" if chips.scale > 1 else ""
    title = " · ".join(filter(None, [_printable(title, 100), note, event]))
    record = Record(rules, dealer.setup, tuple(dealer.actions), None, title)
    return Imported(record, chips.scale, tuple(dealer.state.stacks), chips.finishing)


class _Chips:
    """The file's amounts in whole chips, by seat."""

    def __init__(self, fields: Fields, limit: str, notations: Sequence[Notation]) -> None:
        bets = [self._bet(fields, name) for name in (("small_bet", "big_bet") if limit == "fixed" else ("min_bet",))]
        antes = [exact(ante, "An ante") for ante in fields.antes]
        blinds = [exact(abs(blind), "A blind") for blind in fields.blinds_or_straddles]
        # A stack that nobody counted is written as "inf".
        stacks = [None if each == math.inf else exact(each, "A stack") for each in fields.starting_stacks]
        ends = [None if each == math.inf else exact(each, "A stack") for each in fields.finishing_stacks or ()]
        if 0 in stacks:
            raise WidowError(f"p{stacks.index(Fraction(0)) + 1} starts with no chips.")
        wagers = [*bets, *antes, *blinds, *(notation.to for notation in notations)]
        finest = 10**MAX_DECIMALS
        shares = [end if finest % end.denominator == 0 else Fraction(1, finest) for end in ends if end]
        self.scale = scale = scale_for([*wagers, *filter(None, stacks), *shares])
        plenty = 10 ** len(str(int(sum(wagers) * scale)))
        self.bets = [int(bet * scale) for bet in bets]
        self.stacks = tuple(plenty if stack is None else int(stack * scale) for stack in stacks)
        # Heads-up, the format lists the forced bets from the button.
        order = -1 if len(stacks) == 2 else 1
        self.antes = tuple(int(ante * scale) for ante in antes[::order])
        self.blinds = tuple(int(blind * scale) for blind in blinds[::order])
        # A negative blind is a newcomer's post, which does not move the first turn.
        self.in_turn = [max(blind, 0) for blind in fields.blinds_or_straddles[::order]]
        pairs = zip(stacks, ends, strict=False)
        self.finishing = tuple(None if start is None or end is None else end * scale for start, end in pairs) or None

    @staticmethod
    def _bet(fields: Fields, name: str) -> Fraction:
        if (amount := getattr(fields, name)) is None:
            raise WidowError(f'it has no "{name}", which this variant needs.')
        if amount <= 0:
            raise WidowError(f'"{name}" must be more than 0.')
        return exact(amount, f'"{name}"')


def _set_up(rules: Rules, fields: Fields, limit: str, chips: _Chips, notations: Sequence[Notation]) -> Setup:
    seats = range(len(chips.stacks))
    holes = [_hole(rules, seat, notations) for seat in seats]
    table = [card for notation in notations if notation.verb == "db" for card in notation.cards]
    if len(table) > rules.table:
        raise WidowError(f"it deals {len(table)} table cards. Widow deals {rules.table}, and runs them only once.")
    deck = stacked(rules, _KEY, holes, table)
    seen = {*known(table), *(card for hole in holes for card in known(hole))}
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
        mucks=_mucks(holes, notations),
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


def _mucks(holes: Sequence[Sequence[Card | None]], notations: Sequence[Notation]) -> tuple[Seat, ...]:
    """Those who muck, then those whose cards nobody ever saw whole."""
    mucked = [notation.seat for notation in notations if notation.verb == "muck"]
    return tuple(dict.fromkeys([*mucked, *(seat for seat, hole in enumerate(holes) if None in hole)]))


def _printable(text: str, most: int) -> str:
    return " ".join("".join(char if printable(char) else " " for char in text[:most]).split())


def _names(players: Sequence[str]) -> tuple[str, ...]:
    names = [_printable(name, _MAX_NAME) or f"Player {seat + 1}" for seat, name in enumerate(players)]
    return tuple(f"{name} ({seat + 1})" if names.count(name) > 1 else name for seat, name in enumerate(names))


def _play(dealer: Dealer, notations: Sequence[Notation], scale: int) -> None:
    state, turned = dealer.state, 0
    for notation in notations:
        try:
            turned += len(notation.cards) if notation.verb == "db" else 0
            _make(dealer, notation, turned, scale)
        except WidowError as error:
            scaled = f" (Amounts here are the file's times {scale:,}.)" if scale > 1 and notation.verb == "cbr" else ""
            raise WidowError(f"{notation.where}: {error}{scaled}") from None
    if dealer.actor is not None:
        raise WidowError(f"it stops before the hand is over, with p{dealer.actor + 1} still to act.")
    if set(state.table) & set(dealer.setup.unknown):
        raise WidowError("it leaves out table cards that the hand is played with.")
    gave_up = {notation.seat for notation in notations if notation.verb == "muck"}
    for award in state.awards:
        if len(set(award.seats) - gave_up) > 1 and not state.shown.keys() & set(award.seats):
            raise WidowError("it ends in a showdown, and does not say what anybody held.")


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
