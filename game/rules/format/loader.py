"""Finding games by id, name or path, among the built-in files and the player's own."""

import json
import os
import re
from collections.abc import Callable, Collection
from functools import cache, lru_cache
from itertools import chain
from pathlib import Path

from msgspec import Struct, field, structs

from game import paths
from game.errors import Fault, WidowError, inside, quoted, suggestion
from game.rules.format import schema
from game.rules.format.build import GameKeys, build, patched, play_keys, read_about, split, with_needs
from game.rules.format.folder import Folder, read_keys
from game.rules.format.house import HOUSE_RULES
from game.rules.format.ids import current, former, slug
from game.rules.model import Rules

_BUILT_IN = paths.ASSETS / "games"
_RESERVED = 23  # the first games in order, whose names no file of a player's could ever take
_OURS = "builtin:"  # before a name, it finds the built-in game whatever files the player has
_MAX_NAME = 1_000
_MAX_PLUSES = 3  # in a game's own name


class _NoSuchGame(WidowError):
    pass


class _Search(Struct, frozen=True):
    trail: tuple[Path, ...] = ()  # the files whose `like` led here
    trusted: bool = False  # it is for a built-in file, so the player's are not looked at
    folder: Callable[[Path], Folder] = field(default_factory=lambda: cache(Folder))


class Problem(Struct, frozen=True):
    """Why one of the player's files can't work."""

    file: Path
    place: str  # such as "play, item 3", or empty where the whole file is at fault
    cause: str

    def __str__(self) -> str:
        return ": ".join(filter(None, [str(self.file), self.place, self.cause]))


class Catalog(Struct, frozen=True):
    built_in: tuple[Rules, ...]
    own: tuple[Rules, ...]
    problems: tuple[Problem, ...]

    @property
    def games(self) -> tuple[Rules, ...]:
        return self.built_in + self.own

    @property
    def renamed(self) -> dict[str, str]:
        """For each former id that is no longer a game's, the id that its game has now."""
        ids = {rules.id for rules in self.games}
        return {old: rules.id for rules in reversed(self.own) if (old := former(rules.id)) not in ids}


def games() -> list[str]:
    """The id of every game that loads: the built-in ones, then the player's own."""
    return [rules.id for rules in catalog().games]


def load(game: str | os.PathLike[str]) -> Rules:
    """A game by id, name or alias, or a .toml path, with any variations after it: "church+center-wild"."""
    if not isinstance(game, str | os.PathLike) or not isinstance(os.fspath(game), str) or "\0" in os.fspath(game):
        raise WidowError(f'A game is given by its id, such as "omaha", not {quoted(game)}.')
    return _load(os.fspath(game), None, _Search())


def vary(rules: Rules, variations: Collection[str]) -> Rules:
    """The same game with exactly these variations."""
    try:
        return restore("+".join([rules.game, *sorted(variations)]), rules.source)
    except Fault as error:
        raise WidowError(f"In {rules.name}, these variations can't work together. {error}") from None


@lru_cache(maxsize=128)
def restore(game: str, source: str) -> Rules:
    """The rules that had this `id` and `source`, whatever has become of their file."""
    base, *variations = game.split("+")
    try:
        keys = json.loads(source)
    except (ValueError, RecursionError):
        keys = None
    if not isinstance(keys, dict):
        raise WidowError(f"The stored rules of {quoted(game)} are damaged.")
    return build(base, keys, variations)


def inherited(like: str, path: Path) -> GameKeys:
    """The keys that a file at this path gets from its `like`."""
    return _inherited({}, like, path, _Search())


def lasting_id(rules: Rules) -> str:
    """The id without variations, as no file that the player adds or removes can change it."""
    ours = rules.game in _built_in_ids()[_RESERVED:] and rules.source == _built_in(rules.game).source
    return _OURS * ours + rules.game


def plain_id(game: str) -> str:
    """A lasting id without the word that tells a built-in game from the player's own."""
    return game.removeprefix(_OURS)


