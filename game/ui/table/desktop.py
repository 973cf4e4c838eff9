"""Handing a folder or a rules card to the desktop."""

import os
import shutil
import sys
import webbrowser
from functools import partial
from pathlib import Path

from game.errors import WidowError
from game.rules.model import Rules
from game.ui.app import App
from game.ui.kit.dialogs import Dialog, Reply
from game.workshop.card import save_card


def open_address(address: str) -> bool:
    if getattr(sys, "frozen", False) and shutil.which("xdg-open"):
        # The download puts its own zlib and SQLite first on this path, and a browser may not start with those.
        libraries = f"LD_LIBRARY_PATH={os.environ.get('LD_LIBRARY_PATH_ORIG', '')}"
        return webbrowser.BackgroundBrowser(["env", libraries, "xdg-open", "%s"]).open(address)
    return webbrowser.open(address)


def show(app: App, path: Path) -> None:
    def tell(opened: bool) -> None:
        app.notices.flash(f"Opening {path}" if opened else f"Nothing here can open it. It is at {path}")

    app.work(partial(open_address, path.absolute().as_uri()), tell, "desktop")


def offer_card(app: App, rules: Rules) -> None:
    try:
        file = save_card(rules)
    except WidowError as error:
        app.notices.say(str(error))
        return
    text = f"It is one page, with the picture. Open it, and print it from your browser.\n\n{file}"
    app.push(Dialog(app, "The rules card is saved", text, [Reply("Close"), Reply("Open it", partial(show, app, file))]))
