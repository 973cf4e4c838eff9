"""The settings screen. Each change applies at once, and shows on a corner of the table."""

from collections.abc import Mapping
from functools import partial
from typing import Any

import msgspec
import pygame

from game.cards.card import rank_of, read, suit_of
from game.characters import is_name
from game.store import settings as stored
from game.ui.app import App
from game.ui.art import cards, chips
from game.ui.art.card_view import draw_row
from game.ui.art.spread import draw_mat
from game.ui.kit import theme, widgets
from game.ui.kit.dialogs import Dialog, Reply
from game.ui.kit.frame import Frame
from game.ui.kit.geometry import Box
from game.ui.kit.scene import Scene
from game.ui.kit.text_field import FieldText, text_field
from game.ui.options import SPEEDS

_SORTS = {"rank": "By rank", "suit": "By suit", "dealt": "As dealt"}
_TEXT_SIZES = {"normal": "Normal", "large": "Large"}
_COLORS = {"green": "Green", "blue": "Blue", "wine": "Wine", "slate": "Slate", "red": "Red", "black": "Black"}
_WINDOWS = ((960, 600), (1280, 720), (1440, 900), (1600, 900), (1920, 1080), (2560, 1440), (3200, 1800))
_VOLUME_STEPS = 20
_LABEL = 150
_ROWS = 7  # in each panel
_SAMPLE = read("Qh 4s Ad Tc Ks")
_KEPT = ("name", "table", "lists", "window", "full_screen")  # by "Restore defaults"


