"""Drives the real app with no screen, on a clock of its own."""

import pygame

from game.ui.kit.geometry import Box
from game.ui.launch import make_app
from game.ui.options import Options
from game.ui.platform.window import Input


class Driver:
    def __init__(self, first=None, *, size=(1280, 720), speed=0):
        options = Options(size=size, speed=speed)
        self.app = make_app(first, options, unattended=True) if first else make_app(options=options, unattended=True)
        self.app.tick(0)

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.app.close()

    @property
    def scene(self):
        return self.app.scenes[-1]

    @property
    def ids(self):
        """Of the controls on the screen."""
        self.app.draw()
        return [control.id for control in self.scene.controls.items]

    def tick(self, seconds=0.1):
        """Lets the workers finish, then moves the clock on."""
        if self.app.workers.pending:
            self.app.workers.finished.wait(30)
        self.app.tick(seconds)

    def until(self, done, seconds=0.1, most=5_000):
        for _ in range(most):
            if done():
                return
            self.tick(seconds)
        raise AssertionError("it never happened")

    def settle(self):
        """Until no work is left, and any buttons are live."""
        for _ in range(5):
            self.tick()
            self.until(lambda: not self.app.workers.pending)

    def press(self, *keys):
        for key in keys:
            self.app.handle(Input("key", key))
            if len(key) == 1 or key == "space":
                self.app.handle(Input("text", " " if key == "space" else key))
            self.app.tick(0)

    def type(self, text):
        self.press(*("space" if char == " " else char for char in text))

    def point(self, target):
        """At a control by its id, or at a Box."""
        self.app.draw()
        control = self.scene.controls.find(target)
        assert control or isinstance(target, Box), f"{target!r} is not among {self.ids}"
        if control and control.within:
            control.within.reveal(control.box)
            self.app.draw()
            control = self.scene.controls.find(target)
        point = control.box.center if control else target.center
        self.app.handle(Input("move", point=point))
        self.app.tick(0)
        return point

    def click(self, target):
        point = self.point(target)
        for kind in ("down", "up"):
            self.app.handle(Input(kind, point=point))
        self.app.tick(0)

    def resize(self, size):
        self.app.window.resize(size)
        pygame.event.pump()
        self.app.handle(Input("expose"))
        self.app.tick(0)

    def words(self, monkeypatch):
        """Every line of text in a fresh frame, as it is drawn."""
        from game.ui.kit.draw_cache import DrawCache
        from game.ui.kit.paint import Painter

        drawn, put = [], Painter._put
        with monkeypatch.context() as patch:
            patch.setattr(Painter, "_put", lambda ui, text, *rest: (drawn.append(text), put(ui, text, *rest))[1])
            patch.setattr(DrawCache, "draw", lambda _, ui, name, box, looks, paint, **keys: paint(ui))
            self.app.draw()
        return " ".join(filter(None, drawn))
