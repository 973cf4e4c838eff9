"""Dealer's choice lists: those that come with Widow, and the player's own, which are saved as they change."""

import tomllib
from collections.abc import Callable, Iterable, Sequence
from functools import cache
from itertools import count
from typing import NamedTuple

import msgspec

from game import paths
from game.characters import is_name
from game.errors import WidowError, quoted
from game.evening.choices import TableChoices
from game.rules.format.loader import Catalog, lasting_id, plain_id, vary
from game.rules.model import Rules
from game.store.settings import SettingsFile

MAX_GAMES = 100  # in a list
MAX_NAME = 30
_ROOM = 48 * 1024  # bytes, of the 64 KiB that the settings may take

_Saved = dict[str, tuple[str, ...]]


class GameList(msgspec.Struct, frozen=True):
    name: str
    games: tuple[str, ...]  # ids with their variations; a game may be there more than once
    about: str = ""
    shipped: bool = False


class Entry(NamedTuple):
    """A place in a list. It keeps its id while its game can't be played, in case the file comes back."""

    id: str
    rules: Rules | None
    fault: str = ""  # why there are no rules


@cache
def shipped() -> tuple[GameList, ...]:
    written = tomllib.loads((paths.ASSETS / "lists.toml").read_text(encoding="utf-8"))["list"]
    return tuple(GameList(each["name"], tuple(each["games"]), each["about"], shipped=True) for each in written)


def distinct_name(rules: Rules) -> str:
    """Its name, marked where a game of the player's has taken its id."""
    return f"{rules.name} (built in)" if plain_id(rules.id) != rules.id else rules.name


def entries(ids: Iterable[str], catalog: Catalog) -> list[Entry]:
    games = {ident: rules for rules in catalog.games for ident in (rules.id, lasting_id(rules))}

    def entry(ident: str) -> Entry:
        game, *variations = ident.split("+")
        if game not in games:
            return Entry(ident, None, "Its file is gone from your games folder, or can’t work.")
        try:
            return Entry(ident, vary(games[game], variations) if variations else games[game])
        except WidowError as error:
            return Entry(ident, None, str(error))

    return list(map(entry, ids))


class GameLists:
    """Every list, and which of them `choices` has chosen."""

    def __init__(self, file: SettingsFile, choices: TableChoices) -> None:
        self._file, self._choices = file, choices

    @property
    def all(self) -> list[GameList]:
        """A list of the player's hides a shipped one of the same name."""
        own = self._file.current.lists
        ours = [each for each in shipped() if each.name not in own]
        return [*ours, *(GameList(name, games) for name, games in own.items())]

    @property
    def chosen(self) -> GameList:
        lists = self.all
        return next((each for each in lists if each.name == self._choices.game_list), lists[0])

    def choose(self, name: str) -> None:
        self._choices.game_list = name

    def adopt(self, catalog: Catalog) -> None:
        """The first release had one list: every game not left out, as varied in the lobby. It becomes a named one."""
        choices, first = self._choices, shipped()[0]
        if choices.game_list:
            return
        usual = [entry.rules for entry in entries(first.games, catalog) if entry.rules]
        games = [choices.varied(rules) for rules in (*usual, *catalog.own) if rules.game not in choices.left_out]
        if games == usual:
            self.choose(first.name)
        else:
            self.add(self.free_name("My list"), [rules.id for rules in games[:MAX_GAMES]])
        choices.left_out = []

    def free_name(self, wanted: str) -> str:
        taken = self._taken()
        names = (wanted if n == 1 else f"{wanted[: MAX_NAME - 4].rstrip()} {n}" for n in count(1))
        return next(name for name in names if name.casefold() not in taken)

    def add(self, name: str, games: Sequence[str]) -> None:
        name = self._checked(name)
        self._save(lambda own: own | {name: tuple(games)})
        self.choose(name)

    def set_games(self, games: Sequence[str]) -> None:
        """Of the chosen list. A shipped one stays as it is, and a copy takes the change."""
        if len(games) > MAX_GAMES:
            raise WidowError(f"A list holds at most {MAX_GAMES} games.")
        chosen = self.chosen
        if chosen.shipped:
            self.add(self.free_name(f"{chosen.name} (mine)"), games)
        else:
            self._save(lambda own: own | {chosen.name: tuple(games)})

    def rename(self, name: str) -> None:
        old = self.chosen
        new = self._checked(name, but=old.name)
        self._save(lambda own: _without(own, old.name) | {new: old.games})
        self.choose(new)

    def delete(self) -> None:
        gone = self.chosen.name
        self._save(lambda own: _without(own, gone))
        self.choose(self.all[0].name)

    def _taken(self) -> set[str]:
        return {name.casefold() for name in (*self._file.latest().lists, *(each.name for each in shipped()))}

    def _checked(self, name: str, but: str = "") -> str:
        name = " ".join(name.split())
        if not is_name(name) or len(name) > MAX_NAME:
            raise WidowError(f"A list needs a name of 1 to {MAX_NAME} characters.")
        if name.casefold() in self._taken() - {but.casefold()}:
            raise WidowError(f"There is a list called {quoted(name)} already.")
        return name

    def _save(self, change: Callable[[_Saved], _Saved]) -> None:
        """The change is made to what the file holds by now, which keeps the lists that another window has saved."""
        before = self._file.latest().lists
        after = change(before)
        if _size(after) > max(_ROOM, _size(before)):
            raise WidowError("Your lists fill the room that the settings have. Delete one first.")
        self._file.change(lists=after)


def _without(lists: _Saved, gone: str) -> _Saved:
    return {name: games for name, games in lists.items() if name != gone}


def _size(lists: _Saved) -> int:
    return len(msgspec.json.format(msgspec.json.encode(lists), indent=0))