class SettingsScene(Scene[App]):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._name = FieldText(limit=stored.MAX_NAME)
        self._name.set(app.settings.name)

    def _set(self, key: str, value: object) -> None:
        self.app.change(**{key: value})

    def draw(self, ui: Frame) -> None:
        room, body = widgets.heading(ui, "Settings", "Changes apply at once", self.back)
        body = body.centered(min(body.w, 1400), min(body.h, 700))._replace(y=body.y)
        sample, body = body.cut_bottom(body.h * 0.31, 16)
        play, look = body.columns(2, 16)
        self._play(ui, self._panel(ui, play, "Play"))
        self._look(ui, self._panel(ui, look, "Look"))
        widgets.button(ui, room.cut_right(180)[0], "Restore defaults", self._ask_to_restore, id="restore")
        if problems := self.app.settings_file.problems:
            trouble, sample = sample.cut_right(sample.w * 0.36, 16)
            ui.panel(trouble, radius=14)
            title, words = trouble.inset(20, 14).cut_top(28, 4)
            ui.text("About your settings file", title, 18, weight="bold")
            ui.paragraph("\n".join(problems), words, 16, theme.CORAL)
        self._sample(ui, sample)

    def _panel(self, ui: Frame, box: Box, title: str) -> list[Box]:
        ui.panel(box, radius=14)
        top, rest = box.inset(24, 16).cut_top(34, 6)
        ui.text(title, top, 21, weight="bold")
        return [row.centered(row.w, 38) for row in rest.rows(_ROWS)]

    def _labelled(self, ui: Frame, row: Box, label: str) -> Box:
        left, room = row.cut_left(_LABEL, 8)
        ui.text(label, left, 17)
        return room

    def _tabs(self, ui: Frame, row: Box, label: str, key: str, options: Mapping[Any, str]) -> None:
        value = self.app.speed if key == "speed" else getattr(ui.settings, key)
        widgets.tabs(ui, self._labelled(ui, row, label).inset(0, 2), options, value, partial(self._set, key), id=key)

    def _toggle(self, ui: Frame, row: Box, label: str, key: str, on: bool) -> None:
        widgets.toggle(ui, row, label, on, partial(self._set, key), id=key)

    def _play(self, ui: Frame, rows: list[Box]) -> None:
        settings, speed = ui.settings, self.app.speed
        field = self._labelled(ui, rows[0], "Your name")._replace(w=210)
        text_field(ui, field, "name", self._name, hint=stored.defaults().name, changed=self._rename, submit=self._leave)
        self._tabs(ui, rows[1], "Speed", "speed", SPEEDS | ({} if speed in SPEEDS else {speed: f"{speed:g}×"}))
        figure, track = self._labelled(ui, rows[2], "Volume").cut_right(54, 4)
        widgets.slider(ui, track, "volume", settings.volume, self._slide, self._nudge)
        ui.text(f"{settings.volume:.0%}" if settings.volume else "Off", figure, 17, theme.MUTED, align="right")
        self._tabs(ui, rows[3], "Sort your hand", "sort_hand", _SORTS)
        self._toggle(ui, rows[4], "Coach at the table", "coach", settings.coach)
        self._toggle(ui, rows[5], "Table talk and faces", "talk", settings.talk)
        self._toggle(ui, rows[6], "Reduced motion", "reduced_motion", settings.reduced_motion)

    def _look(self, ui: Frame, rows: list[Box]) -> None:
        self._swatches(ui, rows[0], "Felt", "felt", theme.FELTS)
        self._swatches(ui, rows[1], "Card back", "card_back", cards.BACKS)
        self._tabs(ui, rows[2], "Text size", "text_size", _TEXT_SIZES)
        window = self.app.window
        size = ui.settings.window if window.full_screen else window.size
        sizes = {each: f"{each[0]} × {each[1]}" for each in sorted({size, *_fitting_windows()})}
        widgets.stepper(ui, rows[3]._replace(w=_LABEL + 218), "Window", sizes, size, self._resize, id="size", width=210)
        self._toggle(ui, rows[4], "Full screen", "full_screen", window.full_screen)
        self._toggle(ui, rows[5], "Four-color deck", "four_color", ui.settings.four_color)

    def _swatches(self, ui: Frame, row: Box, label: str, key: str, colors: Mapping[str, theme.Color]) -> None:
        names = [name for name in stored.options(key) if name in _COLORS]  # the rest are on the trophy shelf
        for name, box in zip(names, self._labelled(ui, row, label).inset(0, 2).columns(len(names), 8), strict=True):
            touch = ui.area((key, name), box, partial(self._set, key, name), box.h / 2)
            chosen = name == getattr(ui.settings, key)
            ui.panel(box, theme.TEXT if chosen else theme.EDGE if touch.hovered else theme.RAISED, box.h / 2)
            dot, room = box.inset(7, 0).cut_left(20, 6)
            ui.dot(dot.center, 20, theme.TEXT)
            ui.dot(dot.center, 18, colors[name])
            ui.text(_COLORS[name], room, 16, theme.INK if chosen else theme.TEXT, "semibold")

    def _sample(self, ui: Frame, box: Box) -> None:
        settings = ui.settings
        draw_mat(ui, box, 12, box.h / 2)
        order = {"rank": lambda card: -card, "suit": lambda card: (-suit_of(card), -rank_of(card))}
        hand = sorted(_SAMPLE, key=order.get(settings.sort_hand, _SAMPLE.index))
        room = box.centered(min(box.w - 110, 860), box.h * 0.6)
        backs, room = room.cut_left(room.w * 0.24, 12)
        stack, room = room.cut_right(room.w * 0.22, 12)
        draw_row(ui, [None, None], backs)
        draw_row(ui, hand, room)
        name, pile = stack.cut_bottom(28, 4)
        ui.image(chips.stack(1000, ui.px(34), 3), pile.center)
        ui.pill(settings.name, name, 16, ground=theme.INK)

    def _rename(self, text: str) -> None:
        self._set("name", text.strip() if is_name(text) else stored.defaults().name)

    def _leave(self) -> None:
        self.controls.focus = None

    def _resize(self, size: tuple[int, int]) -> None:
        self._set("window", tuple(max(side, least) for side, least in zip(size, stored.SMALLEST_WINDOW, strict=True)))

    def _slide(self, share: float) -> None:
        volume = max(0, min(_VOLUME_STEPS, round(share * _VOLUME_STEPS))) / _VOLUME_STEPS
        if volume != self.app.settings.volume:
            self._set("volume", volume)
            self.app.sounds.play("chip")

    def _nudge(self, steps: int) -> None:
        self._slide(self.app.settings.volume + steps / _VOLUME_STEPS)

    def _ask_to_restore(self) -> None:
        values = {key: value for key, value in msgspec.structs.asdict(stored.defaults()).items() if key not in _KEPT}
        replies = [Reply("Cancel"), Reply("Restore", partial(self.app.change, **values))]
        kept = "Your name, your lists of games and the window stay as they are."
        self.app.push(Dialog(self.app, "Restore the defaults?", kept, replies))


def _fitting_windows() -> list[tuple[int, int]]:
    width, height = max(pygame.display.get_desktop_sizes(), default=_WINDOWS[1])
    return [size for size in _WINDOWS if size == _WINDOWS[0] or (size[0] <= width and size[1] <= height)]
