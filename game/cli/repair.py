"""Showing the repair of a damaged database."""

from typing import NoReturn

from tqdm import tqdm


class RepairBar:
    """On a terminal, from the first word of a repair until it is done."""

    def __init__(self) -> None:
        self._bar: tqdm[NoReturn] | None = None

    def show(self, share: float) -> None:
        if self._bar is None:
            shape = "Repairing the database: {percentage:3.0f}%|{bar}|"
            self._bar = tqdm(total=1, bar_format=shape, leave=False, disable=None)
        self._bar.update(share - self._bar.n)
        if share == 1:
            self.close()

    def close(self) -> None:
        if self._bar is not None:
            self._bar.close()
            self._bar = None
