"""Records the README's animation from the real game: a hand of Cincinnati Liz in which a lower wild takes over.

uv run --group media build_scripts/generate/readme_media.py
"""

import os
import tempfile
from collections.abc import Iterator
from itertools import count
from pathlib import Path

import pygame
from PIL import Image

from game import load
from game.evening.evening import Evening
from game.evening.state import SavedRules, TablePlan
from game.ui.launch import make_app
from game.ui.options import Options
from game.ui.platform.window import Input
from game.ui.scenes.play import PlayScene
from game.ui.table.opening import take_table

TARGET = Path(__file__).parents[2] / "docs" / "table.gif"
SIZE = (1024, 600)
FRAMES_A_SECOND = 20
SPEED = 2
THINKING, RESULT = 0.7, 3.5  # seconds that the player takes, and that the result stays


def worth_showing(plan: TablePlan, *, thinking: bool = True) -> bool:
    """Whether the player, by calling, wins a short hand with a wild rank that has moved.

    Without `thinking` the others only check, which finds quickly whether the cards allow it.
    """
    evening = Evening.begin(plan)
    evening.next_hand()
    dealer, seat = evening.dealer, evening.seat
    assert dealer is not None
    while not evening.between_hands:
        thought = evening.thought() if thinking else None
        evening.act(thought() if thought else dealer.legal.choices[-1])
    state = dealer.state
    moved = state.wilds(seat).source in (2, 3)
    won = len(state.shown) >= 3 and state.awards[0].winners == (seat,)
    return (
        won and moved and len(dealer.actions) < 42 and state.shown[state.awards[0].winners[0]].hands["high"].kind >= 8
    )


def frames(plan: TablePlan) -> Iterator[Image.Image]:
    app = make_app(lambda app: PlayScene(app, take_table(app, plan)), Options(SIZE, SPEED), unattended=True)
    scene, waited = app.scenes[0], 0.0
    assert isinstance(scene, PlayScene)
    while not (scene.session.finished and waited > RESULT):
        if app.workers.pending:
            app.workers.finished.wait()
        app.tick(1 / FRAMES_A_SECOND)
        waited = waited + 1 / FRAMES_A_SECOND if scene.decision or scene.session.finished else 0
        if scene.decision and waited > THINKING:
            app.handle(Input("key", "c"))
        app.draw()  # in full, where a live frame would leave some to the next
        yield Image.frombytes("RGB", SIZE, pygame.image.tobytes(app.window.surface, "RGB"))
    app.close()


def main() -> None:
    games = (SavedRules.of(load("cincinnati-liz")),)
    plans = (TablePlan(games=games, players=6, seed=seed) for seed in count())
    plan = next(plan for plan in plans if worth_showing(plan, thinking=False) and worth_showing(plan))
    shots = list(frames(plan))
    # The result comes first, so that a viewer that shows one frame shows the best.
    shots = [*shots[-FRAMES_A_SECOND:], *shots[:-FRAMES_A_SECOND]]
    palette = shots[0].quantize(255, Image.Quantize.MEDIANCUT, kmeans=5)
    first, *rest = (shot.quantize(palette=palette, dither=Image.Dither.NONE) for shot in shots)
    first.save(TARGET, save_all=True, append_images=rest, duration=1000 // FRAMES_A_SECOND, loop=0, optimize=True)
    print(f"{TARGET.name}: seed {plan.seed}, {len(shots) / FRAMES_A_SECOND:.0f} s, {TARGET.stat().st_size // 1024} KiB")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as home:
        os.environ.update(WIDOW_HOME=home, SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy")
        main()