def catalog() -> Catalog:
    own, faults, search = [], {}, _Search()
    built_in = tuple(_told_apart(_built_in(game), search) for game in _built_in_ids())
    folder = search.folder(paths.games_folder())
    for path in folder.files:
        try:
            rules = _read(path, search)
            if folder.by_id[rules.id] != path or _find_built_in(rules.id, _built_in_ids()[:_RESERVED]):
                raise schema.fault("the file's name", f'another game is "{rules.id}" already. Rename the file.')
            own.append(rules)
        except Fault as fault:
            faults[path] = fault
    problems = (Problem(path, ": ".join(each.place), each.cause) for path, each in (faults | folder.misnamed).items())
    return Catalog(built_in, tuple(own), tuple(problems))


def first_games(count: int) -> Catalog:
    """Only the first few built-in games, which no file of a player's can shadow."""
    return Catalog(tuple(map(_built_in, _built_in_ids()[: min(count, _RESERVED)])), (), ())


@cache
def _built_in_files() -> dict[str, Path]:
    paths = (_BUILT_IN / f"{each}.toml" for each in (_BUILT_IN / "order.txt").read_text(encoding="utf-8").split())
    return {path.stem: path for path in paths}


def _built_in_ids() -> list[str]:
    return list(_built_in_files())


@cache
def _built_in(game: str) -> Rules:
    return _read(_built_in_files()[game], _Search(trusted=True))


def _names(rules: Rules) -> tuple[str, ...]:
    return (rules.game, slug(rules.name), *rules.aliases)


def _find_built_in(name: str, among: Collection[str]) -> Rules | None:
    if name in among:
        return _built_in(name)
    if name in _built_in_files():
        return None
    return next((rules for rules in map(_built_in, among) if name in _names(rules)), None)


def _told_apart(rules: Rules, search: _Search) -> Rules:
    """A built-in game under an id that finds it, which is not its own where a game of the player's answers to that."""
    folder = search.folder(paths.games_folder())
    taken = rules.id in folder.by_id or rules.id in folder.by_name
    return restore(_OURS + rules.id, rules.source) if taken and rules.id in _built_in_ids()[_RESERVED:] else rules


def _is_own_model(path: Path, name: str, search: _Search) -> bool:
    """Whether a file says that it is like the built-in game whose name it has taken."""
    return search.trail[-1:] == (path.resolve(),) and _find_built_in(name, _built_in_ids()) is not None


def _load(text: str, beside: Path | None, search: _Search) -> Rules:
    """`beside` is the folder of the file whose `like` is being followed."""
    if len(text) > _MAX_NAME:
        raise WidowError(f"A game's name is at most {_MAX_NAME:,} characters long.")
    if found := re.fullmatch(r"(.*\.toml)((?:\+[^/\\]*)?)", text.strip(), re.IGNORECASE):
        rules, variations = _read((beside or Path()) / os.path.expanduser(found[1]), search), found[2]  # noqa: PTH111
    else:
        rules, variations = _find_named(text, beside, search)
    wanted = {slug(word) or word for word in variations.split("+") if word.strip()}
    return vary(rules, wanted | {each.id for each in rules.chosen}) if wanted else rules


def _find_named(text: str, beside: Path | None, search: _Search) -> tuple[Rules, str]:
    """The game, and the variations after it. A player's game may have a "+" in its own name, as "Guts+Glory"."""
    words, unknown, readings = text.split("+"), [], []
    for cut in range(1, min(len(words), _MAX_PLUSES + 1) + 1):
        try:
            rules = _find("+".join(words[:cut]), beside, search)
        except _NoSuchGame as error:
            unknown.append(error)
            continue
        if cut == 1 and lasting_id(rules) != rules.game and _begins_with_own_name(words, beside, search):
            continue
        readings.append((rules, "+".join(words[cut:])))
        offered = {*HOUSE_RULES, *(each.id for each in rules.variations)}
        if offered.issuperset(current(filter(None, map(slug, words[cut:])), offered)):
            return readings[-1]
    if not readings:
        raise unknown[0]
    return readings[0]


