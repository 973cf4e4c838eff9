"""What a drawn frame offers to the mouse and the keyboard, and where the focus is.

Input reaches only the controls of the last frame drawn, so nothing can be done before it has been shown.
"""

from collections.abc import Callable, Hashable, Mapping

from msgspec import Struct

from game.ui.kit.geometry import Box, Point

Do = Callable[[], object]

_DIRECTIONS = {"left": (-1, 0), "right": (1, 0), "up": (0, -1), "down": (0, 1)}
_WHEEL_STEP = 60


class Scroll(Struct):
    """A scene keeps one for each region that scrolls."""

    offset: float = 0
    most: float = 0
    box: Box = Box(0, 0, 0, 0)

    def by(self, distance: float) -> None:
        self.offset = max(0, min(self.most, self.offset + distance))

    def reveal(self, box: Box) -> None:
        self.by(min(0, box.y - 6 - self.box.y) or max(0, box.bottom + 6 - self.box.bottom))


class Control(Struct):
    id: Hashable
    box: Box
    activate: Do | None = None  # a click, or Enter or Space with the focus
    press: Callable[[Point], object] | None = None  # the mouse goes down on it
    drag: Callable[[Point], object] | None = None  # and moves while down
    release: Callable[[Point], object] | None = None  # and comes up, on it or not
    keys: Mapping[str, Do] = {}  # with the focus
    key: Callable[[str], bool] | None = None  # any other, with the focus; says whether it took the key
    typed: Callable[[str], object] | None = None  # with the focus; letters then are not shortcuts
    passes: str = ""  # except these
    latin: bool = False  # it is typed each key's Latin letter or digit, whatever the layout
    focused: Do | None = None  # the keyboard brings the focus to it
    focusable: bool = True
    tab_stop: bool = True  # without it, only the arrow keys reach it
    tracks: bool = False  # redraw for every move of the pointer over it
    within: Scroll | None = None

    def holds(self, point: Point) -> bool:
        return self.box.holds(point) and (self.within is None or self.within.box.holds(point))


