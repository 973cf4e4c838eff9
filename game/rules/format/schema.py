"""What a game file can say (formats 1 and 2), and its limits. docs/writing-a-game.md is the reference."""

import re
from typing import Annotated, Any, Literal, TypeVar, get_args

import msgspec
from msgspec import Meta, Struct

from game.cards.ranking import RankingId
from game.errors import Fault, quoted, suggestion
from game.text.words import listed

FORMAT = 2  # which only adds to format 1
MAX_BYTES = 64 * 1024
MAX_STEPS = 40
MAX_SEATS = 15
MAX_TABLE = 15
MAX_ROWS, MAX_COLUMNS = 5, 8
MAX_HOLE = 10  # extra cards aside
MAX_HELD = 14  # with them
MAX_POOL = 15  # cards that one hand chooses its five from
MAX_FEE = 100
MAX_LIKE_DEPTH = 8

_Short = Annotated[str, Meta(max_length=40)]
_Text = Annotated[str, Meta(max_length=600)]
_Shorts = Annotated[list[_Short], Meta(max_length=12)]
_Texts = Annotated[list[_Text], Meta(max_length=12)]
_Numbers = Annotated[list[int], Meta(min_length=1, max_length=MAX_TABLE)]
_Lines = Annotated[list[Annotated[list[int], Meta(min_length=1, max_length=MAX_TABLE + 1)]], Meta(max_length=12)]


class DeckKeys(Struct, forbid_unknown_fields=True):
    lowest: _Short = "2"
    jokers: Annotated[int, Meta(ge=0, le=2)] = 0
    bug: bool = False


class PartKeys(Struct, forbid_unknown_fields=True):
    ranking: RankingId | None = None
    qualifier: _Short = ""
    line: int | None = None
    held: bool = False
    hidden: _Short = ""
    name: Annotated[str, Meta(max_length=20)] = ""


class WildKeys(Struct, forbid_unknown_fields=True):
    ranks: Annotated[str, Meta(max_length=60)] = ""
    cards: Annotated[str, Meta(max_length=60)] = ""
    card: int | _Numbers | None = None
    mates: int | _Numbers | None = None
    follow: _Short = ""
    lowest: Literal["table", "hole", "hidden"] | None = None
    only_one: bool = False
    ace_low: bool = False
    fee: Annotated[int, Meta(ge=0, le=MAX_FEE)] = 0


class TriggerKeys(Struct, forbid_unknown_fields=True):
    when: _Short
    do: Literal["extra card", "levy", "fee", "redeal", "dead rank"]
    card: int | _Numbers | None = None
    bets: Annotated[int, Meta(ge=1, le=MAX_FEE)] = 1
    say: _Short = ""


class PlayKeys(Struct, forbid_unknown_fields=True, kw_only=True):
    """The keys that `like` inherits and a variation may change."""

    seats: Annotated[int, Meta(ge=2, le=MAX_SEATS)]
    hole: Annotated[int, Meta(ge=1, le=MAX_HOLE)]
    play: Annotated[list[_Short], Meta(max_length=MAX_STEPS)]
    table: _Text = ""
    deck: DeckKeys = msgspec.field(default_factory=DeckKeys)
    forced: Literal["ante", "blinds", "bring-in"] = "ante"
    opens: Literal["left of the button", "best showing"] = "left of the button"
    open_with: _Short = ""
    face_up: Annotated[int, Meta(ge=0)] = 0
    lines: _Lines = []
    line_names: Annotated[list[Annotated[str, Meta(min_length=1, max_length=40)]], Meta(max_length=12)] = []
    figure: _Lines | Literal["grid", "ring"] | None = None
    labels: dict[str, Annotated[str, Meta(min_length=1, max_length=6)]] = {}
    slides: int | None = None
    # Bounded in `checks`: msgspec 0.23 crashes on a union of a bounded int and a fixed tuple.
    use_hole: int | tuple[int, int] = (0, 5)
    wild: WildKeys = msgspec.field(default_factory=WildKeys)
    pot: str | Annotated[list[PartKeys], Meta(min_length=1, max_length=2)] = "high"
    royal_on_top: bool = False
    on_turn: Annotated[list[TriggerKeys], Meta(max_length=4)] = []
    on_up: Annotated[list[TriggerKeys], Meta(max_length=4)] = []
    posts: Annotated[int, Meta(ge=0, le=5)] = 0
    running_deck: bool = False


