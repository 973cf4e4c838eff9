"""Ways to mend a fault in one click. Each is tried, and offered only if the fault then goes."""

import re
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace as with_fields
from itertools import count
from typing import NamedTuple

from msgspec.structs import replace

from game.errors import WidowError
from game.rules.format import schema
from game.rules.format.ids import slug
from game.rules.format.schema import AboutKeys, PlayKeys, VariationKeys, WildKeys
from game.rules.steps import Betting, BuyWilds, Declare, InOrOut
from game.text.words import counted
from game.workshop import shape, steps, variations
from game.workshop.design import Design, Trouble
from game.workshop.keys import defaults, readable

_OFFERED = 2
_RESETS = {
    "deck": "Use an ordinary deck",
    "forced": "Play with an ante",
    "opens": "Open left of the button",
    "open_with": "Let any hand open",
    "face_up": "Deal them all face down",
    "lines": "Remove the lines",
    "line_names": "Drop the lines’ names",
    "figure": "Paint the lines",
    "labels": "Number the cards",
    "slides": "Let no card slide",
    "use_hole": "Let any hole cards play",
    "wild": "Make nothing wild",
    "pot": "Let the best high hand win",
    "on_turn": "Remove the table’s effects",
    "on_up": "Remove the up cards’ effects",
    "posts": "Play without posts",
}


class Mend(NamedTuple):
    label: str
    design: Design


def free_name(design: Design, name: str) -> str:
    """This name if no other game has it, or else one like it."""
    name = name or "My game"
    mine = name if name.lower().startswith("my ") else f"My {name}"[:40]
    numbered = (f"{re.sub(r' [0-9]+$', '', name)[:35]} {n}" for n in count(2))
    built_in = design.taken.get(slug(name), "").startswith("A built-in")
    first = next((each for each in (name, *[mine] * built_in) if slug(each) not in design.taken), None)
    return first or next(each for each in numbered if slug(each) not in design.taken)


def most_seats(design: Design, variation: str) -> int:
    """As many as the deck allows. 0 if some other fault is in the way."""
    play = design.play(variation)
    for seats in range(schema.MAX_SEATS, 1, -1):
        if design.with_play(variation, replace(play, seats=seats)).rules(variation):
            return seats
    return 0


def mends(design: Design) -> list[Mend]:
    """Those that leave the game working come first."""
    if not (trouble := design.trouble):
        return []
    found: dict[str, Mend] = {}
    for mend in _tries(design, trouble):
        after = mend.design.trouble
        if after is None or _kind(after) != _kind(trouble):
            label = re.sub(r"^(Deal|Seat) \w+( cards?)?$", r"\1", mend.label)  # of several numbers, only the nearest
            if label not in found or (found[label].design.trouble and not after):
                found[label] = mend
    working = [each for each in found.values() if each.design.rules(trouble.variation)]
    return (working or list(found.values()))[:_OFFERED]


def _kind(trouble: Trouble) -> object:
    return trouble.key, trouble.variation, re.sub(r"\d+", "", trouble.cause.partition(":")[0])


def _tries(design: Design, trouble: Trouble) -> Iterator[Mend]:
    if trouble.key == "name":
        name = free_name(design, design.name if slug(design.name) in design.taken else "")
        yield Mend(f"Call it “{name}”", design.with_keys(name=name))
    if trouble.key == "like":
        yield Mend("Let it stand alone", design.with_like(""))
    yield Mend("Leave out what can’t be read", _cleaned(design))
    for label, play in _plays(design.play(trouble.variation), trouble):
        with suppress(WidowError):
            yield Mend(label, design.with_play(trouble.variation, play))
    if trouble.key == "variations":
        for each in design.variations:
            yield Mend("Let it go with any other", design.with_keys(each, needs=None, excludes=None))
    for each in [trouble.variation] if trouble.variation else design.variations if trouble.key == "variations" else ():
        yield Mend(f"Remove “{design.variation_name(each)}”", variations.removed(design, each))


