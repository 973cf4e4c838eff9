"""Chips on the felt: bets, winnings, the pots, and those on their way."""

import math
from collections.abc import Mapping
from typing import NamedTuple

from game.hand.pots import make_pots
from game.rules.steps import MOST_GUTS_DEALS
from game.ui.art.chips import stack
from game.ui.kit import theme
from game.ui.kit.geometry import Box, Point
from game.ui.kit.paint import Painter, reused
from game.ui.table.layout import Layout
from game.ui.table.motion import POT, SLIDE, Place, eased
from game.ui.table.seats import post
from game.ui.table.stage import Stage

_ROOMY = 64  # the height of a pot that has the middle to itself


class PostPot(NamedTuple):
    chips: int
    posts: int


def _pile(ui: Painter, chips: int, width: float, foot: Point, columns: int = 1) -> None:
    image = stack(chips, ui.px(width), columns)
    ui.image(image, (foot[0], foot[1] - image.height / ui.scale / 2))


@reused
def _heap(ui: Painter, chips: int, bet: int, width: float, foot: Point) -> None:
    """Up to nine piles in two rows, more of them for more bets."""
    count = min(9, chips, 1 + int(math.sqrt(1.5 * max(0, chips) / bet)))
    front = count // 2 + 1
    for piles, rise in ((count - front, 0.42), (front, 0)) if count > 0 else ():
        for i in range(piles):
            x = foot[0] + (i - (front - 1) / 2 + 0.5 * bool(rise)) * width
            _pile(ui, max(1, chips // count - i * bet // 3), width, (x, foot[1] - rise * width))


@reused
def _bet(ui: Painter, box: Box, chips: int, *, won: bool) -> None:
    """Winnings are gold, which needs a darker ground than the felt."""
    chip, text = box.h * 0.88, f"+{chips:,}" if won else f"{chips:,}"
    size = 17 * min(1, box.h / 26)
    needed = ui.measure(text, size, "bold") + 16 * won
    width = max(min(box.w + 10, chip + 4 + needed), chip + 4 + needed * 0.86 / ui.text_scale)  # a large sum overhangs
    pile, room = box.centered(width, box.h).cut_left(chip, 4)
    _pile(ui, chips, chip, (pile.cx, pile.bottom - 2))
    if won:
        ui.pill(text, room.centered(room.w, min(24, room.h)), size, theme.GOLD, theme.INK, "left")
    else:
        ui.text(text, room, size, theme.TEXT, "bold")


def _side_pots(stage: Stage) -> str:
    state = stage.state
    if state.awards or len({state.put_in[seat] for seat in state.live if state.stacks[seat]}) > 1:
        return ""
    if len(pots := make_pots(state.put_in, state.dead, state.live)) < 2:
        return ""
    sides = f"Side {pots[1].chips:,}" if len(pots) == 2 else f"{len(pots) - 1} side pots"
    return f"Main {pots[0].chips:,} · {sides}"


def _growth(stage: Stage) -> str:
    """Which deal of guts it is, and what the one before was played for."""
    state = stage.state
    if state.awards:
        return "For the next deal"
    deal, before = f"Deal {state.deal + 1} of {MOST_GUTS_DEALS}", stage.pots[: state.deal]
    return f"{deal} · last pot {before[-1]:,}" if before else deal


def _pot(ui: Painter, stage: Stage, box: Box) -> None:
    state = stage.state
    if state.pot:
        gathered = state.pot - sum(state.bets) - stage.arriving(POT)
        note = _growth(stage) if state.rules.guts else _side_pots(stage)
        _draw_pot(ui, box, gathered, state.stakes.bet, f"Pot {state.pot:,}", note)


@reused
def _draw_pot(ui: Painter, box: Box, gathered: int, bet: int, text: str, note: str) -> None:
    """With room to itself it is larger, and its heap grows with it."""
    if box.h >= _ROOMY:
        under, room = box.cut_bottom(18 * bool(note))
        line, pile = room.cut_bottom(min(30, room.h * 0.42))
        _heap(ui, gathered, bet, round(box.h * 0.33), (pile.cx, pile.bottom))
        ui.text(text, line, 24, theme.TEXT, "bold", "center")
    else:
        line, under = box.cut_top(32) if note else (box, box)
        columns = 2 if box.w < 200 else 3
        width = min(box.w, 24 * columns + 8 + ui.measure(text, 20, "bold"))
        pile, room = line.centered(width, line.h).cut_left(24 * columns, 8)
        if gathered > 0:
            _pile(ui, gathered, 24, (pile.cx, pile.cy + 14), columns)
        ui.text(text, room, 20, theme.TEXT, "bold")
    ui.text(note, under.inset(-24, -2), 17, theme.TEXT, align="center")


@reused
def _post_pot(ui: Painter, box: Box, chips: int, posts: int) -> None:
    """Its posts stand closer as they grow in number."""
    text = f"Post pot {chips:,}"
    fence = min(10 * max(1, posts), box.w * 0.3)
    pegs, room = box.centered(min(box.w, fence + 8 + ui.measure(text, 17, "semibold")), box.h).cut_left(fence, 8)
    for i in range(posts):
        ui.image(post(ui.px(24)), (pegs.x + 5 + (pegs.w - 10) * i / max(1, posts - 1), pegs.cy))
    ui.text(text, room, 17, theme.TEXT, "semibold")


def _where(layout: Layout, place: Place) -> Box:
    spot, middle = layout.chairs[place.chair], layout.middle
    return {"stack": spot.plate, "bet": spot.bet, "pot": middle.pot, "posts": middle.posts or middle.pot}[place.kind]


def draw_chips(ui: Painter, stage: Stage, layout: Layout, post_pot: PostPot | None, bonus: Mapping[int, int]) -> None:
    _pot(ui, stage, layout.middle.pot)
    if post_pot is not None and layout.middle.posts:
        _post_pot(ui, layout.middle.posts, *post_pot)
    for seat, chair in enumerate(stage.chairs):
        won = stage.won.get(seat, 0) + bonus.get(chair, 0)
        chips = (won or stage.state.bets[seat]) - stage.arriving(Place("bet", chair))
        if chips > 0:
            _bet(ui, layout.chairs[chair].bet, chips, won=bool(won))
        elif seat in stage.matched:
            room = layout.chairs[chair].bet
            ui.pill(f"Pays {stage.matched[seat]:,}", room.centered(room.w + 24, 24), 16, theme.CORAL, theme.INK)
    for slide in () if ui.settings.reduced_motion else stage.slides:
        if stage.clock >= slide.starts:
            share = eased((stage.clock - slide.starts) / SLIDE)
            x, y = _where(layout, slide.source).toward(_where(layout, slide.target), share).center
            if slide.chips:
                _pile(ui, slide.chips, 24, (x, y + 12))
            else:
                ui.image(post(ui.px(24)), (x, y))
