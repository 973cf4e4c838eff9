"""The player's settings: the defaults in settings.json, under a file that holds only their changes."""

import json
import os
import re
from collections.abc import Mapping
from functools import cache
from pathlib import Path
from typing import Annotated, Any, Literal, get_args, get_type_hints

import msgspec
from msgspec import Meta, Struct

from game import files, paths
from game.characters import is_name
from game.errors import WidowError, quoted, suggestion
from game.store import disk
from game.text.words import listed

FORMAT = 1
MAX_BYTES = 64 * 1024
MAX_NAME = 14
MAX_SPEED = 4
SMALLEST_WINDOW = (960, 600)
_LARGEST_SIDE = 16_384
_NAMED_KEYS = 5  # unknown keys that are named one by one
_LOCK_WAIT = 1.0

_Width = Annotated[int, Meta(ge=SMALLEST_WINDOW[0], le=_LARGEST_SIDE)]
_Height = Annotated[int, Meta(ge=SMALLEST_WINDOW[1], le=_LARGEST_SIDE)]


class Settings(Struct, frozen=True, kw_only=True):
    name: str
    speed: Annotated[float, Meta(ge=0, le=MAX_SPEED)]  # 0 is instant
    reduced_motion: bool
    volume: Annotated[float, Meta(ge=0, le=1)]
    four_color: bool
    felt: Literal["green", "blue", "wine", "slate", "teal", "plum", "tobacco", "charcoal", "midnight"]
    card_back: Literal["red", "blue", "green", "black", "violet", "teal", "copper", "gold", "midnight"]
    text_size: Literal["normal", "large"]
    sort_hand: Literal["rank", "suit", "dealt"]
    coach: bool
    talk: bool  # the opponents speak, and their faces react
    window: tuple[_Width, _Height]
    full_screen: bool
    table: dict[str, Any]  # the last table set-up, which the lobby reads for itself
    lists: dict[str, tuple[str, ...]]  # for dealer's choice: the ids of its games, by each list's name


_TYPES = get_type_hints(Settings, include_extras=True)
_EXPECTED = {
    "name": f"text of 1 to {MAX_NAME} printable characters",
    "speed": f"a number from 0 to {MAX_SPEED}",
    "volume": "a number from 0 to 1",
    "window": f"a width and a height, from {list(SMALLEST_WINDOW)} to {_LARGEST_SIDE:,} a side",
    "table": "an object, in braces",
    "lists": 'names with their games, such as {"Friday": ["razz", "omaha+high-low"]}',
}


def options(key: str) -> tuple[str, ...]:
    """The words that a setting such as "felt" may be."""
    return get_args(_TYPES[key])


def checked(key: str, value: object) -> Any:
    """The value as the setting holds it, or a WidowError that says what it must be."""
    if key not in _TYPES:
        raise WidowError(f"{quoted(key)} is not a setting.{suggestion(key, _TYPES)}")
    plain = value
    if isinstance(value, str):
        plain = value.strip() if key == "name" else value.strip().lower()
    elif key == "window" and isinstance(value, list):
        plain = [int(side) if isinstance(side, float) and side.is_integer() else side for side in value]
    try:
        result = msgspec.convert(plain, _TYPES[key])
        _json(result).encode()  # JSON can spell half a character, which nothing else takes
        if key != "name" or (len(result) <= MAX_NAME and is_name(result)):
            return result
    except (msgspec.ValidationError, UnicodeError):
        pass
    expected = _EXPECTED.get(key) or listed([f'"{word}"' for word in options(key)] or ["true", "false"], "or")
    raise WidowError(f'"{key}" must be {expected}, not {"null" if value is None else quoted(value)}.')


@cache
def defaults() -> Settings:
    return msgspec.json.decode(paths.DEFAULT_SETTINGS.read_bytes(), type=Settings)


def _folded(key: str) -> str:
    return key.strip().lower().replace("-", "_").replace(" ", "_")


def _depth(value: object) -> int:
    inside = list(value.values()) if isinstance(value, dict) else value
    return 1 + max(map(_depth, inside), default=0) if isinstance(inside, list) else 0


def _not_json(error: json.JSONDecodeError) -> str:
    before, rest = error.doc[: error.pos].rstrip(), error.doc[error.pos :]
    mend = " JSON has no comments." * rest.startswith(("#", "/"))
    if re.match(r",\s*[]}]", before[-1:] + rest) or re.match(r",\s*[]}]", rest):  # by Python's version
        mend = " Remove the comma after the last item."
    return f"it is not valid JSON at line {error.lineno}, column {error.colno}.{mend}"


