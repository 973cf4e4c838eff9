"""Declaring at the table: each player holds out a fist, and all are opened together."""

import math
from dataclasses import dataclass, field

from game.hand.actions import Declaration
from game.hand.setup import Seat
from game.ui.art.fists import fist
from game.ui.kit.paint import Painter
from game.ui.table.layout import Layout
from game.ui.table.motion import BEAT, COUNT, TRAVEL, eased

CHIPS = {"low": 0, "high": 1, "both": 2, "out": 0, "in": 1}  # in the fist, as at a kitchen table


@dataclass(slots=True)
class Fists:
    """Times are by the stage's clock."""

    raised: dict[Seat, float] = field(default_factory=dict)
    shaken: float | None = None  # when the count began
    said: dict[Seat, Declaration] = field(default_factory=dict)  # once they are open

    def moving(self, clock: float) -> bool:
        counting = self.shaken is not None and clock < self.shaken + COUNT + TRAVEL
        return counting or any(clock < since + TRAVEL for since in self.raised.values())


def draw_fists(ui: Painter, fists: Fists, layout: Layout, chairs: tuple[int, ...], clock: float, still: bool) -> None:
    for seat, since in fists.raised.items():
        spot, said = layout.chairs[chairs[seat]], fists.said.get(seat)
        home, start = spot.fist, spot.plate if chairs[seat] else spot.cards
        x, y = home.center if still else start.toward(home, eased((clock - since) / TRAVEL)).center
        if fists.shaken is not None and said is None and not still:
            y -= 11 * abs(math.sin(math.pi * (clock - fists.shaken) / BEAT))
        angle = math.degrees(math.atan2(home.cx - start.cx, start.cy - home.cy))
        ui.image(fist(ui.px(home.w), None if said is None else CHIPS[said], round(angle / 15) * 15), (x, y))
