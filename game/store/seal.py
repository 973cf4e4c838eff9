"""Values as the database keeps them: a line of JSON, and under it that line's CRC-32.

SQLite does not notice a changed byte inside a row, and one may still leave JSON that reads, with a wrong stack or card.
"""

import zlib
from typing import TypeVar

import msgspec

_T = TypeVar("_T")


def _check(line: bytes) -> bytes:
    return b"%08x" % zlib.crc32(line)


def encode(value: object) -> bytes:
    line = msgspec.json.encode(value)
    return b"%b\n%b" % (line, _check(line))


def decode(stored: object, shape: type[_T]) -> _T:
    """Raises ValueError if it is damaged. What was stored before version 5 has no second line."""
    line, sealed, check = (stored if isinstance(stored, bytes) else str(stored).encode()).partition(b"\n")
    if sealed and check != _check(line):
        raise ValueError("it has changed since it was stored")
    try:
        return msgspec.json.decode(line, type=shape)
    except msgspec.DecodeError as error:
        raise ValueError(str(error)) from None