def parse(text: str) -> dict[str, Any]:
    """The keys of a settings file, as written."""
    try:
        keys = json.loads(text) if text.strip() else {}
        too_deep = _depth(keys) > files.MAX_NESTING
    except RecursionError:
        too_deep = True
    except json.JSONDecodeError as error:
        raise WidowError(files.look_alike(text) or _not_json(error)) from None
    except ValueError:
        raise WidowError("it holds a number that is too long.") from None
    if too_deep:
        raise WidowError(f"it is nested deeper than the limit of {files.MAX_NESTING} levels.")
    if not isinstance(keys, dict):
        raise WidowError('it must be an object in braces, such as {"speed": 2}.')
    return keys


def interpret(keys: Mapping[str, Any]) -> tuple[Settings, list[str]]:
    """The defaults with each good value laid over them, and a sentence for each key that is passed over."""
    values, faults, unknown = {}, [], []
    for key, (written, value) in {_folded(each): (each, value) for each, value in keys.items()}.items():
        if key in _TYPES:
            try:
                values[key] = checked(key, value)
            except WidowError as error:
                faults.append(f"{error} The default is used.")
        elif key != "format":
            unknown.append(written)
        elif value != FORMAT:
            faults.append(f'"format" must be {FORMAT}, not {quoted(value)}. The file is read as format {FORMAT}.')
    for key in unknown[:_NAMED_KEYS]:
        faults.append(f"{quoted(key)} is not a setting, and is kept as it is.{suggestion(key, _TYPES)}")
    if unknown[_NAMED_KEYS:]:
        faults.append(f"In all, {len(unknown):,} keys are not settings. They are kept as they are.")
    return msgspec.structs.replace(defaults(), **values), faults


class SettingsFile:
    """The player's settings. Nothing that is wrong with the file or the disk raises: it goes in `problems`."""

    def __init__(self, path: Path | None = None) -> None:
        self.path = path or paths.config_folder() / "settings.json"
        self.problems: list[str] = []
        self._unsaved: dict[str, Any] = {}
        self.current, faults = interpret(self._read() or {})
        for fault in faults:
            self.report(fault)

    def change(self, **values: object) -> None:
        """Applies the values at once, and writes them among whatever the file holds by now."""
        good = {key: checked(key, value) for key, value in values.items()}
        self.current = msgspec.structs.replace(self.current, **good)
        self._unsaved |= good
        lock = disk.Lock(self.path.with_name(".settings.lock"))
        try:
            lock.take(_LOCK_WAIT)
            self._write()
        except OSError as error:
            self.report(f"it can't be written ({disk.cause(error)}), so changes last only until you quit.")
        finally:
            lock.release()

    def latest(self) -> Settings:
        """With the changes that another window has made since this one read the file."""
        keys = self._read()
        return self.current if keys is None else msgspec.structs.replace(interpret(keys)[0], **self._unsaved)

    def _write(self) -> None:
        if (before := self._read()) is None:
            return
        keys = {key: value for key, value in before.items() if _folded(key) not in ("format", *self._unsaved)}
        keys |= {key: value for key, value in self._unsaved.items() if value != getattr(defaults(), key)}
        lines = [f"  {_json(key)}: {_json(value)}" for key, value in ({"format": FORMAT} | keys).items()]
        if keys or before:
            disk.write_whole(self.path, "{\n" + ",\n".join(lines) + "\n}\n")
        self._unsaved = {}

    def _read(self) -> dict[str, Any] | None:
        """None for a file that must be left as it is."""
        if not os.path.exists(self.path):  # noqa: PTH110 (Path.exists raises where a folder can't be entered)
            return {}
        try:
            keys = parse(files.read_text(self.path, MAX_BYTES))
            if any(
                _folded(key) == "format" and isinstance(value, int | float) and value > FORMAT
                for key, value in keys.items()
            ):
                raise WidowError("it comes from a newer version of Widow.")
        except WidowError as error:
            self.report(f"{error} The file is kept as it is, and no setting is saved until it is fixed or removed.")
            return None
        return keys

    def report(self, fault: str) -> None:
        if (problem := f"{self.path}: {fault}") not in self.problems:
            self.problems.append(problem)


def _json(value: object) -> str:
    return json.dumps(value, ensure_ascii=False)
