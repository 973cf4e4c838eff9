"""What can be done with the chosen game besides playing it: the two rows of links over Play."""

from collections.abc import Callable, Sequence
from functools import partial

from game.evening.choices import TableChoices
from game.evening.lists import GameLists
from game.rules.format.loader import Catalog
from game.rules.model import Rules
from game.ui.app import App
from game.ui.destinations import ToDrills, ToLesson, ToRules, ToStrategy
from game.ui.kit import theme
from game.ui.kit.controls import Do
from game.ui.kit.frame import Frame
from game.ui.kit.geometry import Box
from game.ui.kit.links import Link, link_row

_ROW, _GAP = 32, 6


class Ways:
    def __init__(self, app: App, choices: TableChoices, lists: GameLists, edit: Callable[[Rules], object]) -> None:
        self._app, self._choices, self._lists, self._edit = app, choices, lists, edit

    @property
    def height(self) -> float:
        return _ROW if self._choices.dealers_choice else 2 * _ROW + _GAP

    def draw(self, ui: Frame, box: Box, catalog: Catalog, games: Sequence[Rules], watch: Do | None) -> None:
        host, go = partial(self._host, games), self._app.go
        if self._choices.dealers_choice:
            edit = Link("Edit the list…", "e", partial(self._edit_lists, catalog))
            rows = [[edit, Link("Table options…", "o", host), Link("Watch", "w", watch)]]
        else:
            (rules,) = games
            own = any(each.id == rules.game for each in catalog.own)
            edit = Link("Edit" if own else "Make my version", "e", partial(self._edit, rules))
            learning = [
                Link("Rules", "h", partial(go, ToRules(rules))),
                Link("Learn", "l", partial(go, ToLesson(rules))),
                Link("Drills", "d", partial(go, ToDrills(rules))),
                Link("Strategy", "g", partial(go, ToStrategy(rules))),
                Link("Watch", "w", watch),
            ]
            rows = [[Link("House rules and table…", "o", host), edit], learning]
        for row, links in zip(box.rows(len(rows), _GAP), rows, strict=True):
            link_row(ui, row, links, ground=theme.RAISED)

    def _host(self, games: Sequence[Rules]) -> None:
        from game.ui.scenes.lobby.hosting import HostingScene  # not in the first frame

        self._app.push(HostingScene(self._app, self._choices, games))

    def _edit_lists(self, catalog: Catalog) -> None:
        from game.ui.scenes.lobby.lists import ListsScene  # not in the first frame

        self._app.push(ListsScene(self._app, self._lists, self._choices, catalog))
