"""The trophy shelf, and the felts and card backs that trophies bring."""

from functools import partial

import pygame

from game.career import trophies
from game.career.trophies import Trophy
from game.store import settings as stored
from game.store.history import when
from game.ui.app import App
from game.ui.art import cards
from game.ui.art.awards import draw_trophy, reward_name
from game.ui.kit import theme, widgets
from game.ui.kit.canvas import BLACK, Size, cached, mix, render
from game.ui.kit.controls import Control
from game.ui.kit.frame import Frame
from game.ui.kit.geometry import Box
from game.ui.kit.scene import Scene

_SHELVES = 3
_FRAME, _BOARD = 14, 48  # the cabinet's sides, and the front of a shelf
_BRASS, _WOOD = (214, 176, 98), (58, 35, 22)


@cached
def _cabinet(size: Size, wide: int, tall: int) -> pygame.Surface:
    step, inner = (tall - _FRAME) / _SHELVES, wide - 2 * _FRAME
    parts = [f'<rect width="{wide}" height="{tall}" rx="12" fill="#54331d"/>']
    parts.append(f'<rect x="4" y="4" width="{wide - 8}" height="{tall - 8}" rx="9" fill="none" stroke="#8a5a30"/>')
    for i in range(_SHELVES):
        top, board = _FRAME + i * step, _FRAME + (i + 1) * step - _BOARD
        slats = "".join(f"M{x} {top:.1f}V{board:.1f}" for x in range(_FRAME + 54, wide - _FRAME, 54))
        parts += [
            f'<defs><linearGradient id="lit{i}" gradientUnits="userSpaceOnUse"'
            f' x1="0" y1="{top:.1f}" x2="0" y2="{board:.1f}">'
            '<stop offset="0" stop-color="#0f0a08"/><stop offset=".25" stop-color="#241610"/>'
            '<stop offset="1" stop-color="#382216"/></linearGradient></defs>',
            f'<rect x="{_FRAME}" y="{top:.1f}" width="{inner}" height="{step - _BOARD:.1f}" fill="url(#lit{i})"/>',
            f'<path d="{slats}" stroke="#000" stroke-opacity=".22" stroke-width="1.5"/>',
            f'<path d="M{_FRAME} {board:.1f}l10-10h{inner - 20}l10 10Z" fill="#7a4c28"/>',
            f'<path d="M{_FRAME} {board:.1f}h{inner}" stroke="#b07a44" stroke-width="2"/>',
        ]
    return render("".join(parts), size, (wide, tall))


@cached
def _spotlight(side: int) -> pygame.Surface:
    return render(
        '<defs><radialGradient id="spot"><stop offset="0" stop-color="#ffd98a" stop-opacity=".45"/>'
        '<stop offset="1" stop-color="#ffd98a" stop-opacity="0"/></radialGradient></defs>'
        '<circle cx="50" cy="50" r="50" fill="url(#spot)"/>',
        (side, side),
    )


