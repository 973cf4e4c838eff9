"""Reading what is left of a damaged SQLite file, a page at a time.

SQLite finds a row by walking down from its table's root, so one bad page hides every page under it. But each leaf is a
whole table by itself. In a scratch copy, SQLite is pointed at one leaf after another, and does all the decoding.
"""

import shutil
import sqlite3
from collections.abc import Callable, Iterator
from contextlib import closing, suppress
from pathlib import Path
from typing import Any

RawRow = tuple[Any, ...]

_USUAL_PAGE = 4096  # bytes
_TABLE_LEAF = b"\x0d"  # the first byte of such a page
_PAGE_COUNT = slice(28, 32)  # of the header; where it is zero, the file's size counts


class DamagedFile:
    """A scratch copy of the file, with its log. Where the first page is lost, the tables are taken to be `schema`'s."""

    def __init__(self, path: Path, scratch: Path, schema: str) -> None:
        self._copy, self._page = scratch / "copy.db", _USUAL_PAGE
        for stand_in in (None, schema):
            for ending in ("", "-wal", "-journal"):
                with suppress(FileNotFoundError):
                    shutil.copyfile(f"{path}{ending}", f"{self._copy}{ending}")
            if stand_in:
                self._replace_first_page(stand_in)
            if self.rows("SELECT 1 FROM sqlite_master")[0]:
                break
        self._page = next((size for (size,) in self.rows("PRAGMA page_size")[0]), _USUAL_PAGE)

    def rows(self, query: str) -> tuple[list[RawRow], bool]:
        """The rows up to any damage, and whether that is all of them."""
        found: list[RawRow] = []
        with suppress(sqlite3.DatabaseError, UnicodeError), closing(self._connect()) as connection:
            found.extend(connection.execute(query))
            return found, True
        return found, False

    def leaf_rows(self, columns: int, progress: Callable[[float], object]) -> Iterator[RawRow]:
        """Every rowid table's rows, as the rowid and then this many columns. Deleted rows may be among them.

        It spoils the copy for `rows`.
        """
        self._replace_first_page(f"CREATE TABLE leaf ({', '.join(f'c{i}' for i in range(columns))})")
        with self._copy.open("rb") as file:
            pages = iter(lambda: file.read(self._page), b"")
            leaves = [number for number, page in enumerate(pages, 1) if page.startswith(_TABLE_LEAF)]
        with closing(self._connect()) as connection:
            connection.execute("BEGIN")
            for done, number in enumerate(leaves):
                progress(done / len(leaves))
                connection.execute("UPDATE sqlite_master SET rootpage = ?", [number])
                connection.execute("PRAGMA writable_schema = RESET")
                connection.execute("PRAGMA writable_schema = ON")
                yield from _leaf(connection)

    def _connect(self) -> sqlite3.Connection:
        connection = sqlite3.connect(self._copy, isolation_level=None)
        connection.text_factory = lambda data: data.decode(errors="replace")
        connection.execute("PRAGMA writable_schema = ON")  # which also lets a file that is cut short be read
        return connection

    def _replace_first_page(self, schema: str) -> None:
        model = self._copy.with_name("model.db")
        with closing(sqlite3.connect(model)) as connection:
            connection.executescript(f"PRAGMA page_size = {self._page}; PRAGMA synchronous = OFF; {schema}")
        page = bytearray(model.read_bytes()[: self._page])
        page[_PAGE_COUNT] = bytes(4)
        model.unlink()
        with self._copy.open("r+b") as file:
            file.write(page)


def _leaf(connection: sqlite3.Connection) -> Iterator[RawRow]:
    """Row by row, since a long one goes on in other pages, which may be the damaged ones."""
    ids: list[RawRow] = []
    with suppress(sqlite3.DatabaseError):
        ids.extend(connection.execute("SELECT rowid FROM leaf"))
    for each in ids:
        with suppress(sqlite3.DatabaseError):
            yield from connection.execute("SELECT rowid, * FROM leaf WHERE rowid = ?", each).fetchall()
