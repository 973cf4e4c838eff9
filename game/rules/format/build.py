"""From a game file's keys and a choice of variations to `Rules`."""

import json
import re
from collections.abc import Collection
from typing import Any

from game.cards.card import is_joker, rank_of
from game.cards.ranking import HIGH
from game.characters import is_name
from game.errors import Fault, WidowError, inside, quoted, suggestion
from game.rules.format import parts, pot, schema
from game.rules.format.checks import check
from game.rules.format.house import HOUSE_RULES, house_rules
from game.rules.format.ids import current, slug
from game.rules.format.schema import PLAY_KEYS, AboutKeys, PlayKeys, VariationKeys, fault
from game.rules.model import Rules, Variation
from game.text.words import capital, listed

GameKeys = dict[str, Any]

_WILD_SOURCES = {"ranks", "cards", "card", "mates", "follow", "lowest"}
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
    if isinstance(version, int) and not 1 <= version <= schema.FORMAT:
        raise fault("format", f"this Widow reads formats 1 and {schema.FORMAT}, not {quoted(version)}.")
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
        offered[ident] = (
            Variation(ident, name, keys.about, needs, excludes, tuple(map(slug, keys.aliases))),
            keys,
            patch,
        )
    return offered


def _check_mix(name: str, offered: dict[str, Variation], wanted: Collection[str]) -> None:
    for ident in wanted:
        if ident not in offered and ident not in HOUSE_RULES:
            choice = f" It has {listed(offered)}." if offered else " It has none of its own."
            hint, house = suggestion(ident, [*offered, *HOUSE_RULES]), f"The house rules are {listed(HOUSE_RULES)}."
            raise WidowError(f"{name} has no variation {quoted(ident)}.{hint}{choice} {house}")
    for variation in (offered[ident] for ident in offered if ident in wanted):
        for other in variation.needs:
            if other not in wanted:
                raise WidowError(f'In {name}, "{variation.id}" makes sense only with "{other}". Add that too.')
        for other in variation.excludes:
            if other in wanted:
                raise WidowError(f'In {name}, "{variation.id}" and "{other}" contradict each other. Choose one.')


def _varied(game: str, keys: GameKeys, wanted: Collection[str]) -> tuple[GameKeys, Rules]:
    """Variations apply in the file's order and then house rules in theirs, however they were asked for."""
    about = read_about(keys)
    offered = _offered(about)
    wanted = current(wanted, offered)
    _check_mix(about.name, {ident: entry[0] for ident, entry in offered.items()}, wanted)
    play, chosen = split(keys)[0], [entry[0] for ident, entry in offered.items() if ident in wanted]
    for variation in chosen:
        play = patched(play, offered[variation.id][2])

    def compiled() -> Rules:
        with inside(f"variations.{'+'.join(each.id for each in chosen)}") if chosen else inside():
            rules = _compiled(game, about, schema.decode(play, PlayKeys), offered, chosen, keys)
            check(rules)
        return rules

    rules = compiled()
    for ident in (each.id for each in house_rules(rules) if each.id in wanted):
        variation, refusal, patch = HOUSE_RULES[ident]
        if cause := refusal(rules):
            raise WidowError(f'"{ident}" makes no sense in {rules.title}: {cause}.')
        play, chosen = play | patch(play), [*chosen, variation]
        rules = compiled()
    return play, rules


def play_keys(keys: GameKeys, wanted: Collection[str]) -> GameKeys:
    """How to play, with these variations and house rules."""
    return _varied("", keys, wanted)[0]


def build(game: str, keys: GameKeys, wanted: Collection[str] = ()) -> Rules:
    """`keys` is a whole game file, with what it inherits already filled in."""
    return _varied(game, keys, wanted)[1]