class Controls(Struct):
    """One scene's. Keys go by name: "f", "space", "return", "escape", "left", "shift+tab", "ctrl+a"."""

    items: list[Control] = []
    shortcuts: dict[str, Do] = {}
    help: dict[str, str] = {}  # what each key is for, even while it does nothing
    scrolls: list[Scroll] = []
    focus: Hashable | None = None
    pressed: Hashable | None = None
    by_mouse: bool = False  # the latest press was a click, not a key
    _sent_to: Hashable | None = None
    _opening_key: bool = False
    _last_key: str = ""

    def clear(self) -> None:
        self.items, self.shortcuts, self.help, self.scrolls = [], {}, {}, []

    def find(self, ident: Hashable | None) -> Control | None:
        return next((control for control in self.items if control.id == ident), None)

    def at(self, point: Point | None) -> Control | None:
        return next((control for control in reversed(self.items) if point and control.holds(point)), None)

    def send_focus(self, ident: Hashable) -> None:
        """Moves the focus in answer to a key, and shows it there even if Tab was never pressed."""
        self.focus = self._sent_to = ident

    @property
    def focus_sent(self) -> bool:
        return self.focus is not None and self.focus == self._sent_to

    def mouse_down(self, point: Point) -> bool:
        """Says whether anything took the click. What only follows the pointer does not."""
        control, self.by_mouse, self._sent_to = self.at(point), True, None
        self.pressed = control.id if control else None
        if control is None or control.focusable:
            self.focus = self.pressed
        if control and control.press:
            control.press(point)
        return bool(control and (control.focusable or control.press or control.activate))

    def mouse_moved(self, point: Point) -> bool:
        control = self.find(self.pressed)
        if control and control.drag:
            control.drag(point)
        return bool(control and control.drag)

    def mouse_up(self, point: Point) -> None:
        control, self.pressed = self.find(self.pressed), None
        if control and control.release:
            control.release(point)
        if control and control.activate and control.holds(point):
            control.activate()

    def wheel(self, point: Point | None, notches: float) -> None:
        under = [scroll for scroll in self.scrolls if point and scroll.box.holds(point)] or self.scrolls[:1]
        if under:
            under[-1].by(-notches * _WHEEL_STEP)

    def start_typing(self, ident: Hashable) -> None:
        """Gives a field the focus from a shortcut, without typing the shortcut's own key into it."""
        self.focus, self._opening_key = ident, True

    def text(self, text: str) -> None:
        control = self.find(self.focus)
        if control and control.typed and not self._opening_key:
            by_key = control.latin and len(text) == len(self._last_key) == 1 and self._last_key.isalnum()
            control.typed(self._last_key if by_key and text.lower() != self._last_key else text)
        self._opening_key, self._last_key = False, ""

    def key(self, name: str, *, focus_shown: bool) -> bool:
        """Says whether anything took the key."""
        control, self._opening_key, self.by_mouse = self.find(self.focus), False, False
        self._last_key = name
        focus_shown |= self.focus_sent
        if control and name in control.keys:
            control.keys[name]()
            return True
        if control and control.key and control.key(name):
            return True
        if control and control.typed and (len(name) == 1 or name == "space"):
            if name in control.passes and name in self.shortcuts:
                self._opening_key = True  # so that the letter is not typed as well
                self.shortcuts[name]()
            return True
        if name == "return" and focus_shown and control and control.activate:
            control.activate()
        elif name in self.shortcuts:
            self.shortcuts[name]()
        elif name in ("return", "space") and focus_shown and control and control.activate:
            control.activate()
        elif name in ("tab", "shift+tab"):
            self._tab(control, 1 if name == "tab" else -1)
        elif name in _DIRECTIONS:
            self._arrow(control, name)
        elif name in ("page up", "page down", "home", "end") and self.scrolls:
            scroll = control.within if control and control.within else self.scrolls[0]
            distance = scroll.box.h * 0.85 if "page" in name else scroll.most
            scroll.by(distance if name in ("page down", "end") else -distance)
        else:
            return False
        return True

    def _tab(self, control: Control | None, step: int) -> None:
        order = [each for each in self.items if each.focusable and (each.tab_stop or each is control)]
        if order:
            at = order.index(control) if control in order else -1 if step > 0 else 0
            self._focus(order[(at + step) % len(order)])

    def _arrow(self, control: Control | None, name: str) -> None:
        dx, dy = _DIRECTIONS[name]
        if dy and self.scrolls and not any(each.focusable and each.within for each in self.items):
            scroll = self.scrolls[0]
            if (scroll.offset < scroll.most) if dy > 0 else (scroll.offset > 0):
                scroll.by(dy * _WHEEL_STEP)  # plain text: there is nothing in it for the focus to visit
                return
        if control is None:
            self._tab(None, 1)
            return
        here = control.box

        def cost(other: Control) -> tuple[bool, bool, float]:
            box = other.box
            along = (box.cx - here.cx) * dx + (box.cy - here.cy) * dy
            aside = (
                max(0, here.y - box.bottom, box.y - here.bottom)
                if dx
                else max(0, here.x - box.right, box.x - here.right)
            )
            offset = abs(box.cy - here.cy if dx else box.cx - here.cx)
            return bool(dy) and other.within is not control.within, bool(dx and aside), along + 4 * aside + offset / 20

        def ahead(box: Box) -> bool:
            return (box.cx - here.cx) * dx + (box.cy - here.cy) * dy > (
                min(box.w, here.w) if dx else min(box.h, here.h)
            ) / 3

        others = [each for each in self.items if each.focusable and each is not control and ahead(each.box)]
        if others:
            self._focus(min(others, key=cost))

    def _focus(self, control: Control) -> None:
        self.focus = control.id
        if control.within:
            control.within.reveal(control.box)
        if control.focused:
            control.focused()
