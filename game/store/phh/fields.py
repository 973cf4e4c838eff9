"""A PHH file's fields and actions, checked one by one and not yet played."""

import math
import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from fractions import Fraction
from typing import Any, Literal

import msgspec
from msgspec import Struct

from game.cards.card import Card, read_partial
from game.errors import WidowError, nearest, quoted
from game.hand.setup import Seat
from game.hand.stakes import MAX_CHIPS
from game.store.phh import variants

MAX_BYTES = 256 * 1024
MAX_ACTIONS = 1_000
MAX_DECIMALS = 4
BETS = ("pb", "f", "cc", "cbr")  # the verbs of a betting round

Amount = int | float


class Fields(Struct, kw_only=True):
    variant: str
    antes: list[Amount]
    starting_stacks: list[Amount]
    actions: list[str]
    blinds_or_straddles: list[Amount] | None = None
    bring_in: Amount | None = None
    min_bet: Amount | None = None
    small_bet: Amount | None = None
    big_bet: Amount | None = None
    ante_trimming_status: bool = False
    players: list[str] | None = None
    finishing_stacks: list[Amount] | None = None
    winnings: Any = None  # it only explains a rake, so one that makes no sense is passed over
    event: Any = None


@dataclass(frozen=True, slots=True)
class Notation:
    where: str  # for a message
    verb: Literal["dh", "db", "pb", "f", "cc", "cbr", "sd", "show", "muck"]
    seat: Seat = 0
    cards: tuple[Card | None, ...] = ()
    to: Fraction = Fraction(0)


def bet_fields(limit: str) -> tuple[str, ...]:
    return ("small_bet", "big_bet") if limit == "fixed" else ("min_bet",)


def read_fields(written: Mapping[str, Any]) -> Fields:
    keys = {key.lower(): value for key, value in written.items()}
    needed = [field.name for field in msgspec.structs.fields(Fields) if field.required]
    if isinstance(keys.get("variant"), str):
        rules, limit = variants.game_of(keys["variant"])
        needed += ["bring_in" if rules.showing_opens else "blinds_or_straddles", *bet_fields(limit)]
    elif keys and all(isinstance(value, dict) and "variant" in value for value in keys.values()):
        raise WidowError("each hand of a collection must begin with a heading such as [1], on a line of its own.")
    for name in needed:
        if name not in keys:
            near = nearest(name, (key for key in keys if key not in Fields.__struct_fields__))
            hint = f" Is it misspelled as {quoted(near)}?" if near else ""
            raise WidowError(f'it has no "{name}", which this hand needs.{hint}')
    try:
        fields = msgspec.convert(keys, Fields)
    except msgspec.ValidationError as error:
        raise WidowError(_wrong_type(str(error))) from None
    players = len(fields.starting_stacks)
    for name in ("antes", "blinds_or_straddles", "players", "finishing_stacks"):
        if (values := getattr(fields, name)) is not None and len(values) != players:
            raise WidowError(f'"{name}" lists {len(values):,} players, and "starting_stacks" lists {players:,}.')
    if fields.bring_in and any(fields.blinds_or_straddles or ()):
        raise WidowError('it has both "bring_in" and "blinds_or_straddles", and no variant has both.')
    if len(fields.actions) > MAX_ACTIONS:
        raise WidowError(f"it has more actions than the limit of {MAX_ACTIONS:,}.")
    return fields


def _wrong_type(complaint: str) -> str:
    name = complaint.rpartition("$.")[2].rstrip("`").partition("[")[0]
    kinds = {"variant": "text", "actions": "a list of text", "players": "a list of text"}
    kind = kinds.get(name, "a number" if name.endswith(("_bet", "_in")) else "a list of numbers")
    return f'"{name}" must be {"true or false" if name == "ante_trimming_status" else kind}.'


def exact(amount: Amount, what: str) -> Fraction:
    """As it was written, without the last digits that binary arithmetic leaves behind."""
    if not 0 <= amount <= MAX_CHIPS:
        raise WidowError(f"{what} must be from 0 to {MAX_CHIPS:,}, not {quoted(amount)}.")
    return Fraction(amount) if amount == int(amount) else Fraction(f"{amount:.15g}")


def scale_for(amounts: Iterable[Fraction]) -> int:
    """The least power of ten that makes whole chips of them all."""
    denominator = math.lcm(*(amount.denominator for amount in amounts))
    for decimals in range(MAX_DECIMALS + 1):
        if 10**decimals % denominator == 0:
            return int(10**decimals)
    raise WidowError(f"an amount has more decimals than the limit of {MAX_DECIMALS}.")


def read_notations(actions: Iterable[str], players: int) -> list[Notation]:
    notations = []
    for number, action in enumerate(actions, 1):
        words = action.partition("#")[0].lower().split()
        where = f"action {number}, {quoted(action.partition('#')[0].strip())}"
        try:
            notations += [_notation(where, words, players)] if words else []
        except WidowError as error:
            raise WidowError(f"{where}: {error}") from None
    return notations


def _notation(where: str, words: list[str], players: int) -> Notation:
    match words:
        case ["d", "dh", player, *cards] if cards:
            return Notation(where, "dh", _seat(player, players), tuple(read_partial(" ".join(cards))))
        case ["d", "db", *cards] if cards:
            return Notation(where, "db", cards=tuple(read_partial(" ".join(cards))))
        case [player, "f"]:
            return Notation(where, "f", _seat(player, players))
        case [player, "cc"]:
            return Notation(where, "cc", _seat(player, players))
        case [player, "cbr", amount]:
            if not re.fullmatch(r"[0-9]{1,16}(\.[0-9]{0,20})?|\.[0-9]{1,20}", amount):
                raise WidowError(f"{quoted(amount)} is not an amount. Write it as 1200 or 12.5.")
            to = exact(float(amount) if "." in amount else int(amount), "A bet")
            return Notation(where, "cbr", _seat(player, players), to=to)
        case [player, "sm"]:
            return Notation(where, "muck", _seat(player, players))
        case [player, "sm", *cards]:
            shown = () if cards == ["-"] else tuple(read_partial(" ".join(cards)))
            return Notation(where, "show", _seat(player, players), shown)
        case [player, "sd", *cards]:
            return Notation(where, "sd", _seat(player, players), tuple(read_partial(" ".join(cards))))
        case [player, "pb"]:
            return Notation(where, "pb", _seat(player, players))
    raise WidowError("That is not a PHH action.")


def _seat(word: str, players: int) -> Seat:
    if not re.fullmatch(r"p[0-9]{1,3}", word) or not 1 <= int(word[1:]) <= players:
        raise WidowError(f"{quoted(word)} is not one of the players, p1 to p{players}.")
    return int(word[1:]) - 1