def _compiled(
    game: str,
    about: AboutKeys,
    play: PlayKeys,
    offered: dict[str, tuple[Variation, VariationKeys, GameKeys]],
    chosen: list[Variation],
    keys: GameKeys,
) -> Rules:
    picture = parts.picture(play)
    cards = len(picture.cells)
    deck = parts.deck(play.deck)
    wilds = parts.wilds(play.wild, cards, tuple(filter(is_joker, deck)))
    triggers = [
        parts.trigger(each, cards, f"{key}, item {i + 1}", on_up=key == "on_up")
        for key, written in (("on_turn", play.on_turn), ("on_up", play.on_up))
        for i, each in enumerate(written)
    ]
    with inside("open_with"):
        open_with = pot.least_hand(play.open_with, HIGH) if play.open_with else None
    own = [offered[each.id][1] for each in chosen if each.id in offered]
    steps = [parts.step(text, cards, f"play, item {i + 1}") for i, text in enumerate(play.play)]
    names = [re.sub("(?i)^the ", "", name) for name in play.line_names]  # each sentence brings its own article
    return Rules(
        id="+".join([game, *(each.id for each in chosen)]),
        name=about.name.strip(),
        aliases=tuple(map(slug, about.aliases)),
        pitch=" ".join(about.pitch.split()),
        about=" ".join(about.about.split()),
        rulings=(*about.rulings, *(ruling for each in own for ruling in each.rulings)),
        tip=" ".join(about.tip.split()),
        like=about.like,
        variations=tuple(entry[0] for entry in offered.values()),
        chosen=tuple(chosen),
        seats=play.seats,
        forced=play.forced,
        showing_opens=play.opens == "best showing",
        open_with=open_with,
        deck=deck,
        picture=picture,
        lines=parts.lines(play.lines, cards, "lines"),
        line_names=tuple(names or ("line " + "+".join(map(str, line)) for line in play.lines)),
        lines_named=bool(names),
        use_hole=(play.use_hole, play.use_hole) if isinstance(play.use_hole, int) else play.use_hole,
        wilds=wilds,
        wild_fee=play.wild.fee,
        parts=pot.pot(play, rank_of(deck[0])),
        steps=(parts.first_deal(play), *steps),
        triggers=tuple(triggers),
        posts=play.posts,
        running_deck=play.running_deck,
        source=json.dumps(keys, default=str),
    )


def with_needs(rules: Rules, ident: str) -> set[str]:
    """A variation, with every other that it can't do without."""
    needs = {variation.id: variation.needs for variation in (*rules.variations, *house_rules(rules))}
    found = {ident}
    while more := {other for each in found for other in needs[each]} - found:
        found |= more
    return found


def switched(rules: Rules, ident: str, on: bool) -> set[str]:
    """The variations chosen once this one is switched: with all it needs, and without all that can't then stay."""
    added = with_needs(rules, ident) if on else set()
    dropped = set() if on else {ident}
    for variation in (*rules.variations, *house_rules(rules)):
        if variation.id in added:
            dropped.update(variation.excludes)
        elif added.intersection(variation.excludes):
            dropped.add(variation.id)
    wanted = added | {variation.id for variation in rules.chosen if not with_needs(rules, variation.id) & dropped}
    house = [variation.id for variation in house_rules(rules) if variation.id in wanted]
    kept = wanted.difference(house)
    for each in house:
        if each == ident or not _refusal(rules, kept, each):
            kept.add(each)
    return kept


def _refusal(rules: Rules, chosen: Collection[str], house_rule: str) -> str:
    try:
        before = build(rules.game, json.loads(rules.source), chosen)
        if cause := HOUSE_RULES[house_rule].refusal(before):
            return f"{capital(cause)}."
        build(rules.game, json.loads(rules.source), [*chosen, house_rule])
    except WidowError as error:
        return capital(error.cause if isinstance(error, Fault) else str(error))
    return ""


def house_refusal(rules: Rules, ident: str) -> str:
    """A sentence on why a house rule can't be switched on in these rules. Empty if it can."""
    return _refusal(rules, switched(rules, ident, True) - {ident}, ident)
