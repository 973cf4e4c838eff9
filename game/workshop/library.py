"""Where a draft comes from and where it goes: new games, versions, the games folder, imports and the way back."""

import json
import re
from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

from game import files, paths
from game.errors import WidowError, inside
from game.rules.format import schema
from game.rules.format.build import GameKeys, play_keys
from game.rules.format.folder import Folder, read_keys
from game.rules.format.ids import slug
from game.rules.format.loader import catalog, lasting_id, load
from game.rules.model import Rules
from game.store.disk import cause, write_whole
from game.workshop import names
from game.workshop.design import Design, inherited
from game.workshop.draft import Draft, StoredDraft, stored_drafts
from game.workshop.mends import free_name
from game.workshop.writing import keys_of, text_of

_FIRST_PLAY = {
    "seats": 8,
    "hole": 4,
    "table": "1 2 3 4 5",
    "play": ["bet", "turn 1-3", "bet", "turn 4", "big bet", "turn 5", "big bet"],
}
_FENCED = re.compile(r"\A\s*```\w*\n(.*)```\s*\Z", re.DOTALL)  # as a chat or a forum sets off code


def _design(keys: GameKeys, file: Path | None = None, saved_name: str = "") -> Design:
    """A file keeps the name that it was saved with, whoever else has it."""
    inherited.cache_clear()
    taken = {name: owner for name, owner in names.taken_names(file).items() if name != slug(saved_name)}
    if file and file.parent != paths.games_folder():
        taken = {}
    return Design(keys, file or paths.games_folder() / "new game", taken)


def _renamed(design: Design, name: str) -> Design:
    return design.with_keys(name=free_name(design, name))


def new() -> Draft:
    return Draft(_renamed(_design({"format": schema.FORMAT} | _FIRST_PLAY), ""))


def play_of(rules: Rules) -> GameKeys:
    """With its chosen variations made part of it."""
    return play_keys(json.loads(rules.source), [each.id for each in rules.chosen])


def version_of(rules: Rules) -> Draft:
    """It leaves the game's own words and variations behind, since a change could make them untrue."""
    if kept := _kept(lambda stored: stored.origin == rules.id and not stored.file):
        return kept
    return Draft(_renamed(_design({"format": schema.FORMAT} | play_of(rules)), rules.name), origin=rules.id)


def _read(file: Path) -> tuple[str, GameKeys]:
    with inside(file=file):
        text = files.read_text(file, schema.MAX_BYTES)
        return text, keys_of(text)


def _opened(file: Path) -> Draft:
    text, keys = _read(file)
    return Draft(_design(keys, file, str(keys.get("name", ""))), text=text, file=file)


def opened(file: Path) -> Draft:
    """A file, with any changes to it that were never saved. It need only be TOML."""
    return _kept(lambda stored: stored.file == str(file)) or _opened(file)


def file_of(rules: Rules) -> Path | None:
    """Where a game of the player's is."""
    own = any(each.id == rules.game for each in catalog().own)
    return Folder(paths.games_folder()).by_id.get(rules.game) if own else None


def for_game(game: str) -> Draft:
    """By a path, id or name. A file is opened even if it can't work, and of a built-in game a version is made."""
    if game.strip().lower().endswith(".toml"):
        return opened(Path(game.strip()).expanduser().absolute())
    try:
        rules = load(game)
    except WidowError:
        if file := Folder(paths.games_folder()).by_id.get(slug(game)):
            return opened(file)
        raise
    return opened(file) if (file := file_of(rules)) else version_of(rules)


def drafts() -> dict[Path, StoredDraft]:
    """The latest first. One that a file holds already goes: its save was cut short just before removing it."""
    found, folder = stored_drafts(), Folder(paths.games_folder())
    for path, each in list(found.items()):
        file = folder.by_name.get(slug(str(each.keys.get("name", "")))) or Path(each.file)
        with suppress(WidowError, OSError):
            if not each.discarded and file.is_file() and read_keys(file) == each.keys:
                del found[path]
                path.unlink()
    return found


def _kept(wanted: Callable[[StoredDraft], bool]) -> Draft | None:
    found = (resumed(path, each) for path, each in drafts().items() if wanted(each) and not each.discarded)
    return next(found, None)


def latest() -> Draft | None:
    """The last draft that was left unsaved."""
    return _kept(lambda _: True)


def resumed(path: Path, stored: StoredDraft) -> Draft:
    """Where it is a change to a file, one undo leads back to the file as it was."""
    file, saved = Path(stored.file) if stored.file else None, stored.keys
    file = None if stored.discarded and file and file.exists() else file  # a later game has taken its place
    with suppress(WidowError):
        saved = keys_of(stored.text) if file else saved
    draft = Draft(_design(saved, file, str(saved.get("name", "")) * bool(file)), text=stored.text, file=file)
    draft.become(replace(draft.design, keys=stored.keys))
    draft.token, draft.origin, draft.discarded = path.stem, stored.origin, stored.discarded
    draft.settled = saved if file and not stored.discarded else None
    return draft


def _unsaved(design: Design, text: str) -> Draft:
    draft = Draft(_renamed(design, design.name) if design.name else design, text=text)
    draft.settled = None
    return draft


