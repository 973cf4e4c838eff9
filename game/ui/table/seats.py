"""A seat's plate: the face, the name, the stack, the posts, and what the player last did."""

from typing import NamedTuple

import pygame

from game.evening.people.happenings import Mood
from game.hand.actions import WAYS
from game.hand.events import Shown
from game.hand.setup import Seat
from game.rules.model import PartId
from game.text.hands import hand_name
from game.text.words import capital
from game.ui.art import chips
from game.ui.art.faces import portrait
from game.ui.kit import theme
from game.ui.kit.canvas import BLACK, cached, paint, render
from game.ui.kit.paint import Painter, reused
from game.ui.table.layout import ChairLayout
from game.ui.table.marks import nothing_for
from game.ui.table.stage import Stage

_LEAST_NOTE = 84  # its width


class Nameplate(NamedTuple):
    name: str
    stack: int
    status: str = ""
    out: bool = True  # folded, or not dealt in
    turn: bool = False
    won: bool = False
    button: bool = False
    is_you: bool = False
    chips_out: bool = False  # a bet or winnings lie before it, or a fist
    note: str = ""
    mood: Mood = ""


def _shown_hand(stage: Stage, shown: Shown, part: PartId | None, alone: bool) -> str:
    """A player who declared for one half, or won one only, is named by that half. Any other is named by `part`."""
    rules, declared = stage.state.rules, stage.state.declared.get(shown.seat)
    halves = {each.award.contest for each in stage.verdicts if shown.seat in each.award.winners}
    if alone and halves and not halves & {part, None}:
        return "Won the other half"
    ident = halves.pop() if len(halves) == 1 else declared if declared in ("high", "low") else part
    named = next((each for each in rules.parts if each.id == ident), rules.parts[0])
    made = shown.hands.get(named.id)
    return capital(hand_name(made) if made and made.cards else nothing_for(named))


def _note(stage: Stage, seat: Seat) -> str:
    """What stays true of a seat through the deal: what it declared, or else how many cards it drew."""
    state = stage.state
    if seat in state.shown and (way := state.declared.get(seat)) in WAYS:
        failed = way == "both" and stage.verdicts and not any(seat in award.winners for award in stage.awards)
        return "Both: failed" if failed else f"Said {way}"
    drew = stage.drew.get(seat) if seat in state.live else None
    return "" if not drew else "Stood pat" if not any(drew) else "Drew " + ", ".join(map(str, drew[-3:]))


def nameplate(stage: Stage, seat: Seat, part: PartId | None, turn: Seat | None, *, alone: bool = False) -> Nameplate:
    state = stage.state
    status, note = stage.status.get(seat, ""), _note(stage, seat)
    if seat not in state.live:
        status = "Out" if state.rules.guts else "Folded"
    elif shown := state.shown.get(seat):
        status = _shown_hand(stage, shown, part, alone)
    elif not state.stacks[seat] and (not status or state.bets[seat]):
        status = "All in"
    elif (note, status) == ("Stood pat", "Stands pat") or note == status:
        note = ""
    return Nameplate(
        state.names[seat],
        state.stacks[seat] - stage.owed(stage.chairs[seat]),
        status,
        out=seat not in state.live,
        turn=seat == turn,
        won=seat in stage.won,
        button=seat == len(state.names) - 1,
        is_you=seat == stage.you,
        chips_out=bool(state.bets[seat]) or seat in stage.won or seat in stage.matched or seat in stage.fists.raised,
        note=note,
    )


@cached
def post(height: int) -> pygame.Surface:
    """A small white picket, so that posts are never taken for chips."""
    picket = f'<path d="M3 26L20 3L37 26V97H3Z" fill="{paint(theme.TEXT)}" stroke="#333" stroke-width="4"/>'
    return render(
        picket + '<path d="M25 12L35 27V95H25Z" fill="#b9b29c"/>', (max(1, round(height * 0.4)), height), (40, 100)
    )


@reused
def draw_seat(ui: Painter, spot: ChairLayout, who: Nameplate, posts: int, *, near: bool) -> None:
    plate, unit = spot.plate, spot.plate.h / 44
    ui.panel(plate.moved(0, 2).inset(-1), BLACK, plate.h / 2 + 1, 80)
    ui.panel(plate, theme.PANEL if who.out else theme.RAISED, plate.h / 2)
    if who.turn or who.won:
        ui.outline(plate.inset(-1), theme.CYAN if who.turn else theme.GOLD, plate.h / 2 + 1, 3)
    face, room = plate.inset(4 * unit).cut_left(plate.h - 8 * unit, 6 * unit)
    ui.image(portrait(who.name, ui.px(face.w), who.mood), face.center)
    if who.out:
        ui.panel(face.inset(-0.5), theme.PANEL, face.w, 140)
    room = room.cut_right((26 if who.button and not near else 6) * unit)[1]
    top, bottom = room.inset(0, -unit).rows(2)
    size = 16.5 * min(unit, 1.12)
    name = "Your turn" if who.turn and who.is_you else who.name
    ui.text(name, top, size, theme.MUTED if who.out else theme.CYAN if who.turn else theme.TEXT, "semibold")
    if posts:
        pegs, bottom = bottom.cut_right(posts * 8 * unit, 2)
        for cell in pegs.columns(posts):
            ui.image(post(ui.px(16 * unit)), cell.center)
    stack_ends = bottom.x + ui.text(f"{who.stack:,}", bottom, size, theme.MUTED if who.out else theme.TEXT)
    if who.button:
        ui.image(chips.button(ui.px(spot.button.w)), spot.button.center)
    if who.note:
        place = spot.note
        if near and (left := stack_ends + 4) > place.x:  # it shares the stack's line
            place = place._replace(x=left, w=max(_LEAST_NOTE, place.right - left))
        ui.pill(who.note, place, 14.5 * min(unit, 1), theme.TEXT, theme.INK, "right" if near else "center")
    if who.status:
        ink, ground = (
            (theme.INK, theme.GOLD) if who.won else (theme.MUTED, theme.PANEL) if who.out else (theme.TEXT, theme.EDGE)
        )
        beside = who.chips_out or who.button  # the near seat's words go above its cards unless that place is taken
        room = spot.bet.centered(240, spot.status.h) if near and not beside else spot.status
        ui.pill(who.status, room, 14.5 * min(unit, 1.1), ink, ground, "left" if near and beside else "center")