class TrophiesScene(Scene[App]):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        trophies.award(app.database)
        self._earned, self._tallies = trophies.earned(app.database), trophies.tallies(app.database)
        self._bringing: dict[tuple[str, str], Trophy] = {
            (each.reward.setting, each.reward.value): each for each in trophies.trophies() if each.reward
        }
        self._choose(max(trophies.trophies(), key=lambda each: self._earned.get(each.id, 0)))
        self.controls.focus = "trophy", self.trophy.id

    def _choose(self, trophy: Trophy) -> None:
        self.trophy = trophy

    def draw(self, ui: Frame) -> None:
        every = trophies.trophies()
        count = sum(each.id in self._earned for each in every)
        body = widgets.heading(ui, "Trophies", f"{count} of {len(every)}", self.back)[1]
        body = body.centered(min(body.w, 1500), min(body.h, 720))._replace(y=body.y)
        foot, cabinet = body.cut_bottom(136, 12)
        rect = ui.rect(cabinet)
        ui.surface.blit(_cabinet(rect.size, round(cabinet.w), round(cabinet.h)), rect)
        shelves = cabinet.inset(_FRAME + 6, 0).cut_top(_FRAME)[1].rows(_SHELVES)
        cells = [cell for shelf in shelves for cell in shelf.columns(-(-len(every) // _SHELVES), 4)]
        for trophy, cell in zip(every, cells, strict=False):
            self._place(ui, cell, trophy)
        about, looks = foot.columns(2, 12)
        self._about(ui, about)
        ui.panel(looks)
        felts, backs = looks.inset(18, 8).cut_top(48, 2)
        self._looks(ui, felts, "Felt", "felt")
        self._looks(ui, backs, "Card back", "card_back")

    def _place(self, ui: Frame, box: Box, trophy: Trophy) -> None:
        choose, earned, chosen = partial(self._choose, trophy), trophy.id in self._earned, trophy == self.trophy
        touch = ui.add(Control(("trophy", trophy.id), box, choose, focused=choose, tab_stop=chosen))
        board, room = box.cut_bottom(_BOARD, 3)
        if earned or touch.hovered:
            ui.image(_spotlight(ui.px(min(room.w, room.h))), room.center)
        draw_trophy(ui, trophy, room.cut_top(14)[1], earned=earned)
        plate = board.inset(1, 4)
        ui.panel(plate, _BRASS if earned else _WOOD, 4)
        name, size = plate.inset(3, 1), 15 / ui.text_scale
        name = name.centered(name.w, min(name.h, ui.height_of(trophy.name, name.w, size, "semibold") + 1))
        ui.paragraph(trophy.name, name, size, theme.INK if earned else theme.MUTED, "semibold", "center")
        if chosen:
            ui.outline(box.inset(-2, 0), theme.CYAN if touch.focused else theme.TEXT, 8, 2.5 if touch.focused else 1.5)

    def _about(self, ui: Frame, box: Box) -> None:
        trophy, earned = self.trophy, self._earned.get(self.trophy.id)
        ui.panel(box)
        picture, words = box.inset(16, 12).cut_left(box.h - 24, 14)
        draw_trophy(ui, trophy, picture)
        title, words = words.cut_top(32)
        status, asked = words.cut_bottom(26)
        ui.text(trophy.name, title, 23, weight="bold")
        reward = f" It brings {reward_name(trophy)}." * bool(trophy.reward)
        ui.paragraph(f"{trophy.asked}.{reward}", asked, 17)
        if earned is not None:
            ui.text(f"Earned {when(earned)}", status, 16, theme.GOLD, "semibold")
            return
        so_far, track = self._tallies[trophy.counts], status.cut_right(100, 8)[1]
        widgets.meter(ui, track.centered(track.w, 8), so_far / trophy.times)
        ui.text(f"{so_far:,} of {trophy.times:,}", status.cut_right(100)[0], 16, theme.MUTED, align="right")

    def _looks(self, ui: Frame, box: Box, label: str, key: str) -> None:
        """One that has yet to be earned leads to its trophy."""
        name, row = box.cut_left(92, 6)
        ui.text(label, name, 17)
        values = stored.options(key)
        for value, cell in zip(values, row.columns(len(values), 6), strict=True):
            trophy = self._bringing.get((key, value))
            waiting = trophy if trophy and trophy.id not in self._earned else None
            shape = cell.centered(40, 40 if key == "felt" else 56)
            do = partial(self._choose, waiting) if waiting else partial(self.app.change, **{key: value})
            ui.area((key, value), shape.inset(-3), do, 8)
            if key == "felt":
                ui.panel(shape, mix(theme.FELTS[value], theme.TEXT, 0.25), 20)
                ui.panel(shape.inset(2), theme.FELTS[value], 18)
            else:
                ui.image(cards.back(ui.rect(shape).size, value), shape.center)
            if waiting:
                ui.panel(shape, mix(theme.PANEL, BLACK, 0.2), 20 if key == "felt" else 3, 130)
                draw_trophy(ui, waiting, shape.centered(26, 26))
            if value == getattr(ui.settings, key):
                ui.outline(shape.inset(-4), theme.TEXT, 24 if key == "felt" else 6, 2.5)