def pasted(text: str) -> Draft:
    """It takes another name if its own is taken."""
    if len(text.encode(errors="replace")) > schema.MAX_BYTES:
        raise WidowError(f"That text is longer than a game file may be, {schema.MAX_BYTES >> 10} KiB.")
    text = _FENCED.sub(r"\1", re.sub(r"\r\n?", "\n", text.removeprefix("\ufeff")))
    try:
        keys = keys_of(text)
    except WidowError as error:
        raise WidowError(f"That text is not a game: {error}") from None
    if not keys.keys() & {"like", "play"}:
        raise WidowError("There is no game on the clipboard. Copy the whole text of one first.")
    return _unsaved(_design(keys), text)


def dropped(file: Path) -> Draft:
    """A copy to save in the games folder, unless it is there already."""
    if file.parent.resolve() == paths.games_folder().resolve():
        return opened(paths.games_folder() / file.name)
    text, keys = _read(file)
    if not keys.keys() & {"like", "play"}:
        raise WidowError(f"{file.name} is not a game: it has no steps, and is like no other game.")
    return _unsaved(_design(_portable(Design(keys, file, {})).keys), text)


def _portable(design: Design) -> Design:
    """Standing alone, if it is like a game that another player would not have."""
    rules = design.rules()
    if not rules or not rules.like:
        return design
    built_in = {ident for each in catalog().built_in for ident in (each.id, lasting_id(each))}
    return design if rules.like.partition("+")[0] in built_in else design.with_like("")


def as_text(draft: Draft) -> str:
    """To send to someone."""
    return text_of(_portable(draft.design).keys, draft.text)


def duplicate(draft: Draft) -> Draft:
    beside = draft.design.file.parent == paths.games_folder()
    design = _design((draft.design if beside else _portable(draft.design)).keys).with_keys(aliases=None)
    return _unsaved(replace(design, taken={slug(design.name): "This game", **design.taken}), draft.text)


def followers(file: Path) -> list[str]:
    """The names of the games in the folder that are like this one."""
    folder, found = Folder(paths.games_folder()), []
    own = {name for index in (folder.by_id, folder.by_name) for name, path in index.items() if path == file}
    for other in (each for each in folder.files if each != file):
        with suppress(WidowError):
            keys = read_keys(other)
            if slug(Path(str(keys.get("like", "")).partition("+")[0]).name.removesuffix(".toml")) in own:
                found.append(str(keys.get("name", other.stem)))
    return found


def _put_aside(text: str, name: str) -> None:
    """Text that is not TOML is kept too, though only the draft's own file then shows it."""
    keys: GameKeys = {"name": name}
    with suppress(WidowError):
        keys = keys_of(text)
    aside = Draft(_design(keys), text=text)
    aside.settled, aside.discarded = None, True
    aside.keep()


def _saved_name(draft: Draft) -> str:
    with suppress(WidowError):
        return str(keys_of(draft.text).get("name", "")) if draft.file else ""
    return ""


def save(draft: Draft, in_use: Callable[[str], bool] = lambda _: False) -> str:
    """Writes its file, and gives a sentence that says so. Raises WidowError.

    The file takes a new name with its game, unless its id is `in_use` or another game is like it.
    """
    old, saved_name = draft.file, _saved_name(draft)
    draft.design = design = _design(draft.design.keys, old, saved_name)
    if design.trouble:
        raise WidowError(f"It can’t be saved yet. {design.trouble.cause}")
    text, note = text_of(design.keys, draft.text), ""
    if len(text.encode()) > schema.MAX_BYTES:
        raise WidowError(f"It can’t be saved, since its file would be larger than {schema.MAX_BYTES >> 10} KiB.")
    own = old and old.parent == paths.games_folder()
    moves = old and own and design.name != saved_name and not in_use(slug(old.stem)) and not followers(old)
    file = old if old and not moves else names.free_file(design.name, old)
    try:
        if old and old.exists() and (found := files.read_text(old, schema.MAX_BYTES)) != draft.text:
            _put_aside(found, design.name)
            note = " The file had been changed elsewhere, and that version is under “Drafts and deleted games”."
        write_whole(old if old and old.exists() else file, text)
        if old and old.exists() and old != file:
            old.rename(file)
        draft.design, draft.text, draft.file = _design(design.keys, file, design.name), text, file
        draft.settled, draft.discarded = design.keys, False
        draft.keep()
    except OSError as error:
        raise WidowError(f"{file.name} can’t be saved ({cause(error)}).") from None
    return f"Saved as {file.name}.{note}"


def delete(draft: Draft) -> None:
    """The game stays open, and among the drafts, so that saving it puts it back. Raises WidowError."""
    file, before = draft.file, (draft.settled, draft.discarded)
    try:
        if file and file.exists():
            text = files.read_text(file, schema.MAX_BYTES)
            if text != draft.text or draft.changed:
                _put_aside(text, draft.design.name)
        draft.settled, draft.discarded = None, True
        draft.keep()
        if file:
            file.unlink(missing_ok=True)
    except OSError as error:
        draft.settled, draft.discarded = before
        raise WidowError(f"It can’t be deleted ({cause(error)}).") from None