class AboutKeys(Struct, forbid_unknown_fields=True, kw_only=True):
    """The keys that belong to one file alone."""

    format: int
    name: Annotated[str, Meta(min_length=1, max_length=40)]
    aliases: _Shorts = []
    like: Annotated[str, Meta(max_length=200)] = ""
    pitch: Annotated[str, Meta(max_length=120)] = ""
    about: _Text = ""
    rulings: _Texts = []
    tip: _Text = ""
    variations: Annotated[dict[_Short, dict[str, Any]], Meta(max_length=8)] = {}


class VariationKeys(Struct, forbid_unknown_fields=True, kw_only=True):
    """What a variation says of itself. Its other keys are `PlayKeys`."""

    name: _Short = ""
    about: _Text = ""
    rulings: _Texts = []
    needs: _Shorts = []
    excludes: _Shorts = []
    aliases: _Shorts = []


PLAY_KEYS = frozenset(PlayKeys.__struct_fields__)
_STRUCTS = (DeckKeys, PartKeys, WildKeys, TriggerKeys, PlayKeys, AboutKeys, VariationKeys)
_ALL_KEYS = sorted({key for keys in _STRUCTS for key in keys.__struct_fields__})
_CHOICES = {
    "forced": '"ante", "blinds" or "bring-in"',
    "opens": '"left of the button" or "best showing"',
    "ranking": listed((f'"{each}"' for each in get_args(RankingId)), "or"),
    "lowest": '"table", "hole" or "hidden"',
    "do": '"extra card", "levy", "fee", "redeal" or "dead rank"',
    "figure": '"grid", "ring", or lists of cards',
}
_AS_WRITTEN = ("table", "like")
_CONTROL = re.compile(r"[\x00-\x08\x0e-\x1f\x7f-\x9f]")
_TYPE_WORDS = {
    "int": "a whole number",
    "str": "text in quotes",
    "bool": "true or false",
    "array": "a list",
    "object": "a table",
    "float": "a decimal number",
}

_T = TypeVar("_T")


def fault(place: str, cause: str) -> Fault:
    return Fault(cause, (place,) if place else ())


def folded(value: Any, key: str = "") -> Any:
    """Parsed TOML with its keys and fixed words in lower case, and each text on one line."""
    if isinstance(value, dict):
        lower = {name.lower(): folded(item, name.lower()) for name, item in value.items()}
        if len(lower) < len(value):
            raise fault(key, "two keys differ only in letter case.")
        return lower
    if isinstance(value, list):
        return [folded(item, key) for item in value]
    if not isinstance(value, str):
        return value
    if control := _CONTROL.search(value):
        raise fault(key, f"it has a control character (U+{ord(control[0]):04X}), which can't be shown.")
    if key in _AS_WRITTEN:
        return value
    return " ".join((value.lower() if key in _CHOICES or key == "pot" else value).split())


def decode(data: dict[str, Any], keys: type[_T]) -> _T:
    """Typed keys, with the decoder's complaints put in a player's words."""
    try:
        return msgspec.convert(data, keys)
    except msgspec.ValidationError as error:
        cause, _, path = str(error).partition(" - at `")
    place = re.sub(r"\[(\d+)\]", lambda item: f", item {int(item[1]) + 1}", path.rpartition("$")[2].strip(".`"))
    place = place.removesuffix("[...]")
    if found := re.fullmatch(r"Object contains unknown field `(.*)`", cause, re.DOTALL):
        others = [key for key in _ALL_KEYS if key != found[1]]
        cause = f"{quoted(found[1])} is not a key that can stand here.{suggestion(found[1], others)}"
    elif found := re.fullmatch(r"Object missing required field `(.*)`", cause):
        cause = f'the key "{found[1]}" is missing.'
    elif cause.startswith("Invalid enum"):
        cause = f"it must be {_CHOICES[place.rpartition('.')[2]]}."
    else:
        cause = re.sub(r"`([\w |]+)`", _type_words, cause).replace("Expected", "expected")
        cause = cause.replace("of length <=", "no longer than").replace("of length >=", "no shorter than")
        cause = cause.replace("<=", "of at most").replace(">=", "of at least") + "."
    raise fault(place, cause)


def _type_words(types: re.Match[str]) -> str:
    return " or ".join(_TYPE_WORDS.get(name, name) for name in types[1].split(" | ") if name != "null")
