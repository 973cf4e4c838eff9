"""Where the assets and the player's folders are."""

import os
from pathlib import Path

import platformdirs

_PACKAGE = Path(__file__).resolve().parent
# A wheel or an executable carries the data inside the package; a checkout has it beside.
_DATA = _PACKAGE / "_data" if (_PACKAGE / "_data").is_dir() else _PACKAGE.parent

ASSETS = _DATA / "assets"
DEFAULT_SETTINGS = _DATA / "settings.json"


def _home() -> Path | None:
    home = os.environ.get("WIDOW_HOME")
    return Path(home).expanduser() if home else None


def config_folder() -> Path:
    return _home() or platformdirs.user_config_path("widow", appauthor=False)


def data_folder() -> Path:
    return _home() or platformdirs.user_data_path("widow", appauthor=False)


def cache_folder() -> Path:
    """What is kept here can be worked out again."""
    home = _home()
    return home / "cache" if home else platformdirs.user_cache_path("widow", appauthor=False)


def games_folder() -> Path:
    return data_folder() / "games"


def export_folder() -> Path:
    """Where the History screen offers to write."""
    return data_folder() / "export" if _home() else platformdirs.user_documents_path() / "Widow hands"


def cards_folder() -> Path:
    """Where rules cards are saved, to print."""
    return data_folder() / "cards" if _home() else platformdirs.user_documents_path() / "Widow rules cards"
