"""A seat at the live table, for tests that play it by keys and clicks."""

import os
from functools import partial

from game import load
from game.cards.card import read
from game.evening.state import SavedRules, TablePlan
from game.hand import setup
from game.ui.scenes.play import PlayScene
from game.ui.table.opening import take_table
from tests.support.driver import Driver

SWEEP = int(os.environ.get("WIDOW_SWEEP", "0"))  # so many generated games, and every built-in one


def plainly(dealer):
    """Checks, calls or stays in, and otherwise takes the first choice."""
    return dealer.legal.choices[-(dealer.legal.decision == "bet")]


def _script(evening, choose):
    def thought():
        dealer = evening.dealer
        return None if dealer.actor in (None, evening.seat) else partial(choose, dealer)

    evening.thought = thought
    evening.study = lambda: None if evening.state.studied else dict


def sit(
    game, players=3, *, bots=plainly, hands=None, table="", stub="", stacks=None, speed=0, size=(1280, 720), **keys
):
    """The person has seat 0. `hands`, `table` and `stub` stack the first deal.

    `bots` is a level, or a function from the dealer to an action.
    """
    rules = load(game) if isinstance(game, str) else game

    def first(app):
        saved = take_table(app, TablePlan(games=(SavedRules.of(rules),), players=players, seed=1, **keys))
        evening, state = saved.evening, saved.evening.state
        state.button = players - 2
        for chair, player in enumerate(state.players):
            player.stack = stacks[chair] if stacks else player.stack
            if player.mind and not callable(bots):
                player.mind.level = bots
        if callable(bots):
            _script(evening, bots)
        if hands:
            state.stub = setup.stacked(rules, "test", [read(hand) for hand in hands], read(table), read(stub))
            evening._sell_posts = lambda stakes: None
        return PlayScene(app, saved)

    return Driver(first, speed=speed, size=size)


def wait(window):
    """Until the table waits for the person, and its buttons are live."""
    scene = window.scene
    window.until(lambda: scene.decision or scene.session.finished or scene.session.between_deals)
    for _ in range(4):
        window.tick()


def keys_for(legal):
    if legal.decision in ("discard", "show", "give"):
        return [*"1234567890"[: legal.most], "space"]
    return {"bet": "c", "buy": "b", "guts": "i"}.get(legal.decision, ["1", "space"])


def play_out(window, until=None):
    """To the end of the hand, or `until` a decision of that kind."""
    wait(window)
    while not window.scene.session.finished:
        decision = window.scene.decision
        if decision and decision.legal.decision == until:
            return
        window.press(*keys_for(decision.legal) if decision else ["space"])
        assert decision is None or window.scene.decision is not decision
        wait(window)


def actions(window):
    return window.scene.session.dealer.actions
