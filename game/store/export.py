"""The history written out: each hand as text to read, as PHH where that format can hold it, and as JSON."""

import os
import time
from collections.abc import Callable
from dataclasses import dataclass
from datetime import UTC, datetime
from pathlib import Path

from game.cards.card import write
from game.errors import WidowError
from game.hand import events as ev
from game.hand import narrate
from game.hand.dealer import Dealer
from game.hand.stakes import RAISES, Stakes
from game.hand.state import HandState
from game.hand.wild_line import wild_line
from game.rules.model import Rules
from game.rules.plan import deal_plan
from game.rules.steps import MOST_MATCHED, Deal, Declare, Exchange, Give, Show, Turn
from game.store import disk, history
from game.store.database import Database
from game.store.history import Stored
from game.store.phh import writing
from game.text.figures import signed, tallied
from game.text.words import listed

_MAX_STEM = 60


@dataclass(frozen=True, slots=True)
class Exported:
    folder: Path
    hands: int
    as_phh: int

    @property
    def sentence(self) -> str:
        if not self.hands:
            return "There are no hands to export."
        return (
            f"Wrote {tallied(self.hands, 'hand', 'hands')} as text, and {self.as_phh:,} as PHH too, to {self.folder}."
        )


def _stakes_told(rules: Rules, stakes: Stakes) -> str:
    if rules.guts:
        return f"A loser matches the pot, up to {MOST_MATCHED * stakes.bet:,}"
    notes = [f"a bring-in of {stakes.bring_in:,}"] * bool(stakes.bring_in)
    if stakes.limit == "fixed" and stakes.raises != RAISES:
        notes.append(f"at most {tallied(stakes.raises, 'raise', 'raises')} a round" if stakes.raises else "no raises")
    return f"{narrate.stakes_name(stakes)}, with {listed(notes)}" if notes else narrate.stakes_name(stakes)


def _begins_paragraph(rules: Rules, event: ev.Event) -> bool:
    if not isinstance(event, ev.StepBegan):
        return isinstance(event, ev.Cleared)
    if event.step == len(rules.steps):
        return True
    return event.step > 0 and isinstance(rules.steps[event.step], Turn | Deal | Exchange | Show | Give | Declare)


def as_text(stored: Stored, dealer: Dealer) -> str:
    """The table's own log, with every card open."""
    rules, setup, you = dealer.rules, dealer.setup, stored.record.seat
    state = HandState.opening(rules, setup, None)
    lines = [stored.record.title, f"{rules.title}. {_stakes_told(rules, setup.stakes)}.", ""]
    wild = ""
    for event in dealer.state.events:
        state.apply(event)
        if _begins_paragraph(rules, event):
            lines += [""] if lines[-1] else []
        lines += filter(None, [narrate.log_line(event, state, you)])
        if isinstance(event, ev.Laid | ev.Turned | ev.StepBegan) and any(state.holes) and not state.shown:
            now = wild_line(state, None)
            lines, wild = lines + [now] * (now not in (wild, "")), now
    width = max(map(len, setup.names))
    lines += ["", f"{'':{width}}  {'Before':>9}  {'After':>9}"]
    for seat, (name, before, after) in enumerate(zip(setup.names, setup.stacks, state.stacks, strict=True)):
        button = "  button" if seat == len(setup.names) - 1 else ""
        lines.append(f"{name:{width}}  {before:>9,}  {after:>9,}  {signed(after - before):>8}{button}")
    return "\n".join(lines) + "\n"


def as_json(stored: Stored) -> dict[str, object]:
    """`hands` and `table` are the cards as first dealt, and `stacks` is what each seat ends with."""
    rules, setup = stored.record.rules, stored.record.setup
    plan = deal_plan(rules, len(setup.stacks))
    stub = setup.deck[plan.first_cards :][: stored.brief.drawn]
    unusual = {name for name in ("bring_in", "raises") if getattr(setup.stakes, name) != getattr(Stakes(), name)}
    stakes = {name: getattr(setup.stakes, name) for name in ("limit", "bet", "ante", "blinds", *sorted(unusual))}
    return {
        "game": stored.game,
        "actions": stored.record.actions,
        "stacks": stored.brief.stacks,
        "starting_stacks": setup.stacks,
        "stakes": stakes,
        "names": setup.names,
        "hands": [write(plan.dealt(setup.deck, seat)) for seat in range(len(setup.stacks))],
        "table": write(plan.dealt(setup.deck, None)),
        **({"stub": write(stub)} if stub else {}),
        "seat": stored.brief.seat,
        "net": stored.brief.net,
        "number": stored.number,
        "played": datetime.fromtimestamp(stored.brief.played, UTC).isoformat(),
    }


def folder_named(text: str) -> Path:
    if not text.strip():
        raise WidowError("The export needs the name of a folder.")
    return Path(os.path.expanduser(text.strip()))  # noqa: PTH111 (Path.expanduser raises for "~nobody")


def export(database: Database, folder: Path, go_on: Callable[[], bool] = lambda: True) -> Exported:
    """Writes every hand, and asks `go_on` after each. A hand's file has the same name every time."""
    hands = as_phh = 0
    try:
        folder.mkdir(parents=True, exist_ok=True)
        for stored, dealer in history.replayed(database):
            played = time.localtime(stored.brief.played)
            game = "".join(char for char in dealer.rules.game.replace(":", "-") if char.isalnum() or char == "-")
            stem = f"{stored.number:06}-{game[:_MAX_STEM]}-{time.strftime('%Y%m%d-%H%M%S', played)}"
            _write(folder / f"{stem}.txt", as_text(stored, dealer))
            about = {"hand": stored.number, "day": played.tm_mday, "month": played.tm_mon, "year": played.tm_year}
            if phh := writing.dumps(dealer, about):
                _write(folder / f"{stem}.phh", phh)
                as_phh += 1
            hands += 1
            if not go_on():
                break
    except FileExistsError:
        raise WidowError(f"The hands can't be written to {folder}: it is a file, not a folder.") from None
    except OSError as error:
        raise WidowError(f"The hands can't be written to {folder} ({disk.cause(error)}).") from None
    return Exported(folder, hands, as_phh)


def _write(path: Path, text: str) -> None:
    path.write_text(text, encoding="utf-8", errors="replace")
