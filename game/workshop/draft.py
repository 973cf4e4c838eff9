"""A game that is open in the workshop: its changes, which can be undone, and its copy on disk until it is saved."""

import secrets
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from typing import Any

import msgspec

from game import files, paths
from game.errors import WidowError
from game.rules.format import schema
from game.rules.format.build import GameKeys
from game.store.disk import write_whole
from game.workshop.design import Design

FORMAT = 1
MOST_DISCARDED = 50
_MOST_UNDONE = 500
_MOST_SEARCHED = 40
_MAX_BYTES = 1 << 20


class StoredDraft(msgspec.Struct, kw_only=True):
    """A file in the drafts folder, so a field may be added, with a default, but never changed."""

    format: int
    keys: GameKeys
    text: str = ""  # of the file as it was opened, imported or last saved, for its comments and layout
    file: str = ""  # that it is a change to
    origin: str = ""  # the id of the game that it began as a version of
    discarded: bool = False  # it was deleted or overwritten, and is kept only as the way back


class Draft:
    def __init__(self, design: Design, *, text: str = "", file: Path | None = None, origin: str = "") -> None:
        self.design, self.text, self.file, self.origin = design, text, file, origin
        self.token = secrets.token_hex(8)
        self.discarded = False
        self.settled: GameKeys | None = design.keys  # while it has these keys, there is nothing to lose
        self._undone: list[GameKeys] = []
        self._done: list[GameKeys] = []
        self._typing: object = None

    @property
    def changed(self) -> bool:
        return self.design.keys != self.settled

    @property
    def can_undo(self) -> bool:
        return bool(self._done)

    @property
    def can_redo(self) -> bool:
        return bool(self._undone)

    def become(self, design: Design, typing: object = None) -> None:
        """Changes in a row with the same `typing` are undone as one."""
        if design.keys != self.design.keys:
            if typing is None or typing != self._typing:
                self._done = [*self._done[-_MOST_UNDONE:], self.design.keys]
            self.design, self._undone, self._typing, self.discarded = design, [], typing, False

    def undo(self) -> None:
        self._step(self._done, self._undone)

    def redo(self) -> None:
        self._step(self._undone, self._done)

    def _step(self, source: list[GameKeys], target: list[GameKeys]) -> None:
        if source:
            target.append(self.design.keys)
            self.design, self._typing = replace(self.design, keys=source.pop()), None

    def last_sound(self) -> Design | None:
        """As it last was without a fault, if that was lately."""
        earlier = (replace(self.design, keys=keys) for keys in self._done[:-_MOST_SEARCHED:-1])
        return next((each for each in earlier if not each.trouble), None)

    def keep(self) -> None:
        """Writes it to the drafts folder, or removes it from there if there is nothing to lose. May raise OSError."""
        path = folder() / f"{self.token}.json"
        if not self.changed:
            path.unlink(missing_ok=True)
            return
        stored = StoredDraft(
            format=FORMAT,
            keys=self.design.keys,
            text=self.text,
            file=str(self.file or ""),
            origin=self.origin,
            discarded=self.discarded,
        )
        write_whole(path, msgspec.json.encode(stored).decode())
        if self.discarded:
            others = [each for each, kept in stored_drafts().items() if kept.discarded and each != path]
            for old in others[MOST_DISCARDED - 1 :]:
                old.unlink(missing_ok=True)


def folder() -> Path:
    return paths.data_folder() / "drafts"


def _without_nulls(value: Any) -> Any:
    """A game file has none, but JSON makes one of its `nan` or `inf`."""
    if isinstance(value, dict):
        return {key: _without_nulls(item) for key, item in value.items() if item is not None}
    return [_without_nulls(item) for item in value if item is not None] if isinstance(value, list) else value


def stored_drafts() -> dict[Path, StoredDraft]:
    """The latest first. A file that can't be read, or is of a later format, is left alone."""
    found = []
    for path in folder().glob("*.json"):
        with suppress(WidowError, msgspec.DecodeError, OSError, RecursionError):
            stored = msgspec.json.decode(files.read_text(path, _MAX_BYTES), type=StoredDraft)
            stored.keys = schema.folded(_without_nulls(stored.keys))
            if stored.format == FORMAT:
                found.append((path.stat().st_mtime_ns, path, stored))
    return {path: stored for _, path, stored in sorted(found, key=lambda each: each[:2], reverse=True)}
