"""From a game file's keys and a choice of variations to `Rules`."""

import json
import re
from collections.abc import Collection
from typing import Any

from game.characters import is_name
from game.errors import WidowError, inside, quoted, suggestion
from game.rules.format import parts, schema
from game.rules.format.checks import check
from game.rules.format.ids import current, slug
from game.rules.format.schema import PLAY_KEYS, AboutKeys, PlayKeys, VariationKeys, fault
from game.rules.model import Rules, Variation
from game.text.words import capital, listed

GameKeys = dict[str, Any]

_WILD_SOURCES = {"ranks", "card", "lowest"}
# What is drawn and named for the old picture or lines says nothing of new ones.
_TIED_TO = {"table": ("figure", "labels", "slides"), "lines": ("line_names",)}


def split(keys: GameKeys) -> tuple[GameKeys, GameKeys]:
    """The keys that say how to play, and the others."""
    return {k: v for k, v in keys.items() if k in PLAY_KEYS}, {k: v for k, v in keys.items() if k not in PLAY_KEYS}


def patched(keys: GameKeys, patch: GameKeys) -> GameKeys:
    """A patch replaces whole keys, except that a `wild` that only adjusts the rule is added to it."""
    stale = {tied for key, ties in _TIED_TO.items() if patch.get(key, keys.get(key)) != keys.get(key) for tied in ties}
    result = {key: value for key, value in keys.items() if key not in stale} | patch
    old, new = keys.get("wild"), patch.get("wild")
    if isinstance(old, dict) and isinstance(new, dict) and new and not _WILD_SOURCES & set(new):
        result["wild"] = old | new
    return result


def read_about(keys: GameKeys) -> AboutKeys:
    version = keys.get("format")
    if isinstance(version, int) and version != schema.FORMAT:
        raise fault("format", f"this Widow reads format {schema.FORMAT}, not {quoted(version)}.")
    about = schema.decode(split(keys)[1], AboutKeys)
    if not is_name(about.name):
        raise fault("name", "it must be one line of text.")
    return about


def _offered(about: AboutKeys) -> dict[str, tuple[Variation, VariationKeys, GameKeys]]:
    offered = {}
    ids = [slug(name) for name in about.variations]
    for ident, written in zip(ids, about.variations.values(), strict=True):
        patch, rest = split(written)
        with inside(f"variations.{ident}"):
            if not ident or ids.count(ident) > 1:
                raise WidowError("it needs an id of its own, in letters or digits.")
            keys = schema.decode(rest, VariationKeys)
            needs, excludes = current(map(slug, keys.needs), ids), current(map(slug, keys.excludes), ids)
            if clash := {ident, *needs} & set(excludes):
                raise WidowError(f"it can never be chosen, since it needs and excludes {quoted(min(clash))}.")
            for other in (*needs, *excludes):
                if other not in ids:
                    raise WidowError(f"there is no variation {quoted(other)}.{suggestion(other, ids)}")
        name = keys.name or capital(ident.replace("-", " "))
        offered[ident] = Variation(ident, name, keys.about, needs, excludes), keys, patch
    return offered


def _check_mix(name: str, offered: dict[str, Variation], wanted: Collection[str]) -> None:
    for ident in wanted:
        if ident not in offered:
            choice = f" It has {listed(offered)}." if offered else " It has none."
            raise WidowError(f"{name} has no variation {quoted(ident)}.{suggestion(ident, offered)}{choice}")
    for variation in (offered[ident] for ident in offered if ident in wanted):
        for other in variation.needs:
            if other not in wanted:
                raise WidowError(f'In {name}, "{variation.id}" makes sense only with "{other}". Add that too.')
        for other in variation.excludes:
            if other in wanted:
                raise WidowError(f'In {name}, "{variation.id}" and "{other}" contradict each other. Choose one.')


def play_keys(keys: GameKeys, wanted: Collection[str]) -> GameKeys:
    """How to play, with these variations. They apply in the file's order, whatever order they were asked in."""
    about = read_about(keys)
    offered = _offered(about)
    _check_mix(about.name, {ident: entry[0] for ident, entry in offered.items()}, wanted)
    play = split(keys)[0]
    for ident, (_, _, patch) in offered.items():
        if ident in wanted:
            play = patched(play, patch)
    return play


def build(game: str, keys: GameKeys, wanted: Collection[str] = ()) -> Rules:
    """`keys` is a whole game file, with what it inherits already filled in."""
    about = read_about(keys)
    offered = _offered(about)
    wanted = current(wanted, offered)
    play = play_keys(keys, wanted)
    chosen = [ident for ident in offered if ident in wanted]
    with inside(f"variations.{'+'.join(chosen)}") if chosen else inside():
        rules = _compiled(game, about, schema.decode(play, PlayKeys), offered, chosen, keys)
        check(rules)
    return rules


def _compiled(
    game: str,
    about: AboutKeys,
    play: PlayKeys,
    offered: dict[str, tuple[Variation, VariationKeys, GameKeys]],
    chosen: list[str],
    keys: GameKeys,
) -> Rules:
    picture = parts.picture(play)
    cards = len(picture.cells)
    wilds = parts.wilds(play.wild, cards)
    steps = [parts.step(text, cards, f"play, item {i + 1}") for i, text in enumerate(play.play)]
    names = [re.sub("(?i)^the ", "", name) for name in play.line_names]  # each sentence brings its own article
    return Rules(
        id="+".join([game, *chosen]),
        name=about.name.strip(),
        aliases=tuple(map(slug, about.aliases)),
        pitch=" ".join(about.pitch.split()),
        about=" ".join(about.about.split()),
        rulings=(*about.rulings, *(ruling for ident in chosen for ruling in offered[ident][1].rulings)),
        tip=" ".join(about.tip.split()),
        like=about.like,
        variations=tuple(entry[0] for entry in offered.values()),
        chosen=tuple(offered[ident][0] for ident in chosen),
        seats=play.seats,
        forced=play.forced,
        picture=picture,
        lines=parts.lines(play.lines, cards, "lines"),
        line_names=tuple(names or ("line " + "+".join(map(str, line)) for line in play.lines)),
        lines_named=bool(names),
        use_hole=(play.use_hole, play.use_hole) if isinstance(play.use_hole, int) else play.use_hole,
        wilds=wilds,
        wild_fee=play.wild.fee,
        parts=parts.pot(play),
        steps=(parts.first_deal(play), *steps),
        triggers=tuple(parts.trigger(t, cards, wilds, f"on_turn, item {i + 1}") for i, t in enumerate(play.on_turn)),
        posts=play.posts,
        running_deck=play.running_deck,
        source=json.dumps(keys, default=str),
    )


def with_needs(rules: Rules, ident: str) -> set[str]:
    """A variation, with every other that it can't do without."""
    needs = {variation.id: variation.needs for variation in rules.variations}
    found = {ident}
    while more := {other for each in found for other in needs[each]} - found:
        found |= more
    return found


def switched(rules: Rules, ident: str, on: bool) -> set[str]:
    """The variations chosen once this one is switched: with all it needs, and without all that can't then stay."""
    added = with_needs(rules, ident) if on else set()
    dropped = set() if on else {ident}
    for variation in rules.variations:
        if variation.id in added:
            dropped.update(variation.excludes)
        elif added.intersection(variation.excludes):
            dropped.add(variation.id)
    return added | {variation.id for variation in rules.chosen if not with_needs(rules, variation.id) & dropped}
