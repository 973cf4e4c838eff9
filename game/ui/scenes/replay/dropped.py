"""PHH files that are dropped on the window."""

from pathlib import Path

from game.errors import WidowError
from game.store.phh.collection import Collection, named_as_collection
from game.store.record import Record
from game.ui.app import App
from game.ui.scenes.replay.collection import CollectionScene
from game.ui.scenes.replay.scene import ReplayScene


def open_dropped(app: App, path: Path) -> None:
    """Files that are dropped together arrive one by one, so each hand joins those already being replayed."""

    def read() -> Record | Collection | WidowError:
        try:
            found = Collection(path)
            return found.hand(0).record if found.single else found
        except WidowError as error:
            stranger = WidowError(f"{path.name} is neither a hand to replay (.phh, .phhs) nor a game (.toml).")
            return error if ".phh" in path.name.lower() else stranger

    def show(found: Record | Collection | WidowError) -> None:
        if waiting and isinstance(found, Collection):
            waiting.fill([found])
            return
        if waiting is app.scenes[-1]:
            app.pop()
        top = app.scenes[-1]
        if isinstance(found, WidowError):
            app.notices.say(str(found))
        elif isinstance(found, Collection):
            app.push(CollectionScene(app, [found]))
        elif isinstance(top, ReplayScene) and isinstance(top.hands, list):
            top.hands.append(found)
            top.turn_to(len(top.hands) - 1)
        else:
            app.push(ReplayScene(app, [found]))

    if waiting := CollectionScene(app) if named_as_collection(path) else None:
        app.push(waiting)
    app.work(read, show, lane="files")