def _begins_with_own_name(words: list[str], beside: Path | None, search: _Search) -> bool:
    """A player's "Razz+Joker" is found before a later built-in game with a variation, unless it is like that."""
    folders = [search.folder(path) for path in (beside, paths.games_folder()) if path and not search.trusted]
    names = [tuple(map(slug, words[:cut])) for cut in range(2, _MAX_PLUSES + 2)]
    found = (folder.by_words[name] for folder in folders for name in names if name in folder.by_words)
    return any(path.resolve() not in search.trail for path in found)


def _find(name: str, beside: Path | None, search: _Search) -> Rules:
    ours = name.strip().lower().startswith(_OURS)
    wanted = slug(name.strip()[len(_OURS) :] if ours else name)
    if rules := _find_built_in(wanted, _built_in_ids() if search.trusted else _built_in_ids()[:_RESERVED]):
        return rules
    folders = [search.folder(path) for path in (beside, paths.games_folder()) if path and wanted and not ours]
    indexes = chain(
        (each.by_id for each in folders), (each.by_name for each in folders), (each.by_former_id for each in folders)
    )
    for index in indexes:
        if wanted in index and not _is_own_model(index[wanted], wanted, search):
            return _read(index[wanted], search)
    if rules := _find_built_in(wanted, _built_in_ids()):
        return _told_apart(rules, search)
    for rules in map(_built_in, _built_in_ids()):
        if variation := next((each for each in rules.variations if wanted in each.aliases), None):
            return vary(_told_apart(rules, search), with_needs(rules, variation.id))
    for folder in folders:
        if wanted in folder.misnamed_by_id:
            raise _NoSuchGame(str(folder.misnamed_by_id[wanted]))
    built_in = (each for game in _built_in_ids() for each in _names(_built_in(game)))
    known = chain(built_in, *(chain(each.by_id, each.by_name) for each in folders))
    hint = suggestion(wanted, known) or ' "widow games" lists them.'
    if re.search(r"(?i)[/\\]|\.toml", name):
        hint = ' A game file\'s name ends in ".toml".'
    raise _NoSuchGame(f"There is no game called {quoted(name.strip())}.{hint}")


def _read(path: Path, search: _Search) -> Rules:
    with inside(file=path):
        keys = read_keys(path)
        if not slug(path.stem):
            raise schema.fault("the file's name", "it is the game's id, so it needs a letter or a digit.")
        if like := read_about(keys).like:
            keys = _inherited(keys, like, path, search)
        rules = build(slug(path.stem), keys)
        # The tests try the built-in variations, which spares every launch the work.
        for variation in () if search.trusted else rules.variations:
            build(rules.id, keys, with_needs(rules, variation.id))
    return rules


def _inherited(keys: GameKeys, like: str, path: Path, search: _Search) -> GameKeys:
    trail = (*search.trail, path.resolve())
    if trail[-1] in search.trail:
        raise schema.fault("like", f"it goes round in a loop: {' is like '.join(each.stem for each in trail)}.")
    if len(trail) > schema.MAX_LIKE_DEPTH:
        raise schema.fault("like", f"more than {schema.MAX_LIKE_DEPTH} games are each like the next.")
    try:
        parent = _load(like, path.parent, structs.replace(search, trail=trail))
    except Fault as error:
        cause = error.cause if error.place == ("like",) else f"that game can't work. {error}"
        raise schema.fault("like", cause) from None
    except WidowError as error:
        raise schema.fault("like", str(error)) from None
    play, about = split(keys)
    inherited = play_keys(json.loads(parent.source), [variation.id for variation in parent.chosen])
    ours = search.trusted and parent.game not in _built_in_ids()[:_RESERVED]
    return about | {"like": _OURS * ours + parent.id} | patched(inherited, play)
