"""A game file's keys as typed values for the controls, and those values as keys again."""

from contextlib import suppress
from functools import cache
from typing import Any, TypeVar

import msgspec
from msgspec import Struct, structs

from game.rules.format import schema
from game.rules.format.build import GameKeys, patched
from game.rules.format.schema import AboutKeys, PlayKeys

_Keys = TypeVar("_Keys", bound=Struct)

_STAND_INS: dict[type, GameKeys] = {
    PlayKeys: {"seats": 6, "hole": 5, "play": []},
    AboutKeys: {"format": schema.FORMAT, "name": " "},
}


def readable(keys: GameKeys, kind: type[Struct]) -> GameKeys:
    """Those that belong to this kind, and have a value that it can take."""
    found = {}
    for key, value in keys.items():
        with suppress(msgspec.ValidationError):
            msgspec.convert(_STAND_INS.get(kind, {}) | {key: value}, kind)
            found[key] = value
    return found


def typed(keys: GameKeys, kind: type[_Keys]) -> _Keys:
    """A key that can't be read has its default here, so that a broken file can still be shown and mended."""
    return msgspec.convert(_STAND_INS.get(kind, {}) | readable(keys, kind), kind)


@cache
def defaults(kind: type[Struct]) -> dict[str, Any]:
    """A required key has `msgspec.NODEFAULT`."""
    made = {each.name: each.default_factory for each in structs.fields(kind)}
    return {each.name: make() if callable(make := made[each.name]) else each.default for each in structs.fields(kind)}


def plain(value: Any) -> Any:
    """As a file has it, without the keys that have their defaults."""
    if isinstance(value, Struct):
        usual = defaults(type(value))
        return {key: plain(item) for key, item in structs.asdict(value).items() if item != usual[key]}
    return [plain(item) for item in value] if isinstance(value, list | tuple) else value


def patch_for(under: GameKeys, patch: GameKeys, wanted: PlayKeys) -> GameKeys:
    """The patch, changed as little as it takes to make `wanted` of the keys `under` it."""
    patch, inherited = dict(patch), typed(under, PlayKeys)

    def differing() -> list[str]:
        now = typed(patched(under, patch), PlayKeys)
        return [key for key in PlayKeys.__struct_fields__ if getattr(now, key) != getattr(wanted, key)]

    for key in differing():
        value = getattr(wanted, key)
        if value is None or (value == getattr(inherited, key) and (key in under or key not in _STAND_INS[PlayKeys])):
            patch.pop(key, None)
        else:
            patch[key] = plain(value)
    if any(getattr(wanted, key) is None for key in differing()):  # only a table of its own unsets `slides`
        patch["table"] = f"{wanted.table}\n"
        wanted = structs.replace(wanted, table=patch["table"])
    for key in differing():  # what a new table or new lines have dropped, and a `wild` that was added to the old
        patch[key] = plain(getattr(wanted, key)) | {"ranks": ""} if key == "wild" else plain(getattr(wanted, key))
    return patch
