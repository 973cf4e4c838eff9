"""A PHH hand, set up and played by our own dealer."""

from collections.abc import Mapping, Sequence
from typing import Any

import msgspec

from game import files
from game.characters import printable
from game.hand.dealer import Dealer
from game.hand.setup import Seat, Setup
from game.hand.stakes import Stakes
from game.store.phh import variants
from game.store.phh.cards import KEY, Cards
from game.store.phh.chips import Chips
from game.store.phh.fields import BETS, MAX_ACTIONS, Fields, Notation, read_fields, read_notations
from game.store.phh.following import Follower
from game.store.phh.imported import Imported
from game.store.record import Record

_MAX_NAME = 40


def parse(text: str, title: str = "") -> Imported:
    return play(files.parse_toml(text), title)


def play(keys: Mapping[str, Any], title: str) -> Imported:
    fields = read_fields(keys)
    rules, limit = variants.game_of(fields.variant)
    rules = variants.seating(rules, len(fields.starting_stacks))
    notations = read_notations(fields.actions, len(fields.starting_stacks))
    chips = Chips(fields, limit, notations, stud=rules.showing_opens)
    cards = Cards(rules, len(chips.stacks), notations)
    dealer = Dealer(rules, _set_up(fields, limit, chips, cards, notations))
    follower = Follower(dealer, cards, chips.scale)
    for notation in notations:
        follower.follow(notation)
    if (stop := follower.stop()) is not None:
        dealer = Dealer(rules, msgspec.structs.replace(dealer.setup, stop=stop), dealer.actions)
    event = _printable(fields.event, 100) if isinstance(fields.event, str) else ""
    note = f"amounts × {chips.scale:,}" if chips.scale > 1 else ""
    title = " · ".join(filter(None, [_printable(title, 100), note, event]))
    record = Record(rules, dealer.setup, tuple(dealer.actions), None, title)
    return Imported(record, chips.scale, dealer.state, chips.finishing, chips.winnings)


def _set_up(fields: Fields, limit: str, chips: Chips, cards: Cards, notations: Sequence[Notation]) -> Setup:
    small, big = sorted(chips.blinds[:2])
    return Setup(
        names=_names(fields.players or [""] * len(chips.stacks)),
        stacks=chips.stacks,
        stakes=Stakes(limit, chips.bets[0], min(chips.antes), (small, big or max(chips.blinds)), chips.bring_in),
        antes=chips.antes,
        blinds=chips.blinds,
        first=_first(chips.in_turn, notations),
        deck=cards.deck,
        key=KEY,
        dead_antes=not fields.ante_trimming_status,
        big_bet=chips.bets[1] if limit == "fixed" else None,
        unknown=cards.unknown,
        mucks=cards.mucks,
        unshown=cards.unshown,
        cap=MAX_ACTIONS,  # the format has none
        told=cards.dealt,
        openers=tuple(cards.openers),
    )


def _first(blinds: Sequence[float], notations: Sequence[Notation]) -> Seat:
    if len(blinds) == 2 and blinds[0] == blinds[1]:
        # Writers differ on who opens between two equal blinds.
        return next((notation.seat for notation in notations if notation.verb in BETS), 0)
    return (max(range(len(blinds)), key=lambda seat: (blinds[seat], seat)) + 1) % len(blinds)


def _printable(text: str, most: int) -> str:
    return " ".join("".join(char if printable(char) else " " for char in text[:most]).split())


def _names(players: Sequence[str]) -> tuple[str, ...]:
    names = [_printable(name, _MAX_NAME) or f"Player {seat + 1}" for seat, name in enumerate(players)]
    return tuple(f"{name} ({seat + 1})" if names.count(name) > 1 else name for seat, name in enumerate(names))
