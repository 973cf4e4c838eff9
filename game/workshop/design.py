"""One state of a game in the workshop: what its file would say, the rules that come of that, or why none do."""

import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass, replace
from functools import cached_property, lru_cache
from pathlib import Path
from typing import Any, NamedTuple, Self

from game.errors import Fault, WidowError
from game.rules.format import loader, schema
from game.rules.format.build import GameKeys, build, patched, split, with_needs
from game.rules.format.ids import slug
from game.rules.format.schema import AboutKeys, PlayKeys, VariationKeys
from game.rules.model import Rules
from game.text.words import capital
from game.workshop.keys import patch_for, plain, typed

Change = Callable[[PlayKeys], PlayKeys]


class Trouble(NamedTuple):
    """A fault, by the control that it belongs to."""

    cause: str
    key: str = ""  # such as "play" or "wild.follow"; empty where no control is at fault
    item: int | None = None  # of a list, from 0
    variation: str = ""


@dataclass(frozen=True)
class Design:
    """Wherever a `variation` is asked for, it is a key of the file's `variations`, or "" for the game itself."""

    keys: GameKeys  # as written, with nothing inherited
    file: Path  # where it is or will be, which a `like` is relative to
    taken: Mapping[str, str]  # the ids of names that it can't have, and whose each is

    @cached_property
    def about(self) -> AboutKeys:
        return typed(self.keys, AboutKeys)

    @property
    def name(self) -> str:
        return self.about.name.strip()

    @cached_property
    def variations(self) -> dict[str, VariationKeys]:
        return {ident: typed(keys, VariationKeys) for ident, keys in self.about.variations.items()}

    def variation_name(self, variation: str) -> str:
        return self.variations[variation].name or capital(slug(variation).replace("-", " "))

    @cached_property
    def _inherited(self) -> GameKeys | WidowError:
        return inherited(self.about.like, self.file) if self.about.like else {}

    @cached_property
    def whole(self) -> GameKeys:
        """The keys with what `like` supplies."""
        play, about = split(self.keys)
        return about | patched({} if isinstance(self._inherited, WidowError) else self._inherited, play)

    def _patch(self, variation: str) -> GameKeys:
        return split(self.about.variations[variation] if variation else self.keys)[0]

    def _under(self, variation: str) -> GameKeys:
        if not variation:
            return {} if isinstance(self._inherited, WidowError) else split(self._inherited)[0]
        needed, under = {variation}, split(self.whole)[0]
        for _ in self.variations:
            needs = {slug(other) for each in needed for other in self.variations[each].needs}
            needed |= {ident for ident in self.variations if slug(ident) in needs}
        for other in (ident for ident in self.variations if ident in needed and ident != variation):
            under = patched(under, self._patch(other))
        return under

    @cached_property
    def _plays(self) -> dict[str, PlayKeys]:
        return {each: typed(patched(self._under(each), self._patch(each)), PlayKeys) for each in ("", *self.variations)}

    def play(self, variation: str = "") -> PlayKeys:
        return self._plays[variation]

    def changes(self, variation: str) -> list[str]:
        """The keys of the play that it sets."""
        return list(self._patch(variation))

    def with_keys(self, variation: str = "", /, **values: Any) -> Self:
        """A value that is None, or an empty text or list, takes its key out."""
        return self._written(
            variation, {key: None if value in ("", [], {}) else value for key, value in values.items()}
        )

    def _written(self, variation: str, values: GameKeys) -> Self:
        old = self.about.variations[variation] if variation else self.keys
        keys = {key: value for key, value in (old | schema.folded(values)).items() if value is not None}
        if variation:
            keys = self.keys | {"variations": self.about.variations | {variation: keys}}
        return replace(self, keys=keys)

    def with_play(self, variation: str, play: PlayKeys) -> Self:
        """Raises WidowError for a value past the format's limits."""
        schema.decode(plain(play), PlayKeys)
        old = self._patch(variation)
        return self._written(variation, dict.fromkeys(old) | patch_for(self._under(variation), old, play))

    def with_table_change(self, variation: str, change: Change) -> Self:
        """The variations that share the game's table follow it, so that their card numbers stay true."""
        result = self.with_play(variation, change(self.play(variation)))
        for other in () if variation else self.variations:
            if self.play(other).table == self.play().table:
                changed = plain(change(self.play(other)))
                result = result._written(other, {key: changed.get(key) for key in self.changes(other)})
        return result

    def with_like(self, like: str) -> Self:
        """It plays as before, but its file says only how it differs from that game."""
        bare = replace(self, keys=split(self.keys)[1]).with_keys(like=like)
        return bare._written("", patch_for(bare._under(""), {} if like else split(self.whole)[0], self.play()))

    @cached_property
    def _built(self) -> dict[str, Rules | Trouble]:
        if isinstance(self._inherited, WidowError):
            return {"": _trouble(self._inherited, "")}
        found: dict[str, Rules | Trouble] = {}
        whole = self.whole if self.name else self.whole | {"name": "Your game"}
        for variation in ("", *self.variations):
            if isinstance(game := found.get(""), Trouble):
                break
            try:
                wanted = with_needs(game, slug(variation)) if game else ()
                found[variation] = build(slug(self.file.stem), whole, wanted)
            except WidowError as error:
                found[variation] = _trouble(error, variation)
        return found

    def rules(self, variation: str = "") -> Rules | None:
        return built if isinstance(built := self._built.get(variation), Rules) else None

    @cached_property
    def trouble(self) -> Trouble | None:
        """The first thing that keeps it from being saved."""
        if found := next((each for each in self._built.values() if isinstance(each, Trouble)), None):
            return found
        if not self.name:
            return Trouble("It needs a name.", "name")
        owner = self.taken.get(slug(self.name))
        return Trouble(f"{owner} has that name already.", "name") if owner else None


@lru_cache(maxsize=16)
def inherited(like: str, file: Path) -> GameKeys | WidowError:
    """Remembered, since every edit asks. Clear it when the games folder may have changed."""
    try:
        return loader.inherited(like, file)
    except WidowError as error:
        return error


def _trouble(error: WidowError, variation: str) -> Trouble:
    places = error.place if isinstance(error, Fault) else ("variations",)
    cause = capital(error.cause if isinstance(error, Fault) else str(error))
    place = places[-1] if places else ""
    if place.startswith("variations"):
        return Trouble(cause, "variations", variation=variation)
    item = re.search(r"item (\d+)", place)
    return Trouble(cause, place.partition(",")[0], int(item[1]) - 1 if item else None, variation)
