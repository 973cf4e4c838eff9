"""A game's keys as the text of its file. Whatever a hand-written file has that still holds stays as it was written."""

import re
from collections import Counter
from contextlib import suppress
from difflib import SequenceMatcher
from typing import Any

import tomlkit
from tomlkit.exceptions import TOMLKitError
from tomlkit.items import Array, InlineTable

from game import files
from game.rules.format import schema
from game.rules.format.build import GameKeys
from game.rules.format.schema import AboutKeys, PlayKeys

_ORDER = [*AboutKeys.__struct_fields__[:-1], *PlayKeys.__struct_fields__, "variations"]
_WIDE = 100  # characters; a longer list has an item on each line


def keys_of(text: str) -> GameKeys:
    keys: GameKeys = schema.folded(files.parse_toml(text))
    return keys


def text_of(keys: GameKeys, old: str = "") -> str:
    """`old` is the file as it was. A comment whose line has gone moves to the end."""
    text = ""
    with suppress(TOMLKitError, LookupError, ValueError):
        edited = _edited(old, keys)
        text = edited if keys_of(edited) == keys else ""
    text = text or _edited("", keys)  # tomlkit can't edit every layout, such as a table that is written in pieces
    lost = Counter(_comments(old)) - Counter(_comments(text))
    return "\n".join([text.rstrip("\n"), "", *lost.elements(), ""]) if lost else text


def _comments(text: str) -> list[str]:
    return [found.rstrip() for found in re.findall(files.TOML_TEXT, text, re.DOTALL) if found.startswith("#")]


def _edited(text: str, keys: GameKeys) -> str:
    document = tomlkit.parse(text if text.endswith("\n") or not text else f"{text}\n")
    order = sorted(keys, key=lambda key: _ORDER.index(key) if key in _ORDER else 0)
    before = document.as_string()
    _update(document, {key: keys[key] for key in order})
    return text if document.as_string() == before else document.as_string()


def _update(table: Any, keys: GameKeys, within: str = "") -> None:
    spelt = {key.lower(): key for key in table}
    for key in spelt.keys() - keys.keys():
        del table[spelt[key]]
    for key, value in keys.items():
        old = table.item(spelt[key]) if key in spelt and hasattr(table, "item") else table.get(spelt.get(key, key))
        if old is not None and schema.folded(tomlkit.item(old).unwrap(), key) == value:
            continue
        if isinstance(old, dict) and isinstance(value, dict) and value and not isinstance(old, InlineTable):
            _update(old, value, key)
        elif isinstance(old, Array) and isinstance(value, list) and "\n" in old.as_string():
            _update_list(old, value)
        else:
            table[spelt.get(key, key)] = _item(key, value, within)


def _update_list(array: Array, values: list[Any]) -> None:
    """Item by item, so that each keeps its line and its comment."""
    old = [repr(schema.folded(each)) for each in array.unwrap()]
    for tag, start, stop, first, last in reversed(SequenceMatcher(None, old, list(map(repr, values))).get_opcodes()):
        if tag == "equal":
            continue
        same = min(stop - start, last - first)
        for i in range(same):
            array[start + i] = _inline(values[first + i])
        for i in reversed(range(start + same, stop)):
            del array[i]
        for i, value in enumerate(values[first + same : last], start + same):
            array.insert(i, _inline(value))


def _item(key: str, value: Any, within: str) -> Any:
    if isinstance(value, dict) and "variations" in (within, key):
        table = tomlkit.table(is_super_table=within != "variations")
        _update(table, value, "variations" if within != "variations" else "")
        return table
    if key == "table" and re.fullmatch(r"[0-9. ]*\n[0-9. \n]*", value):
        return tomlkit.value(f'"""\n{value}"""')
    item = _inline(value)
    return item.multiline(True) if isinstance(item, Array) and len(item.as_string()) > _WIDE else item


def _inline(value: Any) -> Any:
    if isinstance(value, dict):
        pairs = ", ".join(
            f"{tomlkit.key(key).as_string()} = {_inline(item).as_string()}" for key, item in value.items()
        )
        return tomlkit.value(f"{{ {pairs} }}" if pairs else "{}")
    if isinstance(value, list):
        return tomlkit.value(f"[{', '.join(_inline(item).as_string() for item in value)}]")
    return tomlkit.item(value)
