"""A real window that plays or edits by itself, and prints a line after every save, until it is killed.

python -m tests.support.doomed CACHE PAUSE COMMAND...
It stops for good after saving a table at a decision of the kind PAUSE that another seat has just made.
"""

import sys
import threading
from pathlib import Path

from game import cli
from game.ai.solver import cache
from game.evening import ahead, pricer
from game.evening.saving import SavedTable
from game.ui import app
from game.ui.platform.window import Input
from game.ui.scenes.play import PlayScene
from game.ui.scenes.workshop import WorkshopScene
from tests.support import effort, plans, pricers

_save, _tick, _decisions = SavedTable.save, app.App.tick, [""]


def told_save(table):
    _save(table)
    state, decision = table.evening.state, table.evening.dealer.legal.decision
    paused = decision == _decisions[-1] == sys.argv[2]
    _decisions.append(decision)
    print(state.hands, len(state.actions), decision, "paused" * paused, flush=True)
    if paused:
        threading.Event().wait()


def edit(scene):
    """Each change counts up in the pitch. Now and then it saves, under a new name."""
    count = int(scene.bench.design.about.pitch or 0) + 1
    scene.bench.become(scene.bench.design.with_keys(pitch=str(count), name=f"Game {count // 3}"))
    print(count, 0, "edit", flush=True)
    if count % 3 == 0:
        scene.filing.save()


def keen_tick(self, seconds):
    _tick(self, 0.1)
    scene = self.scenes[-1]
    if isinstance(scene, WorkshopScene):
        edit(scene)
    elif not isinstance(scene, PlayScene):
        self.handle(Input("key", "return"))
    elif scene.decision:
        scene._act(plans.persons_action(scene.session.evening))
    elif not scene.session.evening.over:
        self.handle(Input("key", "space"))


if __name__ == "__main__":
    effort.use(cheap=True)
    cache.folder, ahead.solve_apart, pricer.Pricer = lambda: Path(sys.argv[1]), lambda forecast: None, pricers.Idle
    SavedTable.save, app.App.tick, app._FRAME = told_save, keen_tick, 0
    sys.exit(cli.main(sys.argv[3:]))