def _cleaned(design: Design) -> Design:
    own = {
        ident: readable(keys, VariationKeys) | readable(keys, PlayKeys)
        for ident, keys in design.about.variations.items()
    }
    cleaned = with_fields(design, keys=readable(design.keys, AboutKeys) | readable(design.keys, PlayKeys))
    missing = {key: getattr(cleaned.play(), key) for key in ("seats", "hole") if key not in cleaned.whole}
    missing |= {"play": ["bet"]} if "play" not in cleaned.whole else {}
    version = design.about.format if design.about.format in (1, schema.FORMAT) else schema.FORMAT
    return cleaned.with_keys(format=version, variations=own, **missing)


def _plays(play: PlayKeys, trouble: Trouble) -> Iterator[tuple[str, PlayKeys]]:
    (key, _, inner), item = trouble.key.partition("."), trouble.item
    cards = len(laid := shape.cells(play.table))
    if key == "seats":
        yield from ((f"Seat {seats}", replace(play, seats=seats)) for seats in range(play.seats - 1, 1, -1))
    if key == "table":
        yield "Number the cards afresh", steps.turning_all(replace(play, table=shape.picture(laid)), cards)
    if key == "play":
        yield "Turn each card once", steps.turning_all(play, cards)
        yield "Add a betting round", steps.spliced(play, len(play.play), len(play.play), Betting())
    if key == "play" and item is not None and item < len(play.play):
        yield from _step_mends(play, item)
    if key in ("forced", "opens", "on_up", "wild") and "face up" in trouble.cause:
        yield "Deal one card face up", replace(play, face_up=1)
    if key == "pot" and "wild" in trouble.cause:
        yield "Make nothing wild", replace(play, wild=WildKeys(), deck=replace(play.deck, jokers=0, bug=False))
    if key == "pot" and "bug" in trouble.cause:
        yield "Use a joker instead", replace(play, deck=replace(play.deck, jokers=1, bug=False))
    if key in ("lines", "table", "hole", "pot") and "too few" in trouble.cause.lower():
        yield _RESETS["use_hole"], replace(play, use_hole=(0, 5))
    if key == "lines" and item is not None:
        yield "Remove this line", shape.with_lines(play, [line * (i != item) for i, line in enumerate(play.lines)])
    if (
        key in ("hole", "table", "lines", "use_hole", "pot", "play", "seats", "on_turn", "on_up")
        and "card" in trouble.cause
    ):
        for hole in sorted(range(1, schema.MAX_HOLE + 1), key=lambda each: abs(each - play.hole)):
            yield f"Deal {counted(hole, 'card', 'cards')}", replace(play, hole=hole, face_up=min(play.face_up, hole))
    if key in ("on_turn", "on_up") and item is not None:
        yield "Remove this effect", replace(play, **{key: [e for i, e in enumerate(getattr(play, key)) if i != item]})
    if key == "wild" and inner in defaults(WildKeys):
        yield "Switch it off", replace(play, wild=replace(play.wild, **{inner: defaults(WildKeys)[inner]}))
    if key in _RESETS:
        yield _RESETS[key], replace(play, **{key: defaults(PlayKeys)[key]})


def _step_mends(play: PlayKeys, item: int) -> Iterator[tuple[str, PlayKeys]]:
    step = steps.read(play.play[item])
    if isinstance(step, Betting) and InOrOut() in steps.of(play):
        guts = replace(play, forced="ante", opens="left of the button", open_with="", posts=0)
        yield "Take out the betting", steps.without(guts, Betting)
        yield "Take out “In or out”", steps.without(play, InOrOut)
        return
    if isinstance(step, Declare):
        yield "Split the pot high-low", replace(play, pot="high-low")
    if isinstance(step, BuyWilds):
        yield "Make twos wild", replace(play, wild=replace(play.wild, ranks="2"))
    if isinstance(step, steps.LAST):
        yield "Move it to the end", steps.moved(play, item, len(play.play))
    if isinstance(step, Betting):
        yield "Always play this round", steps.spliced(play, item, item + 1, Betting(step.big))
    yield "Remove this step", steps.spliced(play, item, item + 1)
