"""One drawing of a scene: it paints, and registers the controls that it shows."""

from collections.abc import Hashable, Iterator
from contextlib import contextmanager
from typing import NamedTuple

from game.store.settings import Settings
from game.ui.kit import theme
from game.ui.kit.controls import Control, Controls, Do, Scroll
from game.ui.kit.geometry import Box, Point
from game.ui.kit.paint import Painter
from game.ui.kit.strokes import Strokes

FULL_EFFORT = 3  # all that a hurried frame spends on parts that can wait; a seat's plate is 1
_BAR = 14  # the width that a scroll bar takes


class Touch(NamedTuple):
    hovered: bool = False
    focused: bool = False  # and the focus is being shown
    pressed: bool = False


class Frame(Painter):
    def __init__(
        self,
        surface: Strokes,
        settings: Settings,
        controls: Controls,
        now: float = 0,
        pointer: Point | None = None,
        focus_shown: bool = False,
        *,
        hurried: bool = False,
    ) -> None:
        """A `hurried` frame leaves slow parts to those that follow."""
        super().__init__(surface, settings)
        self.controls = controls
        self.now = now  # seconds
        self.pointer = pointer
        self.focus_shown = focus_shown or controls.focus_sent
        self.next_draw: float | None = None
        self.hurried = hurried
        self.unfinished = False  # something was left out, so another frame must follow
        self._effort_left = FULL_EFFORT
        hovered = controls.at(pointer)
        self._hovered = hovered.id if hovered else None
        self._within: Scroll | None = None
        controls.clear()

    def again(self, seconds: float = 0) -> None:
        """Asks for another frame. Without this or some input, nothing is drawn again."""
        self.next_draw = min(self.now + seconds, self.next_draw or float("inf"))

    def afford(self, effort: int) -> bool:
        """Whether a part that can wait is to be drawn now. If not, another frame follows."""
        if self.hurried and effort > self._effort_left:
            self.unfinished = True
            return False
        self._effort_left -= effort
        return True

    def add(self, control: Control) -> Touch:
        control.within = self._within
        self.controls.items.append(control)
        focused = self.controls.focus == control.id and (self.focus_shown or control.typed is not None)
        hovered = self._hovered == control.id
        return Touch(hovered, focused, hovered and self.controls.pressed == control.id)

    def area(self, ident: Hashable, box: Box, do: Do | None, radius: float = 12, *, focused: Do | None = None) -> Touch:
        """Makes anything that the caller draws there clickable and focusable, and rings it when it has the focus."""
        touch = self.add(Control(ident, box, do, focused=focused))
        if touch.focused:
            self.ring(box, radius)
        return touch

    def ring(self, box: Box, radius: float = 12) -> None:
        self.outline(box.inset(-4), theme.CYAN, radius + 4, 2.5)

    def key(self, names: str, do: Do | None, about: str = "") -> None:
        """Binds a key, or several with commas between, for this frame. With `about`, "?" lists it, bound or not."""
        for name in names.lower().split(","):
            if do:
                self.controls.shortcuts.setdefault(name.strip(), do)
            if about:
                self.controls.help.setdefault(name.strip(), about)

    def visible(self, box: Box) -> bool:
        return self._within is None or self._within.box.overlaps(box)

    @contextmanager
    def scrolling(self, scroll: Scroll, box: Box, height: float) -> Iterator[Box]:
        """Gives the box to draw content of this height in. It is `_BAR` narrower than `box`, for the bar."""
        scroll.box, scroll.most = box, max(0, height - box.h)
        scroll.by(0)
        self.controls.scrolls.append(scroll)
        if scroll.most:
            self._bar(scroll, box.cut_right(_BAR)[0], height)
        outer, self._within = self._within, scroll
        try:
            with self.clipped(box):
                yield Box(box.x, box.y - scroll.offset, self.content_width(box), height)
        finally:
            self._within = outer

    def content_width(self, box: Box) -> float:
        return box.w - _BAR

    def _bar(self, scroll: Scroll, track: Box, height: float) -> None:
        length = min(0.9 * track.h, max(24, track.h * track.h / height))

        def move(point: Point) -> None:
            scroll.by((point[1] - track.y - length / 2) / (track.h - length) * scroll.most - scroll.offset)

        touch = self.add(Control(("bar", id(scroll)), track, press=move, drag=move, focusable=False))
        top = track.y + (track.h - length) * scroll.offset / scroll.most
        self.panel(Box(track.right - 7, track.y, 6, track.h), theme.RAISED, 3)
        self.panel(Box(track.right - 7, top, 6, length), theme.TEXT if touch.hovered else theme.MUTED, 3)
